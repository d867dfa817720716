"""The client against rate limits and server errors, and against GitHub's own description of its API."""

import base64

import msgspec
import pytest
from msgspec import inspect

from campaigner.core.problems import BadInput
from campaigner.github import client
from campaigner.github.api import Api, Refused
from campaigner.github.clone import Clone
from support import github_spec
from support.github_api import REPO

PATH = "/repos/ump/campaign"
described = pytest.mark.skipif(not github_spec.SPEC.exists(), reason=github_spec.ABSENT)


@pytest.fixture
def api(hub):
    return Api("umpire")


def test_pages_are_fetched_as_they_are_reached(api, hub, server):
    for number in range(5):
        hub.issue("alice", f"Question {number}", "")
    issues = api.pages(client.Issue, f"{PATH}/issues", {"direction": "asc"})
    assert (next(issues).number, len(server.log)) == (1, 1)
    assert ([issue.number for issue in issues], len(server.log)) == ([2, 3, 4, 5], 3)


def test_rate_limits_and_server_errors_are_waited_out(api, hub, server):
    server.fail("GET", 429, {"Retry-After": 7})
    server.fail("GET", 403, {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset": int(hub.now.timestamp()) + 30})
    server.fail("GET", 503)
    assert api.get(client.Repository, PATH).default_branch == "main"
    assert server.naps == [7, 30, 8]


def test_the_hours_allowance_is_waited_for_but_no_longer_limit(api, hub, server):
    for seconds in (3000, 90_000):
        server.fail(
            "GET", 403, {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset": int(hub.now.timestamp()) + seconds}
        )
    with pytest.raises(Refused, match=f"GitHub answered 403 to GET {PATH}: API rate limit exceeded"):
        api.call("GET", PATH)
    assert server.naps == [3000]


def test_an_outage_changes_nothing_and_shows_no_traceback(live, hub, server):
    live.send("alice", "normans/a", "order: done")
    tip = hub.tip
    for _ in range(4):
        server.fail("GET .*/runs", 500)
    assert "GitHub answered 500" in live.advance(exits=1)
    assert (hub.tip, live.checkout.git("status", "--porcelain")) == (tip, "")


def test_git_sends_the_token_to_the_campaigns_repository_alone(live):
    home = client.RepoClient(Api("umpire"), "ump/campaign")
    home.repository.clone_url = "https://github.example/ump/campaign.git"
    clone = Clone(live.checkout.root, home)
    header = clone.remote("config", "--get-urlmatch", "http.extraHeader", clone.url)
    assert base64.b64decode(header.split()[-1]) == b"x-access-token:umpire"
    assert int(clone.remote("config", "http.postBuffer")) > 20 * 2**20  # more than a first push
    with pytest.raises(BadInput):
        clone.remote(
            "config", "--get-urlmatch", "http.extraHeader", "https://github.example/eve/campaign.git"
        )


def test_the_workflows_commands_say_so_when_run_elsewhere(live):
    assert "this is for the campaign's workflows" in live.checkout.run("github", "advance", exits=1)


READ = [
    (client.Repository, "", "full-repository"),
    (client.Pull, "/pulls", "pull-request-simple"),
    (client.Pull, "/commits/{commit_sha}/pulls", "pull-request-simple"),
    (client.Issue, "/issues", "issue"),
    (client.Comment, "/issues/{issue_number}/comments", "issue-comment"),
    (client.Push, "/activity", "activity"),
    (client.Run, "/actions/workflows/{workflow_id}/runs", "workflow-run"),
]


def unpromised(kind, schema):
    """The fields that we read and GitHub does not name, or that we need and GitHub may leave out."""
    for field in kind.fields:
        promised = github_spec.resolved(schema["properties"].get(field.name, {}))
        optional = field.name not in schema["required"] or promised.get("nullable")
        if not promised or (field.required and optional):
            yield field.name
        for inner in getattr(field.type, "types", [field.type]):
            if isinstance(inner, inspect.StructType):
                yield from unpromised(inner, promised)


@described
@pytest.mark.parametrize(("kind", "path", "schema"), READ)
def test_we_rely_only_on_what_github_promises_and_can_read_its_examples(kind, path, schema):
    assert list(unpromised(inspect.type_info(kind), github_spec.component("schemas", schema))) == []
    for example in github_spec.examples("GET", REPO + path):
        if kind is client.Push:  # this example's `pushed_at` is not in the schema, which says `timestamp`
            continue
        items = example if isinstance(example, list) else example.get("workflow_runs", [example])
        assert msgspec.convert(items, list[kind])


@described
def test_the_description_catches_a_stand_in_or_a_client_that_drifts():
    assert list(github_spec.request_faults("GET", f"{REPO}/pulls", {"state": "merged"}, None))
    assert list(github_spec.request_faults("POST", f"{REPO}/statuses/{{sha}}", {}, {"state": "green"}))
    assert list(github_spec.request_faults("PUT", f"{REPO}/pulls/{{pull_number}}/merge", {}, {"head": "a"}))
    assert list(
        github_spec.reply_faults("GET", f"{REPO}/pulls", 200, [{"pushed_at": "2025-03-03T09:00:00Z"}])
    )
    assert list(github_spec.reply_faults("GET", f"{REPO}/pulls", 200, [{"number": "1"}]))
