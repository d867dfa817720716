"""Moves pieces, all at once, and finds where rivals have met."""

from collections.abc import Mapping

from campaigner.rulebook.changes import Changes
from campaigner.rulebook.things import as_thing
from campaigner.rulebook.values import Value
from campaigner.rulebook.world import World
from campaigner.rulesets.kit.movement import Mover, move_all


def march(changes: Changes, paths: Mapping[str, tuple[str, ...]]) -> list[dict[str, Value]]:
    """Gives the names for each `meeting`."""
    world = changes.world
    on_the_map = [piece for piece in world.pieces if piece.place]
    movers = [Mover(piece.id, piece.owner, piece.place, paths.get(piece.id, ())) for piece in on_the_map]
    world.spend(len(movers) * sum(map(len, paths.values())) // 8)
    move_all(movers, world.are_rivals)
    for piece, mover in zip(on_the_map, movers, strict=True):
        if mover.entered:
            how = "was stopped on its way" if mover.cut_short else "moved"
            changes.place_piece(piece, world.thing("place", mover.at), mover.came_from or "", how)
    reached = {mover.at for mover in movers if mover.entered}
    meetings = (_meeting(world, place, movers) for place in world.things.places if place in reached)
    return [names for names in meetings if names]


def _meeting(world: World, place: str, movers: list[Mover]) -> dict[str, Value] | None:
    """`sides` begins with whoever was there first, and so defends; of those who came together, the owner."""
    owner = world.owner_of(place).id
    here = sorted((m for m in movers if m.at == place), key=lambda m: (len(m.entered), m.side != owner))
    sides = list(dict.fromkeys(mover.side for mover in here))
    if not any(world.are_rivals(sides[0], other) for other in sides):
        return None
    came = {mover.id for mover in here if mover.entered}
    return {
        "place": world.thing("place", place),
        "sides": [world.thing("faction", side) for side in sides],
        "arrived": [as_thing(piece) for piece in world.pieces if piece.id in came],
    }
