"""Combat Strength: of a unit, and of one side in a battle, line by line. Nothing here changes the game."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.building import fortification
from campaigner.rulesets.mapgame.catalogue import (
    STATS,
    Catalogue,
    Engine,
    Regiment,
    Ship,
    Sources,
    Unit,
    catalogue,
)
from campaigner.rulesets.mapgame.modifiers import Exact, Measures, Modifiers, Stat, shown, signed
from campaigner.rulesets.mapgame.nations import local, modifiers, national, owner
from campaigner.rulesets.mapgame.state import Action, Force, Realm, Stance

TACTICS = 3
BEATS = {"charge": "skirmish", "skirmish": "brace", "brace": "charge"}
MASSACRE = 10_000
"""Losses so great that only a general who spares everyone brings them to nothing."""
Posts = Counter[tuple[str, str]]
"""Numbers of units, by force and type."""


class Worth(NamedTuple):
    stat: str
    best: Exact
    flat: Exact = 0

    @property
    def total(self) -> Exact:
        return self.best + self.flat

    def __str__(self) -> str:
        stat = f"{self.stat.title()} {shown(self.best)}"
        return f"({stat} + {shown(self.flat)})" if self.flat else stat


@lru_cache(maxsize=8192)
def _worth(known: Catalogue, sources: Sources, id: str, occasion: frozenset[str]) -> Worth:
    unit = known.units[id]
    bonuses = known.modifiers(sources)
    piece = unit.piece
    tags = unit.tags | occasion
    stats: Mapping[Stat, int] = {}
    if isinstance(piece, Engine):
        breaching = "walls" in occasion and piece.breach > piece.smite
        return Worth("breach", piece.breach) if breaching else Worth("smite", piece.smite)
    if isinstance(piece, Ship):
        stats = {"assault": piece.assault, "manoeuvre": piece.manoeuvre}
    elif isinstance(piece, Regiment):
        stats = dict(zip(STATS, piece.stats, strict=True))
    values = {stat: bonuses.value(stat, base, tags) for stat, base in stats.items()}
    best = max(values, key=values.__getitem__)
    return Worth(best, values[best], bonuses.value("strength", 0, tags))


def terrain(game: Realm, place: str) -> str:
    known = game.board.province.get(place) or game.board.sea[place]
    return str(known.traits["terrain"])


@dataclass
class Side:
    game: Realm
    at: str
    action: Action
    attacking: bool
    nations: Sequence[str]
    """The leading one comes first."""
    forces: list[Force]

    @cached_property
    def leader(self) -> Force | None:
        """The leading nation's largest army that has a general."""
        led = (f for f in self.by_rank if f.owner == self.nations[0] and forces.general(self.game, f))
        return next(led, None)

    @cached_property
    def by_rank(self) -> list[Force]:
        game = self.game
        return sorted(self.forces, key=lambda f: (f.owner != self.nations[0], -forces.size(game, f), f.id))

    @cached_property
    def at_home(self) -> bool:
        """Whether the province's buildings help it."""
        return owner(self.game, self.at) in self.nations and not self.game.state.provinces[self.at].fallen

    @cached_property
    def tags(self) -> frozenset[str]:
        holds = {
            "attacking": self.attacking,
            "defending": not self.attacking,
            "climbing": self.attacking or self.game.options.mountains == "both-sides",
            "holding": self.at_home and not self.attacking,
            "walls": self.action == "assault",
            "led": self.leader is not None,
            "invoked": self.leader is not None and self.leader.intent.invoke,
            "allied": len({force.owner for force in self.forces}) > 1,
        }
        return frozenset(tag for tag in holds if holds[tag])

    @cached_property
    def _command(self) -> Sources:
        return forces.command(self.game, self.leader) if self.leader else ()

    @cached_property
    def modifiers(self) -> Modifiers:
        """Those that act on the side as a whole."""
        buildings = local(self.game, self.at) if self.at_home else ()
        return modifiers(self.game, self.nations[0], self._command, buildings)

    def figure(self, stat: Stat, base: int = 0) -> int:
        return math.floor(self.modifiers.value(stat, base, self.tags))

    @property
    def immortal(self) -> bool:
        """Whether nothing in this battle can kill its units, as under an invoked Warpriest."""
        return self.numbers > 0 and self.figure("unbeatable") > 0

    @property
    def spared(self) -> bool:
        """Whether none of its units dies once the battle is decided, as under an invoked Hospitaler."""
        return self.action != "sea" and self.figure("losses", MASSACRE) == 0

    def posts(self, *kinds: str) -> Iterator[tuple[Force, Unit, int]]:
        for force in self.forces:
            yield from ((force, unit, count) for unit, count in forces.pieces(self.game, force, *kinds))

    @property
    def numbers(self) -> int:
        """Its regiments, or its ships."""
        return sum(count for _, _, count in self.posts("regiment", "ship"))

    def worth(self, force: Force, unit: Unit) -> Worth:
        sources: Sources = (("terrain", terrain(self.game, self.at), 1),)
        if unit.kind == "regiment":
            sources += national(self.game, force.owner) + self._command
        return _worth(catalogue(self.game), sources, unit.id, self.tags)

    def front(self) -> list[tuple[Force, Unit, int]]:
        return [post for post in self.posts("regiment") if not post[1].backline]

    def unscreened(self, enemy: "Side") -> Posts:
        """The weakest of the backline, where the front is too thin to cover it all."""
        back = [post for post in self.posts("regiment", "engine") if post[1].backline]
        behind = sum(count for _, _, count in back)
        if not behind:
            return Posts()
        screen: Exact = 0
        for force, unit, count in self.front():
            assert isinstance(unit.piece, Regiment)
            formation = unit.piece.stats[STATS.index("formation")]
            bonuses = modifiers(self.game, force.owner, self._command)
            screen += count * bonuses.value("formation", formation, unit.tags)
        exposed = min(behind, math.floor(behind - screen) + 1, sum(count for _, _, count in enemy.front()))
        back.sort(key=lambda post: (self.worth(post[0], post[1]).total, post[1].id, post[0].id))
        return take(back, exposed)

    @property
    def stance(self) -> Stance | None:
        return next((force.intent.stance for force in self.by_rank if force.intent.stance), None)

    def tactics(self, enemy: "Side") -> Iterator[tuple[str, Exact]]:
        verdicts = [f.intent.verdict for f in self.by_rank if f.intent.plan and f.intent.verdict is not None]
        ours = self.stance
        theirs = enemy.stance
        if verdicts:
            yield "The umpire's verdict on the plan", verdicts[0]
        elif ours and theirs and ours != theirs:
            yield f"Tactics: {ours} against {theirs}", TACTICS if BEATS[ours] == theirs else -TACTICS

    def walls(self, stat: Stat) -> list[tuple[str, Exact]]:
        """What the fortification gives, as its owner built it."""
        fort = fortification(self.game, self.at)
        if fort is None or self.attacking or self.action != "assault":
            return []
        masonry = modifiers(self.game, owner(self.game, self.at), local(self.game, self.at))
        return list(masonry.itemised(stat, self.tags, {"fortification-level": fort.level}))

    @property
    def threshold(self) -> int:
        """The greatest defeat that only puts it under siege."""
        return math.floor(sum(figure for _, figure in self.walls("threshold")))

    def bonuses(self, enemy: "Side", regiments: int) -> Iterator[tuple[str, Exact]]:
        fort = fortification(self.game, self.at)
        per: Measures = {"regiment": regiments, "fortification-level": fort.level if fort else 0}
        yield from self.modifiers.itemised("fleet" if self.action == "sea" else "army", self.tags, per)
        yield from self.walls("walls")
        blessing = self.game.state.provinces[self.at].blessing if self.at_home else None
        if blessing:
            yield "The Church's blessing", blessing.strength
        yield from self.tactics(enemy)


