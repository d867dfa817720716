"""`github setup`, `github upgrade` and `doctor`, with a stand-in for `gh`."""

import os
from unittest.mock import patch

import pytest

from campaigner.github.setup import Setup
from campaigner.record.campaign import Record
from campaigner.trust.secret import FILE, VARIABLE, Secret
from support import github_api
from support.campaigns import Campaign, run
from support.github import BOT

pytestmark = pytest.mark.usefixtures("gh")
STORED = "environments/campaign/secrets/CAMPAIGNER_SECRET"


@pytest.fixture
def local(tmp_path, server, monkeypatch):
    monkeypatch.setattr("campaigner.github.wheel.wheel", lambda compressed=False: b"an engine")
    return Campaign.start(tmp_path / "Our War", "norman-africa", "--player", "normans=alice", workflows=True)


@pytest.fixture
def hosted(local, server):
    local.run("github", "setup")
    server.hub.settings[STORED] = {"name": "CAMPAIGNER_SECRET"}
    return local


def test_one_command_takes_a_campaign_live(local, server, gh):
    said, hub = local.run("github", "setup"), server.hub
    assert hub.name == "ump/our-war"
    assert hub.tip == local.git("rev-parse", "HEAD")
    assert "repository: ump/our-war\n" in hub.read("campaign.yaml")
    assert "umpires: [{github: ump}]\n" in hub.read("campaign.yaml")
    assert hub.settings["pages"]["build_type"] == "workflow"
    assert hub.settings["environments/campaign/deployment-branch-policies"] == [
        {"name": "main", "type": "branch"}
    ]
    assert "You are invited to The Norman Kingdom of Africa: https://ump.github.example/campaign/" in said
    assert ": alice\n" in said

    secret = (local.root / FILE).read_text(encoding="utf-8").splitlines()[-1]
    stored = gh.with_suffix(".secret").read_text(encoding="utf-8")
    assert stored == f"secret set CAMPAIGNER_SECRET --env campaign --repo ump/our-war\n{secret}\n"
    assert secret not in said
    assert hub.read(FILE) is None


def test_setup_can_be_run_again_after_the_workflows_have_committed(hosted, server):
    hub = server.hub
    hub.push({"state/waiting.txt": "Waiting."})
    tip, hub.settings["pages"]["build_type"] = hub.tip, "legacy"
    assert "Created" not in hosted.run("github", "setup")
    assert hub.tip == tip == hosted.git("rev-parse", "HEAD")
    assert hub.settings["pages"]["build_type"] == "workflow"
    assert [[rule["type"] for rule in each["rules"]] for each in hub.settings["rulesets"]] == [
        ["non_fast_forward", "deletion"]
    ]
    assert len(hub.settings["environments/campaign/deployment-branch-policies"]) == 1
    assert hub.settings["actions/workflows/publish.yml/dispatches"] == {"ref": "main"}


def test_a_campaign_that_has_seated_a_newcomer_can_go_live(tmp_path, server, monkeypatch):
    monkeypatch.setattr("campaigner.github.wheel.wheel", lambda compressed=False: b"an engine")
    local = Campaign.start(tmp_path / "club", "free-form", "--faction", "Lions", "--faction", "Wolves")
    local.edit("campaign.yaml", "players:\n", "players:\n  Bears: [carol]\n")
    local.send("umpire/bears", "{order: admit, name: Bears}", "2025-03-04")
    local.advance("2025-03-05", "--commit")
    assert "  Bears: carol\n" in local.run("github", "setup")


def test_setup_insists_on_the_branch_that_the_desk_links_to(local, server):
    local.git("switch", "--quiet", "--create", "trunk")
    assert "run `git switch main`" in local.run("github", "setup", exits=1)
    local.git("branch", "--delete", "main")
    assert "run `git branch --move main`" in local.run("github", "setup", exits=1)
    assert server.log == []


def test_doctor_notices_a_renamed_branch(hosted, monkeypatch):
    usual = github_api.repository
    monkeypatch.setattr(github_api, "repository", lambda hub: usual(hub) | {"default_branch": "trunk"})
    assert "the default branch is trunk, but" in hosted.run("doctor", exits=1)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_setup_takes_settings_as_a_windows_editor_saved_them(local, server, encoding):
    text = (local.root / "campaign.yaml").read_text(encoding="utf-8") + "house-rules: León is out.\n"
    local.commit("2025-03-04", {"campaign.yaml": text.replace("\n", "\r\n").encode(encoding)})
    local.run("github", "setup")
    assert "repository: ump/our-war\n" in server.hub.read("campaign.yaml")
    assert "León is out." in server.hub.read("campaign.yaml")


