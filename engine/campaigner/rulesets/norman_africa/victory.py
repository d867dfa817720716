"""The score, and the end of the campaign."""

from campaigner.rulesets.norman_africa.state import (
    INVASION,
    SIDES,
    TUNIS,
    Africa,
    cities,
    enemy,
    owner,
    points,
)


def score(game: Africa, side: str) -> int:
    return sum(points(game, city) for city in cities(game, side)) + game.bonus(side)


def level(game: Africa, winner: str) -> str:
    return "major" if owner(game, TUNIS) == winner else "minor"


def is_over(game: Africa) -> bool:
    turn = game.state.turn.number
    swept = not all(cities(game, side) for side in SIDES)
    return turn >= game.options.turns or (swept and turn >= INVASION)


def end(game: Africa) -> None:
    for side in SIDES:
        ours = score(game, side)
        theirs = score(game, enemy(side))
        if ours > theirs and not game.protected(side):
            game.finish([side], f"by {ours} points to {theirs}: a {level(game, side)} victory")
            return
    game.finish([])
