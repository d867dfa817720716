"""Splitting, merging and disbanding forces."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from msgspec import field

from campaigner.contract import (
    Ask,
    Choice,
    Count,
    Doubt,
    Field,
    Form,
    Name,
    Problem,
    ProperName,
    about,
    also,
    capitalised,
    listed,
    pick,
    suggest,
)
from campaigner.rulesets.kit.fields import number
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.candidates import ask_force, force_choice, typed_force
from campaigner.rulesets.mapgame.catalogue import catalogue
from campaigner.rulesets.mapgame.state import Force, Realm
from campaigner.rulesets.mapgame.turn_order import TurnOrder

Units = Annotated[dict[Name, Count], about("How many of each type; leave it out for the whole force")]


def _together(one: Force, other: Force) -> bool:
    return (one.at, one.aboard, one.besieged) == (other.at, other.aboard, other.besieged)


def _counts(game: Realm, by: str, army: str) -> list[Field] | None:
    force = forces.find(game, by, army, "army")
    if isinstance(force, Problem):
        return None
    known = catalogue(game).units
    return [
        number(f"units.{id}", capitalised(known[id].name), count, optional=True)
        for id, count in force.units.items()
    ]


class _Detachment(TurnOrder, kw_only=True):
    """An order about some or all of one force's units."""

    units: Units = field(default_factory=dict)

    @classmethod
    def forms(cls, game: Realm, by: str) -> list[Form]:
        return [cls.form(hint="Leave the numbers empty for the whole force.")]

    def wanted(self, game: Realm) -> Counter[str]:
        wanted = Counter[str]()
        for typed, count in self.units.items():
            unit = catalogue(game).named(typed)
            wanted[unit.id if unit else typed] += count
        return wanted

    def taken(self, game: Realm, source: Force) -> Counter[str]:
        return self.wanted(game) or Counter(source.units)

    def source(
        self, game: Realm, by: str, typed: str | None, key: str, but: str | None = None
    ) -> Force | Problem:
        """The force named, or else the only one that has the units."""
        wanted = self.wanted(game)
        known = catalogue(game)
        odd = [id for id in wanted if id not in known.units]
        if odd:
            return Problem("units", f"{odd[0]} is not a unit; {suggest(odd[0], known.units)}")
        if typed is None:
            own = [force for force in forces.forces_of(game, by) if force.id != but]
            having = [force for force in own if wanted <= Counter(force.units)] or own
            if not forces.unseen(game, by) and (len(having) != 1 or not wanted):
                names = listed((force.name for force in having), "or")
                return Problem(key, f"say which force with `{key}`: {names}")
            typed = having[0].id if having else ""
        found = forces.find(game, by, typed, key)
        if isinstance(found, Force) and not wanted <= Counter(found.units):
            has = f"{forces.called(found.name)} has {known.list_units(found.units)}"
            return Doubt("units", f"{has}; take no more than that")
        return found

    def stranding(self, game: Realm, source: Force) -> Iterator[Problem]:
        if forces.berths(game, self.taken(game, source)) > forces.room(game, source):
            yield Doubt("units", "these ships carry an army; land it first")


class Disband(_Detachment, tag="disband", kw_only=True):
    """Sends units home, which ends their upkeep and frees their manpower."""

    army: Annotated[
        ProperName | None,
        also("from", "force", "fleet"),
        about("Where they serve"),
        ask_force("army", "Force"),
    ] = None
    units: Annotated[Units, Ask(among=_counts)] = field(default_factory=dict)

    heading = "Disband"
    sentence = "{by} will disband[ {units}][ ({army})]."
    step = "spending"
    asked = ("army", "units")
    rule = "Recruiting"

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        source = self.source(game, by, self.army, "army")
        yield from [source] if isinstance(source, Problem) else self.stranding(game, source)

    def effect(self, game: Realm, by: str) -> None:
        source = self.source(game, by, self.army, "army")
        assert isinstance(source, Force)
        taken = self.taken(game, source)
        text = f"{forces.title(game, source)} disbanded {catalogue(game).list_units(taken)}."
        forces.tell(game, by, source.at, "disband", text)
        for unit, count in taken.items():
            forces.enlist(source, unit, -count)
        forces.tidy(game, source)


