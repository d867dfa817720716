"""Armies and fleets: what they hold, what they are called, who can see them, and how an order names one."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import Unpack

from campaigner.contract import Doubt, Problem, Telling, listed, ordinal, slug
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.kit.routes import by_land_and_sea
from campaigner.rulesets.mapgame.catalogue import General, Ship, Sources, Unit, catalogue
from campaigner.rulesets.mapgame.nations import hostile, lands, modifiers, turn, who
from campaigner.rulesets.mapgame.seats import nation_of
from campaigner.rulesets.mapgame.state import REBELS, Force, Realm, owner_and_name

NEW = "new"
_KIND = "(?P<kind>army|fleet)"
_NUMBER = "(?P<number>[1-9][0-9]{0,2})"
_SPELLINGS = (re.compile(f"{_KIND}-?{_NUMBER}"), re.compile(f"(the-)?{_NUMBER}(st|nd|rd|th)-{_KIND}"))


def title(game: Realm, force: Force) -> str:
    """Such as "the 2nd Army of Aldmark"."""
    if force.owner == REBELS:
        return "a rebel host"
    number = int(force.id.rpartition("-")[2])
    return f"the {ordinal(number)} {force.branch.title()} of {game.who(force.owner)}"


def called(name: str) -> str:
    """To its own nation `army-2` is Army 2, as in the sentence of an order."""
    return name.replace("-", " ").title()


def forces_of(game: Realm, nation: str) -> list[Force]:
    return [force for force in game.state.forces if force.owner == nation]


def forces_at(game: Realm, place: str) -> list[Force]:
    """Armies aboard ship are left out: they take no part in anything at sea."""
    return [force for force in game.state.forces if force.at == place and not force.aboard]


def pieces(game: Realm, force: Force, *kinds: str) -> list[tuple[Unit, int]]:
    units = catalogue(game).units
    return [(units[id], number) for id, number in force.units.items() if units[id].kind in kinds]


def size(game: Realm, force: Force) -> int:
    """Its regiments, or its ships."""
    return sum(number for _, number in pieces(game, force, "regiment", "ship"))


def general(game: Realm, force: Force) -> Unit | None:
    return next((unit for unit, _ in pieces(game, force, "general")), None)


def rest(game: Realm, force: Force) -> int:
    """The turns that its general needs after being invoked; none if he is not of a kind that can be."""
    leader = general(game, force)
    return leader.piece.rest if leader and isinstance(leader.piece, General) else 0


def command(game: Realm, force: Force) -> Sources:
    leader = general(game, force)
    return (("generals", leader.id, 1),) if leader else ()


def enemies_at(game: Realm, place: str, nation: str | None) -> list[Force]:
    """Those that can fight."""
    return [f for f in forces_at(game, place) if hostile(game, nation, f.owner) and size(game, f)]


def cargo(game: Realm, fleet: Force) -> list[Force]:
    return [force for force in game.state.forces if force.aboard == fleet.id]


def bulk(game: Realm, army: Force) -> int:
    return sum(number for _, number in pieces(game, army, "regiment", "engine"))


def berths(game: Realm, units: dict[str, int]) -> int:
    ships = ((catalogue(game).units[id].piece, number) for id, number in units.items())
    return sum(ship.carries * number for ship, number in ships if isinstance(ship, Ship))


def room(game: Realm, fleet: Force) -> int:
    return berths(game, fleet.units) - sum(bulk(game, army) for army in cargo(game, fleet))


# Raising and losing


def muster(game: Realm, nation: str, kind: str, at: str, wanted: str | None = None) -> Force:
    """A new, empty army or fleet: under the id wanted if that is free, and else the lowest number."""
    stem = f"{nation}-{kind}-"
    names = chain([wanted] if wanted and wanted.startswith(stem) else [], (f"{stem}{n}" for n in count(1)))
    force = Force(next(name for name in names if not by_id(game.state.forces, name)), nation, at, {})
    force.arrived = (turn(game), 0)
    game.state.forces.append(force)
    return force


def enlist(force: Force, unit: str, number: int) -> None:
    """A negative number takes units out."""
    units = force.units | {unit: force.units.get(unit, 0) + number}
    force.units = {id: count for id, count in sorted(units.items()) if count}


def dissolve(game: Realm, forces: Iterable[Force]) -> None:
    gone = {force.id for force in forces}
    game.state.forces = [f for f in game.state.forces if f.id not in gone and f.aboard not in gone]


def tidy(game: Realm, force: Force) -> dict[str, int]:
    """After a force has lost units: drowns what its ships can no longer carry, and returns that."""
    drowned: dict[str, int] = {}
    aboard = cargo(game, force)
    while aboard and room(game, force) < 0:
        held = [(unit, army) for army in aboard for unit, _ in pieces(game, army, "regiment", "engine")]
        unit, army = min(held, key=lambda pair: pair[0].cheapness)
        enlist(army, unit.id, -1)
        drowned[unit.id] = drowned.get(unit.id, 0) + 1
        if not bulk(game, army):
            dissolve(game, [army])
    if not force.units:
        dissolve(game, [force])
    return drowned


def relocate(game: Realm, force: Force, place: str) -> None:
    for moved in (force, *cargo(game, force)):
        moved.at = place


# Sight


def concealed(game: Realm, nation: str) -> bool:
    return game.foggy and modifiers(game, nation).unlock("concealment")


def unseen(game: Realm, nation: str) -> bool:
    """Whether this position may lack some of a nation's armies."""
    return game.secrets_hidden and nation_of(game, game.viewer) != nation and concealed(game, nation)


