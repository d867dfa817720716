"""How a planned attack stands, on what its commander can see."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from campaigner.contract import Choice, Problem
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
        if self.margin < 0:
            return f"a defeat by {-self.margin}"
        return "a siege" if self.margin else "a tie"


def forecast(game: Realm, force: Force, place: str) -> Forecast | None:
    """None if there would be no battle. Dice, spells, tactics and the enemy's own move are left out."""
    nation = force.owner
    host = owner(game, place)
    holding = game.state.provinces.get(place)
    invading = not welcome(game, nation, place)
    present = forces_at(game, place)
    armed = [other for other in present if size(game, other)]
    foes = [f for f in armed if hostile(game, nation, f.owner) or (invading and f.owner == host)]
    walled = invading and fortification(game, place) is not None
    if not (foes or walled) or not size(game, force):
        return None
    friends = [force, *(other for other in present if other.owner == nation and other != force)]
    at_home = host == nation
    # The owner's side is the defender, unless it comes out against besiegers.
    attacking = not at_home or bool(holding and holding.siege)
    action: Action = "field" if holding else "sea"
    if walled or (not attacking and fortification(game, place)):
        action = "assault"
    ours = lined_up(game, place, action, attacking, friends, host if at_home else None)
    theirs = lined_up(game, place, action, not attacking, foes, host if invading else None)
    strength = add_up(ours, theirs, ours.unscreened(theirs)).total
    defence = add_up(theirs, ours, theirs.unscreened(ours)).total
    return Forecast(strength, defence, theirs.threshold)


def battle_odds(game: Realm, force: Force | Problem, place: str | None = None) -> Iterator[str]:
    """Of a battle in that place, or else where it stands."""
    odds = forecast(game, force, place or force.at) if isinstance(force, Force) else None
    if odds:
        yield f"As things stand, strength {odds.strength} meets {odds.defence}: {odds.outcome}."


def with_odds(game: Realm, force: Force, place: str, choice: Choice) -> Choice:
    odds = forecast(game, force, place)
    if odds is None:
        return choice
    figures: dict[str, int | float] = {"strength": odds.strength, "enemy strength": odds.defence}
    return replace(choice, hint=f"As things stand, {odds.outcome}. {choice.hint}".strip(), figures=figures)
