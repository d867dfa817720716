"""Marching, sailing, embarking and landing, and what an army is told before a battle."""

import math
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from campaigner.contract import (
    Arrow,
    Ask,
    Caution,
    Choice,
    Designation,
    Doubt,
    Field,
    Form,
    Marker,
    PlaceId,
    Problem,
    Prose,
    ProvinceId,
    about,
    also,
    listed,
    pick,
    places,
)
from campaigner.rulesets.kit import routes
from campaigner.rulesets.kit.fields import many
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.kit.movement import Mover, move_all
from campaigner.rulesets.kit.turns import upheld
from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.candidates import ask_force, force_choice
from campaigner.rulesets.mapgame.conquest import besiegers, review_sieges
from campaigner.rulesets.mapgame.diplomacy import SURPRISE, may_invade, protected_seat, surprise
from campaigner.rulesets.mapgame.forecast import forecast
from campaigner.rulesets.mapgame.nations import hostile, modifiers, owner, turn, welcome
from campaigner.rulesets.mapgame.rebellion import stability_cost
from campaigner.rulesets.mapgame.state import Force, Landing, Realm, Stance
from campaigner.rulesets.mapgame.strength import BEATS
from campaigner.rulesets.mapgame.turn_order import TurnOrder

PACE = 2
LANDING_STEP = 99
"""Later than any step of a march."""
LONGEST_MARCH = 4
Army = Annotated[Designation, also("force"), about("Such as army-1, or the province where it is alone")]
Surprise = Annotated[bool, about("Enter without a turn's notice of war, at a cost in stability")]


def speed(game: Realm, force: Force, at_home: bool) -> int:
    if force.at in game.board.sea:
        return PACE
    national = modifiers(game, force.owner, forces.command(game, force))
    return math.floor(national.value("speed", PACE, ("at-home",) if at_home else ()))


def ways(game: Realm, force: Force) -> routes.Onward:
    return routes.by_sea(game.board) if force.at in game.board.sea else routes.by_land(game.board)


def is_open(game: Realm, nation: str, place: str) -> bool:
    """Whether it can be entered without a surprise attack."""
    return welcome(game, nation, place) or may_invade(game, nation, owner(game, place) or "")


def destinations(game: Realm, force: Force) -> dict[str, routes.Path]:
    """The shortest way to each place in reach. Only its last step may be into foreign or contested land."""
    nation = force.owner
    onward = ways(game, force)

    def halts(place: str) -> bool:
        return not welcome(game, nation, place) or bool(forces.enemies_at(game, place, nation))

    onward = routes.halting(onward, force.at, halts)
    found = routes.reach(force.at, onward, speed(game, force, at_home=False))
    most = speed(game, force, at_home=True) if owner(game, force.at) == nation else PACE
    if most > PACE:
        inland = routes.avoiding(onward, lambda place: owner(game, place) != nation)
        found = routes.reach(force.at, inland, most) | found
    return {place: path for place, path in found.items() if path}


def _trespass(game: Realm, by: str, place: str, by_surprise: bool, field: str) -> Iterator[Problem]:
    host = owner(game, place)
    where = game.where(place)
    if host is None or is_open(game, by, place):
        return
    yield from protected_seat(game, host, field)
    if by_surprise:
        lost = stability_cost(game, by, SURPRISE, "surprise")
        yield Caution(
            field, f"entering {where} is a surprise attack on {game.who(host)}, for {lost} stability"
        )
    else:
        hint = "you need access, a war declared on an earlier turn, or `surprise: true`"
        yield Doubt(field, f"{where} belongs to {game.who(host)}; {hint}")


def _immobile(game: Realm, force: Force, field: str) -> Iterator[Problem]:
    name = force.name
    if force.intent.moved or force.intent.assault:
        yield Problem(field, f"{name} has had its move this turn; give each force one")
    elif force.besieged:
        yield Doubt(field, f"{name} is besieged in {game.where(force.at)}; sally with `assault`")


def _arrive(game: Realm, force: Force, place: str, came_from: str | None, step: int) -> None:
    forces.relocate(game, force, place)
    force.came_from = came_from
    force.arrived = (turn(game), step)
    force.intent.raiding = hostile(game, force.owner, owner(game, place))


def _odds(game: Realm, force: Force | Problem, place: str | None = None) -> Iterator[str]:
    """Of a battle in that place, or else where it stands."""
    odds = forecast(game, force, place or force.at) if isinstance(force, Force) else None
    if odds:
        yield f"As things stand, strength {odds.strength} meets {odds.defence}: {odds.outcome}."


