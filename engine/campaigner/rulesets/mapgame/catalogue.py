"""Everything that can be raised, built or learnt, as a campaign's tables have it."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, TypeVar

from msgspec import Meta

from campaigner.contract import AnyGame, AnyRuleset, Data, Line, Settings, counted, listed, slug
from campaigner.rulesets.kit.files import among, data_table
from campaigner.rulesets.mapgame.modifiers import Modifiers, Source, Stat

Small = Annotated[int, Meta(ge=0, le=1000)]
Gold = Annotated[int, Meta(ge=1, le=100_000)]
Race = Annotated[str, among("in the table of races", tables=["races"])]
BuildingId = Annotated[str, among("in the table of buildings", tables=["buildings"])]
SettlementId = Annotated[str, among("in the table of settlements", tables=["settlements"])]
Tree = Literal["economy", "military", "diplomacy"]
TREES: tuple[Tree, ...] = ("economy", "military", "diplomacy")
STATS: tuple[Stat, ...] = ("smite", "shock", "manoeuvre", "formation", "ambush")
HIRED = "mercenary-"
"""Starts the name under which a force counts its mercenaries of one type."""
MERCENARY_RATE = 2
_RANKS = ("general", "regiment", "ship", "engine")


class Piece(Source, kw_only=True):
    """A type of regiment, ship, engine or general."""

    cost: Gold
    upkeep: Small = 0
    plural: str = ""
    locked: bool = False
    races: tuple[Race, ...] = ()
    tags: tuple[str, ...] = ()

    kind: ClassVar[str]


class Regiment(Piece, kw_only=True):
    arm: Literal["infantry", "archers", "cavalry"]
    stats: tuple[Small, Small, Small, Small, Small]

    kind = "regiment"


class Ship(Piece, kw_only=True):
    assault: Small
    manoeuvre: Small
    carries: Small = 0

    kind = "ship"


class Engine(Piece, kw_only=True):
    smite: Small
    breach: Small

    kind = "engine"


class General(Piece, kw_only=True):
    school: Literal["captain", "wizard", "preacher"]
    rest: Small = 0

    kind = "general"


class Building(Source, kw_only=True):
    cost: Gold
    seaside: bool = False
    repeats: bool = False
    level: Small = 0
    upgrade: BuildingId | None = None


class Settlement(Data):
    name: Line
    cost: Gold
    slots: Small
    manpower: Small
    regal_points: Small = 0
    upgrade: SettlementId | None = None


class Perk(Source, kw_only=True):
    rank: Small
    supplied: bool = False


class Group(Data):
    name: Line
    tree: Tree
    perks: dict[str, Perk]


_KINDS: dict[str, Any] = {
    "regiments": dict[str, Regiment],
    "ships": dict[str, Ship],
    "engines": dict[str, Engine],
    "generals": dict[str, General],
    "buildings": dict[str, Building],
    "settlements": dict[str, Settlement],
    "races": dict[str, Source],
    "terrain": dict[str, Source],
    "research": dict[Tree, Source],
    "ideas": dict[str, Group],
}
TABLES = [data_table(Path(__file__).parent / "tables" / f"{name}.yaml", of) for name, of in _KINDS.items()]


class Unit(NamedTuple):
    """A piece as a force holds it: mercenaries are counted apart from their type's own levies."""

    id: str
    piece: Piece
    hired: bool
    tags: frozenset[str]

    @property
    def kind(self) -> str:
        return self.piece.kind

    @property
    def cost(self) -> int:
        return self.piece.cost * (MERCENARY_RATE if self.hired else 1)

    @property
    def upkeep(self) -> int:
        return self.piece.upkeep * (MERCENARY_RATE if self.hired else 1)

    @property
    def backline(self) -> bool:
        return self.kind == "engine" or "archers" in self.tags

    @property
    def cheapness(self) -> tuple[int, str]:
        return self.cost, self.id

    @property
    def name(self) -> str:
        return "mercenary " * self.hired + self.piece.name

    def counted(self, count: int) -> str:
        return counted(count, self.name, self.piece.plural and "mercenary " * self.hired + self.piece.plural)


