"""What stays fixed in a campaign: who plays, which places there are, and how they join."""

from functools import cached_property

from msgspec import field

from campaigner.core.data import Data, Json


class Faction(Data):
    """A side on the board, whether or not anybody plays it."""

    id: str
    name: str
    colour: str
    short: str = ""
    """The name in running prose, such as "the Danes". Defaults to `name`."""
    letter: str = ""
    """One or two letters for its shield, so that owners can be told without colour."""
    aliases: tuple[str, ...] = ()
    playable: bool = True
    """False for a power that owns land but never takes a seat."""
    traits: dict[str, Json] = field(default_factory=dict)
    """Whatever else the places file says of it, for the ruleset to read."""


class Province(Data):
    """A place on land that can be owned."""

    id: str
    name: str
    owner: str | None = None
    """At the opening."""
    region: str = ""
    coastal: bool = False
    borders: tuple[str, ...] = ()
    """Provinces reached by land, road or strait."""
    sea_routes: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    traits: dict[str, Json] = field(default_factory=dict)


class Sea(Data):
    """A zone that fleets move through."""

    id: str
    name: str
    borders: tuple[str, ...] = ()
    coasts: tuple[str, ...] = ()
    traits: dict[str, Json] = field(default_factory=dict)


# Compared by identity, so that what is worked out from one board can be cached.
class Board(Data, dict=True, eq=False):
    """The factions, provinces and seas, and which of them touch."""

    factions: tuple[Faction, ...]
    provinces: tuple[Province, ...]
    seas: tuple[Sea, ...] = ()

    @cached_property
    def faction(self) -> dict[str, Faction]:
        return {faction.id: faction for faction in self.factions}

    @cached_property
    def province(self) -> dict[str, Province]:
        return {province.id: province for province in self.provinces}

    @cached_property
    def sea(self) -> dict[str, Sea]:
        return {sea.id: sea for sea in self.seas}

    @cached_property
    def seats(self) -> tuple[str, ...]:
        return tuple(faction.id for faction in self.factions if faction.playable)

    @cached_property
    def _senders(self) -> dict[str | None, str]:
        others: dict[str | None, str] = {None: "the independents", "umpire": "the umpire"}
        return others | {faction.id: faction.short or faction.name for faction in self.factions}

    @cached_property
    def _places(self) -> dict[str, str]:
        return {sea.id: sea.name for sea in self.seas} | {each.id: each.name for each in self.provinces}

    def who(self, sender: str | None) -> str:
        """A faction, stand-in or the umpire, as a sentence would name them."""
        return self._senders.get(sender) or sender or ""

    def where(self, place: str) -> str:
        return self._places.get(place, place)
