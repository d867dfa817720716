"""Stability, mutinous recruits and revolts."""

import math
from collections.abc import Iterator

from campaigner.contract import Cost, Doubt, Form, Problem
from campaigner.rulesets.mapgame.catalogue import catalogue
from campaigner.rulesets.mapgame.forces import command, concealed, enlist, forces_at, muster
from campaigner.rulesets.mapgame.nations import chance, lands, modifiers, once_a_turn, price, turn
from campaigner.rulesets.mapgame.state import REBELS, Realm
from campaigner.rulesets.mapgame.turn_order import TurnOrder

LEAST_STABILITY = -3
RISK_PER_POINT = 10
RECOVERY_TURNS = 3
PACIFYING = 25
RISING = ("spearman", 3)


def risk_of_rising(game: Realm, nation: str, base: int, province: str | None = None) -> int:
    """Among the recruits in a province or, with none, among the people."""
    tags = {*game.state.nations[nation].deeds, *(["recruiting"] if province else [])}
    generals = [command(game, f) for f in forces_at(game, province or "") if f.owner == nation]
    risk = min(modifiers(game, nation, led).value("rebellion", base, tags) for led in generals or [()])
    return min(math.floor(risk), 100)


def revolt_risk(game: Realm, nation: str) -> int:
    stability = game.state.nations[nation].stability
    return risk_of_rising(game, nation, -RISK_PER_POINT * stability) if stability else 0


def stability_cost(game: Realm, nation: str, points: int, offence: str) -> int:
    """What an offence takes from a nation's stability."""
    return math.floor(modifiers(game, nation).value("outrage", points, (offence,)))


def lose_stability(game: Realm, nation: str, points: int) -> None:
    known = game.state.nations[nation]
    known.stability = min(max(known.stability - points, LEAST_STABILITY), 0)


def _rise(game: Realm, nation: str, province: str, unit: str, count: int, deed: str, roll: str) -> None:
    host = next((force for force in forces_at(game, province) if force.owner == REBELS), None)
    enlist(host or muster(game, REBELS, "army", province), unit, count)
    game.announce(
        "revolt",
        f"{catalogue(game).units[unit].counted(count)} {deed} {game.who(nation)} in {game.where(province)}.",
        factions=(nation,),
        provinces=(province,),
        headline=True,
        notify=(nation,),
        details=(("Rebellion", roll),) if roll else (),
    )


def roll_mutinies(game: Realm) -> None:
    loyal = []
    for raised in game.state.musters:
        nation = raised.owner
        province = raised.province
        risk = 0 if raised.unrest is None else risk_of_rising(game, nation, raised.unrest, province)
        # The chance would give away how many regiments are in hiding.
        secret = concealed(game, nation)
        rebels, roll = chance(game, risk, f"the loyalty of recruits in {game.where(province)}", secret)
        if rebels:
            shown = "" if secret else roll
            _rise(game, nation, province, raised.unit, raised.count, "mutinied against", shown)
        else:
            loyal.append(raised)
    game.state.musters = loyal


def roll_revolt(game: Realm, nation: str) -> None:
    revolts, roll = chance(game, revolt_risk(game, nation), f"a revolt against {game.who(nation)}")
    own = lands(game, nation)
    if revolts and own:
        province = game.lot(own, f"where the revolt against {game.who(nation)} breaks out")
        _rise(game, nation, province, *RISING, "rose against", roll)
    if turn(game) % max(math.floor(modifiers(game, nation).value("recovery", RECOVERY_TURNS)), 1) == 0:
        lose_stability(game, nation, -1)


class Pacify(TurnOrder, tag="pacify"):
    """Holds every chance of rebellion this turn down to 1%, if you have the perk Power of Coin."""

    heading = "Pacify the people"
    sentence = "{by} will buy the people's peace."
    step = "spending"
    rule = "Stability"

    @classmethod
    def forms(cls, game: Realm, by: str) -> list[Form]:
        return [cls.form(hint=f"The chance of a revolt this turn is {revolt_risk(game, by)}%.")]

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from once_a_turn(game, by, "pacified", "order", "you have pacified your people this turn")
        if not modifiers(game, by).unlock("pacifying"):
            yield Doubt("order", "this needs the Trade perk Power of Coin; buy it first")

    def cost(self, game: Realm, by: str) -> Iterator[Cost]:
        yield Cost(price(game, by, PACIFYING, "pacifying"), "the people's peace")

    def effect(self, game: Realm, by: str) -> None:
        game.state.nations[by].deeds.append("pacified")
        game.announce("pacify", f"{game.who(by)} scattered coin among the people.", factions=(by,))

    def outlook(self, game: Realm, by: str) -> Iterator[str]:
        yield f"Without it, the chance of a revolt this turn is {revolt_risk(self.dry_game(game, by), by)}%."
