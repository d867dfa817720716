"""How a planned attack stands, on what its commander can see."""

from dataclasses import dataclass

from campaigner.rulesets.mapgame.building import fortification
from campaigner.rulesets.mapgame.forces import forces_at, size
from campaigner.rulesets.mapgame.nations import hostile, owner, welcome
from campaigner.rulesets.mapgame.state import Action, Force, Realm
from campaigner.rulesets.mapgame.strength import add_up, lined_up


@dataclass(frozen=True)
class Forecast:
    strength: int
    defence: int
    threshold: int

    @property
    def margin(self) -> int:
        return self.strength - self.defence

    @property
    def outcome(self) -> str:
        if self.margin > self.threshold:
            return f"a victory by {self.margin}"
        return "a siege" if self.margin > 0 else f"a defeat by {-self.margin}" if self.margin else "a tie"

    def __str__(self) -> str:
        return f"As things stand, strength {self.strength} meets {self.defence}: {self.outcome}."


def forecast(game: Realm, armies: list[Force], place: str) -> Forecast | None:
    """None if there would be no battle. Dice, spells, tactics and the enemy's own move are left out."""
    nation, host, holding = armies[0].owner, owner(game, place), game.state.provinces.get(place)
    invading, present = not welcome(game, nation, place), forces_at(game, place)
    foes = [
        f
        for f in present
        if size(game, f) and (hostile(game, nation, f.owner) or (invading and f.owner == host))
    ]
    walled = invading and fortification(game, place) is not None
    if not (foes or walled) or not any(size(game, army) for army in armies):
        return None
    friends = [*armies, *(force for force in present if force.owner == nation and force not in armies)]
    action: Action = "sea" if holding is None else "assault" if walled else "field"
    at_home = host == nation
    # The owner's side is the defender, unless it comes out against besiegers.
    attacking = not at_home or bool(holding and holding.siege)
    if at_home and not attacking and fortification(game, place):
        action = "assault"
    ours = lined_up(game, place, action, attacking, friends, host if at_home else None)
    theirs = lined_up(game, place, action, not attacking, foes, host if invading else None)
    strength = add_up(ours, theirs, ours.unscreened(theirs)).total
    defence = add_up(theirs, ours, theirs.unscreened(ours)).total
    return Forecast(strength, defence, theirs.threshold)
