"""How a bot fills in the fields of an order, an answer or a report."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple

from campaigner.core.data import Json
from campaigner.core.forms import Field
from campaigner.core.game import AnyGame
from campaigner.rulebook.asking import Asking, is_required
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.parts import Asked
from campaigner.rulebook.values import Mistake, Thing, Unseen
from campaigner.rulebook.world import World
from campaigner.rulesets.kit.bots import answer

GUESSES = 4
"""At a field that has no list of candidates."""
SPANS = (3, 20, 200)
"""How far past its least a number may be. Small amounts are the likeliest to be affordable."""


class Filling(NamedTuple):
    values: dict[str, Json]
    """None for a field that is left out."""
    scope: Scope
    """With those values in it."""


def fillings(world: World, asking: Asking, scope: Scope, rng: Random, tries: int) -> Iterator[Filling]:
    """Values at random that meet the needs."""
    blank = Filling({}, scope)
    if len(asking.fields) == 1:  # one pass through its candidates will do
        yield from islice(_with_one_more(world, asking, blank, rng), tries)
        return
    for _ in range(tries if asking.fields else 1):
        filling: Filling | None = blank
        while filling and len(filling.values) < len(asking.fields):
            filling = next(_with_one_more(world, asking, filling, rng), None)
        if filling:
            yield filling


def _with_one_more(world: World, asking: Asking, so_far: Filling, rng: Random) -> Iterator[Filling]:
    asked = asking.fields[len(so_far.values)]
    for value in _guesses(world, asking, asked, so_far.scope, rng):
        values = so_far.values | {asked.name: value}
        scope = asking.fill(world, values, so_far.scope.adding({}))
        if allows(world, asking, scope, asked.name):
            yield Filling(values, scope)


def allows(world: World, asking: Asking, scope: Scope, field: str) -> bool:
    """A bot does not gamble on a need that it cannot work out."""
    with suppress(Mistake, Unseen):
        return asking.allows(world, scope, field)
    return False


def _guesses(world: World, asking: Asking, asked: Asked, scope: Scope, rng: Random) -> Iterator[Json]:
    """One at a time, since the first that will do is taken. None leaves the field out."""
    if asked.kind == "yes-no":
        yield from rng.sample([True, False], 2)
        return
    left_out_first = not is_required(asked) and rng.random() < 0.5
    if left_out_first:
        yield None
    if asked.kind in ("faction", "place", "piece", "choice"):
        candidates = [
            each.id if isinstance(each, Thing) else str(each)
            for each in asking.candidates(world, asked, scope)
        ]
        while candidates:
            yield candidates.pop(rng.randrange(len(candidates)))
    else:
        field = asking.field(world, asked, scope)
        values = (picked(world.game, field, rng) for _ in range(GUESSES))
        yield from (value for value in values if value is not None)
    if not (is_required(asked) or left_out_first):
        yield None


def picked(game: AnyGame, field: Field, rng: Random) -> Json:
    """None if the field has no answer."""
    offered = [choice.value for choice in field.choices if not choice.closed]
    match field.kind:
        case "pick":
            return rng.choice(offered) if offered else None
        case "many":
            most = min(int(field.most), len(offered), int(field.least) + 2)
            return rng.sample(offered, rng.randint(int(field.least), most)) if field.least <= most else None
        case "number":
            span = rng.choice(SPANS)
            most = int(min(field.most, max(field.least, 0) + span))
            return rng.randint(int(max(field.least, min(most, -span))), most) if field.least <= most else None
        case "flag":
            return True
    return answer(game, field, rng)
