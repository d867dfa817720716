"""Serves a `Hub` on loopback as GitHub's REST API, with paging, tokens' permissions and faults to order."""

import json
import re
import threading
from email.utils import format_datetime
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from support import github_spec
from support.github import BOT, stamp

REPO = "/repos/{owner}/{repo}"
ENVIRONMENT = "/environments/{environment_name}"
ROUTES = []
MISSING = 404, {"message": "Not Found"}


def route(method, template, needs="", within=""):
    """`needs` is the permission that a workflow's token must have. With none, any token will do."""

    def register(handler):
        path = template.removeprefix("!") if template.startswith("!") else REPO + template
        ROUTES.append((method, path, re.compile(re.sub(r"\{\w+\}", "([^/]+)", path)), needs, within, handler))
        return handler

    return register


def repository(hub):
    about = {"default_branch": "main", "clone_url": str(hub.home), "private": False}
    return hub.place(hub.home) | about | {"created_at": stamp(hub.created), "has_issues": True} | hub.about


def _thread(thread):
    shown = {"number": thread.number, "user": thread.user, "title": thread.title, "body": thread.body}
    times = {"created_at": thread.created, "updated_at": thread.updated, "closed_at": thread.closed}
    return shown | {key: stamp(time) for key, time in times.items()} | {"locked": thread.locked}


def pull(hub, thread):
    hub.follow_branch(thread)
    return _thread(thread) | {
        "head": {"ref": thread.branch, "sha": thread.head, "repo": hub.place(thread.source)},
        "base": {"ref": "main", "sha": "0" * 40, "repo": hub.place(hub.home)},
        "merged_at": stamp(thread.merged),
        "merge_commit_sha": thread.landed[-1] if thread.landed else None,
        "draft": thread.draft,
        "assignees": [hub.user(login) for login in thread.assignees],
    }


def issue(thread):
    return (
        _thread(thread) | {"comments": len(thread.comments)} | ({"pull_request": {}} if thread.source else {})
    )


def on_thread(handler):
    """Hands the handler the thread that its path numbers, unless that has been deleted."""

    def found(hub, call, number):
        thread = hub.threads.get(int(number))
        return MISSING if thread is None or thread.deleted else handler(hub, call, thread)

    return found


def _listed(hub, query):
    state = query.get("state", "open")
    found = [t for t in hub.listed if state == "all" or (state == "closed") == bool(t.closed)]
    found.sort(key=lambda t: (t.updated if query.get("sort") == "updated" else t.created, t.number))
    return found if query.get("direction") == "asc" else found[::-1]


@route("GET", "")
def _(hub, call):
    return (200, repository(hub)) if hub.home.exists() else MISSING


@route("GET", "/pulls", "pull-requests: read")
def _(hub, call):
    return 200, [pull(hub, thread) for thread in _listed(hub, call.query) if thread.source]


@route("POST", "/pulls", "pull-requests: write")
def _(hub, call):
    if not hub.settings.get("actions/permissions/workflow", {}).get("can_approve_pull_request_reviews"):
        return 403, {"message": "GitHub Actions is not permitted to create or approve pull requests."}
    branch = call.body["head"]
    if any(thread.branch == branch and not thread.closed for thread in hub.made):
        return 422, {
            "message": "Validation Failed",
            "errors": [{"message": "A pull request already exists."}],
        }
    head = hub.git("rev-parse", f"refs/heads/{branch}")
    made = hub.thread(
        call.login, call.body["title"], call.body["body"], source=hub.home, branch=branch, head=head
    )
    hub.git("update-ref", f"refs/pull/{made.number}/head", head)
    return 201, pull(hub, made)


@route("GET", "/pulls/{pull_number}", "pull-requests: read")
@on_thread
def _(hub, call, thread):
    return (200, pull(hub, thread)) if thread.source else MISSING


@route("PATCH", "/pulls/{pull_number}", "pull-requests: write")
@on_thread
def _(hub, call, thread):
    hub.close(thread, call.login)
    return 200, pull(hub, thread)


