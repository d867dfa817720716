"""The game as formulas see it: its counters, what each name means, and what stands after each dot."""

from dataclasses import dataclass
from functools import cache

from campaigner.core.game import AnyGame
from campaigner.core.ruleset import Mechanism
from campaigner.rulebook.attributes import ATTRIBUTES, NAMES, card_of
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.functions import FUNCTIONS
from campaigner.rulebook.model import Counter
from campaigner.rulebook.rules import Rules
from campaigner.rulebook.situation import Situation
from campaigner.rulebook.state import Stored
from campaigner.rulebook.things import address
from campaigner.rulebook.values import (
    GAME,
    NOBODY,
    Mistake,
    Thing,
    Unseen,
    Value,
    is_nothing,
    loaded,
)

ROLL_STEPS = 100
"""What a roll takes out of the budget."""


class World(Situation):
    """House rules subclass it, since their owners, scores and turns are the Python game's."""

    # Counters

    def counters_of(self, holder: Thing) -> dict[str, Counter]:
        if holder.kind != "piece":
            return self.rules.counters.get(holder.kind, {})
        piece = self.piece(holder.id)
        return self.rules.counters.get(f"piece/{piece.kind}", {}) if piece else {}

    def keeper(self, holder: Thing) -> Thing:
        """The faction that knows a holder's secrets."""
        if holder.kind in ("place", "piece"):
            return self.thing("faction", ATTRIBUTES[holder.kind]["owner"].read(self, holder))
        return holder if holder.kind == "faction" else NOBODY

    def at_home(self, holder: Thing) -> Scope:
        """Where a counter's own formulas are worked out."""
        scope = Scope({"me": self.keeper(holder)})
        return scope if holder.kind in ("faction", "game") else scope.adding({holder.kind: holder})

    def need_sight(self, holder: Thing, counter: Counter) -> None:
        if counter.secret and self.game.secrets_hidden and self.keeper(holder).id != self.game.viewer:
            raise Unseen(f"the secret {counter.name}")

    def count(self, holder: Thing, counter: Counter) -> Value:
        self.need_sight(holder, counter)
        if counter.is_ and self.is_revealed(counter.name):
            return self.revealed(holder, counter.name)
        if counter.is_:
            return self.value(counter.is_, self.at_home(holder))
        if counter.money:
            return int(self.game.purse(holder.id, counter.name))
        return self._unpacked(self.kept.values.get(address(holder), {}).get(counter.name, 0), counter)

    def _unpacked(self, stored: Stored, counter: Counter) -> Value:
        if counter.holds is None:
            return stored if isinstance(stored, int) else 0
        kind = counter.holds.removesuffix("s")
        ids = stored if isinstance(stored, tuple) else [stored] if isinstance(stored, str) else []
        items: list[Value] = [item for id in ids if (item := id if kind == "word" else self.find(kind, id))]
        if counter.is_list:
            return items
        return items[0] if items else "" if kind == "word" else NOBODY

    # For the evaluator

    def lookup(self, name: str) -> Value | None:
        if name in self.scope.names:
            return self.scope.names[name]
        if name in self.scope.secret:
            raise Unseen(f"the secret {name}")
        if name in self.rules.numbers:
            return loaded(getattr(self.game.options, attribute_for(name)))
        if name in self.rules.formulas:
            return self.value(self.rules.formulas[name], self.scope)
        if name in NAMES:
            return NAMES[name].read(self, GAME)
        if name in self.rules.bare_words:
            return name
        found = (self.find(kind, name) for kind in ("faction", "place", "team", "region", "piece"))
        return next(filter(None, found), None)

    def attribute(self, holder: Value, name: str) -> Value:
        if isinstance(holder, str):
            holder = self.find("place", holder) or self.find("faction", holder) or NOBODY
        if is_nothing(holder):
            return NOBODY if name in ("owner", "place", "team", "region") else 0
        if not isinstance(holder, Thing):
            raise Mistake(f"it asks a number for its `{name}`")
        reported = self.scope.names.get(f"{holder.id}.{name}")
        if reported is not None:
            return reported
        counter = self.counters_of(holder).get(name)
        if counter:
            return self.count(holder, counter)
        known = ATTRIBUTES[holder.kind].get(name)
        return known.read(self, holder) if known else self._other(holder, name)

    def _other(self, holder: Thing, name: str) -> Value:
        if name == "name":
            return holder.name
        if holder.kind == "battle":
            return loaded(card_of(self, holder).names.get(name))
        if holder.kind == "faction" and self.rules.purse_for(name) != name:
            return self.attribute(holder, self.rules.purse_for(name))
        return self.fact(holder, name)

    def function(self, name: str, arguments: list[Value], by: Value | None) -> Value:
        self.spend(sum(len(each) for each in arguments if isinstance(each, list)) // 4)
        return FUNCTIONS[name].work(self, *arguments, *(() if by is None else (by,)))

    @property
    def may_roll(self) -> bool:
        return bool(self.scope.reason)

    def roll(self, sides: int, scope: Scope | None = None) -> int:
        scope = scope or self.scope
        if not scope.reason:
            raise Mistake("it rolls dice outside an effect")
        self.spend(ROLL_STEPS)
        return self.game.roll(sides, scope.reason, scope.hushed)


@dataclass(frozen=True)
class Worlds(Mechanism):
    """Carries a rulebook in its ruleset."""

    rules: Rules
    kind: type[World] = World


def world_of(game: AnyGame) -> World:
    world: World | None = game.memo.get(World)
    if world is None:
        worlds = game.mechanism(Worlds)
        world = game.memo[World] = worlds.kind(game, worlds.rules)
    return world


@cache
def attribute_for(name: str) -> str:
    """An umpire's name as a Python field. The last underscore keeps it from any name of ours."""
    return f"{name.replace('-', '_')}_"
