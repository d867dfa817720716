"""A stand-in for GitHub over real git repositories: what it holds, and what people do on its pages."""

import copy
import os
import subprocess
import zlib
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path

BOT = "github-actions[bot]"
LINK = "120000"


def stamp(time):
    return time and time.strftime("%Y-%m-%dT%H:%M:%SZ")


@dataclass
class Thread:
    """An issue, or with a `source` a pull request."""

    number: int
    user: dict
    title: str
    body: str
    created: datetime
    updated: datetime
    closed: datetime | None = None
    reason: str | None = None
    labels: list = field(default_factory=list)
    comments: list = field(default_factory=list)
    events: list = field(default_factory=list)
    source: Path | None = None
    branch: str = ""
    head: str = ""
    draft: bool = False
    merged: datetime | None = None
    landed: list = field(default_factory=list)
    locked: bool = False
    deleted: bool = False
    assignees: list = field(default_factory=list)
    pushes: list = field(default_factory=list)

    @property
    def verdict(self):
        (ours,) = (c["body"] for c in self.comments if c["user"]["login"] == BOT)
        return ours


class Hub:
    def __init__(self, folder, now):
        self.folder, self.home, self.name = folder, folder / "home.git", "ump/campaign"
        self.now = self.created = datetime.fromisoformat(now).replace(tzinfo=UTC)
        self.ids, self.threads, self.runs, self.statuses, self.activity = {}, {}, [], {}, []
        self.merge_methods = {"merge", "squash", "rebase"}
        self.settings = {}
        """The repository's settings, by the path at which the API keeps them."""
        self.publishes = []
        """The runs of Publish, oldest first."""
        self.about = {}
        """What else GitHub says of the repository, such as that it is a template."""
        self.actions_down = False
        self.private_forks = False
        self.unsettled = 0
        """How many more merges are turned away while GitHub works out whether they can be made."""
        self.stale = None
        """If set, the threads as the lists still show them."""

    def at(self, time):
        moment = datetime.fromisoformat(time).replace(tzinfo=UTC)
        assert moment >= self.now, "time only goes forward"
        self.now = moment
        return self

    def wait(self, **span):
        self.now += timedelta(**span)
        return self

    def user(self, login):
        return {
            "login": login,
            "id": self.ids.setdefault(login.casefold(), zlib.crc32(login.lower().encode())),
        }

    # Git

    def git(self, *arguments, repository=None, feed=None, dated=None, check=True):
        env = os.environ | {
            "GIT_DIR": str(repository or self.home),
            "GIT_INDEX_FILE": str(self.folder / "index"),
        }
        for role in ("AUTHOR", "COMMITTER"):
            env |= {f"GIT_{role}_NAME": "Somebody", f"GIT_{role}_EMAIL": "somebody@example.invalid"}
            env[f"GIT_{role}_DATE"] = dated or stamp(self.now)
        done = subprocess.run(
            ["git", "-c", "core.protectNTFS=false", *map(str, arguments)],
            env=env,
            input=feed,
            capture_output=True,
        )
        assert not (check and done.returncode), done.stderr
        return None if done.returncode else done.stdout.decode().strip()

    def create(self):
        self.git("init", "--quiet", "--bare", "--initial-branch=main", "--template=")

    def use_template(self, template):
        """A copy has the template's files in one new commit, and none of its settings."""
        self.create()
        self.git("fetch", "--quiet", template, "main")
        self.git(
            "update-ref",
            "refs/heads/main",
            self.git("commit-tree", "FETCH_HEAD^{tree}", "-m", "Initial commit"),
        )

    def note_push(self, before):
        """A job has pushed. GitHub logs that, and would have refused any change to a workflow."""
        if self.tip != before:
            assert not self.git("diff-tree", "-r", "--name-only", before, "main", ".github/workflows")
            entry = {
                "before": before,
                "after": self.tip,
                "timestamp": stamp(self.now),
                "activity_type": "push",
            }
            self.activity.append(entry)

    @property
    def tip(self):
        return self.git("rev-parse", "main")

    def read(self, path):
        return self.git("cat-file", "blob", f"main:{path}", check=False)

    def _commit(self, repository, parent, files, dated=None):
        """A file's content is text, bytes, None to delete it, or (mode, content)."""
        self.git("read-tree", parent, repository=repository)
        entries = []
        for path, given in files.items():
            mode, content = given if isinstance(given, tuple) else ("100644", given)
            data = content.encode() if isinstance(content, str) else content
            blob = data is not None and self.git(
                "hash-object", "-w", "--stdin", repository=repository, feed=data
            )
            entries.append(f"{mode} {blob}\t{path}\0" if blob else f"0 {'0' * 40}\t{path}\0")
        self.git("update-index", "-z", "--index-info", repository=repository, feed="".join(entries).encode())
        tree = self.git("write-tree", repository=repository)
        return self.git("commit-tree", tree, "-p", parent, "-m", "Edit", repository=repository, dated=dated)

    def _move(self, commit, kind):
        entry = {"before": self.tip, "after": commit, "timestamp": stamp(self.now), "activity_type": kind}
        self.activity.append(entry)
        self.git("update-ref", "refs/heads/main", commit)

    def push(self, files, dated=None):
        """The umpire commits straight to the branch."""
        self._move(self._commit(self.home, self.tip, files, dated), "push")

    def force_push(self, onto, files):
        """The umpire replaces what came after that commit with one commit of these files."""
        self._move(self._commit(self.home, onto, files), "force_push")

    def edited_settings(self, old, new):
        text = self.read("campaign.yaml")
        assert old in text
        return {"campaign.yaml": text.replace(old, new) + "\n"}

    # Pull requests

    def fork(self, login):
        fork = self.folder / f"{login}.git"
        if not fork.exists():
            self.git("clone", "--quiet", "--bare", "--shared", "--template=", self.home, fork)
        return fork

    def thread(self, login, title, body="", **more):
        number = len(self.threads) + 1
        self.threads[number] = Thread(number, self.user(login), title, body, self.now, self.now, **more)
        return self.threads[number]

    def propose(self, login, files, onto=None, signal=True, draft=False):
        """Commits to the player's fork, on the tip or `onto` an older commit, and asks for a merge."""
        fork = self.fork(login)
        branch = f"patch-{1 + sum(thread.source == fork for thread in self.threads.values())}"
        pull = self.thread(login, "Orders", source=fork, branch=branch, head=onto or self.tip, draft=draft)
        return self.amend(pull, files, signal=signal)

    def amend(self, pull, files, dated=None, signal=True, force=False):
        before = pull.head
        pull.head = self._commit(pull.source, f"{before}^" if force else before, files, dated)
        pull.updated = self.now
        kind = "force_push" if force else "push" if pull.pushes else "branch_creation"
        pull.pushes.append(
            {"before": before, "after": pull.head, "timestamp": stamp(self.now), "activity_type": kind}
        )
        if force:
            self._happen(pull, "head_ref_force_pushed")
        self.git(
            "push", "--quiet", self.home, f"+{pull.head}:refs/pull/{pull.number}/head", repository=pull.source
        )
        if signal:
            self.signal(pull)
        return pull

    def run(self, event, title, head, **more):
        """A workflow run that starts now."""
        number = len(self.runs) + len(self.publishes) + 1
        about = {
            "id": number,
            "html_url": f"https://github.example/runs/{number}",
            "created_at": stamp(self.now),
        }
        return about | {"event": event, "display_title": title, "head_sha": head} | more

    def signal(self, thread):
        if self.actions_down:
            return
        run = self.run(
            "pull_request" if thread.source else "issues",
            f"{'Pull request' if thread.source else 'Issue'} {thread.number}",
            thread.head or "0" * 40,
            actor=thread.user,
            head_branch=thread.branch or "main",
            head_repository=self.place(thread.source or self.home),
        )
        self.runs.append(run)

    def place(self, repository):
        name = self.name if repository == self.home else f"{repository.stem}/campaign"
        number = zlib.crc32(repository.name.encode())
        return {"id": number, "full_name": name, "html_url": f"https://github.example/{name}"}

    def _happen(self, thread, event, by="ump"):
        thread.updated = self.now
        thread.events.append({"event": event, "created_at": stamp(self.now), "actor": self.user(by)})

    def close(self, thread, by="ump"):
        thread.closed = self.now
        self._happen(thread, "closed", by)
        if by != BOT:
            self.signal(thread)

    def reopen(self, thread):
        thread.closed = None
        self._happen(thread, "reopened")
        self.signal(thread)

    def set_draft(self, pull, draft):
        pull.draft = draft
        self._happen(pull, "convert_to_draft" if draft else "ready_for_review")
        self.signal(pull)

    def comment(self, thread, login, body):
        thread.updated = self.now
        number = 10_000 * thread.number + len(thread.comments)
        thread.comments.append(
            {"id": number, "user": self.user(login), "body": body, "created_at": stamp(self.now)}
        )
        return thread.comments[-1]

    def delete(self, thread):
        """As when its sender's account is banned."""
        thread.deleted = True

    def lose_commit(self, pull):
        """It is still listed, but git cannot fetch it."""
        pull.head = "1" * 40

    def let_lists_lag(self):
        """Until `stale` is cleared, lists show the threads as they are now."""
        self.stale = [copy.deepcopy(thread) for thread in self.threads.values()]

    @property
    def listed(self):
        return [
            thread
            for thread in (self.threads.values() if self.stale is None else self.stale)
            if not thread.deleted
        ]

    def follow_branch(self, pull):
        """The workflows may have pushed to a pull request of their own."""
        ref = self.home / "refs/heads" / pull.branch
        if pull.source == self.home and not pull.closed and ref.exists():
            pull.head = ref.read_text(encoding="ascii").strip()

    def merge(self, pull, method="merge", by="ump"):
        """False if it conflicts."""
        self.follow_branch(pull)
        tip, landed = self.tip, []
        drafts = self.git("rev-list", "--reverse", f"{tip}..{pull.head}").split()
        for head in drafts if method == "rebase" else [pull.head]:
            if (tree := self.git("merge-tree", "--write-tree", tip, head, check=False)) is None:
                return False
            parents = ["-p", landed[-1] if landed else tip, *(["-p", head] if method == "merge" else [])]
            subject = {"merge": "Merge pull request #{}", "squash": "Orders (#{})", "rebase": "Edit"}[method]
            landed.append(self.git("commit-tree", tree, *parents, "-m", subject.format(pull.number)))
        self._move(landed[-1], "pr_merge")
        pull.merged, pull.landed = self.now, landed
        self.close(pull, by)
        return True

    # Issues

    def issue(self, login, title, body):
        issue = self.thread(login, title, body)
        self.signal(issue)
        return issue

    def rewrite(self, issue, body):
        issue.body, issue.updated = body, self.now
        self.signal(issue)

    @property
    def made(self):
        """The pull requests that the workflows made."""
        return [t for t in self.threads.values() if t.source and t.user["login"] == BOT]

    def boards(self, label="notices"):
        return [thread for thread in self.threads.values() if label in thread.labels]

    def pinned(self, label):
        texts = [
            text
            for board in self.boards(label)
            for text in (board.body, *(c["body"] for c in board.comments))
        ]
        return [line for text in texts for line in text.splitlines() if line.startswith("- ")]

    @property
    def notices(self):
        return self.pinned("notices")

    def mail(self, login):
        """What somebody who does not watch the repository is told of: being assigned or mentioned."""
        assigned = [f"assigned #{t.number}" for t in self.threads.values() if login in t.assignees]
        texts = [text for t in self.threads.values() for text in (t.body, *(c["body"] for c in t.comments))]
        return assigned + [text for text in texts if f"@{login}" in text]
