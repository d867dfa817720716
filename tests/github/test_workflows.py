"""The workflow files themselves: what they pin, and their own `run` steps from a fork to a published page."""

import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from campaigner.github.workflows import WORKFLOWS, github_files
from campaigner.trust.secret import VARIABLE
from support.campaigns import START, Campaign, git
from support.github_live import ATTACK, SEATS, SECRET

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
    assert all(re.fullmatch(r"actions/[\w-]+@[0-9a-f]{40}", step["uses"]) for step in steps if "uses" in step)
    assert not any("${{" in step.get("run", "") for step in steps)
    told = [step["run"] for step in steps if "secrets." in str(step)]
    assert told == (["campaigner github advance"] if name == "publish.yml" else [])


class Runner:
    """Runs a workflow from the default branch. Actions are played by the few lines that they amount to."""

    def __init__(self, server, folder):
        self.server, self.hub, self.folder = server, server.hub, folder
        self.engine, self.site, self.artifact = folder / "engine", folder / "site", None
        tools = os.pathsep.join(
            [str(self.engine / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]]
        )
        # pip installs the campaign's wheel for real, but takes its dependencies from this environment.
        self.env = os.environ | {"PIP_NO_INDEX": "1", "PIP_NO_DEPS": "1", "PIP_NO_COMPILE": "0"}
        self.env |= {"PIP_TARGET": str(self.engine), "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
        self.env |= {"PATH": tools, "PYTHONPATH": str(self.engine), "GITHUB_REPOSITORY": self.hub.name}

    def run(self, name):
        self.hub.wait(seconds=30)
        for job in YAML(typ="safe").load(self.hub.read(f".github/workflows/{name}.yml"))["jobs"].values():
            work = self.folder / "work"
            shutil.rmtree(work, ignore_errors=True)
            work.mkdir()
            context = {"${{ github.token }}": self.server.token(job.get("permissions", {}))}
            context["${{ secrets.CAMPAIGNER_SECRET }}"] = (
                SECRET if job.get("environment") == "campaign" else ""
            )
            for step in job["steps"]:
                if "uses" in step:
                    self.action(step["uses"].partition("@")[0], step.get("with", {}), work)
                elif not ("pip install" in step["run"] and self.engine.exists()):
                    self.shell(step["run"], {k: context[v] for k, v in step.get("env", {}).items()}, work)

    def shell(self, script, env, work):
        done = subprocess.run(
            ["bash", "-e", "-c", script], cwd=work, env=self.env | env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        assert SECRET not in done.stdout + done.stderr
        return done.stdout

    def action(self, name, inputs, work):
        if name == "actions/checkout":
            assert inputs["fetch-depth"] == 0
            git(work, "clone", "--quiet", "--shared", "--branch", inputs["ref"], self.hub.home, ".")
        elif name == "actions/upload-pages-artifact":
            self.artifact = shutil.move(work / inputs["path"], self.folder / "artifact")
        elif name == "actions/deploy-pages":
            shutil.rmtree(self.site, ignore_errors=True)
            shutil.move(self.artifact, self.site)
        else:
            assert name == "actions/setup-python"

    def published(self, text):
        return any(text in page.read_text(encoding="utf-8") for page in self.site.rglob("*.html"))


@pytest.mark.skipif(sys.platform == "win32" or not find_spec("pip"), reason="the workflows need bash and pip")
def test_a_fork_and_an_issue_each_go_from_a_failing_verdict_to_a_published_page(
    server, tmp_path, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setenv(VARIABLE, SECRET)
        patch.setenv("GIT_COMMITTER_DATE", f"{START}:00Z")
        local = Campaign.start(tmp_path / "local", "norman-africa", *SEATS, workflows=True)
    hub, runner = server.hub, Runner(server, tmp_path)
    git(tmp_path, "clone", "--quiet", "--bare", local.root, hub.home)
    hub.settings["actions/permissions/workflow"] = {"can_approve_pull_request_reviews": True}

    pull = hub.wait(hours=1).propose("alice", {"orders/normans/a.yaml": ATTACK.replace("mahdia", "mahdya")})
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

    hub.wait(minutes=5).amend(pull, {"orders/normans/a.yaml": ATTACK})
    hub.rewrite(issue, "```yaml\norder: announce\ntext: Mahdia will hold.\n```")
    runner.run("verdict")
    for proposal in (pull, *hub.made):
        assert hub.statuses[proposal.head] == "success"
        assert hub.wait(minutes=5).merge(proposal)

    runner.run("publish")
    assert runner.published("The Normans will attack Mahdia from Sicily.")
    assert runner.published("Mahdia will hold.")
    assert any("@bob" in notice and "against Mahdia" in notice for notice in hub.notices)
    local.git("pull", "--quiet", hub.home, "main")
    receipts = [step["receipt"] for step in local.steps() if "receipt" in step]
    assert {(r["author"], r["channel"]) for r in receipts} == {("alice", "pull-request"), ("bob", "issue")}