def test_setup_says_when_the_signed_in_account_is_no_umpire(local):
    local.edit("campaign.yaml", "umpires: []", "umpires: [your-login]")
    local.commit("2025-03-04")
    assert "ump is not an umpire yet" in local.run("github", "setup")


def test_doctor_says_when_git_cannot_commit(local):
    local.git("config", "user.useConfigOnly", "true")
    assert "git does not know who you are" in local.run("doctor")


def test_advancing_a_hosted_campaign_by_hand_draws_a_warning(hosted):
    assert "warning: this campaign runs at ump/our-war" in hosted.run("advance")


def test_a_repository_can_be_an_organisations(local, server):
    assert "Created club/war." in local.run("github", "setup", "club/war")
    assert "POST /orgs/club/repos" in server.log


@pytest.mark.parametrize(
    ("setting", "status", "named"),
    [
        ("workflow", 409, "Allow GitHub Actions to create and approve pull requests"),
        ("fork-pr-contributor-approval", 422, "first-time contributors who are new to GitHub"),
    ],
)
def test_a_setting_that_the_organisation_fixes_is_named_and_the_rest_is_done(
    local, server, setting, status, named
):
    server.fail(f"PUT .*/permissions/{setting}", status)
    said = local.run("github", "setup", "club/war")
    assert named in said
    assert said.count("Let the workflows") == 1
    assert server.hub.tip == local.git("rev-parse", "HEAD")
    assert server.hub.settings["pages"]["build_type"] == "workflow"


def test_a_sign_in_that_lapses_is_not_taken_for_a_policy(local, server):
    server.fail("PUT .*/permissions/workflow", 401)
    assert "GitHub answered 401" in local.run("github", "setup", exits=1)


def test_what_a_private_repository_costs_is_said_before_it_is_made(local, server):
    first = next(Setup(local.root, None, private=True).run())
    assert all(words in first for words in ("paid plan", "site is public", "bills"))
    assert {request.split()[0] for request in server.log} == {"GET"}
    assert "paid plan" not in local.run("github", "setup")


@pytest.mark.parametrize("request_", ["PUT .*/environments/campaign", "POST .*/pages"])
def test_a_private_repository_with_no_plan_is_told_what_to_do(local, server, monkeypatch, request_):
    usual = github_api.repository
    monkeypatch.setattr(github_api, "repository", lambda hub: usual(hub) | {"private": True})
    server.fail(request_, 422)
    assert "Get one or make it public" in local.run("github", "setup", "--private", exits=1)


def test_the_umpire_stops_watching_or_is_told_how(local, server):
    server.fail("DELETE .*/subscription", 404)  # as for a token without the scope `notifications`
    assert "press Watch at https://github.example/ump/our-war" in local.run("github", "setup")
    server.hub.settings["subscription"] = {"subscribed": True}
    assert "Set your notifications to “Participating and @mentions”" in local.run("github", "setup")
    assert "subscription" not in server.hub.settings


def test_setup_follows_a_repository_that_was_moved(hosted, server, gh):
    server.hub.name = "club/great-war"
    server.tokens[""] = "anyone", set()  # a public repository can be read with no token
    for _ in range(2):
        server.fail("GET /repos/ump/our-war$", 301, {"Location": f"{server.url}/repos/club/great-war"})
    said = hosted.run("github", "setup")
    assert "ump/our-war is now club/great-war." in said
    assert "Created" not in said
    assert "repository: club/great-war\n" in server.hub.read("campaign.yaml")
    assert "--repo club/great-war\n" in gh.with_suffix(".secret").read_text(encoding="utf-8")


def test_setup_stores_a_new_secret_ahead_of_its_rekey(hosted, gh):
    old = (hosted.root / FILE).read_text(encoding="utf-8")
    new = Secret.generate()
    hosted.write(FILE, f"{new.identity}\n{old}")
    hosted.run("github", "setup")
    stored = gh.with_suffix(".secret").read_text(encoding="utf-8").splitlines()[1:]
    assert stored == [new.identity, old.splitlines()[-1]]

    (hosted.root / FILE).unlink()
    hosted.send("umpire/rekey", "order: rekey", "2025-03-04")
    with patch.dict(os.environ, {VARIABLE: "\n".join(stored)}):
        hosted.run("advance")
    assert Record(hosted.root).position.lock.recipient == new.recipient