@route("PUT", "/pulls/{pull_number}/merge", "contents: write")
@on_thread
def _(hub, call, thread):
    method = call.body.get("merge_method", "merge")
    hub.follow_branch(thread)
    if call.body.get("sha", thread.head) != thread.head:
        return 409, {"message": "Head branch was modified. Review and try the merge again."}
    if method not in hub.merge_methods:
        return 405, {"message": f"{method.title()} merges are not allowed on this repository."}
    if hub.unsettled:
        hub.unsettled -= 1
        return 405, {"message": "Base branch was modified. Review and try the merge again."}
    if thread.closed or thread.draft or not hub.merge(thread, method, call.login):
        return 405, {"message": "Pull Request is not mergeable"}
    return 200, {"merged": True, "sha": thread.landed[-1], "message": "Pull Request successfully merged"}


@route("GET", "/commits/{commit_sha}/pulls", "pull-requests: read")
def _(hub, call, commit):
    return 200, [pull(hub, thread) for thread in hub.listed if commit in thread.landed]


@route("POST", "/statuses/{sha}", "statuses: write")
def _(hub, call, commit):
    hub.statuses[commit] = call.body["state"]
    return 201, call.body


@route("GET", "/activity", "contents: read")
def _(hub, call):
    if call.query["ref"] == "main":
        return 200, hub.activity[::-1]
    fork = hub.folder / f"{call.owner}.git"
    pulls = [t for t in hub.threads.values() if (t.source, t.branch) == (fork, call.query["ref"])]
    return MISSING if hub.private_forks or not pulls else (200, pulls[0].pushes[::-1])


@route("GET", "/actions/workflows/{workflow_id}/runs", "actions: read", "workflow_runs")
def _(hub, call, workflow):
    if call.query.keys() - {"page", "per_page"}:
        return 200, []  # a filtered list comes from a search index, which here is always behind
    return 200, {"signal.yml": hub.runs, "publish.yml": hub.publishes}[workflow][::-1]


@route("POST", "/actions/workflows/{workflow_id}/dispatches", "actions: write")
def _(hub, call, workflow):
    hub.settings[call.setting] = call.body
    hub.publishes.append(hub.run("workflow_dispatch", "Publish", hub.tip, status="queued", conclusion=None))
    return 204, None


@route("GET", "/actions/workflows/{workflow_id}", "actions: read")
def _(hub, call, workflow):
    return 200, {"state": hub.settings.get(f".github/workflows/{workflow}", "active")}


@route("PUT", "/actions/workflows/{workflow_id}/enable", "actions: write")
@route("PUT", "/actions/workflows/{workflow_id}/disable", "actions: write")
def _(hub, call, workflow):
    hub.settings[f".github/workflows/{workflow}"] = (
        "active" if call.path.endswith("/enable") else "disabled_manually"
    )
    return 204, None


@route("GET", "/issues", "issues: read")
def _(hub, call):
    label, creator = call.query.get("labels"), call.query.get("creator")
    found = [t for t in _listed(hub, call.query) if not label or label in t.labels]
    return 200, [issue(t) for t in found if not creator or t.user["login"] == creator]


@route("POST", "/issues", "issues: write")
def _(hub, call):
    return 201, issue(
        hub.thread(call.login, call.body["title"], call.body["body"], labels=call.body["labels"])
    )


LOCKED = 403, {"message": "Unable to create comment because issue is locked."}


