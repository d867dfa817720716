"""What would these orders do, and what can I do next? It needs no git, file, YAML parser or network."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from campaigner.core.choices import next_field
from campaigner.core.data import Json, plain
from campaigner.core.game import AnyGame
from campaigner.core.inputs import OrderFile, Receipt
from campaigner.core.judge import Ruling
from campaigner.core.ledger import figure
from campaigner.core.position import Position
from campaigner.core.preview import Preview, Verdict
from campaigner.core.problems import BadInput, Problem
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.view import Arrow, Marker
from campaigner.core.words import suggest
from campaigner.reading.nodes import from_data
from campaigner.reading.orders import MAX_ORDERS, OrderTidier, ReadOrder, unreadable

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
) -> dict[str, Json]:
    """Judges orders, given as plain data, on a position that holds only what `viewer` may know.

    With no `viewer` the position is the public one, and `sender` says whose the orders are. `filling` is an
    unfinished order, and gets the candidates for its next field. `docs/rulesets.md` describes the answer.
    """
    sender = sender or viewer
    trying = Preview(ruleset, position, viewer)
    trying.wait_until(now)
    game = trying.game(now)
    if sender is None or sender not in game.senders:
        raise BadInput(f"{sender} sends no orders in this game; {suggest(str(sender), game.senders)}")
    if len(orders) > MAX_ORDERS:
        raise BadInput(f"there are {len(orders)} orders, and the limit is {MAX_ORDERS}")

    tidier = OrderTidier(ruleset, game.board)
    answers = []
    marks: list[Arrow | Marker] = []
    for number, order in enumerate(orders, 1):
        read = _read(tidier, order, number)
        if read.faults:
            problems = [Problem("", fault.text) for fault in read.faults]
            verdict = Verdict(Ruling(number, problems=problems), unsure=False)
        else:
            verdict = trying.add(OrderFile(sender, Receipt(DRAFT, "", now), (read.written,)), now)
        answers.append(_answer(read, verdict))
        marks += verdict.marks

    game = trying.game(now)
    return {
        "orders": answers,
        "left": _left(game, sender),
        "arrows": plain([mark for mark in marks if isinstance(mark, Arrow)]),
        "markers": plain([mark for mark in marks if isinstance(mark, Marker)]),
        "unsure": UNSURE if trying.unsure else None,
        "forms": plain(trying.forms(sender, now)),
        "filling": None if filling is None else plain(next_field(game, sender, filling)),
    }


def _read(tidier: OrderTidier, order: Json, number: int) -> ReadOrder:
    if not isinstance(order, dict | str):
        return unreadable(BadInput.at(DRAFT, number, "an order is a mapping, with `order` as one key").faults)
    try:
        return tidier.tidy([from_data(order, DRAFT, number)], DRAFT)[0]
    except BadInput as error:
        return unreadable(error.faults)


def _answer(read: ReadOrder, verdict: Verdict) -> Json:
    ruling = verdict.ruling
    return {
        "order": read.written.order,
        "sentence": ruling.sentence,
        "held": ruling.deferred and not ruling.problems,
        "cost": {unit: figure(amount) for unit, amount in verdict.cost.items()},
        "odds": verdict.odds,
        "effects": verdict.effects,
        "problems": _listed(ruling.problems),
        "warnings": _listed([*(Problem("", fault.text) for fault in read.warnings), *ruling.warnings]),
        "unsure": UNSURE if verdict.unsure else None,
    }


def _listed(problems: Iterable[Problem]) -> Json:
    return [{"field": problem.field, "text": problem.text} for problem in problems]


def _left(game: AnyGame, sender: str) -> Json:
    """Money once the waiting orders are paid for, and the figures that the rules show for a faction."""
    seen = game.ruleset.view(game).factions.get(sender)
    if seen is None:
        return {"money": {}, "figures": {}}
    units = {game.ruleset.currency, *game.position.balances} - {""} if game.sees_purse(sender) else set()
    money = {
        unit: figure(game.purse(sender, unit) - game.set_aside.get((sender, unit), 0))
        for unit in sorted(units)
    }
    return {"money": money, "figures": plain(seen.facts)}
