"""The game as formulas see it: its counters, what each name means, and what stands after each dot."""

from dataclasses import dataclass, replace
from functools import cache

from campaigner.core.game import AnyGame
from campaigner.core.ruleset import Mechanism
from campaigner.rulebook.attributes import ATTRIBUTES, NAMES, card_of
from campaigner.rulebook.dependence import might_roll
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.formulas import mentions
from campaigner.rulebook.functions import FUNCTIONS
from campaigner.rulebook.model import Counter
from campaigner.rulebook.parts import Formula, Part
from campaigner.rulebook.rules import Rules
from campaigner.rulebook.situation import Situation
from campaigner.rulebook.state import Stored
from campaigner.rulebook.things import address
from campaigner.rulebook.values import GAME, NOBODY, Mistake, Thing, Unseen, Value, is_nothing, loaded
from campaigner.rulesets.kit.dice import mask_the_dice

ROLL_STEPS = 100
"""What a roll takes out of the budget."""


class World(Situation):
    """House rules subclass it, since their owners, scores and turns are the Python game's."""

    def __init__(self, game: AnyGame, rules: Rules) -> None:
        super().__init__(game, rules)
        self.has_read_a_secret = False
        """In this step."""
        self.secret_keepers: frozenset[str] = frozenset()
        """Whose secrets the effect at hand has read, or hangs on. An empty name is for an unknown keeper."""

    # Counters

    def counters_of(self, holder: Thing) -> dict[str, Counter]:
        return self.rules.counters.get(self.sort_of(holder), {})

    def sort_of(self, holder: Thing) -> str:
        """Its key in `Rules.counters`."""
        piece = self.piece(holder.id) if holder.kind == "piece" else None
        return f"piece/{piece.kind}" if piece else holder.kind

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
        if not counter.secret:
            return
        keeper = self.keeper(holder).id
        if self.game.secrets_hidden and keeper != self.game.viewer:
            raise Unseen(f"the secret {counter.name}")
        self.note_secret_of(keeper)

    def note_secret_of(self, keeper: str) -> None:
        self.has_read_a_secret = True
        self.secret_keepers |= {keeper}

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
        if counter.is_list:
            ids = stored if isinstance(stored, tuple) else ()
            return list(filter(None, (self._held(counter.item, id) for id in ids)))
        return self._held(counter.item, stored if isinstance(stored, str) else "")

    def _held(self, kind: str, id: str) -> Value:
        return id if kind == "word" else self.find(kind, id) or NOBODY

    # For the evaluator

    def value(self, formula: Formula, scope: Scope, word: bool = False) -> Value:
        """The rolls of a formula that uses a secret are secret, even if its result is revealed."""
        if scope.reason and self.rules.secrets and self._uses_a_secret(formula, scope):
            scope = self.hushed(scope, formula)
        return super().value(formula, scope, word)

    def _uses_a_secret(self, formula: Formula, scope: Scope) -> bool:
        used = mentions(formula.text)
        named = (name for name in used if name in self.rules.formulas or name in self.rules.secrets)
        local = self.rules.worked_out_from(scope.secret, revealed=True)
        return not (used.isdisjoint(local) and self.rules.resting_on_secrets.isdisjoint(named))

    def hushed(self, scope: Scope, part: Part) -> Scope:
        """For a part that hangs on a secret. The record shows whether a step rolled, so it always does."""
        if not self.game.secrets_hidden and might_roll(self.rules, part):
            mask_the_dice(self.game)
        return replace(scope, hushed=True)

    def lookup(self, name: str) -> Value | None:
        if name in self.scope.secret:
            self.note_secret_of("")
        if name in self.scope.names:
            return self.scope.names[name]
        if name in self.scope.secret and self.game.secrets_hidden:
            raise Unseen(f"the secret {name}")
        if name in self.rules.numbers:
            return loaded(getattr(self.game.options, attribute_for(name)))
        if name in self.rules.formulas:
            return self.value(self.rules.formulas[name], self.scope)
        if name in NAMES:
            return NAMES[name].read(self, GAME)
        if name in self.rules.bare_words:
            return name
        return self.named(name)

    def attribute(self, holder: Value, name: str) -> Value:
        if type(holder) is not Thing:
            holder = self._as_holder(holder, name)
        reported = self.scope.names.get(f"{holder.id}.{name}") if holder.kind == "faction" else None
        if reported is not None:
            return reported
        if not holder.id:
            return self._of_nobody(name)
        counter = self.counters_of(holder).get(name)
        if counter:
            return self.count(holder, counter)
        known = ATTRIBUTES[holder.kind].get(name)
        return known.read(self, holder) if known else self._other(holder, name)

    def _as_holder(self, value: Value, name: str) -> Thing:
        if isinstance(value, str):
            return self.find("place", value) or self.find("faction", value) or NOBODY
        if is_nothing(value):
            return NOBODY
        raise Mistake(f"it asks a number for its `{name}`")

    def _of_nobody(self, name: str) -> Value:
        if name == "name":
            return NOBODY
        types = [known[name].type for known in ATTRIBUTES.values() if name in known]
        types += [each.holds for each in self.rules.all_counters if each.name == name and each.holds]
        if not types or types[0] == "number":
            return 0
        return [] if types[0].endswith("s") else NOBODY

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
        world = worlds.kind(game, worlds.rules)
        game.memo[World] = world
    return world


@cache
def attribute_for(name: str) -> str:
    """An umpire's name as a Python field. The last underscore keeps it from any name of ours."""
    return f"{name.replace('-', '_')}_"
