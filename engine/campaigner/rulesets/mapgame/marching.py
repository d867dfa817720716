"""Where a force can go, and the move of every army and fleet."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from campaigner.contract import (
    Arrow,
    Ask,
    Caution,
    Choice,
    Doubt,
    Field,
    Form,
    PlaceId,
    Problem,
    ProperName,
    about,
    also,
    pick,
    places,
)
from campaigner.rulesets.kit import routes
from campaigner.rulesets.kit.fields import many
from campaigner.rulesets.kit.movement import Mover, move_all
from campaigner.rulesets.kit.turns import upheld
from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.candidates import ask_force
from campaigner.rulesets.mapgame.conquest import review_sieges
from campaigner.rulesets.mapgame.diplomacy import SURPRISE, may_invade, protected_seat, surprise
from campaigner.rulesets.mapgame.forecast import battle_odds, with_odds
from campaigner.rulesets.mapgame.nations import hostile, modifiers, owner, turn, welcome
from campaigner.rulesets.mapgame.rebellion import stability_cost
from campaigner.rulesets.mapgame.state import Force, Realm
from campaigner.rulesets.mapgame.turn_order import TurnOrder

PACE = 2
LONGEST_MARCH = 4
BY_SURPRISE = "You enter a nation's land without declaring war a turn beforehand, which costs stability."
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


def trespass(game: Realm, by: str, place: str, by_surprise: bool, field: str) -> Iterator[Problem]:
    host = owner(game, place)
    where = game.where(place)
    if host is None or is_open(game, by, place):
        return
    yield from protected_seat(game, host, field)
    if by_surprise:
        lost = stability_cost(game, by, SURPRISE, "surprise")
        text = f"entering {where} is a surprise attack on {game.who(host)}, for {lost} stability"
        yield Caution(field, text)
    else:
        hint = "you need access, a war declared on an earlier turn, or `surprise: true`"
        yield Doubt(field, f"{where} belongs to {game.who(host)}; {hint}")


def immobile(game: Realm, force: Force, field: str) -> Iterator[Problem]:
    name = forces.called(force.name)
    if force.intent.moved or force.intent.assault:
        yield Problem(field, f"{name} has had its move this turn; give each force one")
    elif force.besieged:
        yield Doubt(field, f"{name} is besieged in {game.where(force.at)}; sally with `assault`")


def arrive(game: Realm, force: Force, place: str, came_from: str | None, step: int) -> None:
    forces.relocate(game, force, place)
    force.came_from = came_from
    force.arrived = (turn(game), step)
    force.intent.raiding = hostile(game, force.owner, owner(game, place))


def _paths(game: Realm, by: str, force: str, surprise: bool = False) -> Field:
    found = forces.find(game, by, force, "force")
    if isinstance(found, Problem):
        anywhere = places(game.board, [*game.board.province, *game.board.sea])
        return many("path", "Through", anywhere, most=LONGEST_MARCH)
    choices = []
    for place, path in destinations(game, found).items():
        if is_open(game, by, place) != surprise:
            via = f", by {', '.join(map(game.where, path[:-1]))}" if path[:-1] else ""
            choices.append(with_odds(game, found, place, Choice(list(path), game.where(place) + via)))
    return pick("path", "To", choices)


class Move(TurnOrder, tag="move"):
    """Moves an army or a fleet up to two steps, to fight wherever enemy land or forces stop it."""

    force: Annotated[
        ProperName,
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
    rule = "Moving"
    first_counts = True

    @classmethod
    def forms(cls, game: Realm, by: str) -> list[Form]:
        return [cls.form(), cls.form("Attack by surprise", {"surprise": True}, hint=BY_SURPRISE)]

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
            yield Problem("force", f"{forces.called(force.name)} is at sea; move its fleet, or send `land`")
            return
        yield from immobile(game, force, "force")
        path = self.route(game, force)
        most = speed(game, force, all(owner(game, place) == by for place in (force.at, *path)))
        astray = list(routes.path_problems(game.board, force.at, path, ways(game, force), most))
        if astray:
            yield from astray
            return
        for place in path:
            yield from trespass(game, by, place, self.surprise, "path")

    def outlook(self, game: Realm, by: str) -> Iterator[str]:
        then = self.dry_game(game, by)
        return battle_odds(then, forces.find(then, by, self.force, "force"), self.path[-1])

    def marks(self, game: Realm, by: str) -> Iterator[Arrow]:
        then = self.dry_game(game, by)
        force = forces.find(then, by, self.force, "force")
        if isinstance(force, Force):
            for here, there in pairwise((force.at, *self.route(then, force))):
                yield Arrow(here, there, f"Moving {forces.called(force.name)}", by, force.branch == "fleet")

    def subject(self, game: Realm, by: str) -> str:
        return f"the move of {forces.meant(game, by, self.force)}"

    def dry_effect(self, game: Realm, by: str) -> None:
        force = forces.named(game, by, self.force)
        force.intent.moved = True
        for place in self.route(game, force):
            forces.relocate(game, force, place)
            if not welcome(game, by, place):
                break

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
        arrive(game, force, mover.at, mover.came_from, len(mover.entered))
        verb = "sailed" if mover.at in game.board.sea else "marched"
        text = f"{name} {verb} from {start} to {game.where(mover.at)}{', and was stopped' * mover.cut_short}."
    else:
        text = f"{name} was caught in {start} before it could set out."
    if force.branch == "fleet":
        game.announce("move", text, factions=(force.owner,))
    else:
        forces.tell(game, force.owner, mover.at, "move", text)
