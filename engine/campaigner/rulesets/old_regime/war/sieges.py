"""Sieges. One laid this turn is first rolled for next turn, before its corps move [3.4.2]."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from campaigner.contract import (
    Ask,
    Caution,
    Choice,
    Marker,
    Problem,
    ProvinceId,
    about,
    also,
    counted,
    places,
)
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.state import Campaign, Force, Siege
from campaigner.rulesets.old_regime.tables import BASE
from campaigner.rulesets.old_regime.timing import OperationsOrder
from campaigner.rulesets.old_regime.war import battles, odds
from campaigner.rulesets.old_regime.war.cities import fortress, take_city


def _besiegers(game: Campaign, district: str, power: str) -> list[Force]:
    """Its corps there, unless an enemy corps keeps them from the walls."""
    present = forces.forces_at(game, district, "corps")
    is_foe = realm.foes(game, power)
    return [] if any(map(is_foe, present)) else [corps for corps in present if corps.power == power]


def _enemy_garrisons(game: Campaign, by: str) -> Iterable[Choice]:
    if not game.state.begun:
        return places(game.board, realm.foothold(game) if by == "sweden" else ())
    garrisoned = {force.at for force in game.state.forces if force.kind == "garrison"}
    return places(game.board, garrisoned & realm.front(game, by).hostile)


class Besiege(OperationsOrder, tag="besiege"):
    """Besieges the garrison where a corps of yours ends its move, for as long as one stays."""

    province: Annotated[
        ProvinceId,
        also("city", "at", "target"),
        Ask("City", _enemy_garrisons, none="No enemy garrison is in the field against you."),
    ]
    starve: Annotated[
        bool,
        about("Never storm the city, even when there is a breach"),
        Ask("Never storm the city", tried=False),
    ] = False

    sentence = "{by} will besiege the city of {province}[, and starve it out{starve}]."
    heading = "Lay siege"
    phases = ("setup", "operations")
    step = "occupy"
    rule = "Sieges"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if not (game.state.begun or (by == "sweden" and self.province in realm.foothold(game))):
            yield Problem("order", "only Sweden may start at a siege: in Lithuania or White Russia, in 1702")
        elif not game.state.agenda and self.province not in realm.front(game, by).hostile:
            yield Problem("province", f"{realm.city(game, self.province)} is not held by an enemy of yours")
        elif not _besiegers(game, self.province, by):
            yield Caution("province", "this counts only if a corps of yours ends its move there, unopposed")

    def effect(self, game: Campaign, by: str) -> None:
        district = self.province
        old = game.state.sieges.get(district)
        defended = forces.forces_at(game, district, "garrison") and district in realm.front(game, by).hostile
        forestalled = old and old.power != by and _besiegers(game, district, old.power)
        if forestalled or not (defended and _besiegers(game, district, by)):
            return
        game.state.sieges[district] = Siege(by, assault=not self.starve)
        if not old or old.power != by:
            holder = str(realm.holder(game, district))
            text = f"{game.who(by)} laid siege to {realm.city(game, district)}."
            told = realm.to_tell(game, holder)
            game.announce("siege", text, factions=(by, holder), provinces=(district,), notify=told)

    def marks(self, game: Campaign, by: str) -> list[Marker]:
        return [Marker("siege", self.province, f"Siege of {realm.city(game, self.province)}", by)]

    def subject(self, game: Campaign, by: str) -> str:
        return f"the siege of {realm.city(game, self.province)}"

    def outlook(self, game: Campaign, by: str) -> Iterator[str]:
        base = game.table(BASE)
        wasting = f"the garrison loses {counted(base.siege_loss, 'factor')}"
        breach = odds.in_six(7 - base.breach - fortress(game, self.province))
        if self.starve:
            yield f"Each turn from the next, {wasting}."
        else:
            yield f"Each turn from the next, the chance of a breach to storm is {breach}; if not, {wasting}."


def press(game: Campaign, power: str) -> None:
    for district, siege in sorted(game.state.sieges.items()):
        if siege.power != power:
            continue
        besiegers = _besiegers(game, district, power)
        garrison = forces.forces_at(game, district, "garrison")
        if not (besiegers and garrison):
            del game.state.sieges[district]
            continue
        name = realm.city(game, district)
        needed = game.table(BASE).breach + fortress(game, district)
        die = game.roll(6, f"the siege of {name}")
        if siege.assault and die >= needed:
            battles.engage(game, "assault", besiegers, garrison)
            continue
        forces.lose(garrison, game.table(BASE).siege_loss)
        left = forces.strength(garrison)
        breach = f"none (rolled {die}, needing {needed} or more)" if siege.assault else "none was sought"
        details = (("Breach", breach), ("Garrison", f"{counted(left, 'factor')} left"))
        text = f"The siege of {name} wore on."
        game.announce("siege", text, factions=(power,), provinces=(district,), details=details)
        if left:
            forces.clear_empty(game, garrison)
        else:
            take_city(game, district, power, defended=True)


def enter_empty_cities(game: Campaign, power: str) -> None:
    camps = {corps.at for corps in forces.forces_of(game, power, "corps")}
    for district in sorted(camps & realm.front(game, power).hostile):
        if not forces.forces_at(game, district, "garrison") and _besiegers(game, district, power):
            take_city(game, district, power, defended=False)