def _hosts(game: Realm, by: str, from_: str) -> Field | list[Choice]:
    source = forces.find(game, by, from_, "from")
    if isinstance(source, Problem):
        return typed_force("army", "Into")
    beside = [force for force in forces.forces_of(game, by) if force is not source and force.at == source.at]
    return [Choice(forces.NEW, "A new force"), *(force_choice(game, force) for force in beside)]


def _transferable(game: Realm, by: str, from_: str, army: str | None = None) -> Field | list[Field] | None:
    """Where both have a general the whole force cannot go, and counts left empty would mean just that."""
    source = forces.find(game, by, from_, "from")
    target = by_id(game.state.forces, forces.full_name(by, army or ""))
    leader = forces.general(game, source) if isinstance(source, Force) else None
    if not (isinstance(source, Force) and leader and target and forces.general(game, target)):
        return _counts(game, by, from_)
    troops = {id: count for id, count in source.units.items() if id != leader.id}
    singly = [{id: count} for id, count in troops.items()]
    parts = [troops, *singly] if len(singly) > 1 else singly
    choices = [Choice(part, capitalised(catalogue(game).list_units(part))) for part in parts]
    return pick("units", "Without their general", choices)


class Reorganise(_Detachment, tag="reorganise", kw_only=True):
    """Moves units into another force in the same place, or into a new one that can move this turn."""

    army: Annotated[
        ProperName,
        also("to", "into", "fleet"),
        about("The force that they join: `new`, or a free number, forms one"),
        Ask("Into", _hosts, hint="A force in the same place, or a new one"),
    ]
    from_: Annotated[ProperName | None, about("The force that they leave"), ask_force("from", "From")] = None
    units: Annotated[Units, Ask(among=_transferable)] = field(default_factory=dict)

    heading = "Split or merge"
    sentence = "{by} will move units[ ({units})][ from {from}] into {army}."
    step = "spending"
    asked = ("from", "army", "units")
    rule = "Moving"

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        id = forces.full_name(by, self.army)
        if id is None and self.army != forces.NEW:
            yield Problem("army", f"{self.army} is not a force's name; write army-2, fleet-2 or new")
            return
        source = self.source(game, by, self.from_, "from", but=id)
        target = by_id(game.state.forces, id)
        if isinstance(source, Problem):
            yield source
        elif id and (id == source.id or f"-{source.branch}-" not in id):
            yield Problem("army", f"they cannot go there; name another {source.branch}, or write new")
        elif target and not _together(source, target):
            text = f"{forces.called(target.name)} is not with them; bring the two together first"
            yield Problem("army", text)
        elif target and forces.general(game, target) and self._takes_general(game, source):
            yield Doubt("units", "an army has one general; leave this one out")
        elif self.taken(game, source) != source.units:
            yield from self.stranding(game, source)

    def _takes_general(self, game: Realm, source: Force) -> bool:
        leader = forces.general(game, source)
        return leader is not None and leader.id in self.taken(game, source)

    def effect(self, game: Realm, by: str) -> None:
        id = forces.full_name(by, self.army)
        source = self.source(game, by, self.from_, "from", but=id)
        assert isinstance(source, Force)
        target = by_id(game.state.forces, id)
        if target is None:
            target = forces.muster(game, by, source.branch, source.at, id)
            target.aboard = source.aboard
            target.besieged = source.besieged
            target.came_from = source.came_from
            target.arrived = source.arrived
        if self._takes_general(game, source):
            target.ready = source.ready
            source.ready = 0
        taken = self.taken(game, source)
        for unit, count in taken.items():
            forces.enlist(source, unit, -count)
            forces.enlist(target, unit, count)
        for army in forces.cargo(game, source) if not source.units else ():
            army.aboard = target.id
        deed = f"gave {catalogue(game).list_units(taken)} to" if source.units else "became part of"
        text = f"{forces.title(game, source)} {deed} {forces.title(game, target)}."
        forces.tell(game, by, source.at, "reorganise", text)
        forces.tidy(game, source)
