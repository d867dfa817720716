"""Transfers of factors between markers and garrisons [1.5.1]."""

from collections.abc import Iterator
from typing import Annotated, get_args

from campaigner.contract import Ask, Choice, Count, Designation, Doubt, Problem, about, also, listed
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.economy.purchases import Arm
from campaigner.rulesets.old_regime.speech import Spoken
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.war.reinforcement import GARRISON


def _targets(game: Campaign, source: Force, what: str) -> dict[str, int]:
    """What could take this arm from a force, and how much."""
    targets = {}
    if source.kind == "corps" and realm.holder(game, source.at) == source.power:
        targets[GARRISON] = source.size
    if source.kind == "garrison" and source.at in (*game.state.sieges, *realm.foothold(game)):
        return targets
    markers = forces.counters(game, source.nation)
    on_map = {force.id: force for force in game.state.forces if force.id in markers}
    for id, marker in markers.items():
        force = on_map.get(id)
        beside = force is None or (
            force.at == source.at and force is not source and id not in game.state.loans
        )
        if beside and not marker.levy and (room := marker.room(force.factors if force else {}, what)):
            targets[id] = room
    return targets


def _sources(game: Campaign, by: str) -> list[Choice]:
    own = forces.forces_of(game, by, "corps", "fleet", "garrison")
    return forces.options(
        game, [force for force in own if any(_targets(game, force, arm) for arm in force.factors)]
    )


def _arms(game: Campaign, by: str, from_: str) -> list[str]:
    return [arm for source in forces.named(game, [from_]) for arm in source.factors if arm in get_args(Arm)]


def _takers(game: Campaign, by: str, from_: str, what: str) -> list[Choice]:
    targets = [id for source in forces.named(game, [from_]) for id in _targets(game, source, what)]
    # One marker of those off the map is enough to offer.
    fresh = [id for id in targets if id != GARRISON and not by_id(game.state.forces, id)][1:]
    return [
        Choice(id, "The garrison" if id == GARRISON else forces.label(game, id))
        for id in targets
        if id not in fresh
    ]


def _counts(game: Campaign, by: str, from_: str, what: str) -> range:
    return range(1, sum(source.factors.get(what, 0) for source in forces.named(game, [from_])) + 1)


class Transfer(Spoken, tag="transfer"):
    """Moves troops or ships between two corps or fleets in one place, or to or from the city's garrison."""

    from_: Annotated[Designation, Ask("From", _sources)]
    to: Annotated[
        Designation,
        about("A marker, which need not be on the map yet, or `garrison`"),
        Ask(
            "To",
            _takers,
            hint="A corps or fleet that is not on the map is formed",
            none="Nothing there can take them.",
        ),
    ]
    what: Annotated[Arm, also("type", "kind"), Ask("What", _arms, required=True)] = "infantry"
    count: Annotated[Count, also("factors"), Ask("How many", _counts, required=True)] = 1

    sentence = "{by} will transfer {what} (factors: {count}) from {from} to {to}."
    heading = "Transfer troops or ships"
    phases = ("setup", "operations")
    held = True
    step = "deploy"
    asked = ("from", "what", "to", "count")
    rule = "Reinforcements"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        problems = list(forces.not_yours(game, by, [self.from_], "from", "corps", "fleet", "garrison"))
        if problems:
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
            yield Doubt("count", f"there is room for {targets[self.to]} {self.what}; move no more")

    def effect(self, game: Campaign, by: str) -> None:
        [source] = forces.named(game, [self.from_])
        if self.to == GARRISON:
            target = forces.garrison(game, source.nation, by, source.at)
        else:
            target = forces.enter(game, self.to, by, source.at)
        forces.add(source, self.what, -self.count)
        forces.add(target, self.what, self.count)
        forces.clear_empty(game, [source])