def in_sight(game: Realm, viewer: str) -> set[str]:
    """The places in or beside a nation's land or forces."""
    posts = {*lands(game, viewer), *(force.at for force in forces_of(game, viewer))}
    onward = by_land_and_sea(game.board)
    return posts.union(*map(onward, posts))


def tell(game: Realm, nation: str, place: str, kind: str, text: str, **more: Unpack[Telling]) -> None:
    """News of a nation's armies, for whoever can see them."""
    more = Telling(factions=(nation,), provinces=(place,) if place in game.board.province else ()) | more
    if concealed(game, nation):
        witnesses = [seat for seat in game.board.seats if place in in_sight(game, seat)]
        game.confide([nation, *witnesses], kind, text, **more)
    else:
        game.announce(kind, text, **more)


# Naming a force in an order


def full_name(nation: str, typed: str) -> str | None:
    """The id that a name such as `army-2` or `2nd-army` stands for, whether or not there is such a force."""
    short = typed.removeprefix(f"{nation}-").removesuffix(f"-of-{nation}")
    found = next(filter(None, (spelling.fullmatch(short) for spelling in _SPELLINGS)), None)
    return f"{nation}-{found['kind']}-{found['number']}" if found else None


def _standing_in(game: Realm, typed: str, forces: list[Force]) -> Iterator[Force]:
    for force in forces:
        province = game.board.province.get(force.at)
        if typed in map(slug, (force.at, game.where(force.at), *(province.aliases if province else ()))):
            yield force


def find(game: Realm, nation: str, typed: str, field: str, kind: str | None = None) -> Force | Problem:
    """`kind` is `army` or `fleet`, if only one will do."""
    own = [force for force in forces_of(game, nation) if kind in (None, force.branch)]
    id = full_name(nation, typed)
    found = [force for force in own if force.id == id] or list(_standing_in(game, typed, own))
    if kind is None and len(found) > 1:
        found = [force for force in found if not force.aboard]
    if kind != "fleet" and unseen(game, nation):
        return Doubt(field, "", hidden="where your armies are")
    if len(found) == 1:
        return found[0]
    names = listed((force.name for force in found or own), "or")
    if found:
        return Problem(field, f"{len(found)} of your forces are there; name {names}")
    text = f"{who(game, nation)} has no {kind or 'force'} called {typed}; "
    text += f"name {names}" if own else "recruit one first"
    # An earlier `reorganise` of the same turn may yet form a force of that number.
    return Doubt(field, text) if id else Problem(field, text)


def meant(game: Realm, nation: str, typed: str) -> str:
    """What a force is called however it was named, even if it has yet to be formed."""
    found = find(game, nation, typed, "")
    id = found.id if isinstance(found, Force) else full_name(nation, typed)
    return called(owner_and_name(id)[1] if id else typed)


def named(game: Realm, nation: str, typed: str, kind: str | None = None) -> Force:
    """For an order that has passed its check."""
    found = find(game, nation, typed, "", kind)
    assert isinstance(found, Force)
    return found