def _with_odds(game: Realm, force: Force, place: str, choice: Choice) -> Choice:
    odds = forecast(game, force, place)
    if odds is None:
        return choice
    figures: dict[str, int | float] = {"strength": odds.strength, "enemy strength": odds.defence}
    return replace(choice, hint=f"As things stand, {odds.outcome}. {choice.hint}".strip(), figures=figures)


def _paths(game: Realm, by: str, force: str, surprise: bool = False) -> Field:
    found = forces.find(game, by, force, "force")
    if isinstance(found, Problem):
        anywhere = places(game.board, [*game.board.province, *game.board.sea])
        return many("path", "Through", anywhere, most=LONGEST_MARCH)
    choices = []
    for place, path in destinations(game, found).items():
        if is_open(game, by, place) != surprise:
            via = f", by {', '.join(map(game.where, path[:-1]))}" if path[:-1] else ""
            choices.append(_with_odds(game, found, place, Choice(list(path), game.where(place) + via)))
    return pick("path", "To", choices)


class Move(TurnOrder, tag="move"):
    """Moves an army or a fleet. Enemy land or forces stop it."""

    force: Annotated[
        Designation,
        also("army", "fleet"),
        about("Such as army-1, or where it stands alone"),
        ask_force("force", "Force", lambda game, force: not force.aboard),
    ]
    path: Annotated[
        tuple[PlaceId, ...],
        Meta(min_length=1, max_length=12),
        also("to", "route"),
        about("The places entered, in order; or only the last"),
        Ask("To", _paths, none="No such place is in reach."),
    ]
    surprise: Surprise = False

    heading = "Move or attack"
    sentence = "{by} will move {force} to {path}[, by surprise if need be{surprise}]."
    asked = ("force", "path")

    @classmethod
    def forms(cls, game: Realm, by: str) -> list[Form]:
        return [cls.form(), cls.form("Attack by surprise", {"surprise": True})]

    def route(self, game: Realm, force: Force) -> routes.Path:
        path = self.path[1:] if self.path[0] == force.at and self.path[1:] else self.path
        if len(path) == 1 and path[0] not in ways(game, force)(force.at):
            return destinations(game, force).get(path[0], path)
        return path

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        force = forces.find(game, by, self.force, "force")
        if isinstance(force, Problem):
            yield force
            return
        if force.aboard:
            yield Problem("force", f"{force.name} is at sea; move its fleet, or send `land`")
            return
        yield from _immobile(game, force, "force")
        path = self.route(game, force)
        most = speed(game, force, all(owner(game, place) == by for place in (force.at, *path)))
        astray = list(routes.path_problems(game.board, force.at, path, ways(game, force), most))
        if astray:
            yield from astray
            return
        for place in path:
            yield from _trespass(game, by, place, self.surprise, "path")

    def outlook(self, game: Realm, by: str) -> Iterator[str]:
        return _odds(game, forces.find(game, by, self.force, "force"), self.path[-1])

    def marks(self, game: Realm, by: str) -> Iterator[Arrow]:
        force = forces.find(game, by, self.force, "force")
        if isinstance(force, Force):
            yield Arrow(force.at, self.path[-1], f"Moving {force.name}", by, force.branch == "fleet")

    def effect(self, game: Realm, by: str) -> None:
        """Only commits the force. `march` moves them all together."""
        forces.named(game, by, self.force).intent.moved = True


def march(game: Realm) -> None:
    paths: dict[str, routes.Path] = {}
    for held, order in upheld(game, Move):
        force = forces.named(game, held.by, order.force)
        paths[force.id] = order.route(game, force)
        order.effect(game, held.by)
    for force in [force for force in game.state.forces if force.id in paths]:
        foreign = next((place for place in paths[force.id] if not welcome(game, force.owner, place)), None)
        if foreign and not is_open(game, force.owner, foreign):
            surprise(game, force.owner, owner(game, foreign) or "")
    afoot = [force for force in game.state.forces if not force.aboard]
    movers = [Mover(f.id, f.owner, f.at, paths.get(f.id, ()), forces.size(game, f)) for f in afoot]
    move_all(movers, lambda a, b: hostile(game, a, b), lambda mover, at: not welcome(game, mover.side, at))
    for force, mover in zip(afoot, movers, strict=True):
        if mover.path:
            _report_march(game, force, mover)
    review_sieges(game)


def _report_march(game: Realm, force: Force, mover: Mover) -> None:
    name = forces.title(game, force)
    start = game.where(mover.start)
    if mover.entered:
        _arrive(game, force, mover.at, mover.came_from, len(mover.entered))
        verb = "sailed" if mover.at in game.board.sea else "marched"
        text = f"{name} {verb} from {start} to {game.where(mover.at)}{', and was stopped' * mover.cut_short}."
    else:
        text = f"{name} was caught in {start} before it could set out."
    if force.branch == "fleet":
        game.announce("move", text, factions=(force.owner,))
    else:
        forces.tell(game, force.owner, mover.at, "move", text)


