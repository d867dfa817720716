"""The forms by which a battle is reported, answered and decided."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from campaigner.core.forms import Choice, Form, pick, typed_fields, words
from campaigner.core.game import AnyGame
from campaigner.core.settings import UMPIRE

if TYPE_CHECKING:
    from campaigner.rulesets.kit.battles import Battle, Battles

_NAMING = ("province", "fought-by")


def battle_forms(rules: Battles, game: AnyGame, battle: Battle[Any], sender: str) -> Iterator[Form]:
    if battle.unfought and battle.defender and sender in battle.commanders:
        yield from _verdicts("report", rules, game, battle, sender)
    elif battle.answerer == sender:
        yield _answer("confirm", game, battle, "reason")
        yield _answer("dispute", game, battle)
    if sender == UMPIRE:
        yield from _verdicts("decide", rules, game, battle, sender)
        yield Form("refight", f"Have {game.where(battle.province)} fought again", _naming(game, battle))


def _naming(game: AnyGame, battle: Battle[Any]) -> dict[str, str]:
    here = [other for other in game.state.battles if other.province == battle.province]
    if len(here) > 1 and (commanders := battle.known_by(here)):
        return {"province": battle.province, "fought-by": commanders[0]}
    return {"province": battle.province}


def _answer(order: str, game: AnyGame, battle: Battle[Any], *skip: str) -> Form:
    assert battle.report is not None
    title = f"{order.title()} the report from {game.where(battle.province)}"
    fields = typed_fields(game.ruleset.order_types[order], game.board, (*_NAMING, *skip))
    hint = battle.report.in_full(game, battle.reporter)
    return Form(order, title, _naming(game, battle), fields, reply=True, hint=hint)


def _verdicts(order: str, rules: Battles, game: AnyGame, battle: Battle[Any], sender: str) -> Iterator[Form]:
    """One form for the scores, and one for a named result."""
    title, given = f"{order.title()} the battle in {game.where(battle.province)}", _naming(game, battle)
    if rules.score_fields:
        scores = tuple(rules.score_fields(game, battle, sender))
    else:
        fields = typed_fields(rules.report, game.board, (*_NAMING, "result", "winner"))
        scores = tuple(replace(field, optional=False) for field in fields)
    yield Form(order, title, given, scores, reply=order == "report" or battle.with_umpire)
    sides = (
        Choice("attacker", f"The attacker ({game.who(battle.attacker)})"),
        Choice("defender", f"The defender ({game.who(battle.defender)})"),
    )
    winner = (pick("winner", "Winner", sides),)
    results = [replace(c, fields=() if c.value == "draw" else winner) for c in words(rules.results)]
    yield Form(order, f"{title} by naming its result", given, (pick("result", "Result", results),))
