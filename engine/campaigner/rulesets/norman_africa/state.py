"""The position and the house rules, and the questions that every rule asks of them."""

from typing import Annotated, Literal

from msgspec import Meta, field

from campaigner.contract import Data, Game, about
from campaigner.rulesets.kit.battles import Battle, BattleDays, ConfirmDays, Fought
from campaigner.rulesets.kit.turns import Turn, TurnOptions
from campaigner.rulesets.norman_africa.reports import Report

NORMANS = "normans"
ARABS = "arabs"
ALMOHADS = "almohads"
SIDES = (NORMANS, ARABS)
SICILY = "sicily"
TUNIS = "tunis"
LAST_LANDING = 4
INVASION = 5

Banner = Literal["norman", "arab", "almohad"]
"""Who controls a city or makes an attack. One player leads both Arabs and Almohads."""
Troops = Literal["norman", "vassal", "arab", "almohad"]
FACTIONS: dict[Banner, str] = {"norman": NORMANS, "arab": ARABS, "almohad": ALMOHADS}


class Options(TurnOptions):
    turns: Annotated[int, Meta(ge=1, le=100), about("The turn after which the campaign ends")] = 10
    unused_initiative_passes: Annotated[
        bool, about("An initiative point that is not used goes to the other side")
    ] = True
    diplomacy_roll: Annotated[int, Meta(ge=0, le=8), about("The highest d8 that wins a city over")] = 3
    norman_diplomacy: Annotated[int, Meta(ge=0, le=8), about("Added to `diplomacy-roll` for the Normans")] = 0
    battles: Fought = "table"
    battle_days: BattleDays = 14
    confirm_days: ConfirmDays = 4


class Army(Data):
    name: str
    at: str
    """Its home, even while it is out on an attack."""
    afloat: bool = False
    """From when it sails until the fighting is over, it neither guards its port nor falls with it."""


class Expedition(Data):
    """An attack, from its declaration until it takes the city or goes home."""

    banner: Banner
    source: str
    target: str
    stage: Literal["declared", "drawn", "siege"]
    since: int
    """The turn in which it reached this stage."""
    army: str | None = None
    by_sea: bool = False
    relief: bool = False
    holds_point: bool = True
    """False for a siege whose initiative point was taken by a guarantee."""
    against: Troops | None = None
    """Whom it met in its latest battle."""

    @property
    def side(self) -> str:
        return side_of(self.banner)


class Embassy(Data):
    """A diplomacy roll, earned by taking a city."""

    banner: Banner
    city: str


class State(Data):
    control: dict[str, Banner]
    initiative: dict[str, int]
    """Each side's points, free or in use."""
    armies: list[Army]
    fleets: int
    expeditions: list[Expedition] = field(default_factory=list)
    unused: dict[str, int] = field(default_factory=dict)
    """The points that each side left free when its phase closed."""
    embassies: list[Embassy] = field(default_factory=list)
    unrest: Literal["quiet", "offered", "spent"] = "quiet"
    revolt: str | None = None
    """Where the revolt marker is."""
    turn: Turn = field(default_factory=Turn)
    battles: list[Battle[Report]] = field(default_factory=list)


Africa = Game[State, Options]


def side_of(troops: Troops) -> str:
    return NORMANS if troops in ("norman", "vassal") else ARABS


def enemy(side: str) -> str:
    return ARABS if side == NORMANS else NORMANS


def called(game: Africa, troops: Troops) -> str:
    return "the Normans' vassals" if troops == "vassal" else game.who(FACTIONS[troops])


def concerning(troops: Troops) -> tuple[str, ...]:
    """An event's factions: both sides, and first the one whose troops acted."""
    actor = NORMANS if troops == "vassal" else FACTIONS[troops]
    return (actor, *(side for side in SIDES if side != actor))


def banner_at(game: Africa, place: str) -> Banner:
    """For any place: a city, Sicily or an Almohad square."""
    return game.state.control.get(place) or ("norman" if place == SICILY else "almohad")


def owner(game: Africa, place: str) -> str:
    return side_of(banner_at(game, place))


def cities(game: Africa, side: str) -> list[str]:
    return [city for city, banner in game.state.control.items() if side_of(banner) == side]


def points(game: Africa, city: str) -> int:
    return int(game.board.province[city].traits["points"])


def neighbours(game: Africa, place: str) -> list[str]:
    """The cities one road away."""
    return [other for other in game.board.province[place].borders if other in game.state.control]


def walls(city: str) -> int:
    """What a city adds to the die, in a siege and in diplomacy."""
    return 1 if city == TUNIS else 0


def siege_of(game: Africa, city: str) -> Expedition | None:
    return next((e for e in game.state.expeditions if e.target == city and e.stage == "siege"), None)


def assault_on(game: Africa, city: str) -> Expedition | None:
    """The attack or relief that has a battle still to fight there."""
    return next((e for e in game.state.expeditions if e.target == city and e.stage != "siege"), None)


def under_attack(game: Africa, city: str) -> bool:
    return any(expedition.target == city for expedition in game.state.expeditions)


def idle_armies(game: Africa, place: str | None = None) -> list[Army]:
    out = [expedition.army for expedition in game.state.expeditions]
    return [army for army in game.state.armies if army.name not in out and place in (None, army.at)]


def free_fleets(game: Africa) -> int:
    return game.state.fleets - sum(expedition.by_sea for expedition in game.state.expeditions)


def garrisoned(game: Africa, city: str) -> bool:
    return any(army.at == city and not army.afloat for army in game.state.armies)


def held_by_vassals(game: Africa, city: str) -> bool:
    return game.state.control.get(city) == "norman" and not garrisoned(game, city)
