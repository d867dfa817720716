"""What house rules can read and change in a Python game. It is all found by asking the game."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from functools import cache

from msgspec import ValidationError, inspect

from campaigner.core.data import Json, fields_of, unwrap
from campaigner.core.fold import open_game
from campaigner.core.game import AnyGame
from campaigner.core.inputs import Opening
from campaigner.core.orders import Order
from campaigner.core.position import Commitment
from campaigner.core.problems import Caution
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import UMPIRE, Settings
from campaigner.core.visibility import seen_by, without_secrets
from campaigner.rulesets.kit.phases import Phased

TREASURY = "treasury"


@cache
def opening_of(game: AnyRuleset) -> AnyGame:
    """As the umpire sees it, with its usual options."""
    settings = Settings(game.title, game.id, datetime(2000, 1, 1, tzinfo=UTC))
    return seen_by(game, open_game(game, Opening("", settings, Commitment("", ""))).position, UMPIRE)


def in_public(game: AnyGame) -> AnyGame:
    return seen_by(game.ruleset, without_secrets(game.ruleset, game.position, None), None, game.now)


def hides_treasuries(game: AnyRuleset) -> bool:
    return game.secrets is not None and not game.secrets.treasuries(opening_of(game), None)


def phases_of(game: AnyRuleset) -> list[str]:
    return list(game.pace.phases) if isinstance(game.pace, Phased) else []


def players_orders(game: AnyRuleset) -> dict[str, type[Order]]:
    """The game's own, which house rules may restrict and set triggers on."""
    kinds = game.order_types.items()
    return {name: kind for name, kind in kinds if kind in game.orders and kind.senders == "factions"}


def flat(facts: Mapping[str, Json]) -> dict[str, Json]:
    """Formulas have no mappings, so `factors: {guard: 4}` becomes `factors-guard: 4`."""
    found: dict[str, Json] = {}
    for name, value in facts.items():
        if isinstance(value, dict):
            found |= {f"{name}-{key}": part for key, part in value.items()}
        else:
            found[name] = value
    return found


def ruling(game: AnyGame, order: Json) -> Order | None:
    """The umpire's order, if the game would take it now."""
    try:
        read = game.ruleset.read_order(order)
    except (KeyError, ValidationError):
        return None
    return read if all(isinstance(problem, Caution) for problem in read.check(game, UMPIRE)) else None


def adjustable(game: AnyRuleset) -> Iterator[str]:
    """The figures that its `adjust` can change with no more said than the faction."""
    opening = opening_of(game)
    if game.currency:
        yield TREASURY
    for name, field in fields_of(game.order_types["adjust"]).items():
        tries = ({"faction": seat, name: by} for seat in opening.board.seats for by in (1, -1))
        is_whole = isinstance(unwrap(field.type)[0], inspect.IntType)
        if is_whole and any(ruling(opening, {"order": "adjust"} | each) for each in tries):
            yield name