@route("PATCH", "/issues/comments/{comment_id}", "issues: write")
def _(hub, call, number):
    thread = hub.threads[int(number) // 10_000]
    if thread.locked:
        return LOCKED
    (comment,) = (each for each in thread.comments if each["id"] == int(number))
    comment.update(call.body)
    return 200, comment


@route("GET", "/issues/{issue_number}", "issues: read")
@on_thread
def _(hub, call, thread):
    return 200, issue(thread)


@route("PATCH", "/issues/{issue_number}", "issues: write")
@on_thread
def _(hub, call, thread):
    hub.close(thread, call.login)
    thread.reason = call.body["state_reason"]
    return 200, issue(thread)


@route("POST", "/issues/{issue_number}/assignees", "issues: write")
@on_thread
def _(hub, call, thread):
    thread.assignees += call.body["assignees"]
    return 201, issue(thread)


@route("GET", "/issues/{issue_number}/events", "issues: read")
@on_thread
def _(hub, call, thread):
    return 200, thread.events


@route("GET", "/issues/{issue_number}/comments", "issues: read")
@on_thread
def _(hub, call, thread):
    return 200, thread.comments


@route("POST", "/issues/{issue_number}/comments", "issues: write")
@on_thread
def _(hub, call, thread):
    if len(call.body["body"]) > 65_536:
        return 422, {"message": "Validation Failed", "errors": [{"message": "Body is too long"}]}
    return LOCKED if thread.locked else (201, hub.comment(thread, call.login, call.body["body"]))


# The repository's settings


@route("GET", "!/user", "admin")
def _(hub, call):
    return 200, hub.user(call.login)


@route("POST", "!/user/repos", "admin")
@route("POST", "!/orgs/{org}/repos", "admin")
def _(hub, call, organisation=None):
    hub.name = f"{organisation or call.login}/{call.body['name']}"
    hub.create()
    return 201, repository(hub)


@route("PATCH", "", "admin")
def _(hub, call):
    hub.settings[""] = call.body
    return 200, repository(hub)


@route("GET", "/collaborators/{username}/permission")
def _(hub, call, login):
    level = "admin" if login == "ump" else "write"
    return 200, {"permission": level, "role_name": level, "user": hub.user(login)}


@route("GET", "/pages", "pages: read")
@route("GET", "/actions/secrets/{secret_name}", "admin")
@route("GET", ENVIRONMENT, "admin")
@route("GET", ENVIRONMENT + "/secrets/{secret_name}", "admin")
@route("GET", "/branches/{branch}/protection", "admin")
@route("GET", "/actions/permissions/workflow", "admin")
def _(hub, call, *names):
    return (200, hub.settings[call.setting]) if call.setting in hub.settings else MISSING


@route("GET", ENVIRONMENT + "/deployment-branch-policies", "admin", "branch_policies")
@route("GET", "/collaborators", "admin")
@route("GET", "/rulesets", "admin")
@route("GET", "/rules/branches/{branch}", "admin")
def _(hub, call, *names):
    return 200, hub.settings.get(call.setting, [])


@route("POST", ENVIRONMENT + "/deployment-branch-policies", "admin")
def _(hub, call, name):
    hub.settings.setdefault(call.setting, []).append(call.body)
    return 200, call.body


@route("POST", "/rulesets", "admin")
def _(hub, call):
    hub.settings.setdefault(call.setting, []).append(call.body)
    return 201, call.body


@route("DELETE", "/subscription", "admin")
def _(hub, call):
    hub.settings.pop("subscription", None)
    return 204, None


@route("PUT", ENVIRONMENT, "admin")
def _(hub, call, name):
    hub.settings[call.setting] = call.body
    return 200, call.body


@route("PUT", "/pages", "admin")
@route("PUT", "/actions/permissions/workflow", "admin")
@route("PUT", "/actions/permissions/fork-pr-contributor-approval", "admin")
def _(hub, call, *names):
    hub.settings.setdefault(call.setting, {}).update(call.body)
    return 204, None


@route("POST", "/pages", "admin")
def _(hub, call):
    if "pages" in hub.settings:
        return 409, {"message": "GitHub Pages is already enabled."}
    hub.settings["pages"] = call.body | {"html_url": "https://ump.github.example/campaign/"}
    return 201, hub.settings["pages"]


@route("GET", "/actions/workflows", "admin", "workflows")
def _(hub, call):
    paths = hub.git("ls-tree", "--name-only", "main", ".github/workflows/").split()
    return 200, [{"path": path, "state": hub.settings.get(path, "active")} for path in paths]


class Call(BaseHTTPRequestHandler):
    def answer(self):
        server, address = self.server, urlsplit(self.path)
        self.query, self.extra = dict(parse_qsl(address.query)), {}
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "null")
        self.setting = address.path.removeprefix(f"/repos/{server.hub.name}/")
        self.owner = address.path.removeprefix("/repos/").partition("/")[0]
        request = f"{self.command} {address.path}"
        server.log.append(request)
        try:
            status, body = self.troubled(request, address.path)
        except Exception as error:
            server.faults.append(f"{request}: {error!r}")
            status, body = 400, {"message": repr(error)}
        data = b"" if body is None else json.dumps(body).encode()
        self.send_response_only(status)
        date = format_datetime(server.hub.now, usegmt=True)
        for name, value in ({"Date": date, "Content-Length": len(data)} | self.extra).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = answer  # noqa: N815

    def troubled(self, request, path):
        trouble = next((t for t in self.server.troubles if re.search(t[0], request)), None)
        if trouble is None:
            return self.routed(path)
        self.server.troubles.remove(trouble)
        _, status, self.extra, done, meanwhile = trouble
        if meanwhile:
            meanwhile()
            return self.routed(path)
        if done:
            self.routed(path)
        return status, {"message": "API rate limit exceeded" if status < 500 else "Server Error"}

    def routed(self, path):
        token = (self.headers["Authorization"] or "").removeprefix("Bearer ")
        if token not in self.server.tokens:
            return 401, {"message": "Bad credentials"}
        self.login, granted = self.server.tokens[token]
        assert self.headers["X-GitHub-Api-Version"] == "2022-11-28"
        method, template, pattern, needs, within, handler = next(
            entry for entry in ROUTES if entry[0] == self.command and entry[2].fullmatch(path)
        )
        if needs and not {"admin", needs, needs.replace("read", "write")} & granted:
            return 403, {"message": "Resource not accessible by integration"}
        names = pattern.fullmatch(path).groups()[2 if template.startswith(REPO) else 0 :]
        status, body = handler(self.server.hub, self, *names)
        if isinstance(body, list):
            body = {"total_count": len(body), within: self.page(body)} if within else self.page(body)
        if github_spec.SPEC.exists():
            faults = [
                *github_spec.request_faults(method, template, self.query, self.body),
                *github_spec.reply_faults(method, template, status, body),
            ]
            self.server.faults += [f"{method} {template}: {fault}" for fault in faults]
        return status, body

    def page(self, items):
        path = urlsplit(self.path).path
        key = "after" if path.endswith("/activity") else "page"  # that list is paged by cursor
        size = min(int(self.query.get("per_page", 30)), self.server.page_size)
        number = int(self.query.get(key, 1))
        if len(items) > size * number:
            following = urlencode(self.query | {key: number + 1})
            self.extra["Link"] = f'<{self.server.url}{path}?{following}>; rel="next"'
        return items[size * (number - 1) : size * number]


class Server(HTTPServer):
    page_size = 2
    """Far less than GitHub's, so that every test turns pages."""

    def __init__(self, hub):
        super().__init__(("127.0.0.1", 0), Call)
        self.hub, self.url = hub, f"http://127.0.0.1:{self.server_port}"
        self.log, self.faults, self.troubles = [], [], []
        self.tokens = {"umpire": ("ump", {"admin"})}
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def token(self, permissions):
        """A workflow job's token."""
        token = f"job-{len(self.tokens)}"
        self.tokens[token] = BOT, {f"{scope}: {level}" for scope, level in permissions.items()}
        return token

    def fail(self, request, status, headers=None, done=False):
        """The next request that matches fails. If `done`, it has had its effect all the same."""
        self.troubles.append((request, status, headers or {}, done, None))

    def before(self, request, meanwhile):
        self.troubles.append((request, None, {}, False, meanwhile))

    def stop(self):
        self.shutdown()
        self.server_close()
