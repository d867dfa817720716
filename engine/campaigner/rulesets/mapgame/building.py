"""Settlements, buildings, fortifications and the Church."""

import math
from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from campaigner.contract import (
    Ask,
    Choice,
    Cost,
    Doubt,
    Marker,
    Problem,
    ProperName,
    ProvinceId,
    a,
    about,
    also,
    capitalised,
    counted,
    suggest,
    synonyms,
)
from campaigner.rulesets.mapgame.candidates import own_provinces
from campaigner.rulesets.mapgame.catalogue import Building, Settlement, catalogue
from campaigner.rulesets.mapgame.economy import settlements
from campaigner.rulesets.mapgame.modifiers import Measures
from campaigner.rulesets.mapgame.nations import local, modifiers, not_free, not_yours, owner, price, turn
from campaigner.rulesets.mapgame.reference import described
from campaigner.rulesets.mapgame.state import Blessing, Holding, Realm, Works
from campaigner.rulesets.mapgame.turn_order import TurnOrder

HAMLET = "hamlet"
DONATION = 25
BLESSINGS = range(5, 21)
Upgradable = Literal["settlement", "fortification", "second-settlement"]


def fortification(game: Realm, province: str) -> Building | None:
    holding = game.state.provinces.get(province)
    buildings = catalogue(game).buildings
    return next((buildings[id] for id in holding.buildings if buildings[id].level), None) if holding else None


def slots(game: Realm, province: str) -> int:
    here = settlements(game, province)
    per: Measures = {"settlement": len(here)}
    base = sum(settlement.slots for settlement in here)
    return math.floor(modifiers(game, owner(game, province)).value("slots", base, per=per))


def _planned(holding: Holding) -> Works | Holding:
    return holding.works or holding


def _works(game: Realm, province: str) -> Works:
    holding = game.state.provinces[province]
    holding.works = holding.works or Works(list(holding.settlements), list(holding.buildings))
    return holding.works


def finish_works(game: Realm) -> None:
    for holding in game.state.provinces.values():
        works = holding.works
        if works:
            holding.settlements = works.settlements
            holding.buildings = works.buildings
            holding.works = None


def _announce(game: Realm, by: str, province: str, deed: str) -> None:
    game.announce("building", f"{game.who(by)} {deed}.", factions=(by,), provinces=(province,))


def _sites(game: Realm, by: str) -> Iterator[Choice]:
    for site in own_provinces(game, by):
        used = len(_planned(game.state.provinces[site.value]).buildings)
        yield Choice(site.value, site.label, hint=f"{used} of {slots(game, site.value)} slots used")


def _buildings(game: Realm, by: str) -> list[Choice]:
    known = catalogue(game).buildings
    return [Choice(id, each.name, hint=described(each)) for id, each in known.items() if each.level < 2]


class Build(TurnOrder, tag="build"):
    """Puts up a building, which works from next turn."""

    province: Annotated[ProvinceId, Ask("Province", _sites)]
    building: Annotated[ProperName, also("what", "type"), Ask("Building", _buildings)]

    heading = "Build"
    sentence = "{by} will build in {province}: {building}."
    step = "spending"
    rule = "Building"

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from not_free(game, by, self.province)
        known = catalogue(game).buildings
        where = game.where(self.province)
        if self.building not in known:
            hint = suggest(self.building, [id for id in known if known[id].level < 2])
            yield Problem("building", f"{self.building} is not a building; {hint}")
            return
        building = known[self.building]
        there = _planned(game.state.provinces[self.province]).buildings
        if building.level > 1:
            yield Problem("building", f"{a(building.name)} grows from a lesser fortification; send `upgrade`")
        elif building.level and any(known[id].level for id in there):
            yield Problem("building", f"{where} has a fortification already; send `upgrade`")
        elif self.building in there and not building.repeats:
            yield Problem("building", f"{where} has {a(building.name)} already; only towers repeat")
        elif building.seaside and not game.board.province[self.province].coastal:
            yield Problem("building", f"{where} is not on the seaside; build it in a port")
        elif len(there) >= (most := slots(game, self.province)):
            text = f"{where} has room for {counted(most, 'building')}; upgrade its settlement"
            yield Doubt("building", text)

    def _what(self, game: Realm) -> str:
        return f"{a(catalogue(game).buildings[self.building].name)} in {game.where(self.province)}"

    def cost(self, game: Realm, by: str) -> Iterator[Cost]:
        listed_price = catalogue(game).buildings[self.building].cost
        yield Cost(price(game, by, listed_price, "building", self.building), self._what(game))

    def marks(self, game: Realm, by: str) -> Iterator[Marker]:
        walls = catalogue(game).buildings[self.building].level
        yield Marker("fort" if walls else "depot", self.province, f"Building {self._what(game)}", by)

    def effect(self, game: Realm, by: str) -> None:
        _works(game, self.province).buildings.append(self.building)
        _announce(game, by, self.province, f"built {self._what(game)}")


def _upgrades(game: Realm, by: str, province: str) -> Iterator[Choice]:
    for what in get_args(Upgradable):
        order = Upgrade(province, what)
        if order.index(game) is not None:
            greater = f": {order.becomes(game).name}" if order.present(game).upgrade else ""
            yield Choice(what, capitalised(what.replace("-", " ")) + greater)


