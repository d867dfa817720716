"""From “Use this template” to a campaign, with no terminal."""

import json
import os
import re
from datetime import UTC, datetime
from unittest.mock import patch

import pytest
from ruamel.yaml import YAML

from campaigner.core.position import NO_SECRET
from campaigner.core.problems import BadInput
from campaigner.github.template.form import FormReader, read_form
from campaigner.github.template.writing import secret_page, write_template
from campaigner.trust.secret import VARIABLE, Secret, read_secrets
from support.browser import CLIPBOARD, PHONE, browser, serious_faults, visiting  # noqa: F401
from support.campaigns import Campaign, git, run
from support.github_live import ATTACK, HELLO, SECRET, Live
from support.github_runner import Runner, dispatched

NOW = datetime(2025, 3, 3, 9, tzinfo=UTC)
AFRICA = {"game": "norman-africa", "players": "alice, bob"}
PAGES = {"build_type": "workflow"}
PULLS = {"can_approve_pull_request_reviews": True}
SHELL = "$(touch pwned) `id` \"'; @eve"


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    """With an empty engine, which only whole workflows need."""
    root = tmp_path_factory.mktemp("template") / "template"
    with patch("campaigner.github.wheel.wheel", return_value=b""):
        write_template(root, ["norman-africa"], "club/template")
    return root


class Copy(Live):
    secret = SECRET

    def start(self, exits=0, by="ump", **form):
        before = self.hub.wait(minutes=1).tip
        job = YAML(typ="safe").load(self.hub.read(".github/workflows/start.yml"))["jobs"]["start"]
        env = {"GITHUB_TOKEN": self.server.token(job["permissions"]), "GITHUB_REPOSITORY": self.hub.name}
        env |= dispatched(self.hub, self.hub.folder, AFRICA | form, by) | {VARIABLE: self.secret}
        with patch.dict(os.environ, env):
            said = self.checkout.run("github", "start", exits=exits)
        self.hub.note_push(before)
        return said + (self.hub.folder / "summary.md").read_text(encoding="utf-8")

    def advance(self, exits=0):
        return self._run("advance", ("publish", "advance"), exits, **{VARIABLE: self.secret})


@pytest.fixture
def copy(server, template, tmp_path):
    server.hub.use_template(template)
    return Copy(server, tmp_path / "checkout")


def test_start_opens_a_campaign_that_takes_an_order_and_cannot_be_started_twice(copy):
    hub = copy.hub
    assert "no campaign here yet" in copy.sweep()
    assert "no campaign here to publish" in copy.advance(exits=1)
    hub.settings["pages"] = PAGES
    said = copy.start(title=SHELL, pace="3 days")
    settings = copy.position["settings"]
    assert (settings["title"], settings["options"]["phase-days"]) == (SHELL, 3)
    assert (settings["repository"], settings["umpires"]) == ("ump/campaign", [{"github": "ump"}])
    assert copy.position["lock"]["recipient"] == Secret(SECRET).recipient
    (checklist,) = hub.boards("checklist")
    assert checklist.body.startswith("@ump")
    for text in (checklist.body, hub.read("README.md")):
        assert "- [x] **The site**" in text
        assert "(https://github.example/ump/campaign/settings/actions)" in text
    assert "github setup" not in hub.read("README.md")
    assert SECRET not in said + checklist.body
    assert hub.git("grep", "-F", SECRET, "main", check=False) is None
    assert hub.settings[".github/workflows/start.yml"] == "disabled_manually"
    assert len(hub.publishes) == 1

    opened = hub.tip
    assert "started already" in copy.start(exits=1, title="Another")
    assert (hub.tip, len(hub.threads)) == (opened, 1)

    hub.settings["actions/permissions/workflow"] = PULLS
    hub.wait(minutes=1).issue("alice", "Orders: orders/normans/a.yaml", ATTACK)
    copy.sweep()
    copy.advance()
    assert copy.refusal("normans/a") == ""
    assert not [
        step for step in copy.checkout.steps() if step.get("receipt", {}).get("file") == "campaign.yaml"
    ]


