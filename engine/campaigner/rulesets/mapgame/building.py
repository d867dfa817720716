"""Settlements, buildings, fortifications and the Church."""

import math
from collections.abc import Iterator
from typing import Annotated, Literal

from campaigner.contract import Doubt, Name, Problem, ProvinceId, a, about, also, counted, suggest, synonyms
from campaigner.rulesets.mapgame.catalogue import Building, Settlement, catalogue
from campaigner.rulesets.mapgame.economy import settlements
from campaigner.rulesets.mapgame.modifiers import Measures
from campaigner.rulesets.mapgame.nations import local, modifiers, owner, price, turn
from campaigner.rulesets.mapgame.spending import Purchase, not_free, not_yours
from campaigner.rulesets.mapgame.state import Blessing, Holding, Realm, Works

HAMLET = "hamlet"
DONATION = 25
BLESSINGS = range(5, 21)


def fortification(game: Realm, province: str) -> Building | None:
    holding, buildings = game.state.provinces.get(province), catalogue(game).buildings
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
        if works := holding.works:
            holding.settlements, holding.buildings, holding.works = works.settlements, works.buildings, None


def _proclaim(game: Realm, by: str, province: str, deed: str) -> None:
    game.announce("building", f"{game.who(by)} {deed}.", factions=(by,), provinces=(province,))