class Upgrade(TurnOrder, tag="upgrade"):
    """Takes a settlement or a fortification one step up, from next turn."""

    province: Annotated[ProvinceId, Ask("Province", own_provinces)]
    what: Annotated[
        Upgradable,
        also("kind", "type", "target", "to"),
        synonyms(
            dict.fromkeys(("hamlet", "town", "city", "major-city"), "settlement")
            | dict.fromkeys(("fort", "keep", "castle", "stronghold", "fortress"), "fortification")
        ),
        Ask("Upgrade", _upgrades, required=True),
    ] = "settlement"

    heading = "Upgrade"
    sentence = "{by} will upgrade the {what} in {province}."
    step = "spending"
    rule = "Building"

    def _list(self, of: Holding | Works) -> list[str]:
        return of.buildings if self.what == "fortification" else of.settlements

    def index(self, game: Realm) -> int | None:
        there = self._list(game.state.provinces[self.province])
        if self.what == "fortification":
            return next((n for n, id in enumerate(there) if catalogue(game).buildings[id].level), None)
        index = int(self.what == "second-settlement")
        return index if index < len(there) else None

    def _entry(self, game: Realm, id: str) -> Building | Settlement:
        known = catalogue(game)
        return known.buildings[id] if self.what == "fortification" else known.settlements[id]

    def present(self, game: Realm) -> Building | Settlement:
        return self._entry(game, self._list(game.state.provinces[self.province])[self.index(game) or 0])

    def becomes(self, game: Realm) -> Building | Settlement:
        return self._entry(game, self.present(game).upgrade or "")

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from not_free(game, by, self.province)
        holding = game.state.provinces[self.province]
        where = game.where(self.province)
        index = self.index(game)
        if index is None:
            yield Problem("what", f"{where} has no {self.what.replace('-', ' ')}; build one first")
        elif self.present(game).upgrade is None:
            yield Problem("what", f"nothing is greater than {a(self.present(game).name)}; upgrade another")
        elif self._list(_planned(holding))[index] != self._list(holding)[index]:
            yield Problem("what", f"this was upgraded in {where} this turn; send it again next turn")

    def cost(self, game: Realm, by: str) -> Iterator[Cost]:
        greater = self.becomes(game)
        gold = price(game, by, greater.cost, "upgrade", self.what)
        yield Cost(gold, f"{a(greater.name)} in {game.where(self.province)}")

    def marks(self, game: Realm, by: str) -> Iterator[Marker]:
        yield Marker("fort" if self.what == "fortification" else "town", self.province, "Upgrading", by)

    def effect(self, game: Realm, by: str) -> None:
        present = self.present(game)
        self._list(_works(game, self.province))[self.index(game) or 0] = present.upgrade or ""
        deed = f"raised the {present.name} in {game.where(self.province)} to {a(self.becomes(game).name)}"
        _announce(game, by, self.province, deed)


class FoundHamlet(TurnOrder, tag="found-hamlet"):
    """Founds a second settlement in a province, given the perk."""

    province: Annotated[ProvinceId, Ask("Province", own_provinces)]

    heading = "Found a hamlet"
    sentence = "{by} will found a hamlet in {province}."
    step = "spending"
    rule = "Building"

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from not_free(game, by, self.province)
        most = math.floor(modifiers(game, by).value("settlements", 1))
        if len(_planned(game.state.provinces[self.province]).settlements) >= most:
            hint = "an Infrastructure perk allows another" if most == 1 else "choose another province"
            text = f"{game.where(self.province)} holds {counted(most, 'settlement')}; {hint}"
            yield Doubt("province", text)

    def cost(self, game: Realm, by: str) -> Iterator[Cost]:
        gold = price(game, by, catalogue(game).settlements[HAMLET].cost, HAMLET)
        yield Cost(gold, f"a Hamlet in {game.where(self.province)}")

    def marks(self, game: Realm, by: str) -> Iterator[Marker]:
        yield Marker("hamlet", self.province, "Founding a Hamlet", by)

    def effect(self, game: Realm, by: str) -> None:
        _works(game, self.province).settlements.append(HAMLET)
        _announce(game, by, self.province, f"founded a Hamlet in {game.where(self.province)}")


class Donate(TurnOrder, tag="donate"):
    """Gives to a Church, for a secret bonus in the next battle there, this turn or next."""

    province: Annotated[ProvinceId, about("One of yours with a Church"), Ask("Church", own_provinces)]

    heading = "Donate to a Church"
    sentence = "{by} will make a donation to the Church in {province}."
    step = "spending"
    rule = "Building"

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from not_yours(game, by, self.province)
        where = game.where(self.province)
        if not modifiers(game, by, local(game, self.province)).unlock("donations"):
            yield Problem("province", f"{where} has no Church; build one first")
        elif blessing := game.state.provinces[self.province].blessing:
            text = f"a donation is pending in {where}; wait until after turn {blessing.until}"
            yield Problem("province", text)

    def cost(self, game: Realm, by: str) -> Iterator[Cost]:
        yield Cost(price(game, by, DONATION, "donation"), f"a donation in {game.where(self.province)}")

    def effect(self, game: Realm, by: str) -> None:
        where = game.where(self.province)
        strength = game.lot(BLESSINGS, f"the blessing of the Church in {where}", secret=True)
        game.state.provinces[self.province].blessing = Blessing(strength, turn(game) + 1)
        _announce(game, by, self.province, f"made a donation to the Church in {where}")
        text = f"The Church in {where} promised {strength} Combat Strength in its next battle."
        game.confide([by], "blessing", text, factions=(by,), provinces=(self.province,))

    def outlook(self, game: Realm, by: str) -> Iterator[str]:
        yield f"The blessing is from {BLESSINGS[0]} to {BLESSINGS[-1]} Combat Strength, each equally likely."

    def dry_effect(self, game: Realm, by: str) -> None:
        game.state.provinces[self.province].blessing = Blessing(0, turn(game) + 1)
