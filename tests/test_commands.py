"""What all the commands have in common."""

import pytest

from campaigner.cli import COMMANDS
from support.campaigns import Campaign, run


@pytest.mark.parametrize(("group", "commands"), [((), COMMANDS), (("github",), ("setup", "upgrade"))])
def test_help_says_what_each_command_does_in_a_whole_sentence(tmp_path, group, commands):
    lines = run(tmp_path, *group, "--help").partition("Commands:\n")[2].splitlines()
    assert {line.split()[0] for line in lines} >= set(commands)
    assert [line for line in lines if line.endswith("...")] == []


@pytest.mark.parametrize(
    "command", ["check", "draws", "seal", "map", "show --key", "init new --ruleset mediterranean --scenario"]
)
def test_a_missing_file_is_a_problem_with_the_input(tmp_path, command):
    campaign = Campaign.start(tmp_path / "c", "norman-africa")
    assert campaign.run(*command.split(), "missing.yaml", exits=1).startswith("missing.yaml:")


def test_simulate_counts_in_good_english(tmp_path, toy):
    assert "1 of 1 bot game reached the end." in run(tmp_path, "simulate", "--ruleset", toy, "--games", 1)


def test_check_of_no_rulebook_is_no_success(tmp_path):
    assert "name the rulebook" in run(tmp_path, "check", "--ruleset", "mediterranean", exits=2)