def test_setup_leaves_a_repository_of_something_else_alone(local, hub, server, gh):
    assert "already holds something else" in local.run("github", "setup", "campaign", exits=1)
    assert {request.split()[0] for request in server.log} == {"GET"}
    assert not gh.with_suffix(".secret").exists()


def test_setup_asks_nothing_of_github_until_it_is_safe(local, server, gh):
    gh.with_suffix(".token").unlink()
    assert "gh auth login" in local.run("github", "setup", exits=1)
    local.git("add", "--force", FILE)
    local.commit("2025-03-04")
    assert "would be published" in local.run("github", "setup", exits=1)
    assert f"{FILE} has been committed" in local.run("doctor", exits=1)
    assert server.log == []


def test_upgrade_replaces_the_engine_and_keeps_other_wheels(local):
    local.git("switch", "--quiet", "--create", "upgrading")
    assert "up to date" in local.run("github", "upgrade")
    (ours,) = local.root.glob(".github/engine/*.whl")
    ours.rename(ours.with_name("campaigner-0.0.1-py3-none-any.whl"))
    local.commit("2025-03-04", {".github/engine/my_rules-1-py3-none-any.whl": "rules"})
    assert "campaigner github upgrade" in local.run("doctor")
    local.run("github", "upgrade")
    assert sorted(path.name for path in ours.parent.glob("*.whl")) == [
        ours.name,
        "my_rules-1-py3-none-any.whl",
    ]
    assert local.git("status", "--porcelain") == ""


def test_doctor_passes_what_setup_made_and_says_how_to_fix_each_fault(hosted, server):
    settings = server.hub.settings
    settings["collaborators"] = [{"login": "ump", "permissions": {"push": True}}]
    settings["rules/branches/main"] = [{"type": "non_fast_forward"}, {"type": "deletion"}]
    settings["branches/main/protection"] = {"lock_branch": {"enabled": False}}
    said = hosted.run("doctor")
    assert "no player has write access" in said
    assert "could not be checked" not in said

    del settings[STORED]
    settings["pages"]["build_type"] = "legacy"
    settings["collaborators"] += [{"login": "Alice", "permissions": {"push": True}}]
    settings["rules/branches/main"] += [{"type": "pull_request"}]
    settings["branches/main/protection"] |= {"required_status_checks": {"contexts": ["test"]}}
    settings[".github/workflows/publish.yml"] = "disabled_inactivity"
    settings["actions/permissions/workflow"]["can_approve_pull_request_reviews"] = False
    said = hosted.run("doctor", exits=1)
    for advice in (
        "set Source to GitHub Actions at https://github.example/ump/our-war/settings/pages",
        "the campaign environment lacks CAMPAIGNER_SECRET; run `campaigner github setup`",
        "write access lets Alice read the secret",
        "because of pull_request and required_status_checks",
        "publish.yml will not run",
        "the workflows may not make pull requests",
        "6 problems to put right.",
    ):
        assert advice in said


def test_doctor_names_what_is_locked_and_how_to_wake_the_clock(hosted, server):
    hub = server.hub
    hub.issue("alice", "Orders", "order: done").locked = True
    hub.issue("eve", "A quarrel", "").locked = True
    hub.thread(BOT, "Notices").locked = True
    hub.settings[".github/workflows/clock.yml"] = "disabled_inactivity"
    said = hosted.run("doctor", exits=1)
    assert "#1 is locked, so its sender gets no verdict" in said
    assert "#3 is locked, so its notices go on in a new issue" in said
    assert (
        "60 quiet days); press Enable at https://github.example/ump/our-war/actions/workflows/clock.yml"
        in said
    )
    assert "2 problems to put right" in said


def test_doctor_says_what_it_could_not_check(hosted, server, gh, monkeypatch):
    gh.with_suffix(".token").unlink()
    assert "ump/our-war was not checked; set GH_TOKEN" in hosted.run("doctor")
    monkeypatch.setenv("GH_TOKEN", server.token({}))
    assert "Pages could not be checked. GitHub answered 403" in hosted.run("doctor")


def test_doctor_finds_a_wrong_secret_and_broken_settings(local, tmp_path):
    assert "there is no campaign in this folder" in run(tmp_path, "doctor")
    local.write(FILE, "another")
    assert "this campaign's secret is not here" in local.run("doctor", exits=1)
    local.edit("campaign.yaml", "dice: chain", "dice: d6")
    assert "problem  campaign.yaml:7:" in local.run("doctor", exits=1)
