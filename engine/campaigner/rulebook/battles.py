"""A rulebook's battles: the kit's reports and answers, with the rulebook's results and fields."""

import math
import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import Annotated, Any, ClassVar

import msgspec
from msgspec.structs import replace

from campaigner.core.board import Board
from campaigner.core.data import Data, Json, plain
from campaigner.core.fields import Designation, PlaceId, about
from campaigner.core.forms import Field, Form
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order, order_name
from campaigner.core.problems import Problem
from campaigner.core.settings import UMPIRE
from campaigner.core.words import capitalised, listed
from campaigner.rulebook.asking import Asking, blank, type_of
from campaigner.rulebook.cards import MOST_OPEN, NO_FACTION, names_in, side_name
from campaigner.rulebook.changes import naming
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.model import Result
from campaigner.rulebook.orders import order_subclass
from campaigner.rulebook.parts import Asked
from campaigner.rulebook.performing import carry_out, fire
from campaigner.rulebook.rules import Rules, spaced, titled
from campaigner.rulebook.state import Card
from campaigner.rulebook.values import NOBODY, Mistake, Unseen, Value, as_number
from campaigner.rulebook.world import World, attribute_for, world_of
from campaigner.rulesets.kit import battles as kit

ROLES = ("attacker", "defender")
Die = Callable[[int, str], int]
"""Rolls one of so many sides, for what its label says."""
_WHICH = "the battle[ in {province}][ {battle}]"
_NAMING: list[Any] = [
    ("province", PlaceId | None, None),
    ("battle_", Annotated[Designation | None, about("Its name, such as reds-v-blues, if need be")], None),
]


def _find(order: Any, game: AnyGame, by: str) -> Card[Any] | Problem:
    """With only one battle that it could mean, an order need not name it."""
    cards = world_of(game).battles
    named = [
        card
        for card in cards
        if order.province in (None, card.province)
        and order.battle_ in (None, card.label, card.province)
        and order.fought_by in (None, *card.commanders, *card.sides)
    ]
    mine = [card for card in named if by in card.commanders and not order.by_umpire] or named
    if len(mine) == 1:
        return mine[0]
    labels = listed((card.label for card in mine or cards), "or")
    if mine:
        return Problem("battle", f"say which battle with `battle`: {labels}")
    cure = f"use {labels}" if cards else "none is open"
    return Problem("battle", f"there is no such battle to settle; {cure}")


def _spoken(kind: type[Order], field: str, value: Json, board: Board) -> str | None:
    if field == "winner" and value in ROLES:
        return f"the {value}"
    sides = re.fullmatch(r"(.+)-v-(.+?)(?:-(\d+(?:st|nd|rd|th)))?", str(value)) if field == "battle" else None
    if sides is None:
        return None
    one, other = (NO_FACTION if side == "nobody" else board.who(side) for side in sides.group(1, 2))
    return f"between {one} and {other}{f' (the {sides[3]})' if sides[3] else ''}"


def _anywhere(kind: type[Order], fields: Sequence[Any] = (), **namespace: Any) -> Any:
    """The kit's order, for battles that may have no place."""
    sentence = kind.sentence.replace("the battle in {province}", _WHICH)
    own = {"__doc__": kind.__doc__, "sentence": sentence, "find": _find, "spoken": classmethod(_spoken)}
    return order_subclass(kind, order_name(kind), [*_NAMING, *fields], own | namespace)


