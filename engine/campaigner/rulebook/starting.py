"""Gives counters their starting values, and a game its opening pieces."""

from collections.abc import Callable, Sequence

from campaigner.rulebook.changes import Changes
from campaigner.rulebook.dependence import starting_order
from campaigner.rulebook.model import Counter
from campaigner.rulebook.run import Run
from campaigner.rulebook.tray import report_once
from campaigner.rulebook.values import Mistake, Thing, Value, loaded
from campaigner.rulebook.world import World

OPENING = "The opening"


def set_up(run: Run) -> None:
    world = run.world
    for place in world.things.places.values():
        for kind in world.things.opening_pieces(place):
            run.changes.raise_piece(kind, world.owner_of(place.id), place)
    begin_counters(run)


def begin_counters(run: Run) -> None:
    begin_where(run.changes, lambda holder, counter: True, OPENING)


def begin_where(changes: Changes, wanted: Callable[[Thing, Counter], bool], reason: str) -> None:
    """One whose start goes wrong is left as it is."""
    world = changes.world
    for holder, counter in _in_order(world, world.holders()):
        if wanted(holder, counter):
            world.allow()
            try:
                changes.write(holder, counter, _start(world, holder, counter), reason)
            except Mistake as mistake:
                report_once(world, mistake, f"the start of `{counter.name}`")


def begin_piece(changes: Changes, piece: Thing) -> None:
    for _, counter in _in_order(changes.world, [piece]):
        changes.write(piece, counter, _start(changes.world, piece, counter), "")


def _in_order(world: World, holders: Sequence[Thing]) -> list[tuple[Thing, Counter]]:
    order = starting_order(world.rules)
    kept = (
        (holder, each) for holder in holders for each in world.counters_of(holder).values() if not each.is_
    )
    return sorted(kept, key=lambda pair: order.index(pair[1].name))


def _start(world: World, holder: Thing, counter: Counter) -> Value:
    traits = world.traits(holder)
    if counter.name in traits:
        return loaded(traits[counter.name])
    if counter.start is None:
        return 0
    return world.value(counter.start, world.at_home(holder), word=counter.holds is not None)
