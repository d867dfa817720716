"""Raising regiments, mercenaries, ships, engines and generals."""

import math
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from campaigner.contract import (
    Ask,
    Caution,
    Choice,
    Cost,
    Doubt,
    Field,
    Form,
    Glyph,
    Marker,
    Problem,
    ProperName,
    ProvinceId,
    about,
    also,
    listed,
    suggest,
)
from campaigner.rulesets.kit.dry_run import after_waiting_orders
from campaigner.rulesets.kit.fields import number
from campaigner.rulesets.kit.routes import seas_off
from campaigner.rulesets.kit.turns import held_orders
from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.candidates import force_choice, own_provinces
from campaigner.rulesets.mapgame.catalogue import HIRED, Unit, catalogue
from campaigner.rulesets.mapgame.economy import manpower, manpower_spare, manpower_used, roll_companies
from campaigner.rulesets.mapgame.modifiers import Modifiers
from campaigner.rulesets.mapgame.nations import chance, local, modifiers, not_free, price, race
from campaigner.rulesets.mapgame.rebellion import risk_of_rising
from campaigner.rulesets.mapgame.reference import described
from campaigner.rulesets.mapgame.state import Force, Muster, Realm
from campaigner.rulesets.mapgame.strength import worth_in
from campaigner.rulesets.mapgame.turn_order import TurnOrder

SAFE_PERCENT = 50
"""Of its manpower, what a nation can use with no risk of a mutiny."""
MOST_OFFERED = 20
RISKS_SHOWN = 6
VERBS = {"ship": "built", "engine": "built"}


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


def _possible_offers(game: Realm, nation: str) -> list[int]:
    """While the companies are not known: how many would be left to hire, for each face of the die."""
    national = modifiers(game, nation)
    units = catalogue(game).units
    hired = sum(each.count for each in game.state.musters if each.owner == nation and units[each.unit].hired)
    faces = range(1, game.options.mercenary_die + 1)
    return [max(math.floor(national.value("companies", face)) - hired, 0) for face in faces]


def _unrest(game: Realm, nation: str, more: int) -> int:
    return 100 * (manpower_used(game, nation) + more) // max(manpower(game, nation), 1) - SAFE_PERCENT


def mutiny_risk(game: Realm, nation: str, province: str, count: int) -> int:
    return risk_of_rising(game, nation, _unrest(game, nation, count), province)


def _risks(game: Realm, by: str, province: str) -> str:
    spare = 0 if forces.unseen(game, by) else manpower_spare(game, by)
    counts = range(1, min(spare, RISKS_SHOWN) + 1)
    odds = ", ".join(f"{mutiny_risk(game, by, province, count)}% for {count}" for count in counts)
    return odds and f"Chance of rebellion: {odds}"


def _trained(game: Realm, by: str, province: str, units: list[Unit], hired: bool) -> list[Unit]:
    here = modifiers(game, by, local(game, province))
    return [unit for unit in units if unit.hired == hired and here.allow("trains", unit.tags)]


def _depots(game: Realm, by: str, mercenary: bool = False) -> Iterator[Choice]:
    known = recruitable(game, by)
    for site in own_provinces(game, by):
        units = _trained(game, by, site.value, known, mercenary)
        if units:
            levies = any("levy" in unit.tags for unit in units)
            yield Choice(site.value, site.label, hint=_risks(game, by, site.value) if levies else "")


def _types(game: Realm, by: str, province: str, mercenary: bool = False) -> Iterator[Choice]:
    for unit in _trained(game, by, province, recruitable(game, by), mercenary):
        if unit.kind == "general":
            hint = described(unit.piece)
        else:
            hint = f"{worth_in(game, by, unit, province)} each here; upkeep {unit.upkeep}."
        yield Choice(unit.id.removeprefix(HIRED), unit.piece.name, hint=hint)


