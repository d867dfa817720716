"""Privateers and corsairs [10.1.6]. What their raids cost is reckoned with the year's trade."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from campaigner.contract import (
    Arrow,
    Ask,
    Choice,
    Designation,
    Field,
    Form,
    PlaceId,
    Problem,
    ProvinceId,
    a,
    about,
    also,
    capitalised,
    pick,
    places,
    suggest,
)
from campaigner.rulesets.kit import routes
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.checks import without_option
from campaigner.rulesets.old_regime.names import nationality
from campaigner.rulesets.old_regime.politics.allegiance import nearest
from campaigner.rulesets.old_regime.seasons import scenario, winter, year
from campaigner.rulesets.old_regime.state import Campaign, Force, Pirate, Plunder
from campaigner.rulesets.old_regime.tables import BASE, NATIONS, POWERS
from campaigner.rulesets.old_regime.timing import EconomicOrder, OperationsOrder
from campaigner.rulesets.old_regime.war import odds

PREY = ("england", "holland", "spain")
MOVEMENT = 5
EVADES = 3
NOTIONAL_PORT = "kattegat"
LEGHORN = "tuscany"
JEAN_BART = "france-privateer-1"
"""In a campaign that begins in 1700, and only in that year does he evade more easily [10.1.6.6.2.4]."""


def _base(id: str) -> str | None:
    """A corsair's home coast. A privateer has none."""
    return id.removesuffix("-corsair") if id.endswith("-corsair") else None


def label(game: Campaign, id: str) -> str:
    base = _base(id)
    if base:
        return f"the corsairs of {game.where(base)}"
    if id == JEAN_BART and scenario(game).start == 1700:
        return "Jean Bart"
    return a(f"{game.table(NATIONS)[nationality(id)].called} privateer")


def havens(game: Campaign, id: str, power: str) -> set[str]:
    """Where it is turned face up again."""
    base = _base(id)
    return {base} if base else _coasts(game, power)


def _coasts(game: Campaign, power: str) -> set[str]:
    return (set(realm.holdings(game, power)) - game.state.occupied.keys()) & realm.coast(game)


def _safe_coasts(game: Campaign, power: str) -> set[str]:
    return _coasts(game, power) - realm.enemy_camps(game, power)


def _prey(game: Campaign, power: str) -> int:
    """How many trading nations it is at war with. Holland counts even while it is England's."""
    enemies = realm.enemies(game, power)
    return sum((realm.patron(game, nation) or nation) in enemies for nation in PREY)


def commission(game: Campaign) -> None:
    state = game.state
    for nation, of in sorted(game.table(POWERS).items()):
        for number in range(1, of.privateers + 1):
            _roll_for_privateer(game, nation, f"{nation}-privateer-{number}")
    for base, power in sorted(state.corsairs.items()):
        pirate = state.pirates.get(f"{base}-corsair")
        is_guarded = forces.forces_at(game, base, "corps", "garrison")
        if pirate:
            pirate.power = power
        elif not is_guarded and game.roll(6, f"corsairs in {game.where(base)}") <= 2:
            _launch(game, f"{base}-corsair", power, base)


def _roll_for_privateer(game: Campaign, nation: str, id: str) -> None:
    power = realm.patron(game, nation)
    if not power or id in game.state.pirates or not _prey(game, power):
        return
    wanted = game.state.privateer_ports.get(power) or realm.homeland(game, nation)
    port = nearest(game, wanted, _safe_coasts(game, power))
    if port and game.roll(6, f"a privateer for {game.who(power)}") - _prey(game, power) <= 1:
        _launch(game, id, power, port)


def _launch(game: Campaign, id: str, power: str, port: str) -> None:
    game.state.pirates[id] = Pirate(power, port)
    text = f"{label(game, id)} fitted out at {realm.city(game, port)}."
    game.announce("pirate", text, factions=(power,), provinces=(port,))


class PrivateerPort(EconomicOrder, tag="privateer-port"):
    """Says on which coast of yours new privateers fit out, from this December until you say otherwise."""

    province: Annotated[
        ProvinceId,
        also("port", "at", "in"),
        Ask(
            "Coast",
            lambda game, by: places(game.board, _safe_coasts(game, by)),
            none="You have no safe coast.",
        ),
    ]

    sentence = "{by} will fit out its privateers in {province}."
    heading = "Choose where privateers fit out"
    step = "accounts"
    rule = "Pirates"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if not game.options.privateers:
            yield without_option("privateers")
        elif not game.table(POWERS)[by].privateers:
            yield Problem("order", f"{game.who(by)} has no privateers; leave this out")
        elif self.province not in _safe_coasts(game, by):
            yield Problem("province", f"{game.where(self.province)} is not a coast of yours, free of enemies")

    def effect(self, game: Campaign, by: str) -> None:
        game.state.privateer_ports[by] = self.province

    def subject(self, game: Campaign, by: str) -> str:
        return "where your privateers fit out"


