"""Who leads, who has won, and who has earned each award."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.formulas import ranking
from campaigner.rulebook.model import Line
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.tray import report_once
from campaigner.rulebook.values import Mistake, Number, Thing, as_list, as_number
from campaigner.rulebook.world import World

T = TypeVar("T")


def contenders(world: World) -> list[Thing]:
    return [faction for faction in world.factions if not world.game.protected(faction.id)]


def measure(world: World, formula: Formula) -> Callable[[Thing], Number]:
    """More is better, unless the formula starts with `lowest`."""
    way, text = ranking(formula.text)
    sign = -1 if way == "lowest" else 1
    return lambda faction: (
        sign * as_number(world.value(Formula(text, line=formula.line), Scope({"me": faction})))
    )


def _or_zero(world: World, what: str, work: Callable[[Thing], T]) -> Callable[[Thing], T | int]:
    """A mistake for one faction counts as 0, and leaves the others their chance."""

    def forgiving(faction: Thing) -> T | int:
        world.allow()
        try:
            return work(faction)
        except Mistake as mistake:
            report_once(world, mistake, what)
            return 0

    return forgiving


def _best(factions: Sequence[Thing], by: Callable[[Thing], Number]) -> list[Thing]:
    figures = [by(faction) for faction in factions]
    return [faction for faction, figure in zip(factions, figures, strict=True) if figure == max(figures)]


def leaders(world: World, among: Sequence[Thing]) -> list[Thing]:
    best = _best(among, _or_zero(world, "the score", world.score_of))
    for tie in world.rules.victory.ties:
        best = _best(best, _or_zero(world, "the breaking of ties", measure(world, tie)))
    return best


def with_allies(world: World, winners: Sequence[Thing]) -> list[str]:
    """A team shares a victory, even with those of it who are out."""
    seats = (seat for seat in world.game.board.seats if not world.game.protected(seat))
    return [seat for seat in seats if any(not world.are_rivals(seat, winner.id) for winner in winners)]


def victors(world: World) -> list[Thing]:
    """Those who have won by meeting the rulebook's `when`, if any have."""
    when = world.rules.victory.when
    if when is None:
        return []
    meets = _or_zero(world, "the test for victory", lambda me: bool(world.value(when, Scope({"me": me}))))
    return leaders(world, list(filter(meets, contenders(world))))


def earned(world: World, award: Line) -> list[Thing]:
    """Its formula names the faction, or else is worked out for each, and the best has it."""
    way, _ = ranking(award.value.text)
    what = f"the award {award.label}"
    if world.rules.is_measure(award.value):
        figure = _or_zero(world, what, measure(world, award.value))
        return [faction for faction in _best(contenders(world), figure) if way or figure(faction) > 0]

    try:
        named = (world.thing("faction", each) for each in as_list(world.value(award.value, Scope())))
        return list(filter(None, named))
    except Mistake as mistake:
        report_once(world, mistake, what)
        return []
