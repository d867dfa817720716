"""The functions that formulas can call."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from campaigner.core.words import slug
from campaigner.rulebook.formulas import THROW
from campaigner.rulebook.values import (
    NOBODY,
    Mistake,
    Number,
    Thing,
    Value,
    as_list,
    as_number,
    as_whole,
    checked,
    flattened,
    same,
    stored,
)

MOST_DICE = 100
MOST_SIDES = 1000
NO_WAY = 999
"""The distance between places that nothing joins."""


class Context(Protocol):
    """What a function may ask of the game."""

    @property
    def may_roll(self) -> bool: ...
    def roll(self, sides: int) -> int: ...
    def spend(self, steps: int) -> None: ...
    def dot(self, holder: Value, name: str) -> Value: ...
    def thing(self, kind: str, value: Value) -> Thing: ...
    def next_to(self, place: Thing) -> list[Any]: ...


@dataclass(frozen=True)
class Function:
    work: Callable[..., Value]
    takes: tuple[str, ...]
    """The type of each argument. One that ends in `…` may be repeated, and one in `?` left out."""
    gives: str
    """A type, or `item` or `items` for that of its first argument."""
    example: str
    rolls: bool = False


def _numbers(values: tuple[Value, ...]) -> list[Number]:
    return [as_number(item) for item in flattened(values)]


def _count(world: Context, items: Value) -> int:
    """Of a list of yeses and noes, it counts the yeses."""
    return sum(item is not False and item is not NOBODY for item in as_list(items))


def _sum(world: Context, *values: Value) -> Number:
    total: Number = 0
    for number in _numbers(values):
        total = checked(total + number)
    return total


def _unique(world: Context, items: Value) -> Value:
    world.spend(len(as_list(items)))
    return list({repr(stored(item)): item for item in as_list(items)}.values())


def _rings(world: Context, start: Thing, through: set[Thing] | None) -> Iterator[list[Thing]]:
    """The places that are no steps away, then one, and so on."""
    seen = {start}
    ring = [start] if start else []
    while ring:
        yield ring
        onward = [place for place in ring if through is None or place in through or place == start]
        near = dict.fromkeys(each for place in onward for each in world.next_to(place))
        world.spend(len(onward) + len(near) // 4)
        ring = [place for place in near if place not in seen]
        seen.update(ring)


def _places(world: Context, value: Value) -> set[Thing]:
    world.spend(len(as_list(value)))
    return {world.thing("place", item) for item in as_list(value)}


def _distance(world: Context, start: Value, goal: Value) -> int:
    """To the nearest, if the goal is a list."""
    goals = _places(world, goal)
    rings = enumerate(_rings(world, world.thing("place", start), None))
    return next((steps for steps, ring in rings if not goals.isdisjoint(ring)), NO_WAY)


def _linked(world: Context, start: Value, goal: Value, through: Value | None = None) -> bool:
    """Only the places between the two must be in `through`."""
    goals = _places(world, goal)
    rings = _rings(world, world.thing("place", start), None if through is None else _places(world, through))
    return any(not goals.isdisjoint(ring) for ring in rings)


def _figures(world: Context, items: list[Value], by: Value | None) -> list[Number]:
    """What each item is ranked by. A list counts as its length."""
    measures = [item if by is None else world.dot(item, slug(str(by))) for item in items]
    return [len(each) if isinstance(each, list) else as_number(each) for each in measures]


def _extreme(pick: Callable[[list[Number]], Number]) -> Callable[..., Value]:
    def find(world: Context, items: Value, by: Value | None = None) -> Value:
        listed = as_list(items)
        figures = _figures(world, listed, by)
        best = pick(figures) if figures else 0
        tied = [item for item, figure in zip(listed, figures, strict=True) if figure == best]
        return _one_of(world, tied if world.may_roll and by is not None else tied[:1])

    return find


def _ranked(world: Context, items: Value, by: Value | None = None) -> Value:
    """The highest comes first, and ties keep their order."""
    listed = as_list(items)
    world.spend(len(listed))
    figures = _figures(world, listed, by)
    return [listed[nth] for nth in sorted(range(len(listed)), key=lambda nth: -figures[nth])]


def _shuffled(world: Context, items: Value) -> Value:
    """Drawn as from a hat, so that each roll can be followed by hand."""
    hat = list(as_list(items))
    drawn = []
    while len(hat) > 1:
        drawn.append(hat.pop(world.roll(len(hat)) - 1))
    return drawn + hat


def _next_in(world: Context, items: Value, item: Value) -> Value:
    """The first follows the last."""
    listed = as_list(items)
    world.spend(len(listed))
    following = zip(listed, listed[1:] + listed[:1], strict=True)
    return next((after for each, after in following if same(each, item)), NOBODY)


def _one_of(world: Context, items: Value) -> Value:
    listed = as_list(items)
    if len(listed) < 2:
        return listed[0] if listed else NOBODY
    return listed[world.roll(len(listed)) - 1]


def _dice(world: Context, count: Value, sides: Value) -> list[int]:
    if as_whole(count) > MOST_DICE or not 1 <= as_whole(sides) <= MOST_SIDES:
        raise Mistake(f"it rolls more than {MOST_DICE} dice, or one without 1 to {MOST_SIDES} sides")
    return [world.roll(as_whole(sides)) for _ in range(as_whole(count))]


def _throw(world: Context, count: Value, sides: Value) -> int:
    if sides == 66:
        return 10 * sum(_dice(world, count, 6)) + sum(_dice(world, count, 6))
    return sum(_dice(world, count, sides))


def _plain(work: Callable[[Value], Value]) -> Callable[[Context, Value], Value]:
    return lambda world, value: work(value)


FUNCTIONS = {
    "count": Function(_count, ("list",), "number", "count(me.places)"),
    "sum": Function(_sum, ("numbers…",), "number", "sum(me.places.castle)"),
    "min": Function(
        lambda _, *all: min(_numbers(all), default=0), ("numbers…",), "number", "min(me.gold, 10)"
    ),
    "max": Function(
        lambda _, *all: max(_numbers(all), default=0), ("numbers…",), "number", "max(me.gold, 10)"
    ),
    "any": Function(_plain(lambda items: any(as_list(items))), ("list",), "number", "any(me.places.castle)"),
    "all": Function(_plain(lambda items: all(as_list(items))), ("list",), "number", "all(me.places.castle)"),
    "abs": Function(
        _plain(lambda value: max(as_number(value), -as_number(value))),
        ("number",),
        "number",
        "abs(me.gold - 5)",
    ),
    "up": Function(
        _plain(lambda value: math.ceil(as_number(value))), ("number",), "number", "up(me.gold / 2)"
    ),
    "down": Function(_plain(as_whole), ("number",), "number", "down(me.gold / 2)"),
    "unique": Function(_unique, ("list",), "items", "unique(me.pieces.place)"),
    "distance": Function(_distance, ("place", "places"), "number", "distance(land, me.places)"),
    "linked": Function(_linked, ("place", "places", "places?"), "number", "linked(land, home, me.places)"),
    "highest": Function(_extreme(max), ("list", "text?"), "item", 'highest(factions, by="gold")'),
    "lowest": Function(_extreme(min), ("list", "text?"), "item", 'lowest(factions, by="gold")'),
    "ranked": Function(_ranked, ("list", "text?"), "items", 'ranked(factions, by="score")'),
    "shuffled": Function(_shuffled, ("list",), "items", "shuffled(factions)", rolls=True),
    "next-in": Function(_next_in, ("list", "any"), "item", "next_in(factions, me)"),
    "one-of": Function(_one_of, ("list",), "item", "one_of(me.places)", rolls=True),
    "faction": Function(
        lambda world, name: world.thing("faction", name), ("faction",), "faction", 'faction("reds")'
    ),
    "place-named": Function(
        lambda world, name: world.thing("place", name), ("place",), "place", 'place_named("rome")'
    ),
    "dice": Function(_dice, ("number", "number"), "numbers", "dice(3, 6)", rolls=True),
    THROW: Function(_throw, ("number", "number"), "number", "2d6", rolls=True),
    "reveal": Function(_plain(lambda value: value), ("any",), "same", "reveal(me.gold)"),
}
