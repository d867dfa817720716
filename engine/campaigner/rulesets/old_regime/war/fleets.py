"""Fleets under sail, troops aboard, and the winter [6.2], [12.2.4]."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Annotated

from msgspec import Meta

from campaigner.contract import Arrow, Ask, Choice, Field, Form, PlaceId, Problem, about, also, counted, pick
from campaigner.rulesets.kit import routes
from campaigner.rulesets.kit.fields import many
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.seasons import winter
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.tables import BASE, NATIONS
from campaigner.rulesets.old_regime.timing import OperationsOrder
from campaigner.rulesets.old_regime.war import odds
from campaigner.rulesets.old_regime.war.naval import sink
from campaigner.rulesets.old_regime.war.pirates import hunt
from campaigner.rulesets.old_regime.war.reinforcement import TYROL
from campaigner.rulesets.old_regime.war.ways import Stack, Ways

Voyage = Annotated[tuple[PlaceId, ...], Meta(min_length=1, max_length=20), also("to", "route")]
INVASION_LOAD = 5
FOUNDERS_ABOVE = 7
OWN_FLEETS = Ask("Fleets", forces.own("fleet"), none="You have no fleet.")


def speed(game: Campaign, stack: Sequence[Force]) -> int:
    """The movement points of its slowest fleet [6.2.1]."""

    def own(fleet: Force) -> int:
        if fleet.nation in ("england", "holland"):
            return 6
        marker = forces.counter(game, fleet.id)
        return 4 if marker and "galley" in marker.kinds else 5

    return min(map(own, stack))


def winter_ports(game: Campaign, power: str) -> set[str]:
    """Its own, and those of friends who keep a navy [6.2.1.4]."""

    def fleets(nation: str) -> int:
        known = game.table(NATIONS).get(nation)
        return sum(marker.fleet for marker in known.counters.values()) if known else 0

    def serves(district: str) -> bool:
        if district in game.state.free:
            return fleets(realm.nation_of(realm.country(game, district))) > 0
        keeper = str(realm.holder(game, district))
        return keeper == power or fleets(keeper) > 1

    return set(filter(serves, realm.front(game, power).friendly & realm.coast(game)))


class Waters(Ways):
    """Where a stack of fleets may sail, and at what cost."""

    def __init__(self, game: Campaign, stack: Sequence[Force], landing: bool = False) -> None:
        power = stack[0].power
        self.game = game
        self.start = stack[0].at
        self.most = speed(game, stack)
        front = realm.front(game, power)
        hosts = (front.open - front.hostile) & game.state.owners.keys()
        self.ports = winter_ports(game, power) if winter(game) else front.friendly | hosts
        self.shores = front.open if landing else self.ports
        self.galleys = any("galley" in fleet.factors for fleet in stack)

    def onward(self, place: str) -> list[str]:
        board = self.game.board
        sea = board.sea.get(place)
        if sea:
            seas = sea.borders
            shores = [district for district in sea.coasts if district in self.shores]
        else:
            seas = routes.seas_off(board, place) if place == self.start else ()
            shores = []
        return [sea for sea in seas if not (self.galleys and board.sea[sea].traits.get("atlantic"))] + shores

    def cost(self, place: str) -> int:
        return 2 if winter(self.game) and realm.trait(self.game, place, "ice") else 1

    def load(self, shore: str) -> int:
        """The factors that each fleet can land there [12.2.4]."""
        return self.game.table(BASE).fleet_load if shore in self.ports else INVASION_LOAD

    def problems(self, path: routes.Path) -> Iterator[Problem]:
        board = self.game.board
        path = self.route(path)
        # In winter a fleet may take as long as it likes to reach port, at its own risk.
        most = 2 * len(path) if winter(self.game) else self.most
        if any(place not in board.sea for place in path[:-1]):
            yield Problem("path", "a fleet stops when it comes to land; put the port last")
        elif self.galleys and any(realm.trait(self.game, place, "atlantic") for place in path):
            yield Problem("path", "galleys cannot enter the Atlantic; leave their fleet behind")
        elif path[-1] not in board.sea and path[-1] not in self.shores:
            needs = "a fleet winters only in a port of yours, or of a friend with a navy"
            why = needs if winter(self.game) else "it needs control or access, or troops to land in a war"
            yield Problem("path", f"{board.where(path[-1])} is closed to your fleets; {why}")
        else:
            yield from self.path_problems(path, most)


def _voyage(game: Campaign, stack: Sequence[Force], path: Sequence[str]) -> list[str]:
    """Sails until it meets an enemy fleet. Returns what it entered."""
    entered = []
    for place in path:
        for fleet in stack:
            game.state.came_from[fleet.id] = fleet.at
            fleet.at = place
        entered.append(place)
        if place in game.board.sea and not winter(game):
            if forces.foes_at(game, stack[0], place):
                break
            hunt(game, place, stack)
    return entered


def _sailing(game: Campaign, by: str, ids: Sequence[str]) -> list[Problem]:
    problems = forces.not_a_stack(game, by, ids, "fleets", "fleet")
    idle = Problem("order", f"{game.who(by)} is inactive, and keeps its fleets at home")
    return problems or ([] if realm.active(game, by) else [idle])


def _courses(game: Campaign, by: str, fleets: list[str], *, stack: Sequence[str] = ()) -> Field | list[Field]:
    going = forces.named(game, stack or fleets)
    return Waters(game, going).field() if going else []


class Sail(OperationsOrder, tag="sail"):
    """Sails fleets that lie together, to stop and fight wherever they meet an enemy fleet at sea."""

    fleets: Annotated[Stack, also("fleet", "forces"), OWN_FLEETS]
    path: Annotated[
        Voyage,
        about("The seas entered, then perhaps a port; or only the goal"),
        Ask(among=_courses, none="Galleys cannot enter the Atlantic."),
    ]

    sentence = "{by} will sail {fleets} by way of {path}."
    heading = "Sail"
    step = "sail"
    rule = "Fleets"
    first_counts = True

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        problems = _sailing(game, by, self.fleets)
        yield from problems or Waters(game, forces.named(game, self.fleets)).problems(self.path)

    def effect(self, game: Campaign, by: str) -> None:
        stack = forces.named(game, self.fleets)
        waters = Waters(game, stack)
        entered = _voyage(game, stack, waters.route(self.path))
        start = realm.where(game, waters.start)
        end = realm.where(game, entered[-1])
        text = f"{forces.labels(game, stack)} sailed from {start} to {end}."
        game.announce("sail", text, factions=(by,))
        if winter(game):
            _make_port(game, stack, sum(map(waters.cost, entered)))

    def marks(self, game: Campaign, by: str) -> list[Arrow]:
        then = self.dry_game(game, by)
        stack = forces.named(then, self.fleets)
        return Waters(then, stack).arrows(self.path, by, by_sea=True) if stack else []

    def subject(self, game: Campaign, by: str) -> str:
        return f"the voyage of {forces.called(game, self.fleets)}"

    def outlook(self, game: Campaign, by: str) -> Iterator[str]:
        then = self.dry_game(game, by)
        stack = forces.named(then, self.fleets)
        if not stack:
            return
        waters = Waters(then, stack)
        route = waters.route(self.path)
        if not winter(game):
            yield from odds.at_sea(then, stack, route)
            return
        home = routes.shortest(route[-1], waters.ports, waters.onward, waters.cost)
        extra = sum(map(waters.cost, (*route, *(home or ())))) - waters.most
        if home is None:
            yield "No port is in reach from there, so the winter storms will sink them."
        elif extra > 0:
            yield f"Port is a long way off, so the chance of losses in the storms is {odds.in_six(extra)}."

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        own = forces.forces_of(cls.dry_game(game, by), by, "fleet")
        if not own:
            yield cls.form()
        for place, whole in forces.stacks(own).items():
            sailing_ships = [fleet for fleet in whole if "galley" not in fleet.factors]
            for stack in [whole, sailing_ships] if 0 < len(sailing_ships) < len(whole) else [whole]:
                title = f"Sail from {game.where(place)}" + ("" if stack is whole else ", without galleys")
                yield cls.form(title, {"stack": [fleet.id for fleet in stack]})


def _troops(game: Campaign, by: str, port: str) -> list[Force]:
    return [corps for corps in forces.forces_at(game, port, "corps") if corps.power == by]


def _shores(game: Campaign, by: str, fleets: list[str]) -> Field:
    stack = forces.named(game, fleets)
    shores = []
    if stack and _troops(game, by, stack[0].at):
        waters = Waters(game, stack, landing=True)
        for shore, path in waters.reach().items():
            if path and shore not in game.board.sea:
                hint = "A friendly port" if shore in waters.ports else "A landing, at half the load"
                shores.append(Choice(list(path), game.where(shore), hint=hint))
    return pick("path", "To", shores)


def _passengers(game: Campaign, by: str, fleets: list[str], path: list[str]) -> Field | list[Field]:
    """A form cannot weigh a load, so it lets only as many corps be chosen as are sure to fit."""
    stack = forces.named(game, fleets)
    if not stack:
        return []
    room = len(stack) * Waters(game, stack, landing=True).load(path[-1])
    troops = [corps for corps in _troops(game, by, stack[0].at) if corps.size <= room]
    troops.sort(key=lambda corps: -corps.size)
    most = sum(load <= room for load in accumulate(corps.size for corps in troops))
    return many("forces", "Corps", forces.options(game, troops), most=most)


class Transport(OperationsOrder, tag="transport"):
    """Carries corps from a port to a friendly port or, at half the load, to any shore open to you."""

    fleets: Annotated[Stack, also("fleet"), OWN_FLEETS]
    forces: Annotated[Stack, also("corps"), Ask(among=_passengers, none="No corps there is small enough.")]
    path: Annotated[
        Voyage,
        about("The seas entered, then the district where they land"),
        Ask(among=_shores, none="You have no corps in a port with a fleet that can carry it."),
    ]

    sentence = "{by} will ship {forces} in {fleets} by way of {path}."
    heading = "Carry troops by sea"
    step = "sail"
    asked = ("fleets", "path", "forces")
    rule = "Fleets"
    first_counts = True

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        problems = _sailing(game, by, self.fleets)
        problems = problems or forces.not_a_stack(game, by, self.forces, "forces", "corps")
        yield from problems or self._unfit(game)

    def _unfit(self, game: Campaign) -> Iterator[Problem]:
        fleets = forces.named(game, self.fleets)
        troops = forces.named(game, self.forces)
        if winter(game):
            yield Problem("order", "no troops are carried in winter; wait for the spring")
        elif fleets[0].at != troops[0].at:
            port = realm.where(game, fleets[0].at)
            yield Problem("forces", f"the fleets are in {port}; the corps must be there too")
        elif TYROL in self.forces:
            yield Problem("forces", "the Tyroleans never sail; leave them out")
        elif self.path[-1] in game.board.sea:
            yield Problem("path", "troops must land this turn; end with a shore")
        else:
            waters = Waters(game, fleets, landing=True)
            yield from waters.problems(self.path)
            load = forces.strength(troops)
            each = waters.load(self.path[-1])
            if load > each * len(fleets):
                text = f"these are {load} factors, and each fleet can land {each} there; take fewer"
                yield Problem("forces", text)

    def effect(self, game: Campaign, by: str) -> None:
        fleets = forces.named(game, self.fleets)
        troops = forces.named(game, self.forces)
        waters = Waters(game, fleets, landing=True)
        *seas, shore = waters.route(self.path)
        entered = _voyage(game, fleets, seas)
        who = forces.labels(game, troops)
        if forces.foes_at(game, fleets[0], entered[-1]):
            text = f"An enemy fleet in the {game.where(entered[-1])} turned back the transports of {who}."
            game.announce("halt", text, factions=(by,))
            return
        for force in (*troops, *(fleets if shore in waters.ports else ())):
            game.state.came_from[force.id] = force.at
            force.at = shore
        text = f"{who} sailed from {game.where(waters.start)} and landed in {game.where(shore)}."
        game.announce("landing", text, factions=(by,), provinces=(waters.start, shore))

    def marks(self, game: Campaign, by: str) -> list[Arrow]:
        then = self.dry_game(game, by)
        stack = forces.named(then, self.fleets)
        return Waters(then, stack, landing=True).arrows(self.path, by, by_sea=True) if stack else []

    def subject(self, game: Campaign, by: str) -> str:
        return f"the voyage of {forces.called(game, self.fleets)}"

    def outlook(self, game: Campaign, by: str) -> Iterator[str]:
        then = self.dry_game(game, by)
        stack = forces.named(then, self.fleets)
        troops = forces.named(then, self.forces)
        if stack and troops and self.path[-1] in game.board.province:
            yield from odds.at_sea(then, stack, Waters(then, stack, landing=True).route(self.path))
            yield from odds.on_land(then, troops, self.path[-1:])

    @classmethod
    def forms(cls, game: Campaign, by: str) -> list[Form]:
        then = cls.dry_game(game, by)
        return [
            cls.form(f"Ship troops from {game.where(port)}", {"fleets": [fleet.id for fleet in fleets]})
            for port, fleets in forces.stacks(forces.forces_of(then, by, "fleet")).items()
            if _troops(then, by, port)
        ] or [cls.form()]


def lay_up(game: Campaign, power: str) -> None:
    """In winter, fleets with no orders make for the nearest port that will have them."""
    idle = [fleet for fleet in forces.forces_of(game, power, "fleet") if fleet.id not in game.state.came_from]
    ports = winter_ports(game, power) if idle else set()
    for fleet in idle:
        if fleet.at not in ports:
            _make_port(game, [fleet], 0)


def _storm_losses(game: Campaign, extra: int) -> int:
    """The percentage lost by fleets that overran their movement by so many points."""
    roll = game.roll(6, "a winter passage") + extra - 6
    if roll > FOUNDERS_ABOVE:
        return 100
    return game.table(BASE).naval_losses[roll - 1] if roll > 0 else 0


def _make_port(game: Campaign, stack: Sequence[Force], spent: int) -> None:
    waters = Waters(game, stack)
    who = forces.labels(game, stack)
    path = routes.shortest(waters.start, waters.ports, waters.onward, waters.cost)
    extra = spent + sum(map(waters.cost, path or ())) - waters.most
    if path:
        for fleet in stack:
            fleet.at = path[-1]
    if path is not None and extra <= 0:
        return
    share = 100 if path is None else _storm_losses(game, extra)
    lost = math.ceil(forces.strength(stack) * share / 100)
    toll = f"at the cost of {counted(lost, 'vessel')}" if lost else "unharmed"
    fate = "foundered in the winter storms" if share == 100 else f"made port through the storms, {toll}"
    game.announce("storm", f"{who} {fate}.", factions=(stack[0].power,), headline=share == 100)
    sink(stack, lost)
    forces.clear_empty(game, stack)
