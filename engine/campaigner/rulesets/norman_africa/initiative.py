"""The two initiative points: who holds them, how they change hands, and what each turn guarantees."""

from campaigner.contract import counted
from campaigner.rulesets.norman_africa.conquest import go_home
from campaigner.rulesets.norman_africa.state import (
    ARABS,
    INVASION,
    NORMANS,
    SIDES,
    Africa,
    Banner,
    Expedition,
    called,
    concerning,
    enemy,
)

POINTS = 2
GUARANTEES = {1: (NORMANS, 2), 2: (NORMANS, 2), INVASION: (ARABS, 2), 6: (ARABS, 1), 7: (ARABS, 1)}
"""By turn: a side, and the least that it starts the turn with."""


def in_use(game: Africa, side: str) -> list[Expedition]:
    return [e for e in game.state.expeditions if e.side == side and e.holds_point]


def free_points(game: Africa, side: str) -> int:
    return game.state.initiative[side] - len(in_use(game, side))


def hand_over(game: Africa, side: str, count: int = 1) -> None:
    game.state.initiative[side] -= count
    game.state.initiative[enemy(side)] += count


def forfeit(game: Africa, beaten: Expedition, battle: str) -> None:
    if beaten.holds_point:
        hand_over(game, beaten.side)
        text = f"{called(game, beaten.banner)} forfeited an initiative point."
        game.announce("initiative", text, factions=concerning(beaten.banner), battle=battle)


def _guarantee(turn: int, side: str) -> int:
    favoured, least = GUARANTEES.get(turn, (side, 0))
    return least if favoured == side else 0


def may_hold_a_point(game: Africa, side: str) -> bool:
    return _guarantee(game.state.turn.number, enemy(side)) < POINTS


def at_stake(game: Africa, side: str) -> int:
    """How many fewer points a side would have next turn, if it left its free ones unused."""
    turn = game.state.turn.number
    if not game.options.unused_initiative_passes or turn >= game.options.turns:
        return 0
    most = POINTS - _guarantee(turn + 1, enemy(side))
    held = game.state.initiative[side]
    least = _guarantee(turn + 1, side)
    return max(min(held, most) - max(held - free_points(game, side), least), 0)


def note_unused(game: Africa, side: str) -> None:
    game.state.unused[side] = free_points(game, side)


def pass_unused(game: Africa) -> None:
    # The umpire may have moved a point since the side's phase closed.
    unused = {side: min(count, free_points(game, side)) for side, count in game.state.unused.items()}
    game.state.unused = {}
    for side in SIDES:
        count = unused.get(side)
        if count and game.options.unused_initiative_passes:
            hand_over(game, side, count)
            left = counted(count, "initiative point")
            text = f"{game.who(side)} left {left} unused, which passed to {game.who(enemy(side))}."
            game.announce("initiative", text, factions=SIDES)


def honour_guarantee(game: Africa) -> None:
    turn = game.state.turn.number
    side, least = GUARANTEES.get(turn, (NORMANS, 0))
    owed = least - game.state.initiative[side]
    if owed <= 0:
        return
    taker: Banner = "norman" if side == NORMANS else "almohad"
    text = f"{called(game, taker)} took {counted(owed, 'initiative point')}, theirs by right in turn {turn}."
    game.announce("initiative", text, factions=concerning(taker))
    hand_over(game, enemy(side), owed)
    # A free point goes first, and then a siege's, since the siege goes on without it.
    for expedition in sorted(in_use(game, enemy(side)), key=lambda e: e.stage != "siege"):
        if free_points(game, enemy(side)) >= 0:
            break
        if expedition.stage == "siege":
            expedition.holds_point = False
        else:
            text = f"The drawn battle at {game.where(expedition.target)} was called off."
            game.announce("called-off", text, factions=SIDES, provinces=(expedition.target,))
            go_home(game, expedition)
