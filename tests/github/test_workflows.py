"""The workflow files themselves: what they pin, and their own `run` steps from a fork to a published page."""

import re
import sys
from datetime import timedelta
from importlib.util import find_spec
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from campaigner.github import wheel
from campaigner.github.template import form
from campaigner.github.workflows import WORKFLOWS, github_files, written
from campaigner.trust.secret import VARIABLE
from support.campaigns import START, Campaign, git
from support.frozen import FrozenCampaign
from support.github_live import ATTACK, HELLO, SEATS, SECRET
from support.github_runner import Runner

FILE = "orders/normans/a.yaml"
REPOSITORY = Path(__file__).parents[2]


def test_this_repositorys_workflows_are_the_templates():
    for path, data in github_files(from_source=True).items():
        found = (REPOSITORY / path).read_text(encoding="utf-8")
        assert found == data.decode(), f"{path} has drifted; run `campaigner github upgrade`"


@pytest.mark.parametrize("name", WORKFLOWS)
def test_actions_are_pinned_and_only_advancing_sees_the_secret(name):
    workflow = YAML(typ="safe").load(github_files(from_source=True)[f".github/workflows/{name}"])
    steps = [step for job in workflow["jobs"].values() for step in job["steps"]]
    assert workflow["permissions"] == {}
    assert all(
        re.fullmatch(r"actions/[\w/-]+@[0-9a-f]{40}", step["uses"]) for step in steps if "uses" in step
    )
    assert not any("${{" in step.get("run", "") for step in steps)
    told = [
        (step["run"], *re.findall(r"secrets\.(\w+)", str(step))) for step in steps if "secrets." in str(step)
    ]
    wanted = [
        ("campaigner github advance", "CAMPAIGNER_SECRET"),
        ("campaigner github announce", "CAMPAIGNER_NOTIFY"),
    ]
    assert told == (wanted if name == "publish.yml" else [])
    for job in workflow["jobs"].values():
        assert not ("apprise" in str(job) and "CAMPAIGNER_SECRET" in str(job))


def test_only_publish_writes_a_cache_and_it_saves_the_engine_before_it_sees_the_secret():
    files = github_files(from_source=True)
    jobs = [job for name in WORKFLOWS for job in yaml_of(files[f".github/workflows/{name}"])["jobs"].values()]
    jobs += yaml_of(written("template/start.yml.j2", games=[], form=form))["jobs"].values()
    modes = {job["name"]: job.get("cache-mode") for job in jobs}
    assert modes.pop("Advance and build") == "write"
    assert set(modes.values()) == {"read", "none"}
    (publish,) = (job for job in jobs if "actions/cache/save" in str(job))
    before_the_secret = str(publish["steps"]).partition("secrets.")[0]
    assert "actions/cache/save" in before_the_secret
    assert "restore-keys" not in str(jobs)


def yaml_of(data):
    return YAML(typ="safe").load(data)


def triggers(name):
    return YAML(typ="safe").load(github_files(from_source=True)[f".github/workflows/{name}"])["on"]


def test_only_the_clock_has_a_schedule_and_only_a_sweep_starts_publish():
    assert [name for name in WORKFLOWS if "schedule" in triggers(name)] == ["clock.yml"]
    assert list(triggers("publish.yml")) == ["workflow_dispatch"]
    assert "ready_for_review" in triggers("signal.yml")["pull_request"]["types"]


runs_workflows = pytest.mark.skipif(
    sys.platform == "win32" or not find_spec("pip"), reason="they need bash and pip"
)


