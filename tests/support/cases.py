"""Runs a rule case: a short story that an umpire could write. `tests/rules/README.md` gives the format."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec
from ruamel.yaml import YAML

from campaigner.bots.simulate import broken
from campaigner.core.choices import choices
from campaigner.core.data import plain
from campaigner.core.dice import SeededDice
from campaigner.core.fold import open_game
from campaigner.core.inputs import Opening, OrderFile, Receipt
from campaigner.core.mending.memory import Memory
from campaigner.core.mending.mender import PastMender
from campaigner.core.position import Commitment
from campaigner.core.scalars import moment
from campaigner.core.scheduler import Pending, Scheduler
from campaigner.core.seats.newcomers import with_names
from campaigner.core.settings import UMPIRE, Settings
from campaigner.core.summary import summary
from campaigner.core.visibility import seen_by, view, without_secrets
from campaigner.reading.order_files import OrderReader

START = datetime(2027, 3, 1, 10, tzinfo=UTC)
CASE_KEYS = {"name", "rule", "options", "settings", "given", "rolls", "steps"}


def load_cases(file: Path):
    # An entry with no name only holds YAML anchors for the cases to share.
    return [case for case in YAML(typ="safe").load(file) if "name" in case]


def _reach(value, path):
    """`a.b.0` walks keys and indexes, `a.id=x` picks from a list, and `a.#` counts. Absent is None."""
    for part in path:
        if part == "#":
            value = len(value or ())
        elif isinstance(value, list) and "=" in part:
            key, wanted = part.split("=")
            value = next((item for item in value if str(item.get(key)) == wanted), None)
        elif isinstance(value, list):
            value = value[int(part)] if -len(value) <= int(part) < len(value) else None
        else:
            value = value.get(part) if value is not None else None
    return value


def _expanded(value):
    """Like `plain`, but with defaults written, so that a misspelt path cannot pass for one."""
    if isinstance(value, msgspec.Struct):
        return {f.encode_name: _expanded(getattr(value, f.name)) for f in msgspec.structs.fields(value)}
    if isinstance(value, dict):
        return {str(key): _expanded(item) for key, item in value.items()}
    return [_expanded(item) for item in value] if isinstance(value, list | tuple) else plain(value)


def _each(value):
    return value if isinstance(value, list) else [value]


def _flat(steps):
    for step in steps:
        yield from _flat(step) if isinstance(step, list) else [step]


def _words(event):
    return " ".join([event.text, *(f"{label}: {text}" for label, text in event.details), event.prose or ""])


class Table:
    """A game in memory with `table` dice and, unless the options say otherwise, no fog."""

    checks = frozenset({"expect", "told", "not-told", "refused", "warned", "offered", "closed"})

    def __init__(self, ruleset, options=None, settings=None):
        self.ruleset = ruleset
        self.ledger = []
        options = plain({"fog": False} | (options or {}))
        base = {"title": "A case", "ruleset": ruleset.id, "start": START, "dice": "table", "options": options}
        base |= settings or {}
        board = ruleset.terms(msgspec.convert(plain(base), Settings)).board
        base.setdefault("players", {seat: [{"name": f"{seat}'s player"}] for seat in board.seats})
        opening = Opening("case", msgspec.convert(plain(base), Settings), Commitment("", ""))
        opened = open_game(ruleset, opening)
        self.past = Memory(ruleset)
        self.scheduler = Scheduler(ruleset, opened.position, SeededDice(0), mender=PastMender(self.past))
        self.reader = OrderReader(ruleset, board)
        self.now, self.books, self.events, self.files = opening.settings.start, {}, [], 0
        self._note([opened])

    @property
    def position(self):
        return self.scheduler.position

    def game(self, viewer=UMPIRE):
        return seen_by(self.ruleset, without_secrets(self.ruleset, self.position, viewer), viewer, self.now)

    def _note(self, outcomes):
        taken = []
        for outcome in outcomes:
            taken.append(outcome)
            self.past.add(outcome)
            self.events += outcome.events
            self.ledger += outcome.ledger
            assert list(broken(self.ruleset, outcome, self.books)) == []
        return taken

    def run(self):
        return self._note(self.scheduler.run(self.now))

    def send(self, sender, orders):
        """Sends one file, and returns the rulings on its orders."""
        self.run()
        self.files += 1
        file = f"orders/{sender}/{self.files}.yaml"
        if self.position.newcomers:
            board = self.ruleset.terms(self.position.settings).board
            self.reader = OrderReader(
                self.ruleset.under(self.position.settings), with_names(board, self.position.newcomers)
            )
        read = self.reader.read(json.dumps(orders, ensure_ascii=False, default=plain).encode(), file)
        receipt = Receipt(file, "", self.now)
        self.scheduler.add(Pending(self.now, OrderFile(sender, receipt, (one.written,))) for one in read)
        mine = [o for o in self.run() if isinstance(o.input, OrderFile) and o.input.receipt is receipt]
        return [ruling for outcome in mine for ruling in outcome.rulings]

    def give(self, facts):
        state = _expanded(self.position.state)
        for path, value in plain(facts).items():
            *outer, last = path.split(".")
            if outer == ["treasury"]:
                game = seen_by(self.ruleset, self.position, UMPIRE)
                game.pay(
                    "bank", last, msgspec.convert(value, type(game.purse(last))) - game.purse(last), "given"
                )
                self.books = {unit: dict(accounts) for unit, accounts in self.position.balances.items()}
            elif isinstance(holder := _reach(state, outer), list):
                holder[int(last) : int(last) + 1] = [value]
            elif value == "(remove)":
                del holder[last]
            else:
                holder[last] = value
        self.position.state = msgspec.convert(state, self.ruleset.state, str_keys=True)

    def roll(self, results):
        self.position.table_rolls += tuple(_each(results))

    def facts(self, viewer=UMPIRE):
        game = self.game(viewer)
        seen = view(game)
        return summary(game.position, seen) | {
            "state": _expanded(game.position.state),
            "view": _expanded(seen),
            "timers": {name: plain(timer.at) for name, timer in game.position.timers.items()},
            "balances": {u: {a: float(n) for a, n in b.items()} for u, b in game.position.balances.items()},
            "ledger": _expanded(self.ledger),
            "rolls-left": len(game.position.table_rolls),
            "stuck": self.scheduler.stuck,
        }

    def take_step(self, step):
        _run_step(self, step)


def run_case(ruleset, case):
    assert set(case) <= CASE_KEYS, f"unknown keys: {set(case) - CASE_KEYS}"
    play_case(Table(ruleset, case.get("options"), case.get("settings")), case)


def play_case(table, case):
    table.give(case.get("given", {}))
    table.roll(case.get("rolls", []))
    table.run()
    steps = list(_flat(case["steps"]))
    assert any(table.checks & set(step) for step in steps), "a case must assert something"
    for number, step in enumerate(steps, 1):
        try:
            table.take_step(dict(step))
        except AssertionError as error:
            error.add_note(f"in step {number}: {step}\nlatest events:")
            error.add_note("\n".join(f"  {_words(event)}" for event in table.events[-8:]))
            raise


def _run_step(table, step):
    table.give(step.pop("given", {}))
    table.roll(step.pop("rolls", []))
    if "at" in step:
        table.now = moment(str(step.pop("at")))
    table.now += timedelta(step.pop("wait", 0))
    checks = {
        key: step.pop(key) for key in ("expect", "told", "not-told", "offered", "closed") if key in step
    }
    viewer = step.pop("seen-by", UMPIRE)
    if "by" in step:
        _send(table, step)
    else:
        assert not step, f"unknown keys: {set(step)}"
        table.run()
    _check(table, checks, None if viewer == "public" else viewer)


def _send(table, step):
    sender, refused, warned = step.pop("by"), step.pop("refused", None), step.pop("warned", None)
    for name in _each(sender):
        rulings = table.send(name, step.get("orders", step))
        problems = " | ".join(problem.text for ruling in rulings for problem in ruling.problems)
        warnings = " | ".join(problem.text for ruling in rulings for problem in ruling.warnings)
        assert rulings or not refused, f"the order waits for {table.scheduler.stuck}"
        assert (refused in problems) if refused else not problems, f"refused: {problems or 'no'}"
        assert not warned or warned in warnings, f"warned: {warnings or 'no'}"


def _check(table, checks, viewer):
    if "expect" in checks:
        facts, expected = table.facts(viewer), plain(checks["expect"])
        assert all(path.split(".")[0] in facts for path in expected), "no such fact"
        found = {path: _reach(facts, path.split(".")) for path in expected}
        assert found == expected, f"found {found}, expected {expected}; stuck: {table.scheduler.stuck}"
    story = [_words(e) for e in table.events if e.audience is None or viewer in (UMPIRE, *e.audience)]
    for words in _each(checks.get("told", [])):
        assert any(words in line for line in story), f"never told: {words}"
    for words in _each(checks.get("not-told", [])):
        assert not any(words in line for line in story), f"told: {words}"
    for key, is_open in (("offered", True), ("closed", False)):
        for sender, names in checks.get(key, {}).items():
            forms = {form.order for form in choices(table.game(sender), sender) if not form.closed}
            assert all((name in forms) == is_open for name in _each(names)), f"{sender} is offered {forms}"
