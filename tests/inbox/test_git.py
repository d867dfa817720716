"""Nothing that people do with git, or set in it, changes the outcome."""

import os
import subprocess
import sys
from itertools import pairwise

import pytest

from campaigner.trust.secret import FILE, Secret
from support.campaigns import START, Campaign, git

FLEET = "order: build\nwhat: fleet\n"
AWKWARD = """
[log]
    diffMerges = dense-combined
    showRoot = false
    showSignature = true
    follow = true
    decorate = full
[diff]
    renames = copies
    relative = true
    noprefix = true
    external = false
    ignoreSubmodules = all
[format]
    pretty = oneline
[i18n]
    logOutputEncoding = UTF-16
[color]
    ui = always
[status]
    showUntrackedFiles = no
    branch = true
[core]
    abbrev = 5
    quotePath = true
    autocrlf = true
    safecrlf = true
    excludesFile = {folder}/ignore
    hooksPath = {folder}/hooks
"""
posix = pytest.mark.skipif(os.name == "nt", reason="the hooks are shell scripts")


@pytest.fixture
def campaign(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("GIT_COMMITTER_DATE", f"{START}:00Z")
        return Campaign.start(tmp_path / "c")


def treasury(campaign, nation="venice"):
    return campaign.show()["factions"][nation]["treasury"]


def hook(path, script):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
    path.chmod(0o755)


def edits(campaign):
    events = [event for step in campaign.steps() for event in step["events"]]
    return [dict(event.get("details", ())) for event in events if event["kind"] == "settings"]


def change(campaign, old, new, at):
    campaign.edit("campaign.yaml", old, new)
    campaign.commit(at)


@posix
def test_no_setting_of_git_changes_the_record(campaign, tmp_path, monkeypatch):
    campaign.git("switch", "--quiet", "--create", "side")
    campaign.send("venice/flotta è", FLEET, "2025-03-03T10:00")
    campaign.git("switch", "--quiet", "main")
    change(campaign, "fleet-price: 50", "fleet-price: 80", "2025-03-03T11:00")
    campaign.git("merge", "--quiet", "--no-ff", "--no-edit", "side", at="2025-03-04T15:00")
    plain = campaign.copy(tmp_path / "plain")
    plain.advance("2025-03-05", "--commit")

    (tmp_path / "config").write_text(AWKWARD.format(folder=tmp_path.as_posix()), encoding="utf-8")
    (tmp_path / "ignore").write_text("*.json\n*.txt\n", encoding="utf-8")
    hook(tmp_path / "hooks/pre-commit", "exit 1")
    with monkeypatch.context() as patch:
        patch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
        campaign.advance("2025-03-05", "--commit")
    assert treasury(campaign) == 420
    assert campaign.git("rev-parse", "HEAD^{tree}") == plain.git("rev-parse", "HEAD^{tree}")


@posix
def test_a_hook_that_advances_after_every_commit_returns(campaign):
    hook(
        campaign.root / ".git/hooks/post-commit",
        f'"{sys.executable}" -m campaigner advance --commit --now 2025-03-04',
    )
    campaign.send("venice/a", FLEET, "2025-03-03T10:00")
    assert treasury(campaign) == 450
    assert campaign.git("status", "--porcelain") == ""


# Rewritten history


def amend(campaign, at):
    campaign.git("commit", "--quiet", "--amend", "--no-edit", "campaign.yaml", at=at)


def rebase(campaign, at):
    amend(campaign, at)
    campaign.git("rebase", "--quiet", "--autostash", "--force-rebase", "--root", at=at)


def squash(campaign, at):
    campaign.git("reset", "--quiet", "--soft", campaign.git("rev-list", "--max-parents=0", "HEAD"))
    campaign.commit(at)


@pytest.mark.parametrize("rewrite", [amend, rebase, squash])
@pytest.mark.parametrize("committed", [(), ("--commit",)])
def test_only_the_difference_is_folded_from_a_rewritten_edit(campaign, rewrite, committed):
    campaign.send("venice/key", f"order: key\nkey: {Secret.generate().recipient}", "2025-03-03T10:30")
    change(campaign, "venice: []", "venice: [doge]", "2025-03-03T10:00")
    change(campaign, "milan: []", "milan: [dkue]", "2025-03-03T10:10")
    campaign.advance("2025-03-03T11:00", *committed)
    campaign.edit("campaign.yaml", "dkue", "duke")
    rewrite(campaign, "2025-03-03T11:30")
    campaign.advance("2025-03-03T12:00")
    assert edits(campaign)[2:] == [{"Milan (played by)": "dkue → duke"}]
    assert "state/dispatches/venice.age" in campaign.state()
    assert "Nothing to do" in campaign.advance("2025-03-03T13:00")


@pytest.mark.parametrize("bookmark", [True, False])
def test_settings_can_go_back_to_what_they_were_and_forth_again(campaign, bookmark):
    prices = [50, 80, 50, 80, 50]
    for hour, (old, new) in enumerate(pairwise(prices), 10):
        change(campaign, f"fleet-price: {old}", f"fleet-price: {new}", f"2025-03-03T{hour}:00")
        if hour in (11, 13):
            campaign.advance(f"2025-03-03T{hour}:30")
        if not bookmark:
            (campaign.root / "state/bookmark.txt").unlink(missing_ok=True)
    assert [edit["fleet-price"] for edit in edits(campaign)] == ["50 → 80", "80 → 50"] * 2


def test_an_edit_that_is_dropped_from_the_history_is_undone_in_the_open(campaign):
    change(campaign, "fleet-price: 50", "fleet-price: 80", "2025-03-03T10:00")
    campaign.advance("2025-03-03T11:00")
    campaign.git("reset", "--quiet", "HEAD~")
    campaign.git("restore", "campaign.yaml")
    campaign.advance("2025-03-03T12:00")
    assert edits(campaign) == [{"fleet-price": "50 → 80"}, {"fleet-price": "80 → 50"}]
    assert "Nothing to do" in campaign.advance("2025-03-03T13:00")


def test_a_shallow_clone_does_not_guess_when_an_order_was_sent(campaign, tmp_path):
    campaign.send("venice/a", FLEET, "2025-03-03T10:00")
    campaign.commit("2025-04-03", {"README.md": "Later."})
    git(tmp_path, "clone", "--quiet", "--depth=1", campaign.root.as_uri(), "other")
    assert "git fetch --unshallow" in Campaign(tmp_path / "other").run("advance", exits=1)


# A wrong clock


def test_an_order_from_the_future_is_named_and_the_cure_works(campaign):
    campaign.send("venice/a", FLEET, "2099-01-01")
    said = campaign.advance("2025-03-04")
    assert "orders/venice/a.yaml:1: its commit is dated 1 January 2099" in said
    campaign.commit("2025-03-05", {"orders/umpire/a.yaml": said.split("`")[1], "orders/venice/b.yaml": FLEET})
    campaign.advance("2025-03-06")
    assert treasury(campaign) == 450
    assert campaign.advance("2025-03-06T01:00").startswith("Nothing to do")
    assert "warning" not in campaign.advance("2025-03-06T02:00")


def test_settings_from_the_future_are_named_and_the_cure_works(campaign):
    change(campaign, "fleet-price: 50", "fleet-price: 80", "2099-01-01")
    assert "campaign.yaml:1: its commit is dated 1 January 2099" in campaign.advance("2025-03-04")
    change(campaign, "# The campaign's", "# Our", "2025-03-05")
    assert "warning" not in campaign.advance("2025-03-06")
    assert edits(campaign) == [{"fleet-price": "50 → 80"}]


# Names


@pytest.mark.parametrize(("first", "second"), [("fleet", "Fleet"), ("flott\u00e9", "flotte\u0301")])
def test_a_name_that_a_mac_cannot_tell_from_another_is_refused(campaign, first, second):
    campaign.send(f"venice/{first}", FLEET, "2025-03-03T10:00")
    if (campaign.root / f"orders/venice/{second}.yaml").exists():
        pytest.skip("this file system cannot hold both")
    campaign.send(f"venice/{second}", FLEET, "2025-03-03T11:00")
    assert "macOS and Windows cannot keep both" in campaign.run("check", "--now", "2025-03-04", exits=1)
    assert "macOS and Windows cannot keep both" in campaign.advance("2025-03-04")
    assert treasury(campaign) == 450


# Two clones


@pytest.mark.parametrize("pull", ["--no-rebase", "--rebase", "committed", "--autostash"])
def test_one_printed_command_mends_two_clones_that_both_advanced(campaign, tmp_path, pull):
    git(tmp_path, "clone", "--quiet", campaign.root, "laptop")
    laptop = Campaign(tmp_path / "laptop")
    laptop.write(FILE, (campaign.root / FILE).read_bytes())
    campaign.send("venice/a", FLEET, "2025-03-03T10:00")
    campaign.advance("2025-03-03T10:30", "--commit")
    for hour, nation in ((11, "aragon"), (12, "ottomans")):
        laptop.write(f"orders/{nation}/a.yaml", FLEET)
        laptop.git("add", "orders")
        laptop.git("commit", "--message", nation, at=f"2025-03-03T{hour}:00")
        laptop.advance(f"2025-03-03T{hour}:30", *([] if pull == "--autostash" else ["--commit"]))
    how = {"committed": ["--no-rebase"], "--autostash": ["--rebase", "--autostash"]}.get(pull, [pull])
    if pull == "--autostash":
        laptop.git("add", "state")
    someone = ["-c", "user.name=Tester", "-c", "user.email=tester@example.invalid"]
    subprocess.run(["git", *someone, "pull", *how], cwd=laptop.root, capture_output=True)
    if pull == "committed":
        laptop.commit("2025-03-04")

    command = laptop.run("show", exits=1).split("`")[1]
    assert command == "campaigner repair"
    laptop.run("repair")
    assert laptop.steps()[: len(campaign.steps())] == campaign.steps()
    assert sorted(step["sender"] for step in laptop.steps() if "sender" in step) == [
        "aragon",
        "ottomans",
        "venice",
    ]
    assert laptop.git("status", "--porcelain", "--branch").splitlines()[1:] == []
    assert laptop.git("symbolic-ref", "--short", "HEAD") == "main"
    laptop.run("verify")
    assert "no clash" in laptop.run("repair")