def _how_many(game: Realm, by: str, type: str, mercenary: bool = False) -> Field | None:
    unit = catalogue(game).units[HIRED * mercenary + type]
    if unit.kind == "general":
        return None
    each = unit_price(game, by, unit)
    # A close bound spares most of the search. `check` may lower it, and says why even one is too many.
    bounds = [MOST_OFFERED]
    if each and game.sees_purse(by):
        bounds.append(int(game.purse(by)) // each)
    if "levy" in unit.tags:
        bounds.append(manpower_spare(game, by))
    on_offer = companies(game, by) if unit.hired else None
    if on_offer is not None:
        bounds.append(on_offer)
    return number("count", "How many", max(min(bounds), 1), unit_cost=each)


def _appears_at(game: Realm, province: str, unit: Unit) -> str:
    return seas_off(game.board, province)[0] if unit.kind == "ship" else province


def _joinable(game: Realm, by: str, province: str, unit: Unit) -> list[Force]:
    """The forces that will be there after the moves that have been ordered, and can take it."""
    then: Realm = after_waiting_orders(game, by)
    own = [force for force in forces.forces_at(then, _appears_at(game, province, unit)) if force.owner == by]
    return [force for force in own if unit.kind != "general" or not forces.general(then, force)]


def _hosts(game: Realm, by: str, province: str, type: str) -> list[Choice]:
    unit = catalogue(game).named(type)
    if unit is None or (unit.kind == "ship" and not seas_off(game.board, province)):
        return []
    hosts = [force_choice(game, force) for force in _joinable(game, by, province, unit)]
    return [*hosts, Choice(forces.NEW, "A new force")]


class Recruit(TurnOrder, tag="recruit"):
    """Raises regiments, ships, engines or a general, who fight at once and move from next turn."""

    province: Annotated[
        ProvinceId,
        Ask("Province", _depots, none="No building of yours trains them; mercenaries need an Inn."),
    ]
    type: Annotated[ProperName, also("unit", "what", "kind"), Ask("Type", _types)]
    count: Annotated[int, Meta(ge=1, le=200), also("number"), Ask("How many", _how_many, required=True)] = 1
    mercenary: Annotated[bool, also("mercenaries")] = False
    army: Annotated[
        ProperName | None,
        also("fleet", "force"),
        about("The force that they join if it is there, or `new`"),
        Ask("Joining", _hosts, hint="By default, the force that ends the turn there", tried=False),
    ] = None

    heading = "Recruit"
    sentence = "{by} will recruit in {province}: {count} × {type}[, as mercenaries{mercenary}][, for {army}]."
    step = "spending"
    asked = ("province", "type", "count", "army")
    rule = "Recruiting"

    @classmethod
    def forms(cls, game: Realm, by: str) -> list[Form]:
        hint = "They cost double, use no manpower and never rebel."
        return [cls.form(), cls.form("Hire mercenaries", {"mercenary": True}, hint=hint)]

    def unit(self, game: Realm) -> Unit:
        known = catalogue(game)
        unit = known.named(self.type)
        assert unit is not None
        return known.units[HIRED + unit.id] if self.mercenary and not unit.hired else unit

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from not_free(game, by, self.province)
        typed = catalogue(game).named(self.type)
        if typed is None:
            text = f"{self.type} cannot be recruited; {suggest(self.type, catalogue(game).types)}"
            yield Problem("type", text)
        elif self.mercenary and typed.kind != "regiment":
            yield Problem("mercenary", "only regiments serve as mercenaries; leave `mercenary` out")
        else:
            unit = self.unit(game)
            yield from self._unobtainable(game, by, unit)
            yield from self._too_many(game, by, unit)
        if self.army and self.army != forces.NEW and not forces.full_name(by, self.army):
            found = forces.find(game, by, self.army, "army")
            if isinstance(found, Problem):
                yield found

    def _joins(self, game: Realm, by: str) -> str | None:
        if self.army is None or self.army == forces.NEW:
            return self.army
        return forces.full_name(by, self.army) or forces.named(game, by, self.army).id

    def _unobtainable(self, game: Realm, by: str, unit: Unit) -> Iterator[Problem]:
        where = game.where(self.province)
        here = modifiers(game, by, local(game, self.province))
        if not _of_race(game, by, unit):
            text = f"the {unit.piece.name} is for {listed(unit.piece.races)} nations; choose another"
            yield Problem("type", text)
        elif not here.allow("trains", unit.tags):
            buildings = catalogue(game).buildings.values()
            names = [b.name for b in buildings if Modifiers([(b, 1)]).allow("trains", unit.tags)]
            yield Problem("province", f"{where} has no {listed(names, 'or')}; build one a turn beforehand")
        elif here.allow("bars", unit.tags):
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
            most = max(_possible_offers(game, by)) if left is None else left
            if self.count > most and left is None:
                yield Doubt("count", f"at most {most} more companies can be on offer; hire no more than that")
            elif self.count > most:
                text = f"the mercenary companies on offer number {left}; hire no more than that"
                yield Doubt("count", text)
            elif left is None:
                text = "a die says how many companies are on offer, which is tested when this is carried out"
                yield Caution("count", text)
        elif "levy" in unit.tags and forces.unseen(game, by):
            yield Doubt("count", "", hidden="the manpower that you use")
        elif "levy" in unit.tags:
            used = manpower_used(game, by)
            most = manpower(game, by)
            if used + self.count > most:
                yield Doubt("count", f"you use {used} of {most} manpower; raise fewer, or hire mercenaries")

    def _what(self, game: Realm) -> str:
        return f"{self.unit(game).counted(self.count)} in {game.where(self.province)}"

    def cost(self, game: Realm, by: str) -> Iterator[Cost]:
        reason = "recruits" if forces.concealed(game, by) else self._what(game)
        yield Cost(unit_price(game, by, self.unit(game), self.count), reason)

    def marks(self, game: Realm, by: str) -> Iterator[Marker]:
        glyph: Glyph = "fleet" if self.unit(game).kind == "ship" else "army"
        yield Marker(glyph, self.province, f"Recruiting {self._what(game)}", by, self.count)

    def outlook(self, game: Realm, by: str) -> Iterator[str]:
        then = self.dry_game(game, by)
        unit = self.unit(game)
        if unit.hired and companies(then, by) is None and not modifiers(then, by).unlock("endless-companies"):
            offers = _possible_offers(then, by)
            percent = 100 * sum(offer >= self.count for offer in offers) // len(offers)
            yield f"The chance that enough companies are on offer is {percent}%; if not, none is hired."
        if forces.unseen(game, by):
            return
        if "levy" in unit.tags:
            yield f"Their chance of rebelling is {mutiny_risk(then, by, self.province, self.count)}%."
        if self.army and self.army != forces.NEW:
            wanted = forces.meant(game, by, self.army)
            there = [forces.called(force.name) for force in _joinable(game, by, self.province, unit)]
            if wanted not in there:
                yield f"{wanted} will not be there to take them, so they form a force of their own."

    def dry_effect(self, game: Realm, by: str) -> None:
        """Companies that have yet to be rolled for stay unknown."""
        nation = game.state.nations[by]
        unit = self.unit(game)
        if unit.hired and nation.companies is not None:
            nation.companies = max(nation.companies - self.count, 0)
        at = _appears_at(game, self.province, unit)
        game.state.musters.append(Muster(by, self.province, at, unit.id, self.count, None, None))

    def effect(self, game: Realm, by: str) -> None:
        unit = self.unit(game)
        at = _appears_at(game, self.province, unit)
        risk = _unrest(game, by, self.count) if "levy" in unit.tags else None
        joins = self._joins(game, by)
        verb = "hired" if unit.hired else VERBS.get(unit.kind, "recruited")
        forces.tell(game, by, self.province, "recruit", f"{game.who(by)} {verb} {self._what(game)}.")
        count = self.count + (self._hire(game, by, unit) if unit.hired else 0)
        game.state.musters.append(Muster(by, self.province, at, unit.id, count, joins, risk))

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


def roll_first_companies(game: Realm) -> None:
    """No roll precedes a nation's first turn, so its companies are rolled when it first hires."""
    for held, order in held_orders(game, Recruit):
        hiring = order.mercenary or order.type.startswith(HIRED)
        if hiring and game.state.nations[held.by].companies is None:
            roll_companies(game, held.by)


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
