"""The standing orders that this game offers."""

from collections.abc import Iterator

from campaigner.contract import Order
from campaigner.rulesets.kit.turns import Routine
from campaigner.rulesets.norman_africa.attacks import barred
from campaigner.rulesets.norman_africa.diplomacy import Diplomacy, embassies, open_cities
from campaigner.rulesets.norman_africa.guarding import postings
from campaigner.rulesets.norman_africa.state import NORMANS, Africa, points


def best_rolls(game: Africa, side: str) -> Iterator[Diplomacy]:
    """Each is chosen once the one before has been rolled, since that may have won its city."""
    for embassy in embassies(game, side):
        near = open_cities(game, embassy)
        if near:
            yield Diplomacy(max(near, key=lambda city: points(game, city)), embassy.city)


def _guard(game: Africa, side: str) -> list[Order]:
    if not barred(game, side):
        return []
    return [*postings(game, side), *game.ruleset.pace.passing(game, side)]


ENVOYS = Routine(
    id="envoys",
    title="Always make my diplomacy rolls",
    phases=("diplomacy",),
    orders=best_rolls,
    ends_move=False,
    hint="Each goes to the city that is worth most. You are still asked where to stir up the revolt.",
)
GUARD = Routine(
    id="guard",
    title="Guard my cities when I cannot attack",
    phases=(NORMANS,),
    orders=_guard,
    ends_move=False,
    hint=(
        "In a turn in which you may not attack, your armies go to any revolt and then to the richest cities "
        "in danger, and nobody waits for you."
    ),
    offered=lambda game, side: side == NORMANS,
)
