"""Plays GitHub Actions: runs a campaign's own workflow files against the stand-in."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from ruamel.yaml import YAML

from campaigner.github.wheel import FOR_MAPS
from support.campaigns import git
from support.github_live import SECRET

LEFT_OUT = {"numpy", *FOR_MAPS, "starlette", "uvicorn", "cairosvg"}
"""What the campaign's wheel does not bring; and CairoSVG, since the site's own tests draw a PNG."""


def dispatched(hub, folder, form, by="ump"):
    """The variables of a run of Start. As on GitHub, a field left alone has its default or first choice."""
    fields = YAML(typ="safe").load(hub.read(".github/workflows/start.yml"))["on"]["workflow_dispatch"][
        "inputs"
    ]
    assert len(fields) <= 10, "GitHub Enterprise Server takes no more"
    assert form.keys() <= fields.keys()
    inputs = {}
    for name, field in fields.items():
        value = form.get(name, field.get("default", ""))
        if field["type"] == "choice":
            value = next(option for option in field["options"] if option.startswith(value))
        inputs[name] = json.dumps(value) if field["type"] == "boolean" else value
    (folder / "event.json").write_text(
        json.dumps({"inputs": inputs, "sender": hub.user(by)}), encoding="utf-8"
    )
    return {
        "GITHUB_EVENT_PATH": str(folder / "event.json"),
        "GITHUB_STEP_SUMMARY": str(folder / "summary.md"),
    }


class Runner:
    """Runs a workflow from the default branch. Actions are played by the few lines that they amount to."""

    def __init__(self, server, folder, secret=SECRET):
        self.secret, self.deployments = secret, 0
        self.server, self.hub, self.folder = server, server.hub, folder
        self.engine, self.site, self.artifact = folder / "packages", folder / "site", None
        tools = os.pathsep.join(
            [str(self.engine / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]]
        )
        # pip installs the campaign's wheel for real, but takes its dependencies from this environment.
        self.env = os.environ | {"PIP_NO_INDEX": "1", "PIP_NO_DEPS": "1", "PIP_NO_COMPILE": "0"}
        self.env |= {"PIP_TARGET": str(self.engine), "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
        self.env |= {"PATH": tools, "PYTHONPATH": str(self.engine), "GITHUB_REPOSITORY": self.hub.name}
        self.env |= {"GITHUB_PATH": os.devnull, "HOME": str(folder)}
        self.lacking = folder / "lacking"
        self.env["PYTHONPATH"] += f"{os.pathsep}{self.lacking}"

    def start(self, **form):
        """Presses “Run workflow” on Start."""
        before = self.hub.tip
        self.env |= dispatched(self.hub, self.folder, form)
        self.run("start")
        self.hub.note_push(before)
        self._publish()

    def run(self, name):
        self.hub.wait(seconds=30)
        for job in YAML(typ="safe").load(self.hub.read(f".github/workflows/{name}.yml"))["jobs"].values():
            if "has-chat" in job.get("if", ""):
                continue  # these campaigns have no CAMPAIGNER_NOTIFY
            work = self.folder / "work"
            shutil.rmtree(work, ignore_errors=True)
            work.mkdir()
            context = {"${{ github.token }}": self.server.token(job.get("permissions", {}))}
            context["${{ secrets.CAMPAIGNER_SECRET }}"] = (
                self.secret if job.get("environment") == "campaign" else ""
            )
            self.lack(LEFT_OUT)
            for step in job["steps"]:
                if "uses" in step:
                    self.action(step["uses"].partition("@")[0], step.get("with", {}), work)
                elif step["run"].endswith(" ".join(FOR_MAPS)):
                    self.lack(LEFT_OUT - {"numpy", *FOR_MAPS})
                elif not ("pip install" in step["run"] and self.engine.exists()):
                    self.shell(step["run"], {k: context[v] for k, v in step.get("env", {}).items()}, work)

    def lack(self, modules):
        """Hides modules that this environment has."""
        shutil.rmtree(self.lacking, ignore_errors=True)
        self.lacking.mkdir()
        for module in modules:
            (self.lacking / f"{module}.py").write_text("raise ImportError", encoding="ascii")

    def follow(self, name):
        """Runs a workflow, and then the runs of Publish that it started."""
        self.run(name)
        self._publish()

    def _publish(self):
        for run in self.hub.publishes:
            if run["status"] != "completed":
                self.run("publish")
                run |= {"status": "completed", "conclusion": "success"}

    def shell(self, script, env, work):
        done = subprocess.run(
            ["bash", "-e", "-c", script], cwd=work, env=self.env | env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        assert not self.secret or self.secret not in done.stdout + done.stderr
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
            self.deployments += 1
        else:
            assert name in ("actions/setup-python", "actions/cache/restore", "actions/cache/save")

    def published(self, text):
        return any(text in page.read_text(encoding="utf-8") for page in self.site.rglob("*.html"))