def _fleets_off(game: Realm, army: Force) -> list[Force]:
    own = forces.forces_of(game, army.owner)
    return [fleet for fleet in own if fleet.branch == "fleet" and army.at in game.board.sea[fleet.at].coasts]


def _transports(game: Realm, by: str, army: str) -> list[Choice]:
    found = forces.find(game, by, army, "army", "army")
    fleets = _fleets_off(game, found) if isinstance(found, Force) else forces.forces_of(game, by)
    return [force_choice(game, fleet) for fleet in fleets if fleet.branch == "fleet"]


class Embark(TurnOrder, tag="embark"):
    """Puts an army aboard a fleet off its coast, before the fleet sails. It takes the army's move."""

    army: Annotated[Army, ask_force("army", "Army", _fleets_off, "No army has a fleet off its coast.")]
    fleet: Annotated[
        Designation,
        about("Such as fleet-1, or the sea where it is alone"),
        Ask("Fleet", _transports, none="You have no fleet."),
    ]

    heading = "Embark an army"
    sentence = "{by} will put {army} aboard {fleet}."
    step = "preparations"

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        army = forces.find(game, by, self.army, "army", "army")
        if isinstance(army, Problem):
            yield army
            return
        yield from _immobile(game, army, "army")
        fleet = forces.find(game, by, self.fleet, "fleet", "fleet")
        if isinstance(fleet, Problem):
            yield fleet
        elif army.at not in (coasts := game.board.sea[fleet.at].coasts):
            shores = listed(map(game.where, coasts), "or")
            yield Problem("army", f"{army.name} is not on that fleet's coast; march to {shores}")
        elif (bulk := forces.bulk(game, army)) > (room := forces.room(game, fleet)):
            yield Doubt(
                "fleet", f"the army needs {bulk} berths, and {room} are free; split it, or add transports"
            )

    def effect(self, game: Realm, by: str) -> None:
        army = forces.named(game, by, self.army, "army")
        fleet = forces.named(game, by, self.fleet, "fleet")
        forces.tell(
            game, by, army.at, "embark", f"{forces.title(game, army)} took ship at {game.where(army.at)}."
        )
        army.at = fleet.at
        army.aboard = fleet.id
        army.came_from = None
        army.intent.moved = True


def _coasts(game: Realm, by: str, army: str, surprise: bool = False) -> Iterator[Choice]:
    """Also those that the fleet could reach this turn."""
    found = forces.find(game, by, army, "army", "army")
    if isinstance(found, Problem):
        yield from places(game.board, {coast for sea in game.board.seas for coast in sea.coasts})
        return
    fleet = by_id(game.state.forces, found.aboard)
    for sea in (fleet.at, *destinations(game, fleet)) if fleet else ():
        for coast in game.board.sea[sea].coasts:
            if is_open(game, by, coast) != surprise:
                yield _with_odds(game, found, coast, Choice(coast, game.where(coast)))


class Land(TurnOrder, tag="land"):
    """Lands an army after its fleet has sailed and fought. It takes the army's move."""

    army: Annotated[
        Army, ask_force("army", "Army", lambda game, army: army.aboard, "You have no army at sea.")
    ]
    province: Annotated[ProvinceId, also("to", "at"), Ask("At", _coasts, none="No such coast is in reach.")]
    surprise: Surprise = False

    heading = "Land an army"
    sentence = "{by} will land {army} in {province}[, by surprise if need be{surprise}]."
    step = "landings"
    asked = ("army", "province")

    @classmethod
    def forms(cls, game: Realm, by: str) -> list[Form]:
        return [cls.form(), cls.form("Land by surprise", {"surprise": True})]

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        army = forces.find(game, by, self.army, "army", "army")
        if isinstance(army, Problem):
            yield army
            return
        where = game.where(self.province)
        yield from _immobile(game, army, "army")
        if not army.aboard:
            yield Problem("army", f"{army.name} is not at sea; send `embark` a turn beforehand")
        elif not (seas := routes.seas_off(game.board, self.province)):
            yield Problem(
                "province", f"{where} is not on the seaside; land in a port, a Freehold or the Isle"
            )
        elif army.at not in seas:
            text = f"the fleet is not off {where}; sail to {game.where(seas[0])} this turn"
            yield Doubt("province", text, offered=True)
        yield from _trespass(game, by, self.province, self.surprise, "province")

    def outlook(self, game: Realm, by: str) -> Iterator[str]:
        return _odds(game, forces.find(game, by, self.army, "army", "army"), self.province)

    def marks(self, game: Realm, by: str) -> Iterator[Arrow]:
        for sea in routes.seas_off(game.board, self.province)[:1]:
            yield Arrow(sea, self.province, "Landing", by, by_sea=True)

    def effect(self, game: Realm, by: str) -> None:
        army = forces.named(game, by, self.army, "army")
        army.intent.moved = True
        game.state.landings.append(Landing(army.id, self.province, self.surprise))


