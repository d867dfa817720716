"""Transfers of factors between markers and garrisons [1.5.1]."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from campaigner.contract import (
    Choice,
    Count,
    Designation,
    Doubt,
    Field,
    Problem,
    about,
    also,
    listed,
    pick,
    words,
)
from campaigner.rulesets.kit.fields import number
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.command import Command
from campaigner.rulesets.old_regime.economy.purchases import Arm
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.war.reinforcement import GARRISON


class Transfer(Command, tag="transfer"):
    """Moves factors between two markers of one nation in one place, or to or from the city's garrison."""

    from_: Designation
    to: Annotated[Designation, about("A marker, which need not be on the map yet, or `garrison`")]
    what: Annotated[Arm, also("type", "kind")] = "infantry"
    count: Annotated[Count, also("factors")] = 1

    sentence = "{by} will transfer {what} (factors: {count}) from {from} to {to}."
    title = "Transfer factors"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if problems := list(forces.not_yours(game, by, [self.from_], "from", "corps", "fleet", "garrison")):
            yield from problems
            return
        [source] = forces.named(game, [self.from_])
        if not forces.is_regular(game, source.id):
            yield Problem("from", "hired, borrowed and feudal markers keep their factors together")
        elif self.count > (has := source.factors.get(self.what, 0)):
            yield Doubt("count", f"the {forces.label(game, source.id)} has {has} {self.what}; move no more")
        elif self.to not in (targets := _targets(game, source, self.what)):
            hint = f"name {listed(list(targets)[:8], 'or')}" if targets else "nothing there can"
            yield Doubt("to", f"{self.to} cannot take {self.what} in {game.where(source.at)}; {hint}")
        elif self.count > targets[self.to]:
            yield Doubt("count", f"{self.to} has room for {targets[self.to]} {self.what}; move no more")

    def effect(self, game: Campaign, by: str) -> None:
        [source] = forces.named(game, [self.from_])
        if self.to == GARRISON:
            target = forces.garrison(game, source.nation, by, source.at)
        else:
            target = forces.enter(game, self.to, by, source.at)
        forces.add(source, self.what, -self.count)
        forces.add(target, self.what, self.count)
        forces.clear_empty(game, [source])

    @classmethod
    def fields(cls, game: Campaign, by: str) -> Iterator[Field]:
        sources = []
        for source in forces.forces_of(game, by, "corps", "fleet", "garrison"):
            arms = [
                replace(arm, fields=(pick("to", "To", targets),))
                for arm in words(source.factors)
                if (targets := cls._entries(game, source, arm.value))
            ]
            if arms and forces.is_regular(game, source.id):
                sources.append(forces.option(game, source, pick("what", "What", arms)))
        yield pick("from", "From", sources)

    @staticmethod
    def _entries(game: Campaign, source: Force, what: str) -> list[Choice]:
        targets = _targets(game, source, what)
        # One marker of those off the map is enough to offer.
        fresh = [id for id in targets if id != GARRISON and not by_id(game.state.forces, id)][1:]
        return [
            Choice(
                id,
                "The garrison" if id == GARRISON else forces.label(game, id),
                fields=(number("count", "Factors", min(room, source.factors[what])),),
            )
            for id, room in targets.items()
            if id not in fresh
        ]


def _targets(game: Campaign, source: Force, what: str) -> dict[str, int]:
    """What could take this arm from a force, and how much."""
    targets = {}
    if source.kind == "corps" and realm.holder(game, source.at) == source.power:
        targets[GARRISON] = source.size
    if source.kind == "garrison" and source.at in game.state.sieges:
        return targets
    on_map = {force.id: force for force in game.state.forces if force.nation == source.nation}
    for id, marker in forces.counters(game, source.nation).items():
        force = on_map.get(id)
        beside = force is None or (
            force.at == source.at and force is not source and id not in game.state.loans
        )
        if beside and not marker.levy and (room := marker.room(force.factors if force else {}, what)):
            targets[id] = room
    return targets