def _unit(id: str, piece: Piece, hired: bool = False) -> Unit:
    tags = {id, piece.kind, *piece.tags}
    if isinstance(piece, Regiment):
        tags |= {piece.arm, "mercenary" if hired else "levy"}
    elif isinstance(piece, General):
        tags.add(piece.school)
    return Unit(HIRED * hired + id, piece, hired, frozenset(tags))


T = TypeVar("T")


class _Entries(dict[str, T]):
    """What an umpire has added to a table and later taken out stays on the board, but does nothing."""

    def __init__(self, entries: Mapping[str, T], inert: Callable[[str], T]) -> None:
        super().__init__(entries)
        self._inert = inert

    def __missing__(self, id: str) -> T:
        return self._inert(id)


Sources = tuple[tuple[str, str, int], ...]
"""A table, an entry in it, and how many times it counts."""


class Catalogue:
    def __init__(self, tables: Mapping[str, Any], supplied_perks: bool) -> None:
        kinds = ("regiments", "ships", "engines", "generals")
        self.types = {id: _unit(id, piece) for kind in kinds for id, piece in tables[kind].items()}
        hired = {HIRED + id: _unit(id, piece, hired=True) for id, piece in tables["regiments"].items()}
        self.units = _Entries(
            self.types | hired, lambda id: _unit(id, Engine(name=id, cost=1, smite=0, breach=0))
        )
        self.buildings = _Entries[Building](tables["buildings"], lambda id: Building(name=id, cost=1))
        self.settlements = _Entries[Settlement](tables["settlements"], lambda id: Settlement(id, 1, 0, 0))
        self.races: dict[str, Source] = tables["races"]
        self.terrain: dict[str, Source] = tables["terrain"]
        self.research: dict[Tree, Source] = tables["research"]
        self.groups: dict[str, Group] = tables["ideas"]
        self.perks = {
            id: sorted(
                (perk for perk in group.perks.values() if supplied_perks or not perk.supplied),
                key=lambda perk: (perk.rank, perk.name),
            )
            for id, group in self.groups.items()
        }
        self._tables = tables
        self._spellings = {
            slug(name).removesuffix("-general"): unit
            for unit in self.units.values()
            for name in (unit.counted(2).removeprefix("2 "), unit.name, unit.id)
        }
        self.modifiers = lru_cache(maxsize=2048)(self._modifiers)

    def _modifiers(self, sources: Sources) -> Modifiers:
        found: list[tuple[Source, int]] = []
        for table, id, count in sources:
            if table == "ideas":
                found += [(perk, 1) for perk in self.perks.get(id, [])[:count]]
            elif id in self._tables[table]:
                found.append((self._tables[table][id], count))
        return Modifiers(found)

    def named(self, typed: str) -> Unit | None:
        """`spearmen` is `spearman`, and `mage` is `mage-general`."""
        return self._spellings.get(typed.removesuffix("-general"))

    def list_units(self, units: Mapping[str, int]) -> str:
        """The general, the nation's own regiments, mercenaries, then engines."""
        ranked = sorted((self.units[id] for id in units), key=lambda u: (_RANKS.index(u.kind), u.hired, u.id))
        return listed(unit.counted(units[unit.id]) for unit in ranked) if ranked else "nothing"


@cache
def printed() -> Catalogue:
    """The tables as they ship."""
    return Catalogue({table.name: table.default() for table in TABLES}, supplied_perks=True)


@lru_cache(maxsize=16)
def _catalogue(ruleset: AnyRuleset, settings: Settings) -> Catalogue:
    terms = ruleset.terms(settings)
    if not terms.tables and terms.options.supplied_perks:
        return printed()
    tables = {table.name: terms.tables.get(table.name) or table.default() for table in TABLES}
    return Catalogue(tables, terms.options.supplied_perks)


def catalogue(game: AnyGame) -> Catalogue:
    return _catalogue(game.ruleset, game.settings)
