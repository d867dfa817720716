"""What would these orders do, and what can I do next? It needs no git, file, YAML parser or network."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from campaigner.core.choices import next_field, side_of
from campaigner.core.data import Json, plain
from campaigner.core.game import AnyGame
from campaigner.core.inputs import OrderFile, Receipt
from campaigner.core.judge import Ruling
from campaigner.core.ledger import figure
from campaigner.core.nodes import from_data
from campaigner.core.position import Held, Position
from campaigner.core.preview import Preview, Verdict, marks_of
from campaigner.core.problems import BadInput, Caution, Doubt, Problem
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.sentences import worded
from campaigner.core.view import Arrow, Marker, View
from campaigner.core.words import suggest
from campaigner.reading.orders import MAX_ORDERS, OrderTidier, ReadOrder, unreadable
from campaigner.rulebook import amendable
from campaigner.rulesets.kit.foresight import Foresight

__all__ = ["preview"]

DRAFT = "draft"
UNSURE = "Something before this hangs on dice or secrets, so it is judged as things stand."


def preview(
    ruleset: AnyRuleset,
    position: Position,
    viewer: str | None,
    orders: Sequence[Json],
    now: datetime,
    filling: Mapping[str, Json] | None = None,
    *,
    sender: str | None = None,
    for_phase: str | None = None,
) -> dict[str, Json]:
    """Judges orders, given as plain data, on a position that holds only what `viewer` may know.

    With no `viewer` the position is the public one, and `sender` says whose the orders are. `filling` is an
    unfinished order, and gets the candidates for its next field. With `for_phase`, what is left and open is
    that of a later phase, as things stand. `docs/rulesets.md` describes the answer.
    """
    if len(orders) > MAX_ORDERS:
        raise BadInput(f"there are {len(orders)} orders, and the limit is {MAX_ORDERS}")
    draft = Draft.begin(ruleset, position, viewer, sender or viewer, now)
    for order in orders:
        draft = draft.after(order)
    return draft.verdicts() | draft.what_next(filling, for_phase)


@dataclass(frozen=True, eq=False)
class Draft:
    """The orders judged so far. It never changes, so several can go on from one."""

    trying: Preview
    tidier: OrderTidier
    sender: str
    now: datetime
    phase: str | None
    """The one that is open before the first order."""
    answers: tuple[Json, ...] = ()
    marks: tuple[Arrow | Marker, ...] = ()
    """Of those that act at once. A waiting order may yet be withdrawn, and its marks with it."""
    foreseen: Mapping[str, Foresight] = field(default_factory=dict)
    """The later phases that the last run of orders was for, so that each order is tried there only once."""

    @classmethod
    def begin(
        cls, ruleset: AnyRuleset, position: Position, viewer: str | None, sender: str | None, now: datetime
    ) -> "Draft":
        trying = Preview(amendable(ruleset), position, viewer)
        ruleset = trying.ruleset
        trying.wait_until(now)
        game = trying.game(now)
        if sender is None or sender not in game.senders:
            raise BadInput(f"{sender} sends no orders in this game; {suggest(str(sender), game.senders)}")
        return cls(trying, OrderTidier(ruleset, game.board), sender, now, ruleset.pace.phase(game))

    def after(self, order: Json) -> "Draft":
        number = len(self.answers) + 1
        trying = self.trying.fork()
        read = _read(self.tidier, order, number)
        if read.faults:
            problems = [Problem("", fault.text) for fault in read.faults]
            verdict = Verdict(Ruling(number, problems=problems), unsure=False)
        else:
            order_file = OrderFile(self.sender, Receipt(DRAFT, "", self.now), (read.written,))
            verdict = trying.add(order_file, self.now)
        foreseen = self._foresee(read, verdict) if verdict.ruling.kept else {}
        answers = (*self.answers, _answer(trying.game(self.now), read, verdict))
        marks = self.marks if verdict.ruling.deferred else (*self.marks, *verdict.marks)
        return replace(self, trying=trying, answers=answers, marks=marks, foreseen=foreseen)

    def _foresight(self, name: str, by: str) -> Foresight | None:
        known = self.foreseen.get(name)
        return known if known and known.by == by else Foresight.of(self.trying.game(self.now), name, by)

    def _foresee(self, read: ReadOrder, verdict: Verdict) -> Mapping[str, Foresight]:
        """Gives the verdict on an order that is sent ahead what its own phase would say of it."""
        order = read.written.order
        by = order.get("as", self.sender)
        foresight = self._foresight(order["for-phase"], by) if "for-phase" in order else None
        if foresight is None or order["order"] == "done":
            return self.foreseen
        foresight, then = foresight.after(Held(self.sender, by, order, DRAFT, verdict.ruling.line))
        doubts = [Caution(each.field, f"as things stand, {each.text}") for each in then.ruling.problems]
        verdict.ruling.warnings = [*doubts, *then.ruling.warnings]
        verdict.cost = then.cost
        verdict.odds = then.odds
        verdict.rivals = then.rivals
        return {order["for-phase"]: foresight}

    def verdicts(self) -> dict[str, Json]:
        """The part of the answer that is quick to make."""
        unsure = UNSURE if self.trying.unsure else None
        return {"phase": self.phase, "orders": list(self.answers), "unsure": unsure}

    def what_next(
        self, filling: Mapping[str, Json] | None = None, for_phase: str | None = None
    ) -> dict[str, Json]:
        later = self._foresight(for_phase, self.sender) if for_phase else None
        if for_phase and not later:
            raise BadInput(f"no phase called {for_phase} is to come for {self.sender}")
        game = later.game() if later else self.trying.game(self.now)
        view = game.ruleset.view(game)
        waiting = [held for held in game.position.held if self.sender in (held.sender, held.by)]
        marks = [] if later else list(self.marks)
        for held in waiting:
            marks += marks_of(game, game.ruleset.read_order(held.order), held.by)
        return {
            "left": _left(game, view, side_of(game, self.sender)),
            "arrows": plain([mark for mark in marks if isinstance(mark, Arrow)]),
            "markers": plain([mark for mark in marks if isinstance(mark, Marker)]),
            "counters": plain(view.markers),
            "forms": plain(later.forms() if later else self.trying.forms(self.sender, self.now)),
            "filling": None if filling is None else plain(next_field(game, self.sender, filling)),
        }


def _read(tidier: OrderTidier, order: Json, number: int) -> ReadOrder:
    if not isinstance(order, dict | str):
        return unreadable(BadInput.at(DRAFT, number, "an order is a mapping, with `order` as one key").faults)
    try:
        return tidier.tidy([from_data(order, DRAFT, number)], DRAFT)[0]
    except BadInput as error:
        return unreadable(error.faults)


def _answer(game: AnyGame, read: ReadOrder, verdict: Verdict) -> Json:
    ruling = verdict.ruling
    return {
        "order": read.written.order,
        "sentence": ruling.sentence,
        "held": ruling.deferred and not ruling.problems,
        "kept": ruling.kept,
        "cost": {unit: figure(amount) for unit, amount in verdict.cost.items()},
        "odds": verdict.odds,
        "effects": verdict.effects,
        "problems": _listed(ruling.problems),
        "warnings": _listed([*(Problem("", fault.text) for fault in read.warnings), *ruling.warnings]),
        "rivals": [_rival(game, held) for held in verdict.rivals],
        "unsure": UNSURE if verdict.unsure else None,
    }


def _rival(game: AnyGame, held: Held) -> Json:
    """`index` is its place among the orders given, unless it was waiting already."""
    same = (kept for kept in game.position.ahead if (kept.file, kept.line) == (held.file, held.line))
    kept = next(same, None)
    sentence = kept.sentence if kept else worded(game, game.ruleset.read_order(held.order), held.by)
    return {"sentence": sentence, "index": held.line - 1 if held.file == DRAFT else None}


def _listed(problems: Iterable[Problem]) -> Json:
    """`doubt` marks a warning that will refuse the order, unless something changes before its turn comes."""
    return [{"field": each.field, "text": each.text, "doubt": isinstance(each, Doubt)} for each in problems]


def _left(game: AnyGame, view: View, sender: str) -> Json:
    """Money once the waiting orders are paid for, and what else the rules count for a faction."""
    seen = view.factions.get(sender)
    if seen is None:
        return {"money": {}, "allowances": [], "figures": {}}
    units = {game.ruleset.currency, *game.position.balances} - {""} if game.sees_purse(sender) else set()
    money = {
        unit: figure(game.purse(sender, unit) - game.set_aside.get((sender, unit), 0))
        for unit in sorted(units)
    }
    allowances = list(game.ruleset.allowances(game, sender))
    return {"money": money, "allowances": plain(allowances), "figures": plain(seen.facts)}
