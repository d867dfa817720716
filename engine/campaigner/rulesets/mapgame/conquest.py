"""Sieges, surrenders, captures, and what becomes of armies and nations when land changes hands."""

import math
from collections.abc import Collection

from campaigner.rulesets.kit.routes import by_land_and_sea, shortest
from campaigner.rulesets.mapgame.building import fortification
from campaigner.rulesets.mapgame.catalogue import Engine
from campaigner.rulesets.mapgame.forces import (
    dissolve,
    enemies_at,
    forces_at,
    forces_of,
    pieces,
    size,
    tell,
    title,
)
from campaigner.rulesets.mapgame.nations import chance, hostile, lands, modifiers, owner, turn, welcome, who
from campaigner.rulesets.mapgame.state import REBELS, Force, Realm


def besiegers(game: Realm, province: str) -> list[Force]:
    holding = game.state.provinces[province]
    if holding.siege is None:
        return []
    camp = {holding.siege.by, *game.state.relations.partners(holding.siege.by, "alliance")}
    return [f for f in forces_at(game, province) if f.owner in camp and hostile(game, f.owner, holding.owner)]


def end_siege(game: Realm, province: str) -> None:
    game.state.provinces[province].siege = None
    for force in forces_at(game, province):
        force.besieged = False


def review_sieges(game: Realm) -> None:
    """A siege ends when the besiegers have gone. An ally that stays takes it over."""
    for id, holding in game.state.provinces.items():
        if holding.siege is None:
            continue
        camp = [force.owner for force in besiegers(game, id) if size(game, force)]
        if not camp:
            text = f"The siege of {game.where(id)} was lifted."
            game.announce("siege", text, factions=tuple(filter(None, [holding.owner])), provinces=(id,))
            end_siege(game, id)
        elif holding.siege.by not in camp:
            holding.siege.by = min(camp)


def surrender_chance(game: Realm, province: str) -> int:
    options = game.options
    siege = game.state.provinces[province].siege
    walls = fortification(game, province)
    engines = [pair for force in besiegers(game, province) for pair in pieces(game, force, "engine")]
    breach = sum(unit.piece.breach * count for unit, count in engines if isinstance(unit.piece, Engine))
    base = options.surrender_base + breach - options.surrender_per_level * (walls.level if walls else 0)
    percent = math.floor(modifiers(game, siege.by if siege else None).value("surrender", base))
    return max(min(percent, options.surrender_most), options.surrender_least)


def roll_surrenders(game: Realm) -> None:
    for id, holding in game.state.provinces.items():
        if holding.siege is None or holding.siege.since >= turn(game):
            continue
        where = game.where(id)
        besieger = holding.siege.by
        yields, roll = chance(game, surrender_chance(game, id), f"the surrender of {where}")
        deed = "opened its gates to" if yields else "held out against"
        parties = tuple(party for party in (besieger, holding.owner) if party in game.board.faction)
        text = f"{where} {deed} {who(game, besieger)}."
        game.announce("siege", text, factions=parties, provinces=(id,), details=(("Surrender", roll),))
        if yields:
            dissolve(game, [force for force in forces_at(game, id) if force.besieged])
            holding.siege = None
            holding.fallen = True


def hand_over(game: Realm, province: str, to: str | None, text: str, *details: tuple[str, str]) -> None:
    holding = game.state.provinces[province]
    loser = holding.owner
    holding.owner = to
    holding.blessing = None
    end_siege(game, province)
    if to:
        taker = game.state.nations[to]
        taker.claims.pop(province, None)
        taker.lost = [id for id in taker.lost if id != province]
        taker.out = False
    game.announce(
        "capture",
        text,
        factions=tuple(filter(None, (to, loser))),
        provinces=(province,),
        headline=True,
        notify=(loser,) if loser in game.board.seats and not game.vacant(loser) else (),
        details=details,
    )


def eliminate_the_landless(game: Realm) -> None:
    owners = {holding.owner for holding in game.state.provinces.values()}
    for id, nation in game.state.nations.items():
        if nation.out or id in owners:
            continue
        nation.out = True
        dissolve(game, forces_of(game, id))
        game.state.relations.forget(id)
        if id in game.board.seats:
            text = f"{game.who(id)} lost the last of its land, and passed into history."
            game.announce("elimination", text, factions=(id,), headline=True)
    send_strays_home(game, game.board.faction)


def _occupier(game: Realm, province: str) -> str | None:
    holding = game.state.provinces[province]
    if holding.owner and fortification(game, province) and not holding.fallen:
        return None
    armies = [
        force
        for force in forces_at(game, province)
        if force.owner != REBELS
        and (holding.owner is None or hostile(game, force.owner, holding.owner))
        and size(game, force)
        and not enemies_at(game, province, force.owner)
    ]
    return min(armies, key=lambda force: (-size(game, force), force.id)).owner if armies else None


def capture_provinces(game: Realm) -> None:
    """A nation that loses its last province as it takes another lives on."""
    manned = sorted({force.at for force in game.state.forces} & game.state.provinces.keys())
    takers = {id: taker for id in manned if (taker := _occupier(game, id))}
    for id, taker in takers.items():
        _capture(game, id, taker)
    eliminate_the_landless(game)


def _capture(game: Realm, province: str, taker: str) -> None:
    loser = owner(game, province)
    where = game.where(province)
    if loser:
        game.state.nations[loser].lost = sorted({*game.state.nations[loser].lost, province})
    taken = f"{where} from {game.who(loser)}" if loser in game.board.seats else where
    hand_over(game, province, taker, f"{game.who(taker)} took {taken}.")


def send_strays_home(game: Realm, nations: Collection[str]) -> None:
    """Armies in land that they may no longer be in go to their nearest province."""
    for force in list(game.state.forces):
        if force.owner not in nations or welcome(game, force.owner, force.at):
            continue
        if hostile(game, force.owner, owner(game, force.at)):
            continue
        way = shortest(force.at, lands(game, force.owner), by_land_and_sea(game.board))
        if way:
            text = f"{title(game, force)} left {game.where(force.at)} for {game.where(way[-1])}."
            force.at = way[-1]
            force.came_from = None
            force.besieged = False
            tell(game, force.owner, force.at, "move", text)
    review_sieges(game)