def go_ashore(game: Realm) -> None:
    for landing in game.state.landings:
        army = by_id(game.state.forces, landing.army)
        province = landing.province
        if army is None:
            continue
        name = forces.title(game, army)
        where = game.where(province)
        allowed = is_open(game, army.owner, province)
        if province not in game.board.sea[army.at].coasts or not (allowed or landing.surprise):
            forces.tell(game, army.owner, army.at, "land", f"{name} could not land in {where}.")
            continue
        if not allowed:
            surprise(game, army.owner, owner(game, province) or "")
        army.aboard = None
        _arrive(game, army, province, None, LANDING_STEP)
        forces.tell(game, army.owner, province, "land", f"{name} landed in {where}.")
    game.state.landings = []


def _at_a_siege(game: Realm, army: Force) -> bool:
    return army.at in game.state.provinces and game.state.provinces[army.at].siege is not None


def _assailant(game: Realm, army: Force) -> Choice:
    return _with_odds(game, army, army.at, force_choice(game, army))


class Assault(TurnOrder, tag="assault"):
    """Has besiegers storm the walls, or a besieged garrison sally."""

    army: Annotated[Army, ask_force("army", "Army", _at_a_siege, "You have no army at a siege.", _assailant)]

    heading = "Assault or sally"
    sentence = "{by} will have {army} give battle at the siege."
    step = "preparations"

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        army = forces.find(game, by, self.army, "army", "army")
        if isinstance(army, Problem):
            yield army
            return
        name = army.name
        if army.aboard or not (army.besieged or army in besiegers(game, army.at)):
            yield Problem("army", f"{name} is neither besieging nor besieged; attack with `move`")
        elif army.intent.moved or not forces.size(game, army):
            yield Problem("army", f"{name} has moved, or has no regiments; name an army that can fight")

    def outlook(self, game: Realm, by: str) -> Iterator[str]:
        return _odds(game, forces.find(game, by, self.army, "army", "army"))

    def marks(self, game: Realm, by: str) -> Iterator[Marker]:
        army = forces.find(game, by, self.army, "army", "army")
        if isinstance(army, Force):
            yield Marker("battle", army.at, f"Giving battle with {army.name}", by)

    def effect(self, game: Realm, by: str) -> None:
        forces.named(game, by, self.army, "army").intent.assault = True


def _stances(game: Realm, by: str) -> list[Choice]:
    return [Choice(stance, stance.title(), hint=f"Beats {beaten}") for stance, beaten in BEATS.items()]


class Tactics(TurnOrder, tag="tactics"):
    """Tells a force how to fight this turn: charge beats skirmish, which beats brace, which beats charge."""

    army: Annotated[
        Designation, also("force", "fleet"), about("Such as army-1 or fleet-1"), ask_force("army", "Force")
    ]
    stance: Annotated[Stance | None, Ask("Stance", _stances)] = None
    plan: Annotated[Prose | None, about("A written plan, for the umpire to judge"), Ask("Written plan")] = (
        None
    )
    invoke: Annotated[bool, about("Call on a Warpriest or a Hospitaler"), Ask("Invoke the general")] = False

    heading = "Give tactics"
    sentence = "{by} will give {army} its tactics[: {stance}][, invoking its general{invoke}]."
    step = "preparations"

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        force = forces.find(game, by, self.army, "army")
        if isinstance(force, Problem):
            yield force
        elif self.invoke and not forces.rest(game, force):
            yield Doubt("invoke", "this army has no Warpriest or Hospitaler; leave `invoke` out")
        elif self.invoke and force.ready > turn(game):
            yield Doubt("invoke", f"this general rests until turn {force.ready}; leave `invoke` out")

    def effect(self, game: Realm, by: str) -> None:
        intent = forces.named(game, by, self.army).intent
        intent.stance = self.stance
        intent.plan = self.plan
        intent.invoke = self.invoke


def can_invoke(game: Realm, force: Force) -> bool:
    return forces.rest(game, force) > 0 and force.ready <= turn(game)
