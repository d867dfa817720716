"""What a force is told before a battle: to storm or sally, and how to fight."""

from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import Ask, Choice, Doubt, Marker, Problem, ProperName, Prose, about, also
from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.candidates import Army, an_army, ask_force, force_choice
from campaigner.rulesets.mapgame.conquest import besiegers
from campaigner.rulesets.mapgame.forecast import battle_odds, with_odds
from campaigner.rulesets.mapgame.nations import turn
from campaigner.rulesets.mapgame.state import Force, Realm, Stance
from campaigner.rulesets.mapgame.strength import BEATS
from campaigner.rulesets.mapgame.turn_order import TurnOrder


def _at_a_siege(game: Realm, army: Force) -> bool:
    return army.at in game.state.provinces and game.state.provinces[army.at].siege is not None


def _assailant(game: Realm, army: Force) -> Choice:
    return with_odds(game, army, army.at, force_choice(game, army))


class Assault(TurnOrder, tag="assault"):
    """Has your besiegers storm the walls, or your besieged garrison come out and fight."""

    army: Annotated[Army, ask_force("army", "Army", _at_a_siege, "You have no army at a siege.", _assailant)]

    heading = "Assault or sally"
    sentence = "{by} will have {army} give battle at the siege."
    step = "preparations"
    rule = "Sieges"

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        army = an_army(game, by, self.army)
        if isinstance(army, Problem):
            yield army
            return
        name = forces.called(army.name)
        if army.aboard or not (army.besieged or army in besiegers(game, army.at)):
            yield Problem("army", f"{name} is neither besieging nor besieged; attack with `move`")
        elif army.intent.moved or not forces.size(game, army):
            yield Problem("army", f"{name} has moved, or has no regiments; name an army that can fight")

    def outlook(self, game: Realm, by: str) -> Iterator[str]:
        then = self.dry_game(game, by)
        return battle_odds(then, an_army(then, by, self.army))

    def marks(self, game: Realm, by: str) -> Iterator[Marker]:
        army = an_army(self.dry_game(game, by), by, self.army)
        if isinstance(army, Force):
            yield Marker("battle", army.at, f"Giving battle with {forces.called(army.name)}", by)

    def effect(self, game: Realm, by: str) -> None:
        forces.named(game, by, self.army, "army").intent.assault = True


def _stances(game: Realm, by: str) -> list[Choice]:
    return [Choice(stance, stance.title(), hint=f"Beats {beaten}") for stance, beaten in BEATS.items()]


class Tactics(TurnOrder, tag="tactics"):
    """Picks a force's stance for this turn, which adds to its strength if it beats the enemy's."""

    army: Annotated[
        ProperName, also("force", "fleet"), about("Such as army-1 or fleet-1"), ask_force("army", "Force")
    ]
    stance: Annotated[Stance | None, Ask("Stance", _stances)] = None
    plan: Annotated[Prose | None, about("A written plan, for the umpire to judge"), Ask("Written plan")] = (
        None
    )
    invoke: Annotated[bool, about("Call on a Warpriest or a Hospitaler"), Ask("Invoke the general")] = False

    heading = "Give tactics"
    sentence = "{by} will give {army} its tactics[: {stance}][, invoking its general{invoke}]."
    step = "preparations"
    rule = "Battles"

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        force = forces.find(game, by, self.army, "army")
        if isinstance(force, Problem):
            yield force
        elif self.invoke and not forces.rest(game, force):
            yield Doubt("invoke", "this army has no Warpriest or Hospitaler; leave `invoke` out")
        elif self.invoke and force.ready > turn(game):
            yield Doubt("invoke", f"this general rests until turn {force.ready}; leave `invoke` out")

    def effect(self, game: Realm, by: str) -> None:
        intent = forces.named(game, by, self.army).intent
        intent.stance = self.stance
        intent.plan = self.plan
        intent.invoke = self.invoke

    def subject(self, game: Realm, by: str) -> str:
        return f"the tactics of {forces.meant(game, by, self.army)}"


def can_invoke(game: Realm, force: Force) -> bool:
    return forces.rest(game, force) > 0 and force.ready <= turn(game)