def pay_off(game: Campaign) -> None:
    """A privateer needs a war, a corsair a paymaster, and both a safe berth [10.1.6.4], [10.1.6.5.3.1]."""
    for id, pirate in sorted(game.state.pirates.items()):
        base = _base(id)
        ports = havens(game, id, pirate.power)
        employed = base in game.state.corsairs if base else _prey(game, pirate.power)
        if not (employed and ports):
            del game.state.pirates[id]
        elif (
            pirate.at not in game.board.sea
            and pirate.at not in ports | realm.front(game, pirate.power).friendly
        ):
            pirate.at = nearest(game, pirate.at, ports) or pirate.at


def hunt(game: Campaign, sea: str, fleets: Sequence[Force]) -> None:
    """Fleets that enter a sea give chase to the pirates in it."""
    for id, pirate in sorted(game.state.pirates.items()):
        if pirate.at == sea:
            _chase(game, id, _hunters(game, id, fleets))


def _hunters(game: Campaign, id: str, fleets: Sequence[Force]) -> list[Force]:
    """Those that may and will go after it. Nobody fights in winter [6.2.1.4]."""
    if winter(game):
        return []
    pirate = game.state.pirates[id]
    friends = realm.friends(game, pirate.power)
    is_foe = realm.foes(game, pirate.power)
    keen = [fleet for fleet in fleets if not game.state.plan(fleet.power).spare_pirates]
    return [fleet for fleet in keen if is_foe(fleet) or (_base(id) and fleet.power not in friends)]


def _evades(game: Campaign, id: str, needed: int) -> bool:
    """Only with a port to run to [10.1.6.6.2]."""
    knack = id == JEAN_BART and year(game) == 1700
    berth = havens(game, id, game.state.pirates[id].power)
    return bool(berth) and game.roll(6, f"the flight of {label(game, id)}") - knack <= needed


def _intercept(game: Campaign, id: str) -> None:
    """Each power's fleets in the sea that it has entered try once, until one succeeds [10.1.6.6.2.2]."""
    hunters = _hunters(game, id, forces.forces_at(game, game.state.pirates[id].at, "fleet"))
    for power in sorted({fleet.power for fleet in hunters}):
        stack = [fleet for fleet in hunters if fleet.power == power]
        die = game.roll(6, f"the interception of {label(game, id)} by {game.who(power)}")
        if die > game.table(BASE).interception:
            continue
        if _evades(game, id, die):
            _end_cruise(game, id, stack[0], escaped=True)
        else:
            _chase(game, id, stack)
        return


def _chase(game: Campaign, id: str, hunters: Sequence[Force]) -> None:
    """Each fleet has its own battle, so the pirate is sunk unless it evades them all [10.1.6.6.1]."""
    if hunters:
        captor = next((fleet for fleet in hunters if not _evades(game, id, EVADES)), None)
        _end_cruise(game, id, captor or hunters[0], escaped=captor is None)


def _end_cruise(game: Campaign, id: str, fleet: Force, escaped: bool) -> None:
    pirate = game.state.pirates[id]
    if escaped:
        pirate.at = nearest(game, pirate.at, havens(game, id, pirate.power)) or pirate.at
        pirate.spent = False
    else:
        del game.state.pirates[id]
    text = f"the {forces.label(game, fleet.id)} {'chased off' if escaped else 'sank'} {label(game, id)}."
    game.announce("pirate", text, factions=(fleet.power, pirate.power))


def waters(game: Campaign, id: str) -> routes.Onward:
    pirate = game.state.pirates[id]
    berths = havens(game, id, pirate.power) | realm.front(game, pirate.power).friendly

    def onward(place: str) -> tuple[str, ...]:
        sea = game.board.sea.get(place)
        if sea is None:
            return routes.seas_off(game.board, place)
        return (*sea.borders, *(coast for coast in sea.coasts if coast in berths))

    return onward


def prizes(game: Campaign, id: str, sea: str) -> list[str]:
    """The ports on a sea that this pirate may still attack this year."""
    raided = {raid.port for raid in game.state.plunder} | ({LEGHORN} if _base(id) else set())
    ports = (*game.board.sea[sea].coasts, *([sea] if sea == NOTIONAL_PORT else []))
    return [port for port in ports if port not in raided]


def _own(game: Campaign, by: str) -> list[Choice]:
    return [
        Choice(id, capitalised(label(game, id))) for id, one in game.state.pirates.items() if one.power == by
    ]


def cruises(game: Campaign, id: str) -> dict[str, routes.Path]:
    """The seas in which a pirate could make an attack, each with the way there."""
    pirate = game.state.pirates[id]
    near = {} if pirate.spent else routes.reach(pirate.at, waters(game, id), MOVEMENT - 1)
    return {sea: path for sea, path in near.items() if sea in game.board.sea}