def take(posts: Sequence[tuple[Force, Unit, int]], most: int) -> Posts:
    """The first so many units."""
    taken = Posts()
    for force, unit, count in posts:
        number = min(count, most - taken.total())
        if number > 0:
            taken[force.id, unit.id] = number
    return taken


@dataclass(frozen=True)
class Sum:
    """A side's Combat Strength."""

    units: list[tuple[Force, Unit, int, Worth]]
    bonuses: list[tuple[str, Exact]]
    percents: list[tuple[str, Exact]]

    @property
    def numbers(self) -> int:
        return sum(count for _, unit, count, _ in self.units if unit.kind != "engine")

    @cached_property
    def subtotal(self) -> Exact:
        return sum(count * worth.total for _, _, count, worth in self.units) + sum(n for _, n in self.bonuses)

    @cached_property
    def exact(self) -> Exact:
        percent = sum(percent for _, percent in self.percents)
        return self.subtotal * (1 + Fraction(percent, 100)) if percent else self.subtotal

    @property
    def total(self) -> int:
        return max(math.floor(self.exact), 0)

    def lines(self) -> Iterator[tuple[str, str]]:
        for _, unit, count, worth in self.units:
            yield unit.counted(count), f"{count} × {worth} = {shown(count * worth.total)}"
        for name, bonus in self.bonuses:
            yield name, signed(bonus)
        for name, percent in self.percents:
            more = Fraction(self.subtotal * percent, 100)
            yield name, f"{signed(percent)}% of {shown(self.subtotal)} = {shown(more)}"
        rounded = f" (from {shown(self.exact)})" if self.exact != self.total else ""
        yield "Combat Strength", f"{self.total}{rounded}"


def add_up(side: Side, enemy: Side, absent: Posts) -> Sum:
    posts = [
        (f, unit, count - absent[f.id, unit.id])
        for f, unit, count in side.posts("regiment", "ship", "engine")
    ]
    regiments = sum(count for _, unit, count in posts if unit.kind != "engine")
    # Engines need regiments to work them.
    units = [
        (force, unit, count, side.worth(force, unit)) for force, unit, count in posts if count and regiments
    ]
    bonuses = list(side.bonuses(enemy, regiments)) if regiments or side.walls("walls") else []
    return Sum(units, bonuses, list(side.modifiers.itemised("army-percent", side.tags)))


def lined_up(
    game: Realm, at: str, action: Action, attacking: bool, armies: list[Force], host: str | None
) -> Side:
    """A side led by its largest army. `host` is the province's owner, if this is the owner's side."""
    largest = sorted(armies, key=lambda force: (-forces.size(game, force), force.id))
    nations = dict.fromkeys([*(force.owner for force in largest), *([host] if host else [])])
    return Side(game, at, action, attacking, list(nations), armies)


def worth_in(game: Realm, nation: str, unit: Unit, province: str) -> Worth:
    """Of one unit defending a province, with no general."""
    lone = Force("", nation, province, {})
    return Side(game, province, "field", False, [nation], [lone]).worth(lone, unit)
