"""The orders that a phase holds, for the steps that close it."""

from collections.abc import Iterator

from campaigner.core.costs import objections, perform
from campaigner.core.game import AnyGame
from campaigner.core.judge import refuse
from campaigner.core.orders import Order, OrderT, order_name
from campaigner.core.position import Held
from campaigner.core.problems import Caution
from campaigner.core.sentences import worded
from campaigner.rulesets.kit.outcomes import outcome_of, take_up


def held_orders(game: AnyGame, *kinds: type[OrderT]) -> list[tuple[Held, OrderT]]:
    """The waiting orders of these kinds: faction by faction, and each faction's as it wrote them."""
    names = set(map(order_name, kinds))
    wanted = [held for held in game.position.held if held.order["order"] in names]
    wanted.sort(key=lambda held: game.board.seats.index(held.by))
    return [
        (held, order) for held in wanted if isinstance(order := game.ruleset.read_order(held.order), kinds)
    ]


def stands(game: AnyGame, held: Held, order: Order) -> bool:
    """Checks a waiting order against the game as it is now, and records its refusal if it fails."""
    problems = [problem for problem in objections(game, order, held.by) if not isinstance(problem, Caution)]
    take_up(game, held)
    if problems:
        refuse(game, held, worded(game, order, held.by), problems)
    else:
        game.fates.note(held, "done")
    return not problems


def upheld(game: AnyGame, *kinds: type[OrderT]) -> Iterator[tuple[Held, OrderT]]:
    """The waiting orders of these kinds that still stand, each checked as its turn comes."""
    return ((held, order) for held, order in held_orders(game, *kinds) if stands(game, held, order))


def attempt(game: AnyGame, held: Held) -> None:
    """Carries out one waiting order, if it still stands."""
    order = game.ruleset.read_order(held.order)
    if not game.position.finished and stands(game, held, order):
        told = len(game.events)
        with outcome_of(game, held):
            perform(game, order, held.by)
        for event in game.events[told:]:
            if event.prose:  # so that the umpire can `hide` it
                event.file = event.file or held.file


def carry_out(game: AnyGame, *kinds: type[Order]) -> None:
    """Carries out the waiting orders of these kinds, each checked as its turn comes."""
    for held, _ in held_orders(game, *kinds):
        attempt(game, held)
