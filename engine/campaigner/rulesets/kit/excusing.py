"""Finds who has nothing to decide. It looks only at the public game, and so can give nothing away."""

from collections.abc import Collection

from campaigner.core.choices import derived_forms
from campaigner.core.game import AnyGame
from campaigner.core.visibility import public_game
from campaigner.rulesets.kit.phases import Phase


def without_a_choice(game: AnyGame, phase: Phase, factions: Collection[str]) -> tuple[str, ...]:
    # Forms made without the secrets would lack whatever a hidden army could do.
    forms_tell = not game.foggy and game.ruleset.choices is None
    if not factions or not (phase.has_choice or forms_tell):
        return ()
    public = public_game(game.ruleset, game.position)
    seats = (faction for faction in factions if faction in game.board.seats)
    if phase.has_choice:
        return tuple(faction for faction in seats if not phase.has_choice(public, faction))
    return tuple(faction for faction in seats if not has_an_open_form(public, phase, faction))


def has_an_open_form(game: AnyGame, phase: Phase, faction: str) -> bool:
    kinds = [kind for kind in game.ruleset.order_types.values() if phase.has(kind)]
    commanded = (faction, *game.ruleset.controls(game, faction))
    return any(not form.closed for by in commanded for form in derived_forms(game, kinds, by, depth=0))