@runs_workflows
def test_a_new_campaign_goes_round_the_loop_through_a_day_of_accidents(server, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv(VARIABLE, SECRET)
        patch.setenv("GIT_COMMITTER_DATE", f"{START}:00Z")
        local = Campaign.start(tmp_path / "local", "norman-africa", *SEATS, workflows=True)
    hub, runner = server.hub, Runner(server, tmp_path)
    git(tmp_path, "clone", "--quiet", "--bare", local.root, hub.home)
    hub.settings["actions/permissions/workflow"] = {"can_approve_pull_request_reviews": True}

    # The last day of the first phase. A fork and an issue each fail their verdict.
    pull = hub.at("2025-03-10T09:00").propose("alice", {FILE: ATTACK.replace("mahdia", "mahdya")})
    issue = hub.issue("bob", "Orders: orders/arabs/a.yaml", "```yaml\norder: announce\n```")
    runner.run("signal")
    runner.run("verdict")
    assert hub.statuses[pull.head] == "failure"
    assert "❌" in pull.verdict
    assert "❌" in issue.verdict
    where = runner.shell("python -c 'import campaigner; print(campaigner.__file__)'", {}, tmp_path)
    assert Path(where.strip()).is_relative_to(runner.engine)
    # Installed from the campaign's wheel, the engine packs itself into the very same bytes.
    assert "up to date" in runner.shell("campaigner github upgrade", {}, local.root)

    # The issue is mended, and locked. A tap is doubled, a draft is left, and a merged pull request vanishes.
    hub.wait(hours=1).rewrite(issue, "```yaml\norder: announce\ntext: Mahdia will hold.\n```")
    issue.locked = True
    hub.wait(minutes=1)
    taps = [hub.propose("bob", {"orders/arabs/b.yaml": "{order: announce, text: Once only.}"}) for _ in "12"]
    hub.propose("bob", {"orders/arabs/c.yaml": HELLO}, draft=True)
    vanished = hub.propose("alice", {"orders/normans/b.yaml": HELLO})
    for proposal in (taps[0], vanished):
        hub.wait(minutes=1).merge(proposal, "squash")
    hub.delete(vanished)
    server.fail("GET .*/pulls$", 429, {"Retry-After": 1})
    runner.run("verdict")
    assert "Closed as a repeat" in taps[1].verdict
    assert hub.wait(minutes=5).merge(hub.made[0], "rebase")

    # The umpire amends an edit. The attack is mended ten minutes before the deadline, while Actions is down.
    before = hub.tip
    hub.wait(hours=1).push(hub.edited_settings("title: The", "title: Uor"))
    hub.wait(minutes=1).force_push(before, hub.edited_settings("title: Uor", "title: Our"))
    hub.at("2025-03-10T23:49").actions_down = True
    hub.amend(pull, {FILE: ATTACK})
    hub.at("2025-03-11T03:07").actions_down = False
    runner.follow("clock")
    assert runner.published("The clock waits for pull request #1")
    assert hub.at("2025-03-11T08:00").merge(pull)
    runner.follow("verdict")

    for words in ("The Normans will attack Mahdia from Sicily.", "Mahdia will hold.", "Our Norman Kingdom"):
        assert runner.published(words)
    assert any("@bob" in notice and "against Mahdia" in notice for notice in hub.notices)
    assert "orders/normans/b.yaml" in hub.boards("for the umpire")[0].body
    local.git("pull", "--quiet", hub.home, "main")
    receipts = [step["receipt"] for step in local.steps() if "sender" in step]
    assert [(r["file"][7:], r["channel"], r.get("author"), r["sent"][8:16]) for r in receipts] == [
        ("arabs/a.yaml", "issue", "bob", "10T10:01"),
        ("arabs/b.yaml", "pull-request", "bob", "10T10:02"),
        ("normans/b.yaml", "pull-request", None, "10T10:04"),
        ("normans/a.yaml", "pull-request", "alice", "10T23:49"),
    ]
    assert "The record is sound" in local.run("verify")
    deployed = runner.deployments
    runner.follow("clock")
    assert runner.deployments == deployed


@runs_workflows
def test_release_1s_workflows_run_this_engine_until_one_command_brings_them_up_to_date(server, tmp_path):
    local = FrozenCampaign.unpack("norman-africa", tmp_path / "local")
    assert "run `campaigner github upgrade`" in local.run("doctor")
    (old,) = local.root.glob(".github/engine/*.whl")
    old.unlink()
    local.commit(local.time.isoformat(), {f".github/engine/{wheel.NAME}": wheel.wheel()})
    hub = server.hub
    hub.now = hub.created = local.time + timedelta(hours=1)
    git(tmp_path, "clone", "--quiet", "--bare", local.root, hub.home)
    secret = (local.root / ".campaigner-secret").read_text(encoding="utf-8").splitlines()[-1]
    runner = Runner(server, tmp_path, secret)

    pull = hub.propose("arabs-bot", {"orders/arabs/later.yaml": "{order: announce, text: Still here.}"})
    runner.run("verdict")
    assert (hub.statuses[pull.head], pull.assignees) == ("success", ["umpire-bot"])
    hub.wait(minutes=1).merge(pull)
    runner.run("publish")
    assert runner.published("Still here.")

    local.git("pull", "--quiet", hub.home, "main")
    assert ".github/workflows/clock.yml" in local.run("github", "upgrade")
    assert "github upgrade" not in local.run("doctor")
    assert local.git("status", "--porcelain") == ""
