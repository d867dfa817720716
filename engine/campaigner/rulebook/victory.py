"""Who leads, who has won, and who has earned each award."""

from collections.abc import Callable, Sequence

from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.formulas import ranking
from campaigner.rulebook.model import Line
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.values import Number, Thing, as_list, as_number
from campaigner.rulebook.world import World


def contenders(world: World) -> list[Thing]:
    return [faction for faction in world.factions if not world.game.protected(faction.id)]


def measure(world: World, formula: Formula) -> Callable[[Thing], Number]:
    """More is better, unless the formula starts with `lowest`."""
    way, text = ranking(formula.text)
    sign = -1 if way == "lowest" else 1
    return lambda faction: (
        sign * as_number(world.value(Formula(text, line=formula.line), Scope({"me": faction})))
    )


def _best(factions: Sequence[Thing], by: Callable[[Thing], Number]) -> list[Thing]:
    figures = [by(faction) for faction in factions]
    return [faction for faction, figure in zip(factions, figures, strict=True) if figure == max(figures)]


def leaders(world: World, among: Sequence[Thing]) -> list[Thing]:
    best = _best(among, world.score_of)
    for tie in world.rules.victory.ties:
        best = _best(best, measure(world, tie))
    return best


def with_allies(world: World, winners: Sequence[Thing]) -> list[str]:
    """A team shares a victory, even with those of it who are out."""
    seats = (seat for seat in world.game.board.seats if not world.game.protected(seat))
    return [seat for seat in seats if any(not world.are_rivals(seat, winner.id) for winner in winners)]


def victors(world: World) -> list[Thing]:
    """Those who have won by meeting the rulebook's `when`, if any have."""
    when = world.rules.victory.when
    return leaders(world, [me for me in contenders(world) if when and world.value(when, Scope({"me": me}))])


def earned(world: World, award: Line) -> list[Thing]:
    """Its formula names the faction, or else is worked out for each, and the best has it."""
    way, _ = ranking(award.value.text)
    if way or "me" in world.rules.names_used([award.value]):
        figure = measure(world, award.value)
        return [faction for faction in _best(contenders(world), figure) if way or figure(faction) > 0]
    return [world.thing("faction", each) for each in as_list(world.value(award.value, Scope()))]
