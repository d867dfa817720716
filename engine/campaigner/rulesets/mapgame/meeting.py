"""Who fights whom, where enemies meet."""

from collections.abc import Iterable

from campaigner.rulesets.mapgame.building import fortification
from campaigner.rulesets.mapgame.conquest import besiegers
from campaigner.rulesets.mapgame.forces import forces_at, size
from campaigner.rulesets.mapgame.nations import hostile, owner
from campaigner.rulesets.mapgame.state import REBELS, Action, Force, Realm
from campaigner.rulesets.mapgame.strength import Side, lined_up

Meeting = tuple[Side, Side]
"""The attackers, then the defenders."""


def _owners(armies: Iterable[Force]) -> list[str]:
    return sorted({force.owner for force in armies})


def _camp(game: Realm, present: list[Force], nation: str, enemy: str) -> list[Force]:
    """A nation's forces, with those of the allies who share its enemy."""
    allies = game.state.relations.partners(nation, "alliance")
    return [f for f in present if f.owner == nation or (f.owner in allies and hostile(game, f.owner, enemy))]


def _meet(
    game: Realm, at: str, action: Action, present: list[Force], attacker: str, defender: str
) -> Meeting:
    host = owner(game, at)
    defenders = _camp(game, present, defender, attacker)
    attackers = _camp(game, [force for force in present if force not in defenders], attacker, defender)
    return (
        lined_up(game, at, action, True, attackers, host if host == attacker else None),
        lined_up(game, at, action, False, defenders, host if host == defender else None),
    )


def _at_the_siege(game: Realm, at: str, host: str, besieger: str, present: list[Force]) -> Meeting | None:
    friends = [force for force in _camp(game, present, host, besieger) if size(game, force)]
    if any(not force.besieged or force.intent.assault for force in friends):
        return _meet(game, at, "sally", present, host, besieger)
    if any(force.intent.assault for force in besiegers(game, at)):
        return _meet(game, at, "assault", present, besieger, host)
    return None


def _against_the_owner(game: Realm, at: str, host: str, present: list[Force]) -> Meeting | None:
    walled = fortification(game, at) is not None and not game.state.provinces[at].fallen

    def opposed(invader: str) -> bool:
        # Rebels stand where they rose, and leave empty walls alone.
        manned = any(size(game, force) for force in _camp(game, present, host, invader))
        return hostile(game, invader, host) and (manned or (walled and invader != REBELS))

    invaders = list(filter(opposed, _owners(force for force in present if size(game, force))))
    if not invaders:
        return None
    attacker = _first(game, at, invaders)
    return _meet(game, at, "assault" if walled else "field", present, attacker, host)


def _first(game: Realm, at: str, rivals: list[str]) -> str:
    """By lot, in which allies count as one."""
    allied = game.state.relations.allied
    sides = [
        nation for n, nation in enumerate(rivals) if not any(allied(nation, other) for other in rivals[:n])
    ]
    return game.lot(sides, f"who attacks first in {game.where(at)}")


def _among_strangers(game: Realm, at: str, present: list[Force]) -> Meeting | None:
    fighting = [force for force in present if size(game, force)]
    embroiled = [f for f in fighting if any(hostile(game, f.owner, other.owner) for other in fighting)]
    if not embroiled:
        return None
    earliest = min(force.arrived for force in embroiled)
    first = _owners(force for force in embroiled if force.arrived == earliest)
    defender = game.lot(first, f"who defends {game.where(at)}")
    attacker = _first(game, at, [nation for nation in _owners(fighting) if hostile(game, nation, defender)])
    return _meet(game, at, "sea" if at in game.board.sea else "field", present, attacker, defender)


def next_meeting(game: Realm, at: str) -> Meeting | None:
    present = forces_at(game, at)
    holding = game.state.provinces.get(at)
    meeting = None
    if holding and holding.owner and holding.siege:
        meeting = _at_the_siege(game, at, holding.owner, holding.siege.by, present)
    elif holding and holding.owner:
        meeting = _against_the_owner(game, at, holding.owner, present)
    return meeting or _among_strangers(game, at, [force for force in present if not force.besieged])


def contested(game: Realm) -> list[str]:
    """The places where enemies are, or where an enemy stands on another's land."""
    parties: dict[str, set[str]] = {}
    for force in game.state.forces:
        if not force.aboard:
            parties.setdefault(force.at, set(filter(None, [owner(game, force.at)]))).add(force.owner)
    return sorted(
        at for at, here in parties.items() if any(hostile(game, a, b) for a in here for b in here if a < b)
    )