def _ports(game: Campaign, by: str, pirate: str, *, raiding: bool = False) -> Iterable[Choice] | None:
    if not raiding:
        return None
    return places(game.board, {port for sea in cruises(game, pirate) for port in prizes(game, pirate, sea)})


def _courses(game: Campaign, by: str, pirate: str, port: str | None = None) -> Field | None:
    if pirate not in game.state.pirates:
        return None
    if port is None:
        return routes.path_field("Through", game.state.pirates[pirate].at, waters(game, pirate), MOVEMENT)
    seas = {sea: path for sea, path in cruises(game, pirate).items() if port in prizes(game, pirate, sea)}
    return pick("path", "From", [Choice(list(path), game.where(sea)) for sea, path in seas.items()])


class Raid(OperationsOrder, tag="raid"):
    """Moves a privateer or corsair, which may raid one port's trade before it must refit at home."""

    pirate: Annotated[
        Designation,
        also("privateer", "corsair", "force"),
        Ask("Pirate", _own, none="You have no privateer or corsair."),
    ]
    path: Annotated[
        tuple[PlaceId, ...],
        Meta(max_length=MOVEMENT),
        about("Seas and friendly coasts"),
        Ask(among=_courses, required=True),
    ] = ()
    port: Annotated[
        PlaceId | None,
        about("Attacked from the first sea that it touches"),
        also("target"),
        Ask(
            "Port",
            _ports,
            required=True,
            none="It must be fresh from home, and in reach of a port not yet raided.",
        ),
    ] = None

    sentence = "{by} will send out {pirate}[ by way of {path}][, to raid {port}]."
    heading = "Send out a pirate"
    step = "sail"
    asked = ("pirate", "port", "path")
    rule = "Pirates"
    first_counts = True

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        own = [id for id, pirate in game.state.pirates.items() if pirate.power == by]
        if not game.options.privateers:
            yield without_option("privateers")
        elif self.pirate not in own or self.pirate in game.state.came_from:
            text = f"you have no {self.pirate} that has yet to move; {suggest(self.pirate, own)}"
            yield Problem("pirate", text)
        else:
            start = game.state.pirates[self.pirate].at
            most = MOVEMENT - bool(self.port)
            yield from routes.path_problems(game.board, start, self.path, waters(game, self.pirate), most)
            if self.port and self.strikes_at(game, by) is None:
                text = "it must be fresh from home, and pass a sea off a port not yet raided this year"
                yield Problem("port", f"it cannot attack {realm.where(game, self.port)}; {text}")

    def strikes_at(self, game: Campaign, by: str) -> int | None:
        """How many places it enters before the attack."""
        pirate = game.state.pirates[self.pirate]
        spent = pirate.spent
        for step, place in enumerate((pirate.at, *self.path)):
            spent = spent and place not in havens(game, self.pirate, by)
            if not spent and place in game.board.sea and self.port in prizes(game, self.pirate, place):
                return step
        return None

    def effect(self, game: Campaign, by: str) -> None:
        pirate = game.state.pirates[self.pirate]
        strike = self.strikes_at(game, by)
        game.state.came_from[self.pirate] = pirate.at
        for step, place in enumerate((pirate.at, *self.path)):
            pirate.at = place
            pirate.spent = pirate.spent and place not in havens(game, self.pirate, by)
            if step and place in game.board.sea:
                _intercept(game, self.pirate)
            if self.pirate not in game.state.pirates or pirate.at != place:
                return
            if step == strike and self.port:
                pirate.spent = True
                die = game.roll(6, f"the raid on {game.where(self.port)}")
                game.state.plunder.append(Plunder(self.port, by, die, corsair=bool(_base(self.pirate))))
                text = f"{label(game, self.pirate)} fell on the shipping off {realm.where(game, self.port)}."
                game.announce("raid", text, factions=(by,), details=(("Die", str(die)),))

    def marks(self, game: Campaign, by: str) -> list[Arrow]:
        pirate = game.state.pirates.get(self.pirate)
        if pirate is None:
            return []
        places = (pirate.at, *self.path)
        legs = list(pairwise(places))
        strike = self.strikes_at(game, by)
        if self.port and strike is not None and places[strike] != self.port:
            legs.append((places[strike], self.port))
        return [Arrow(here, there, "Raiding", by, by_sea=True) for here, there in legs]

    def subject(self, game: Campaign, by: str) -> str:
        return f"the cruise of {self.pirate.replace('-', ' ').title()}"

    def outlook(self, game: Campaign, by: str) -> Iterator[str]:
        if self.port:
            yield "One die sets what the raid takes from this year's trade."
        yield f"Its chance of evading each fleet that gives chase is {odds.in_six(EVADES)}; else it is sunk."

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        yield cls.form()
        for own in _own(game, by):
            yield cls.form(f"{own.label}: raid a port", {"pirate": own.value, "raiding": True})