class Report(kit.Report, tag="report"):
    """Says how a battle went. The other commander confirms or disputes it."""

    sentence = "{by} will report the battle in {province}[: {result}][ for {winner}]."
    rule = "Battles"
    reported: ClassVar[tuple[Asked, ...]]

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> Iterator[Form]:
        world = world_of(game)
        deciding = cls.senders == "umpire"
        for card in world.battles:
            if deciding or (card.unfought and by in card.commanders):
                title = f"{'Decide' if deciding else 'Report'} the battle {card.at(game)}"
                fields = (game.mechanism(Battles).result(game, card), *report_fields(world, card))
                yield cls.form(
                    title, card.naming(game), fields=fields, reply=not deciding or card.with_umpire
                )
        yield from cls.dice_forms(game)

    def given(self) -> dict[str, Json]:
        """A field that is asked of each side comes as two, such as `attacker.losses`."""
        given: dict[str, Json] = {}
        for asked in self.reported:
            value = getattr(self, attribute_for(asked.name))
            sides = {f"{asked.name}.{role}": getattr(value, role, None) for role in ROLES}
            given |= sides if asked.each_side else {asked.name: value}
        return given

    def particulars(self) -> Iterator[str]:
        for name, value in plain(self.given()).items():
            if value is not None:
                said = listed(map(str, value)) if isinstance(value, list) else str(value)
                field, _, role = name.partition(".")
                said = {"True": "yes", "False": "no"}.get(said, said)
                yield f"{titled(field)}{f' ({role})' if role else ''}: {said[:200]}."

    def winning_side(self, game: AnyGame, battle: kit.Battle[Any]) -> kit.Side | None:
        assert isinstance(battle, Card)
        side = world_of(game).find("faction", self.winner or "")
        if side is None and self.winner in ("nobody", "independents"):
            side = NOBODY
        if side is not None and side.id in battle.sides:
            return "attacker" if side.id == battle.sides[0] else "defender"
        return super().winning_side(game, battle)

    def scored(self, game: AnyGame, battle: kit.Battle[Any]) -> Iterator[Problem]:
        assert isinstance(battle, Card)
        world = world_of(game)
        result = world.rules.results.get(self.result or "")
        if self.result is None and not self.winner:
            yield Problem("result", f"`result` is missing; give {listed(world.rules.results, 'or')}")
        elif result and (result.is_drawn or self.winning_side(game, battle)):
            scope = _outcome(world, battle, result, self.winning_side(game, battle))
            problems = _asking(world).problems(world, self.given(), scope)
            yield from problems or _unmet_needs(world, result, _sided(world, scope))


def _unmet_needs(world: World, result: Result, scope: Scope) -> list[Problem]:
    return Asking(world.rules, (), result.needs).problems(world, {}, scope)


def _asking(world: World) -> Asking:
    fields = []
    for asked in world.rules.battles.report:
        names = [f"{asked.name}.{role}" for role in ROLES] if asked.each_side else [asked.name]
        fields += [replace(asked, name=name) for name in names]
    return Asking(world.rules, fields, ())


def report_fields(world: World, card: Card[Any]) -> Iterator[Field]:
    asking = _asking(world)
    scope = Scope(names_in(world, card))
    for asked in asking.fields:
        name, _, role = asked.name.partition(".")
        field = asking.field(world, asked, scope)
        if role:
            side = world.thing("faction", scope.names[role])
            field = replace(field, label=f"{titled(name)}: {side_name(side)}")
        yield field


def _outcome(world: World, card: Card[Any], result: Result, winning: str | None) -> Scope:
    names = names_in(world, card)
    won, lost = ROLES if winning == "attacker" else ROLES[::-1]
    sides = (NOBODY, NOBODY) if result.is_drawn else (names[won], names[lost])
    blanks = {asked.name: blank(asked) for asked in _asking(world).fields}
    return Scope(names | blanks | {"winner": sides[0], "loser": sides[1], "result": result.name})


def _sided(world: World, scope: Scope) -> Scope:
    """So that `winner.losses` finds what was reported of that side."""
    for asked in (asked for asked in world.rules.battles.report if asked.each_side):
        for role in ROLES:
            side = world.thing("faction", scope.names[role])
            scope.names[f"{side.id}.{asked.name}"] = scope.names[f"{asked.name}.{role}"]
    return scope


def settle(game: AnyGame, card: Any, report: Report) -> None:
    world = world_of(game)
    result = world.rules.results[report.result or ""]
    scope = _outcome(world, card, result, report.winning_side(game, card))
    _sided(world, _asking(world).fill(world, report.given(), scope))
    things = [world.thing("faction", scope.names[role]) for role in ("winner", *ROLES)]
    outcome = spaced(result.name) + ("" if result.is_drawn else f" for {side_name(things[0])}")
    details = (("Reported", " ".join(report.particulars())),) if any(report.particulars()) else ()
    text = f"The battle {card.at(game)} ended: {outcome}."
    named = naming(*things, world.thing("place", card.province))
    game.announce("result", text, battle=card.id, headline=True, details=details, **named)
    names = dict(scope.names)
    scope.reason = capitalised(f"{spaced(result.name)} in the battle {card.at(game)}")
    carry_out(game, result.do, scope)
    fire(game, "battle", names)


