"""Everything that changes in play. `fog.py` says which parts are secret."""

from typing import Literal, get_args

from msgspec import field

from campaigner.contract import Data, Game, Held
from campaigner.rulesets.italian_wars.options import Options
from campaigner.rulesets.italian_wars.reports import Report
from campaigner.rulesets.italian_wars.troops import Kind
from campaigner.rulesets.kit.battles import Battle, Side
from campaigner.rulesets.kit.treaties import Relations
from campaigner.rulesets.kit.turns import Turn

Season = Literal["spring", "summer", "autumn", "winter"]
Stance = Literal["hold", "engage", "attack"]
PlotKind = Literal["spy", "assassination", "poison", "marriage", "excommunication"]

SEASONS: tuple[Season, ...] = get_args(Season)

FLORENCE = "florence"
VENICE = "venice"
PAPACY = "papacy"
MILAN = "milan"
FRANCE = "france"
EMPIRE = "empire"
SPAIN = "spain"
POWERS = (FRANCE, EMPIRE, SPAIN)


class Unit(Data):
    owner: str | None
    kind: Kind
    strength: int
    post: str
    """Its army, or the region of its owner's that it garrisons."""
    hired: bool = False


class Engineer(Data):
    owner: str
    post: str
    bonus: int
    personality: bool = False
    """Everyone has heard of a personality."""
    promoted: bool = False
    known_to: list[str] = field(default_factory=list)
    """The rivals who have seen him in battle or through a spy."""


class Army(Data):
    """Named after its commander or its great power. Leaderless troops abroad make one that cannot march."""

    owner: str
    at: str
    stance: Stance = "hold"
    besieging: bool = False
    route: list[str] = field(default_factory=list)
    """Its latest move from start to end, with the sea if it was carried."""


class Fleet(Data):
    owner: str | None
    at: str
    """A sea, or a region if it is in port."""
    home: str
    status: Literal["ready", "beaten", "away"] = "ready"
    route: list[str] = field(default_factory=list)


class Expedition(Data):
    """A great power in play. With no caller, its army marches by itself."""

    caller: str | None = None
    conquer: list[str] = field(default_factory=list)
    defend: list[str] = field(default_factory=list)
    defeats: int = 0
    idle: bool = False
    leaving: str | None = None
    """Why it will go home when the season ends."""


class Cards(Data):
    drawn: list[str] = field(default_factory=list)
    """Since the last shuffle."""
    face_up: str | None = None
    """The card that is about to take effect."""
    replaced: bool = False
    vetoes: int = 0
    papal: str | None = None
    """Drawn by the Pope, and waiting for the next season."""
    papal_draws: int = 0
    asking: Literal["crusade", "patron", "conclave"] | None = None


class Menace(Data):
    seasons: int
    crusade: bool = False


class Clash(Data):
    """The armies in a battle."""

    sides: dict[Side, list[str]]
    retreating: list[str] = field(default_factory=list)


class Scheme(Data):
    by: str
    kind: PlotKind
    target: str
    gold: int = 0


class Proposal(Data):
    """A rule that the dice allowed."""

    by: str
    gold: int
    status: Literal["waiting", "enacted", "struck"] = "waiting"
    wording: str | None = None
    """The umpire's."""


class State(Data, kw_only=True):
    turn: Turn = field(default_factory=Turn)
    year: int
    season: Season
    owners: dict[str, str | None]
    homes: dict[str, str]
    """Whose home region each is. Any other owner only occupies it."""
    patrons: dict[str, str]
    out: dict[str, Literal["conceded", "eliminated"]] = field(default_factory=dict)

    armies: dict[str, Army] = field(default_factory=dict)
    units: dict[str, Unit] = field(default_factory=dict)
    engineers: dict[str, Engineer] = field(default_factory=dict)
    fleets: dict[str, Fleet] = field(default_factory=dict)
    personalities: int = 0
    """How many engineers have made their names."""
    fallen: list[str] = field(default_factory=list)
    """Commanders struck down until winter."""

    cards: Cards = field(default_factory=Cards)
    menace: Menace | None = None
    expeditions: dict[str, Expedition] = field(default_factory=dict)
    relations: Relations = field(default_factory=Relations)
    truce: int | None = None
    """The turn after a general peace, in which nobody declares war."""
    schemes: list[Scheme] = field(default_factory=list)
    proposals: list[Proposal] = field(default_factory=list)
    odds: dict[str, int] = field(default_factory=dict)
    """What a state's next proposal needs, where the umpire has said."""

    sieges: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each region, how many seasons running each besieger has tried its walls."""
    unrest: dict[str, int] = field(default_factory=dict)
    """The risk that last winter's tax left."""
    excommunicated: dict[str, int] = field(default_factory=dict)
    """The seasons left, this one included."""

    # Of this year.
    ravaged: list[str] = field(default_factory=list)
    overseas_lost: bool = False
    taxes_due: bool = False
    accounts: list[Held] = field(default_factory=list)
    """Orders for tax and hiring that came with the winter's marches, and wait for its battles to end."""

    # Of this season.
    trespassed: list[str] = field(default_factory=list)
    arrayed: list[str] = field(default_factory=list)
    """Armies that face an enemy, whose rosters all can see."""
    bribes: dict[str, int] = field(default_factory=dict)
    clashes: dict[str, Clash] = field(default_factory=dict)
    fought: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    """For each region, the pairs of enemies that have met in it."""
    battles: list[Battle[Report]] = field(default_factory=list)

    def regions(self, owner: str | None) -> list[str]:
        return sorted(region for region, held_by in self.owners.items() if held_by == owner)

    def armies_in(self, region: str) -> dict[str, Army]:
        return dict(sorted((id, army) for id, army in self.armies.items() if army.at == region))

    def units_of(self, *posts: str) -> dict[str, Unit]:
        return dict(sorted((id, unit) for id, unit in self.units.items() if unit.post in posts))

    def engineers_of(self, *posts: str) -> dict[str, Engineer]:
        """The best comes first."""
        found = [(id, engineer) for id, engineer in self.engineers.items() if engineer.post in posts]
        return dict(sorted(found, key=lambda pair: (-pair[1].bonus, pair[0])))

    def strength(self, *posts: str) -> int:
        return sum(unit.strength for unit in self.units.values() if unit.post in posts)

    def place(self, post: str) -> str:
        return self.armies[post].at if post in self.armies else post

    def side_of(self, region: str, name: str) -> Side | None:
        """The side on which an army, or the owner of one, fights in a battle."""
        for side, ids in self.clashes[region].sides.items():
            if name in (*ids, *(self.armies[id].owner for id in ids if id in self.armies)):
                return side
        return None

    def engaged(self, region: str) -> dict[Side, dict[str, Unit]]:
        """The units that fight in a battle. Swiss sit it out if there are Swiss on the other side."""
        sides = {side: self.units_of(*armies) for side, armies in sorted(self.clashes[region].sides.items())}
        if all(any(unit.kind == "swiss" for unit in units.values()) for units in sides.values()):
            return {s: {id: u for id, u in units.items() if u.kind != "swiss"} for s, units in sides.items()}
        return sides

    def combatants(self, region: str) -> dict[str, Unit]:
        """The same, both sides together."""
        return {id: unit for units in self.engaged(region).values() for id, unit in units.items()}


Italy = Game[State, Options]
