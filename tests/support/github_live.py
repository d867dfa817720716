"""A campaign that lives on the stand-in, and the workflows' commands run against it."""

import json
import os
from functools import cache
from unittest.mock import patch

from ruamel.yaml import YAML

from campaigner.github.workflows import github_files
from campaigner.trust.secret import VARIABLE, Secret
from support.campaigns import START, Campaign, git

SECRET = Secret("for tests only").identity
SEATS = ("--umpire", "ump", "--player", "normans=alice", "--player", "arabs=bob")
ATTACK = "order: attack\nfrom: sicily\ntarget: mahdia\n"
HELLO = "order: announce\ntext: Hello.\n"


@cache
def permissions(workflow, job):
    text = github_files(from_source=True)[f".github/workflows/{workflow}.yml"]
    return YAML(typ="safe").load(text)["jobs"][job]["permissions"]


def found(folder, *arguments):
    """A new campaign's bare repository, without the engine's wheel, which only whole workflows need."""
    env = {VARIABLE: SECRET, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_COMMITTER_DATE": f"{START}:00Z"}
    with patch.dict(os.environ, env):
        Campaign.start(folder / "local", *arguments)
        git(folder, "clone", "--quiet", "--bare", "--template=", "local", "home.git")
    return folder / "home.git"


class Live:
    """Each command has the permissions that its job has, and only `advance` has the secret."""

    def __init__(self, server, checkout):
        self.server, self.hub = server, server.hub
        git(checkout.parent, "clone", "--quiet", "--shared", "--template=", self.hub.home, checkout)
        self.checkout = Campaign(checkout)

    def _run(self, command, job, exits, **more):
        self.hub.wait(seconds=10)
        if any(push["activity_type"] == "force_push" for push in self.hub.activity):
            self.checkout.git("fetch", "--quiet")  # a real job starts from a fresh checkout
            self.checkout.git("reset", "--quiet", "--hard", "origin/main")
        env = {"GITHUB_TOKEN": self.server.token(permissions(*job)), "GITHUB_REPOSITORY": self.hub.name}
        with patch.dict(os.environ, env | more):
            return self.checkout.run("github", command, exits=exits)

    def verdict(self, exits=0):
        return self._run("verdict", ("verdict", "verdict"), exits)

    def sweep(self, exits=0):
        return self._run("sweep", ("clock", "verdict"), exits)

    def publish(self, exits=0):
        """Plays the runs of Publish that have been started, but for the site. Returns how many there were."""
        started = [run for run in self.hub.publishes if run["status"] != "completed"]
        for run in started:
            self.advance(exits)
            if not exits:
                self.notify()
            run |= {"status": "completed", "conclusion": "failure" if exits else "success"}
        return len(started)

    def advance(self, exits=0):
        return self._run("advance", ("publish", "advance"), exits, **{VARIABLE: SECRET})

    def notify(self, exits=0):
        return self._run("notify", ("publish", "advance"), exits)

    def announce(self, addresses):
        return self._run("announce", ("publish", "announce"), 0, CAMPAIGNER_NOTIFY=addresses)

    def send(self, login, name, text, method="merge"):
        """A pull request that is merged a minute later."""
        pull = self.hub.propose(login, {f"orders/{name}.yaml": text})
        assert self.hub.wait(minutes=1).merge(pull, method)
        return pull

    def step(self, name):
        """The last step that `orders/NAME.yaml` made, if any."""
        made = [s for s in self.checkout.steps() if s.get("receipt", {}).get("file") == f"orders/{name}.yaml"]
        return made[-1] if made else None

    def refusal(self, name):
        refused = [event for event in self.step(name)["events"] if event["kind"] == "refused"]
        return " ".join(text for event in refused for label, text in event["details"] if label == "Reason")

    @property
    def position(self):
        return json.loads(self.hub.read("state/position.json"))["position"]