class Build(Purchase, tag="build"):
    """Puts up a building, which works from next turn."""

    province: ProvinceId
    building: Annotated[Name, also("what", "type")]

    sentence = "{by} will build in {province}: {building}."

    def obstacles(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from not_free(game, by, self.province)
        known, where = catalogue(game).buildings, game.where(self.province)
        if self.building not in known:
            hint = suggest(self.building, [id for id in known if known[id].level < 2])
            yield Problem("building", f"{self.building} is not a building; {hint}")
            return
        building, there = known[self.building], _planned(game.state.provinces[self.province]).buildings
        if building.level > 1:
            yield Problem("building", f"{a(building.name)} grows from a lesser fortification; send `upgrade`")
        elif building.level and any(known[id].level for id in there):
            yield Problem("building", f"{where} has a fortification already; send `upgrade`")
        elif self.building in there and not building.repeats:
            yield Problem("building", f"{where} has {a(building.name)} already; only towers repeat")
        elif building.seaside and not game.board.province[self.province].coastal:
            yield Problem("building", f"{where} is not on the seaside; build it in a port")
        elif len(there) >= (most := slots(game, self.province)):
            yield Doubt(
                "building", f"{where} has room for {counted(most, 'building')}; upgrade its settlement"
            )

    def cost(self, game: Realm, by: str) -> int:
        return price(game, by, catalogue(game).buildings[self.building].cost, "building", self.building)

    def deliver(self, game: Realm, by: str) -> str:
        _works(game, self.province).buildings.append(self.building)
        what = f"{a(catalogue(game).buildings[self.building].name)} in {game.where(self.province)}"
        _proclaim(game, by, self.province, f"built {what}")
        return what


class Upgrade(Purchase, tag="upgrade"):
    """Takes a settlement or a fortification one step up, from next turn."""

    province: ProvinceId
    what: Annotated[
        Literal["settlement", "fortification", "second-settlement"],
        also("kind", "type", "target", "to"),
        synonyms(
            dict.fromkeys(("hamlet", "town", "city", "major-city"), "settlement")
            | dict.fromkeys(("fort", "keep", "castle", "stronghold", "fortress"), "fortification")
        ),
    ] = "settlement"

    sentence = "{by} will upgrade the {what} in {province}."

    def _list(self, of: Holding | Works) -> list[str]:
        return of.buildings if self.what == "fortification" else of.settlements

    def _index(self, game: Realm) -> int | None:
        there = self._list(game.state.provinces[self.province])
        if self.what == "fortification":
            return next((n for n, id in enumerate(there) if catalogue(game).buildings[id].level), None)
        index = int(self.what == "second-settlement")
        return index if index < len(there) else None

    def _entry(self, game: Realm, id: str) -> Building | Settlement:
        known = catalogue(game)
        return known.buildings[id] if self.what == "fortification" else known.settlements[id]

    def _present(self, game: Realm) -> Building | Settlement:
        return self._entry(game, self._list(game.state.provinces[self.province])[self._index(game) or 0])

    def becomes(self, game: Realm) -> Building | Settlement:
        return self._entry(game, self._present(game).upgrade or "")

    def obstacles(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from not_free(game, by, self.province)
        holding, where = game.state.provinces[self.province], game.where(self.province)
        index = self._index(game)
        if index is None:
            yield Problem("what", f"{where} has no {self.what.replace('-', ' ')}; build one first")
        elif self._present(game).upgrade is None:
            yield Problem("what", f"nothing is greater than {a(self._present(game).name)}; upgrade another")
        elif self._list(_planned(holding))[index] != self._list(holding)[index]:
            yield Problem("what", f"this was upgraded in {where} this turn; send it again next turn")

    def cost(self, game: Realm, by: str) -> int:
        return price(game, by, self.becomes(game).cost, "upgrade", self.what)

    def deliver(self, game: Realm, by: str) -> str:
        present, where = self._present(game), game.where(self.province)
        self._list(_works(game, self.province))[self._index(game) or 0] = present.upgrade or ""
        greater = a(self.becomes(game).name)
        _proclaim(game, by, self.province, f"raised the {present.name} in {where} to {greater}")
        return f"{greater} in {where}"


class FoundHamlet(Purchase, tag="found-hamlet"):
    """Founds a second settlement in a province, given the perk."""

    province: ProvinceId

    sentence = "{by} will found a hamlet in {province}."

    def obstacles(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from not_free(game, by, self.province)
        most = math.floor(modifiers(game, by).value("settlements", 1))
        if len(_planned(game.state.provinces[self.province]).settlements) >= most:
            hint = "an Infrastructure perk allows another" if most == 1 else "choose another province"
            yield Doubt(
                "province", f"{game.where(self.province)} holds {counted(most, 'settlement')}; {hint}"
            )

    def cost(self, game: Realm, by: str) -> int:
        return price(game, by, catalogue(game).settlements[HAMLET].cost, HAMLET)

    def deliver(self, game: Realm, by: str) -> str:
        _works(game, self.province).settlements.append(HAMLET)
        what = f"a Hamlet in {game.where(self.province)}"
        _proclaim(game, by, self.province, f"founded {what}")
        return what


class Donate(Purchase, tag="donate"):
    """Gives to a Church, for a secret bonus in the next battle there, this turn or next."""

    province: Annotated[ProvinceId, about("One of yours with a Church")]

    sentence = "{by} will make a donation to the Church in {province}."

    def obstacles(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from not_yours(game, by, self.province)
        where = game.where(self.province)
        if not modifiers(game, by, local(game, self.province)).unlock("donations"):
            yield Problem("province", f"{where} has no Church; build one first")
        elif blessing := game.state.provinces[self.province].blessing:
            yield Problem(
                "province", f"a donation is pending in {where}; wait until after turn {blessing.until}"
            )

    def cost(self, game: Realm, by: str) -> int:
        return price(game, by, DONATION, "donation")

    def deliver(self, game: Realm, by: str) -> str:
        where = game.where(self.province)
        strength = game.lot(BLESSINGS, f"the blessing of the Church in {where}", secret=True)
        game.state.provinces[self.province].blessing = Blessing(strength, turn(game) + 1)
        _proclaim(game, by, self.province, f"made a donation to the Church in {where}")
        text = f"The Church in {where} promised {strength} Combat Strength in its next battle."
        game.confide([by], "blessing", text, factions=(by,), provinces=(self.province,))
        return f"a donation in {where}"