def test_with_no_secret_bots_play_and_nothing_is_hidden_until_a_rekey(copy):
    hub = copy.hub
    copy.secret = ""
    assert "only drand can roll" in copy.start(exits=1)
    assert "no fog and no sealing" in copy.start(dice="drand", players="arabs=bob", bots="rest")
    assert "- [ ] **Turn on the site.**" in hub.boards("checklist")[0].body
    assert hub.publishes == []
    assert copy.position["lock"]["recipient"] == Secret.known_to_all().recipient == NO_SECRET
    copy.checkout.write("orders/arabs/sealed.yaml", ATTACK)
    assert "a seal would hide nothing" in copy.checkout.run("seal", "orders/arabs/sealed.yaml", exits=1)

    hub.wait(minutes=1).push(hub.edited_settings("dice: drand", "dice: chain"))
    hub.wait(minutes=1).push(hub.edited_settings("dice: chain", "dice: drand"))
    hub.wait(minutes=1).push({"orders/umpire/a.yaml": "order: rekey"})
    copy.send("bob", "arabs/a", HELLO)
    with patch("campaigner.trust.drand.fetch", return_value="ab" * 48):
        said = copy.advance()
        assert "`chain` dice need a secret" in said
        assert said.count("Reason:") == 1
        assert "holds no new secret" in said
        assert copy.position["lock"]["recipient"] == NO_SECRET
        assert copy.refusal("arabs/a") == ""
        assert any(step.get("sender") == "normans" for step in copy.checkout.steps())

        copy.secret = SECRET
        hub.wait(minutes=1).push({"orders/umpire/b.yaml": "order: rekey"})
        copy.advance()
    assert copy.position["lock"]["recipient"] == Secret(SECRET).recipient


def test_a_start_that_may_not_be_changes_nothing_and_says_why(copy):
    hub = copy.hub
    before = hub.tip
    assert "eve is no admin here" in copy.start(exits=1, by="eve")
    said = copy.start(exits=1, title=f"Ours {SECRET.lower()}")
    assert "title: this holds a secret" in said
    assert SECRET not in said.upper()
    copy.secret = SECRET[:-1]
    assert "is not a whole secret" in copy.start(exits=1)
    hub.about = {"fork": True}
    assert "cannot run in a fork" in copy.start(exits=1)
    hub.about = {"is_template": True}
    assert "this is the template itself" in copy.start(exits=1)
    assert hub.settings == {}
    assert "nothing to do" in copy.sweep()
    assert hub.settings == {".github/workflows/clock.yml": "disabled_manually"}
    assert (hub.tip, hub.threads, hub.publishes) == (before, {}, [])


@pytest.mark.long
def test_a_start_that_was_cut_short_is_finished_by_the_next(copy, server):
    server.fail("POST .*/issues$", 502)
    copy.start(exits=1, title="First")
    assert "the form was not read" in copy.start(title="Second")
    assert copy.position["settings"]["title"] == "First"
    assert len(copy.hub.boards("checklist")) == 1


def asked(has_secret=True, **form):
    return FormReader(read_form(AFRICA | form), has_secret, NOW).campaign("ump")


@pytest.mark.parametrize(
    ("form", "players", "bots"),
    [
        ({"players": "@bob; The Normans = alice"}, [("arabs", "bob"), ("normans", "alice")], []),
        ({"players": "alice", "bots": "Normans"}, [("arabs", "alice")], ["normans"]),
        ({"players": "", "bots": "the rest"}, [], ["normans", "arabs"]),
    ],
)
def test_seats_are_given_by_name_or_in_order(form, players, bots):
    new = asked(**form)
    assert (new.players, new.bots) == (players, bots)


