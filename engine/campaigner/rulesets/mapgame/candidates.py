"""What several orders' forms ask for alike: a province or a force of the sender's own."""

from collections.abc import Callable
from typing import Annotated

from campaigner.contract import Ask, Choice, Field, Problem, ProperName, about, also, pick, places
from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.catalogue import catalogue
from campaigner.rulesets.mapgame.nations import lands
from campaigner.rulesets.mapgame.state import Force, Realm

Army = Annotated[ProperName, also("force"), about("Such as army-1, or the province where it is alone")]


def an_army(game: Realm, by: str, typed: str) -> Force | Problem:
    """The one that an order's `army` names."""
    return forces.find(game, by, typed, "army", "army")


def own_provinces(game: Realm, by: str) -> tuple[Choice, ...]:
    return places(game.board, lands(game, by))


def force_choice(game: Realm, force: Force) -> Choice:
    label = f"{forces.called(force.name)}, in {game.where(force.at)}"
    return Choice(force.name, label, hint=catalogue(game).list_units(force.units))


def typed_force(name: str, label: str) -> Field:
    """The public desk cannot list a nation's hidden armies, so their names are typed."""
    return Field(name, label, "text", hint="Hidden armies are named in the dispatch.", example="army-1")


def ask_force(
    name: str,
    label: str,
    where: Callable[[Realm, Force], object] = lambda game, force: True,
    none: str = "You have no force that can.",
    choice: Callable[[Realm, Force], Choice] = force_choice,
) -> Ask:
    """Asks for the field `name`, among those of the sender's forces for which `where` holds."""

    def among(game: Realm, by: str) -> Field:
        if forces.unseen(game, by):
            return typed_force(name, label)
        return pick(name, label, (choice(game, f) for f in forces.forces_of(game, by) if where(game, f)))

    return Ask(label, among, required=True, none=none)
