"""Raising regiments, mercenaries, ships, engines and generals."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from campaigner.contract import (
    Caution,
    Designation,
    Doubt,
    Name,
    Problem,
    ProvinceId,
    about,
    also,
    listed,
    suggest,
)
from campaigner.rulesets.kit.routes import seas_off
from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.catalogue import HIRED, Unit, catalogue
from campaigner.rulesets.mapgame.economy import manpower, manpower_used, roll_companies
from campaigner.rulesets.mapgame.modifiers import Modifiers
from campaigner.rulesets.mapgame.nations import chance, local, modifiers, price, race
from campaigner.rulesets.mapgame.rebellion import risk_of_rising
from campaigner.rulesets.mapgame.spending import Purchase, not_free
from campaigner.rulesets.mapgame.state import Force, Muster, Realm

SAFE_PERCENT = 50
"""Of its manpower, what a nation can use with no risk of a mutiny."""


def _unlocked(game: Realm, nation: str, unit: Unit) -> bool:
    return not unit.piece.locked or modifiers(game, nation).allow("unlocks", unit.tags)


def _of_race(game: Realm, nation: str, unit: Unit) -> bool:
    return not unit.piece.races or race(game, nation) in unit.piece.races


def recruitable(game: Realm, nation: str) -> list[Unit]:
    """What its race and its perks allow."""
    units = catalogue(game).units.values()
    return [unit for unit in units if _of_race(game, nation, unit) and _unlocked(game, nation, unit)]


def trains(game: Realm, nation: str, province: str, unit: Unit) -> bool:
    return modifiers(game, nation, local(game, province)).allow("trains", unit.tags)


def unit_price(game: Realm, nation: str, unit: Unit, count: int = 1) -> int:
    own = catalogue(game).types.get(unit.id.removeprefix(HIRED), unit)
    locked = [] if _unlocked(game, nation, own) else ["locked"]
    return price(game, nation, count * unit.cost, *unit.tags, *locked)


def companies(game: Realm, nation: str) -> int | None:
    """How many mercenary regiments can be hired; None if there is no limit, or none is known."""
    endless = modifiers(game, nation).unlock("endless-companies")
    return None if endless else game.state.nations[nation].companies


def _unrest(game: Realm, nation: str, more: int) -> int:
    return 100 * (manpower_used(game, nation) + more) // max(manpower(game, nation), 1) - SAFE_PERCENT


def mutiny_risk(game: Realm, nation: str, province: str, count: int) -> int:
    return risk_of_rising(game, nation, _unrest(game, nation, count), province)


class Recruit(Purchase, tag="recruit"):
    """Raises regiments, ships, engines or a general. They fight at once, and move from next turn."""

    province: ProvinceId
    type: Annotated[Name, also("unit", "what", "kind")]
    count: Annotated[int, Meta(ge=1, le=200), also("number")] = 1
    mercenary: Annotated[bool, also("mercenaries")] = False
    army: Annotated[
        Designation | None, also("fleet", "force"), about("The force that they join if it is there, or `new`")
    ] = None

    sentence = "{by} will recruit in {province}: {count} × {type}[, as mercenaries{mercenary}][, for {army}]."

    def unit(self, game: Realm) -> Unit:
        known = catalogue(game)
        unit = known.named(self.type)
        assert unit is not None
        return known.units[HIRED + unit.id] if self.mercenary and not unit.hired else unit

    def obstacles(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from not_free(game, by, self.province)
        typed = catalogue(game).named(self.type)
        if typed is None:
            yield Problem(
                "type", f"{self.type} cannot be recruited; {suggest(self.type, catalogue(game).types)}"
            )
        elif self.mercenary and typed.kind != "regiment":
            yield Problem("mercenary", "only regiments serve as mercenaries; leave `mercenary` out")
        else:
            yield from self._unobtainable(game, by, self.unit(game))
            yield from self._too_many(game, by, self.unit(game))
        if self.army and self.army != forces.NEW and not forces.full_name(by, self.army):
            found = forces.find(game, by, self.army, "army")
            yield from [found] if isinstance(found, Problem) else []

    def _joins(self, game: Realm, by: str) -> str | None:
        if self.army is None or self.army == forces.NEW:
            return self.army
        return forces.full_name(by, self.army) or forces.named(game, by, self.army).id

    def _unobtainable(self, game: Realm, by: str, unit: Unit) -> Iterator[Problem]:
        where = game.where(self.province)
        if not _of_race(game, by, unit):
            yield Problem(
                "type", f"the {unit.piece.name} is for {listed(unit.piece.races)} nations; choose another"
            )
        elif not trains(game, by, self.province, unit):
            buildings = catalogue(game).buildings.values()
            names = [b.name for b in buildings if Modifiers([(b, 1)]).allow("trains", unit.tags)]
            yield Problem("province", f"{where} has no {listed(names, 'or')}; build one a turn beforehand")
        elif modifiers(game, by, local(game, self.province)).allow("bars", unit.tags):
            yield Problem("type", f"no {unit.name} will serve near a Temple or Church; recruit him elsewhere")
        elif unit.kind == "ship" and not seas_off(game.board, self.province):
            yield Problem("province", f"{where} is not on the seaside; build ships in a port")
        elif not _unlocked(game, by, unit):
            yield Doubt("type", f"the {unit.piece.name} needs a perk that you lack; buy it first")

    def _too_many(self, game: Realm, by: str, unit: Unit) -> Iterator[Problem]:
        if unit.kind == "general" and self.count > 1:
            yield Problem("count", "an army has one general; send an order for each")
        elif unit.hired and not modifiers(game, by).unlock("endless-companies"):
            left = companies(game, by)
            if left is None:
                yield Caution("count", "how many companies are on offer is tested when this is carried out")
            elif self.count > left:
                yield Doubt(
                    "count", f"the mercenary companies on offer number {left}; hire no more than that"
                )
        elif "levy" in unit.tags and forces.unseen(game, by):
            yield Doubt("count", "", hidden="the manpower that you use")
        elif "levy" in unit.tags:
            used, most = manpower_used(game, by), manpower(game, by)
            if used + self.count > most:
                yield Doubt("count", f"you use {used} of {most} manpower; raise fewer, or hire mercenaries")

    def cost(self, game: Realm, by: str) -> int:
        return unit_price(game, by, self.unit(game), self.count)

    def outlook(self, game: Realm, by: str) -> Iterator[str]:
        yield from super().outlook(game, by)
        if "levy" in self.unit(game).tags and not forces.unseen(game, by):
            risk = mutiny_risk(game, by, self.province, self.count)
            yield f"By themselves, their chance of rebelling is {risk}%."

    def deliver(self, game: Realm, by: str) -> str:
        unit = self.unit(game)
        at = seas_off(game.board, self.province)[0] if unit.kind == "ship" else self.province
        risk = _unrest(game, by, self.count) if "levy" in unit.tags else None
        joins = self._joins(game, by)
        what = f"{unit.counted(self.count)} in {game.where(self.province)}"
        verb = "hired" if unit.hired else "built" if unit.kind in ("ship", "engine") else "recruited"
        forces.tell(game, by, self.province, "recruit", f"{game.who(by)} {verb} {what}.")
        count = self.count + (self._hire(game, by, unit) if unit.hired else 0)
        game.state.musters.append(Muster(by, self.province, at, unit.id, count, joins, risk))
        return "recruits" if forces.concealed(game, by) else what

    def _hire(self, game: Realm, by: str, unit: Unit) -> int:
        """Returns how many more join for nothing."""
        nation = game.state.nations[by]
        nation.companies = max((nation.companies or 0) - self.count, 0)
        percent = int(modifiers(game, by).value("free-company"))
        joins, roll = chance(game, percent, f"a free company for {game.who(by)}", forces.concealed(game, by))
        if joins:
            text = f"{unit.counted(1)} joined {game.who(by)} for nothing."
            forces.tell(game, by, self.province, "recruit", text, details=(("Free company", roll),))
        return int(joins)


def first_offers(game: Realm, nation: str) -> None:
    """No roll precedes a nation's first turn, so its companies are rolled when it first hires."""
    if game.state.nations[nation].companies is None:
        roll_companies(game, nation)


def _home_for(game: Realm, raised: Muster) -> Force | None:
    own = [force for force in forces.forces_at(game, raised.at) if force.owner == raised.owner]
    if catalogue(game).units[raised.unit].kind == "general":
        own = [force for force in own if not forces.general(game, force)]
    return next((force for force in own if raised.joins in (None, force.id)), None)


def join_forces(game: Realm) -> None:
    for raised in game.state.musters:
        force = _home_for(game, raised)
        if force is None:
            kind = "fleet" if raised.at in game.board.sea else "army"
            force = forces.muster(game, raised.owner, kind, raised.at, raised.joins)
        if not forces.general(game, force):
            force.ready = 0
        forces.enlist(force, raised.unit, raised.count)
    game.state.musters = []