@pytest.mark.parametrize(
    ("form", "said"),
    [
        ({"players": "a, b, c"}, "players: no faction is left for c"),
        ({"players": "Alice Smith"}, "players: “Alice Smith” is not a GitHub login"),
        ({"players": "danes=a", "start": "soon"}, "players: .* choose from normans and arabs\nstart: "),
        ({"players": "arabs=a", "bots": "arabs"}, "bots: arabs cannot have both"),
        ({"start": "2025-03-02"}, "start: .* has passed"),
        ({"factions": "Red, Blue"}, "factions: norman-africa has its own factions"),
        ({"game": "mediterranean", "pace": "1 day"}, "pace: .* no phases"),
        ({"game": "italian-wars", "has_secret": False}, "dice: .*\nfog: .* nothing can be hidden"),
        ({"title": "x" * 3000}, "title: this is too long"),
        ({"fog": "perhaps"}, "not the form"),
    ],
)
def test_every_bad_field_is_named(form, said):
    with pytest.raises(BadInput, match=said):
        asked(**form)


def test_no_answer_reaches_a_step(template):
    text = (template / ".github/workflows/start.yml").read_text(encoding="utf-8")
    version, sources, cached, *given = re.findall(r"\$\{\{ (.*?) \}\}", text)
    assert version == "steps.python.outputs.python-version"
    assert re.fullmatch(r"hashFiles\('[^']+'(, '[^']+')*\)", sources)
    assert cached == "steps.engine.outputs.cache-hit != 'true'"
    assert given == ["github.token", f"secrets.{VARIABLE}"]
    assert "(https://club.github.io/template/)" in (template / "README.md").read_text(encoding="utf-8")


def test_the_page_makes_a_secret_that_the_engine_takes_as_it_is(browser, tmp_path):  # noqa: F811
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/index.html").write_bytes(secret_page())
    with visiting(browser, tmp_path / "docs", **PHONE, **CLIPBOARD) as page:
        page.goto("index.html")
        page.click("text=Make a secret")
        page.click("text=Copy the secret")
        page.wait_for_selector("text=Copied.")
        text = page.evaluate("navigator.clipboard.readText()")
        with page.expect_download() as saved:
            page.click("text=Save it as a file")
        (kept,) = read_secrets(saved.value.path().read_text(encoding="utf-8"))
        assert kept.identity == text
        assert kept.lock.recipient.startswith("age1")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert page.context.storage_state() == {"cookies": [], "origins": []}
        assert serious_faults(page) == []
        page.reload()
        page.click("text=Make a secret")
        assert page.wait_for_selector("#secret").inner_text() != text


@pytest.mark.long
@pytest.mark.parametrize(("secret", "dice", "seals"), [(SECRET, "chain", True), ("", "drand", False)])
def test_the_templates_own_workflows_reach_a_site_with_a_first_order(server, tmp_path, secret, dice, seals):
    assert "--template" in run(tmp_path, "github", "template", "template")
    hub = server.hub
    hub.use_template(tmp_path / "template")
    runner = Runner(server, tmp_path, secret)
    runner.follow("verdict")
    hub.settings |= {"pages": PAGES, "actions/permissions/workflow": PULLS}
    runner.start(
        game="free-form", title=SHELL, factions="Red Hand, Blue Sails", players="alice, bob", dice=dice
    )
    assert runner.published("Blue Sails")

    hub.wait(minutes=1).issue("alice", "Orders", "order: announce\ntext: First blood.")
    runner.follow("verdict")
    assert runner.published("First blood.")
    desk = json.loads((runner.site / "desk/desk.json").read_bytes())
    assert desk["orders"]["act"]["sealable"] == seals
    git(tmp_path, "clone", "--quiet", hub.home, "local")
    assert "The record is sound" in Campaign(tmp_path / "local").run("verify")
    assert "up to date" in runner.shell("campaigner github upgrade", {}, tmp_path / "local")