def by_dice(world: World, card: Card[Any], die: Die) -> kit.Report:
    """The strengths choose who has the better of it, and then the weights choose the result."""
    attack, defence = card.strengths if any(card.strengths) else (1, 1)
    where = card.at(world.game)
    winning = ROLES[_weighted([attack, defence], die, f"who has the better of the battle {where}")]
    results = list(world.rules.results.values())
    weights = [_weight(world, card, result, winning) for result in results]
    result = results[_weighted(weights, die, f"the result of the battle {where}")]
    return world.game.mechanism(Battles).made_up(result, None if result.is_drawn else winning)


def _weight(world: World, card: Card[Any], result: Result, winning: str) -> Fraction:
    scope = _sided(world, _outcome(world, card, result, winning))
    if _unmet_needs(world, result, scope):
        return Fraction(0)
    with suppress(Mistake, Unseen):
        value: Value = world.value(result.weight, scope) if result.weight else 1
        return max(Fraction(0), Fraction(as_number(value))).limit_denominator(100)
    return Fraction(1)


def _weighted(weights: Sequence[int | Fraction], die: Die, label: str) -> int:
    """On the smallest die that is fair to them. If all are 0, the first."""
    scale = math.lcm(*(weight.denominator for weight in weights))
    common = math.gcd(*(int(weight * scale) for weight in weights)) or 1
    faces = [int(weight * scale) // common for weight in weights]
    roll = die(sum(faces), label) if sum(map(bool, faces)) > 1 else min(1, sum(faces))
    return bisect_left(list(accumulate(faces)), roll)


@dataclass(frozen=True, kw_only=True)
class Battles(kit.Battles):
    rules: Rules

    def orders(self) -> Sequence[type[Order]]:
        return self._orders

    @cached_property
    def _orders(self) -> tuple[type[Order], ...]:
        answers = (_anywhere(kit.Confirm), _anywhere(kit.Dispute, needs_secrets=False))
        return (self.report, *answers, self._decide, _anywhere(kit.Refight), kit.Forfeit, kit.Extend)

    def named(self, game: AnyGame, name: str, fought_by: str | None) -> kit.Battle[Any] | Problem:
        place = world_of(game).find("place", name)
        order = {"order": "refight", "battle": place.id if place else name, "fought-by": fought_by}
        return _find(game.ruleset.read_order(order), game, UMPIRE)

    def made_up(self, result: Result, winner: str | None) -> kit.Report:
        return self.report(province=None, result=result.name, winner=winner)  # type: ignore[arg-type]

    def sides(self, game: AnyGame, battle: kit.Battle[Any]) -> Iterable[str | None]:
        assert isinstance(battle, Card)
        return (side or None for side in battle.sides)

    def overdue(self, game: AnyGame, battle: kit.Battle[Any]) -> None:
        drawn = self.rules.battles.unplayed_result
        if self.rules.battles.unplayed == "dice" or game.options.battles == "auto":
            kit.fight(game, battle)
        elif drawn:
            kit.conclude(game, battle, self.made_up(drawn, None))
        else:
            super().overdue(game, battle)

    def review(self, game: AnyGame) -> None:
        """Fights what the dice are to fight. Results that draw up battles without end get a day's rest."""
        super().review(game)
        for _ in range(MOST_OPEN):
            cards = _without_a_timer(game)
            if not cards or game.position.finished:
                return
            kit.fight(game, cards[0])
        for card in _without_a_timer(game):
            game.set_timer(card.timer, game.deadline(1))


def _without_a_timer(game: AnyGame) -> list[Card[Any]]:
    return [card for card in world_of(game).battles if card.timer not in game.position.timers]


def battles_for(rules: Rules) -> Battles:
    fields: list[Any] = [
        (attribute_for(asked.name), _type(asked) | None, None) for asked in rules.battles.report
    ]
    decisive = [result.name for result in rules.results.values() if not result.is_drawn]
    return Battles(
        report=_anywhere(Report, fields, reported=rules.battles.report),
        results=tuple(rules.results),
        drawn=tuple(name for name in rules.results if name not in decisive),
        forfeit=[*decisive, *rules.results][0],
        settle=settle,
        fight=lambda game, card: by_dice(world_of(game), card, game.roll),  # type: ignore[arg-type]
        rules=rules,
    )


def _type(asked: Asked) -> Any:
    kind = type_of(asked)
    if not asked.each_side:
        return kind
    return msgspec.defstruct(titled(asked.name), [(role, kind | None, None) for role in ROLES], bases=(Data,))
