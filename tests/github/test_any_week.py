"""Whatever people and GitHub do, in whatever order, no order is lost and the game does not stall.

For a longer search, set WEEKS to the number of campaigns to play, and WEEKS_SEED to any number.
"""

import os
import shutil
import tempfile
from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    rule,
    run_state_machine_as_test,
)

from campaigner.core.fold import next_due
from campaigner.record.campaign import Record
from campaigner.trust.secret import VARIABLE
from support.campaigns import START
from support.github import Hub, Thread
from support.github_live import SECRET, Live, found

SEATS = {"alice": "york", "bob": "lancaster"}
GRACE = timedelta(hours=48)
TEXTS = st.sampled_from(
    ["{order: announce, text: Hear.}", "{order: plot, scheme: treason}", "order: done", "order: atack"]
)
ANY = st.integers(0, 20)
RULINGS = (
    "{order: rewind, to: 2}",
    "{order: overturn, step: 3}",
    "{order: extend, days: 2}",
    "{order: decide, province: ludlow, result: dice}",
    "{order: retire, faction: york}",
    "{order: admit, name: Tudor, provinces: [ludlow]}",
    "{order: announce, text: Hear., as: york, sent: 2025-03-03T10:00Z}",
)
"""The toy refuses the last four. tests/people/test_any_club.py gives them to games that take them."""


ACTS = []


def act(weight, **arguments):
    """Hypothesis gives each run only some of a machine's rules. A short search needs all in every run."""

    def register(method):
        ACTS.extend([(method, arguments)] * weight)
        return method

    return register


@dataclass
class Sent:
    """What a player did, as the test remembers it."""

    thread: Thread
    path: str
    text: str
    time: datetime
    """When they last opened, changed or reopened it, or marked it ready."""


