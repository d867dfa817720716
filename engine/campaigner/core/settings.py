"""What `campaign.yaml` says."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from campaigner.core.board import Board
from campaigner.core.data import Data, Json
from campaigner.core.fields import Deadline, FactionId, Line, Moment, Name, Prose, about, also, shaped
from campaigner.core.words import slug

UMPIRE = "umpire"
"""The umpire's name as a sender."""
RULES = "rules.yaml"
DiceKind = Literal["chain", "drand", "lotto", "table"]
Login = Annotated[str, shaped(r"^[A-Za-z0-9][A-Za-z0-9_-]{0,38}$", "octocat")]


class Person(Data):
    name: Line | None = None
    github: Annotated[Login | None, also("login")] = None

    @property
    def called(self) -> str:
        return self.name or self.github or "unnamed"

    def is_login(self, login: str) -> bool:
        return self.github is not None and self.github.casefold() == login.casefold()


BOT = Person("a bot")
People = tuple[Annotated[Person, Meta(extra_json_schema={"x-bare": ["github", "name"]})], ...]


class Options(Data, omit_defaults=False):
    """House rules. Each ruleset adds its own."""

    fog: Annotated[bool, about("Keep the game's secrets, if it has any")] = True

    fixed: ClassVar[tuple[str, ...]] = ("fog",)
    """Options that cannot change once the campaign has begun."""
    from_rulebook: ClassVar[tuple[str, ...]] = ()
    """Those whose usual values are in the campaign's own rulebook, and so are not written out again."""


class StoredRules(Data):
    """A campaign's rulebook, as it was read and checked."""

    book: Json
    house: bool = False
    """Whether it adds to the `ruleset`, and is not the whole game."""


# Compared by identity, so that what is worked out from one set of settings can be cached.
class Settings(Data, eq=False):
    """A campaign's settings, from `campaign.yaml` and the files beside it."""

    title: Line
    ruleset: Name
    start: Moment
    end: Deadline | None = None
    dice: DiceKind = "chain"
    umpires: Annotated[People, also("umpire")] = ()
    players: dict[FactionId, People] = field(default_factory=dict)
    bots: Annotated[tuple[FactionId, ...], about("Factions that a bot plays")] = ()
    stand_ins: Annotated[People, about("Commanders with no faction of their own")] = ()
    vacant: Annotated[Literal["umpire", "protected"], about("What becomes of an empty seat")] = "umpire"
    options: dict[str, Json] = field(default_factory=dict)
    house_rules: Prose | None = None
    repository: Annotated[str, shaped(r"^[\w.-]+/[\w.-]+$", "owner/name")] | None = None
    auto_merge: bool = False
    grace: Annotated[int, Meta(ge=0, le=336), about("Hours that the clock waits for a merge")] = 48
    relay_hours: Annotated[int, Meta(ge=0, le=168), about("Hours that an order's `sent` may reach back")] = 0
    relays: tuple[Annotated[str, shaped(r"^https?://\S+$", "https://api.drand.sh")], ...] = ()

    # These come from files beside campaign.yaml.
    board: Board | None = None
    tables: dict[str, Json] = field(default_factory=dict)
    rules: StoredRules | None = None

    @property
    def stand_in_seats(self) -> dict[str, Person]:
        """Stand-ins by the name of their order folder."""
        return {slug(person.github or person.called): person for person in self.stand_ins}

    def people(self, sender: str) -> tuple[Person, ...]:
        if sender == UMPIRE:
            return self.umpires
        if sender in self.bots:
            return (BOT,)
        stand_in = self.stand_in_seats.get(sender)
        if stand_in:
            return (stand_in,)
        return self.players.get(sender, ())

    def plays(self, login: str, sender: str) -> bool:
        return any(person.is_login(login) for person in self.people(sender))
