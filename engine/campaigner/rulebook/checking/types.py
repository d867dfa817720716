"""The types of formulas, and what a map or a Python game adds to a rulebook's names."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum

from campaigner.core.board import Board
from campaigner.core.data import Json
from campaigner.core.words import a, slug
from campaigner.rulebook.model import Counter
from campaigner.rulebook.parts import Asked
from campaigner.rulebook.things import things_on

THINGS = ("faction", "place", "piece", "team", "region")


class Secrecy(IntEnum):
    NONE = 0
    OWN = 1
    """Known to the faction that the formula is worked out for."""
    RIVALS = 2


@dataclass(frozen=True)
class Secret:
    """The deepest that a formula uses."""

    level: Secrecy = Secrecy.NONE
    name: str = ""
    through: str = ""
    """The named formula that it stands in, if any."""


@dataclass(frozen=True)
class Type:
    kind: str
    """`number`, `text`, a kind of thing, or `any` if it cannot be told."""
    many: bool = False
    among: frozenset[str] = frozenset()
    """The words that it can be, if they are known."""
    literal: str | None = None
    own: bool = False
    """Whether it is certain to be the faction's own, so that its secrets are too."""
    secrecy: Secrecy = Secrecy.NONE
    zero_for_no: bool = field(default=False, compare=False)
    """Whether it is 0, and not a no, where there is none of it. A counter is."""

    @classmethod
    def named(cls, name: str) -> "Type":
        return cls(name.removesuffix("s"), name.endswith("s"))

    @property
    def item(self) -> "Type":
        return replace(self, many=False)

    def __str__(self) -> str:
        if self.many:
            return "a list" if self.kind == "any" else f"a list of {self.kind}s"
        return {"text": "text", "game": "the game"}.get(self.kind) or a(self.kind)


ANY = Type("any")
LIST = Type("any", many=True)
NUMBER = Type("number")
TEXT = Type("text")
FACTION = Type("faction")
FACTIONS = Type("faction", many=True)
PLACE = Type("place")
ME = Type("faction", own=True)
Names = dict[str, Type]


def of_counter(counter: Counter) -> Type:
    return Type.named(counter.holds.replace("word", "text")) if counter.holds else NUMBER


def of_field(asked: Asked) -> Type:
    special = {"path": Type("place", True), "yes-no": NUMBER, "piece": Type("piece", own=True)}
    if asked.kind == "choice":
        return NUMBER if asked.is_among_numbers else Type("text", among=frozenset(asked.type))
    return special.get(asked.kind) or Type.named(asked.kind)


def of_values(values: Collection[Json]) -> Type:
    """Of a trait, or of a game's fact, going by all the values that it has."""
    seen = [value for value in values if value is not None]
    if seen and all(isinstance(value, int | float) for value in seen):
        return replace(NUMBER, zero_for_no=not all(isinstance(value, bool) for value in values))
    if seen and all(isinstance(value, str) for value in seen):
        return Type("text", among=frozenset(map(slug, seen)))
    return ANY


def of_all(holders: Iterable[Mapping[str, Json]]) -> Names:
    facts = [{slug(name): value for name, value in holder.items()} for holder in holders]
    names = dict.fromkeys(name for some in facts for name in some)
    return {name: of_values([some.get(name) for some in facts]) for name in names}


@dataclass(frozen=True)
class Setting:
    """What a rulebook is checked against."""

    board: Board | None = None
    """Without one, any trait may exist."""
    facts: Mapping[str, Names] = field(default_factory=dict)
    """By `faction`, `place` or `game`: the traits, and a Python game's public facts."""
    adjustable: Mapping[str, Collection[str]] = field(default_factory=dict)
    """Likewise: those that effects can change."""
    phases: Collection[str] = ()
    """A Python game's."""
    options: Collection[str] = ()
    """A Python game's."""
    orders: Mapping[str, Names] = field(default_factory=dict)
    """A Python game's, with their fields."""

    @classmethod
    def on(cls, board: Board | None) -> "Setting":
        traits = things_on(board).traits.items() if board else ()
        facts = {
            kind: of_all(some for thing, some in traits if thing.kind == kind)
            for kind in ("faction", "place")
        }
        facts["place"].setdefault("terrain", TEXT)
        return cls(board, facts)


@dataclass
class Site:
    """Where a formula stands: the names that it has, and what it may do."""

    names: Names
    what: str
    """As in "`needs`", for messages."""
    dice: bool = False
    secrets: Secrecy = Secrecy.NONE
    """The most that it may use."""
    open: bool = False
    """Whether names that it lacks may yet be supplied, as for a procedure that nothing uses."""
    instead_of_me: str = "name the faction, or give the trigger a line `each: me in factions`"
    instead_of_dice: str = "roll in an effect, and keep the result in a counter"

    def adding(self, names: Names) -> "Site":
        return replace(self, names=self.names | names)


@dataclass
class Flow:
    """What is known at one point of a list of effects."""

    names: Names
    hushed: int = 0
    """The line of the secret that decides whether these effects happen, if one does."""
    open: bool = False

    def site(self, what: str, secrets: Secrecy = Secrecy.NONE) -> Site:
        return Site(self.names, what, True, secrets, self.open)

    def secretly(self) -> Site:
        return self.site("this", Secrecy.RIVALS)

    def under(self, found: Type, line: int) -> "Flow":
        """For the effects that hang on a formula."""
        return self if self.hushed or not found.secrecy else replace(self, hushed=line or 1)