class Week(RuleBasedStateMachine):
    def __init__(self, server, created, folder, seen):
        super().__init__()
        self.folder, self.server, self.seen = Path(tempfile.mkdtemp(dir=folder)), server, seen
        self.hub = server.hub = Hub(self.folder, START)
        shutil.copytree(created, self.hub.home)
        self.opening = self.hub.tip
        self.hub.settings["actions/permissions/workflow"] = {"can_approve_pull_request_reviews": True}
        self.live = Live(server, self.folder / "checkout")
        self.sent, self.pushed, self.titles = [], {}, 0
        self.forgetful = False
        """Whether GitHub has lost something that an earlier run saw."""

    @initialize(automatic=st.booleans(), day=st.sampled_from(["03", "10"]))
    def begin(self, automatic, day):
        if automatic:
            self.hub.wait(minutes=1).push(self.hub.edited_settings("auto-merge: false", "auto-merge: true"))
        self.hub.at(f"2025-03-{day}T20:00")

    @rule(data=st.data())
    def something_happens(self, data):
        method, arguments = ACTS[data.draw(st.sampled_from(range(len(ACTS))))]
        method(self, **data.draw(st.fixed_dictionaries(arguments), label=method.__name__))

    def tick(self):
        return self.hub.wait(seconds=20)

    def pick(self, nth, wanted=lambda thread: not thread.closed):
        found = [each for each in self.sent if not each.thread.deleted and wanted(each.thread)]
        return found[nth % len(found)] if found else None

    def pulls_of(self, sent):
        prefix = f"issue-{sent.thread.number}/"
        return (
            [sent.thread] if sent.thread.source else [p for p in self.hub.made if p.branch.startswith(prefix)]
        )

    # Players

    @act(
        6,
        login=st.sampled_from(list(SEATS)),
        text=TEXTS,
        how=st.sampled_from(["pull", "pull", "draft", "issue"]),
    )
    def send(self, login, text, how):
        path = f"orders/{SEATS[login]}/{len(self.sent)}.yaml"
        if how == "issue":
            thread = self.tick().issue(login, f"Orders: {path}", f"```yaml\n{text}\n```")
        else:
            thread = self.tick().propose(login, {path: text}, draft=how == "draft")
        self.sent.append(Sent(thread, path, text, self.hub.now))

    @act(2, nth=ANY, text=TEXTS)
    def edit(self, nth, text):
        sent = self.pick(nth)
        if sent is None or sent.text == text or any(pull.merged for pull in self.pulls_of(sent)):
            return
        if sent.thread.source:
            self.tick().amend(sent.thread, {sent.path: text})
        else:
            self.tick().rewrite(sent.thread, f"```yaml\n{text}\n```")
        sent.text, sent.time = text, self.hub.now

    @act(3, nth=ANY, what=st.sampled_from(["draft", "draft", "close", "close", "lock", "delete"]))
    def meddle(self, nth, what):
        sent = self.pick(nth, lambda thread: what == "delete" or not (thread.merged or thread.reason))
        if sent is None:
            return
        hub, thread = self.tick(), sent.thread
        if what == "delete":
            hub.delete(thread)
            self.forgetful = True
        elif what == "lock":
            thread.locked = True
        elif thread.closed:
            hub.reopen(thread)
            sent.time = hub.now
        elif what == "close":
            hub.close(thread)
        elif thread.source:
            hub.set_draft(thread, not thread.draft)
            sent.time = hub.now

    # The umpire

    @act(5, nth=ANY, method=st.sampled_from(["merge", "squash", "rebase"]))
    def merge(self, nth, method):
        sent = self.pick(nth, lambda thread: not (thread.closed or thread.draft))
        for pull in [pull for pull in self.pulls_of(sent) if not pull.closed][:1] if sent else ():
            self.tick().merge(pull, method)

    def retitled(self):
        self.titles += 1
        title = next(
            line for line in self.hub.read("campaign.yaml").splitlines() if line.startswith("title:")
        )
        return self.hub.edited_settings(title, f"title: Edit {self.titles}")

    @act(
        1, dated=st.sampled_from([None, "2001-01-01T00:00:00Z", "2099-01-01T00:00:00Z"]), order=st.booleans()
    )
    def push(self, dated, order):
        path = f"orders/umpire/{len(self.pushed)}.yaml"
        self.tick().push({path: "{order: roll-for, dice: d6}"} if order else self.retitled(), dated)
        if order:
            self.pushed[path] = self.hub.now

    @act(1, folded=st.booleans())
    def amend_an_edit(self, folded):
        before = self.hub.tip
        self.tick().push(self.retitled())
        if folded:
            self.advance()
        mended = self.retitled()
        changed = self.hub.git("diff-tree", "-r", "--name-only", "--diff-filter=d", before, "main", "state")
        state = {path: (self.live.checkout.root / path).read_bytes() for path in changed.split()}
        self.tick().force_push(before, mended | state)
        self.forgetful = True

    # GitHub

    @act(4, hours=st.sampled_from([0.1, 1, 5, 30, 60, 240]))
    def rule_and_wait(self, hours):
        path = f"orders/umpire/{len(self.pushed)}.yaml"
        self.tick().push({path: RULINGS[self.seen["rulings"] % len(RULINGS)]})
        self.pushed[path] = self.hub.now
        self.seen["rulings"] += 1
        self.hub.wait(hours=hours)
        self.hub.stale = None

    @act(1, what=st.sampled_from(["actions", "lists"]))
    def outage(self, what):
        """One at a time: with Actions down and the lists behind, nothing could know of a new order."""
        self.hub.actions_down = what == "actions" and not self.hub.actions_down and self.hub.stale is None
        if what == "lists" and self.hub.stale is None:
            self.hub.let_lists_lag()

    @act(
        1,
        request=st.sampled_from(
            ["GET", "GET .*/events", "GET .*/activity", "POST", "PUT", "PATCH", "GET .*/pulls"]
        ),
        status=st.sampled_from([500, 502, 429]),
        times=st.sampled_from([1, 4]),
        done=st.booleans(),
    )
    def trouble(self, request, status, times, done):
        for _ in range(times):
            headers = {"Retry-After": 1800} if status == 429 else {}
            self.server.fail(request, status, headers, done and status != 429)

    @act(
        4,
    )
    def sweep(self):
        self.live.sweep()

    @act(
        4,
    )
    def advance(self):
        if self.server.troubles:
            self.live.advance(exits=None)
        else:
            self.live.advance()
            self.the_clock_is_never_held_past_the_grace()

    # What must hold

    def the_clock_is_never_held_past_the_grace(self):
        due = next_due(Record(self.live.checkout.root).position)
        assert due is None or due >= self.hub.now - GRACE - timedelta(seconds=2)

    def teardown(self):
        hub = self.hub
        self.server.troubles.clear()
        hub.stale, hub.actions_down = None, False
        self.sweep()
        for thread in hub.threads.values():
            if not thread.closed and not thread.labels:
                self.tick().close(thread)
        hub.wait(hours=1)
        self.sweep()
        assert "waits" not in self.live.advance()
        steps = self.live.checkout.steps()
        self.each_order_is_folded_once_and_on_time(steps)
        assert Record(self.live.checkout.root).settings.title in hub.read("campaign.yaml")
        assert all(sum(c["body"].startswith("<!--") for c in sent.thread.comments) <= 1 for sent in self.sent)
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv(VARIABLE, SECRET)
            assert f"{len(steps)} steps replayed" in self.live.checkout.run("verify")
        if not self.forgetful:
            assert essence(self.folded_in_one_run()) == essence(steps)
            self.seen["compared"] += 1

    def each_order_is_folded_once_and_on_time(self, steps):
        folded = [step for step in steps if step.get("receipt", {}).get("file", "").startswith("orders/")]
        merged = {
            sent.path: (sent, pull) for sent in self.sent for pull in self.pulls_of(sent) if pull.merged
        }
        assert sorted(step["receipt"]["file"] for step in folded) == sorted([*merged, *self.pushed])
        for step in folded:
            path, time = step["receipt"]["file"], datetime.fromisoformat(step["time"])
            if "set-aside" in step["receipt"]:
                assert merged[path][1].deleted
                assert "umpire" in step["events"][0]["notify"]
                self.seen["set aside"] += 1
            elif path in self.pushed:
                assert time == self.pushed[path]
            else:
                self.is_on_time(*merged[path], time)

    def is_on_time(self, sent, pull, time):
        """Its step is when it was sent: so no deadline after that was folded before it."""
        assert time <= pull.merged
        if sent.text != "order: atack" and pull.merged <= sent.time + GRACE:
            assert time == sent.time if sent.thread.source else time <= sent.time
            self.seen["on time"] += 1

    def folded_in_one_run(self):
        checkout = self.live.checkout
        checkout.git("rm", "-r", "--quiet", "state")
        checkout.git("checkout", self.opening, "--", "state")
        checkout.git("commit", "--quiet", "--allow-empty", "--message", "Start again")
        checkout.git("push", "--quiet", "origin", "HEAD:main")
        self.live.advance()
        return checkout.steps()


def essence(steps):
    return [(step["time"], step["settled"], step["events"], step["rolls"], step["changes"]) for step in steps]


@pytest.mark.parametrize("fog", ["yes", pytest.param("no", marks=pytest.mark.long)])
def test_nothing_is_lost_and_nothing_stalls(server, toy, tmp_path, fog):
    seats = [word for login, seat in SEATS.items() for word in ("--player", f"{seat}={login}")]
    created = found(
        tmp_path, toy, "--umpire", "ump", *seats, "--option", f"fog={fog}", "--option", "turns=50"
    )
    server.page_size, seen = 5, Counter()
    chosen = seed(f"{fog} {os.environ.get('WEEKS_SEED', 1)}")
    run_state_machine_as_test(
        chosen(lambda: Week(server, created, tmp_path, seen)),
        settings=settings(
            max_examples=int(os.environ.get("WEEKS", 2)),
            stateful_step_count=40,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
    print(seen)
    assert {"on time", "compared"} <= seen.keys(), "these weeks were too dull to prove anything"
