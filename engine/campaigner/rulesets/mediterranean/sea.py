"""Naval encounters: fleets and a Lotto number on each side."""

from collections.abc import Iterable
from itertools import product

from campaigner.contract import Draw, counted
from campaigner.rulesets.mediterranean import wheels
from campaigner.rulesets.mediterranean.conquest import close, tell
from campaigner.rulesets.mediterranean.field import give_battle
from campaigner.rulesets.mediterranean.realm import Lines, names
from campaigner.rulesets.mediterranean.state import Attack, Med

FIRST_PLACE = 2
"""The first numbers of Bari and Cagliari are two nations' own."""
BALLS = range(1, 91)


def fleets(game: Med, side: Iterable[str]) -> int:
    return sum(game.state.nations[nation].fleets for nation in side)


def chance_of_landing(game: Med, attackers: Iterable[str], defenders: Iterable[str]) -> float:
    edge = (fleets(game, attackers) - fleets(game, defenders)) * game.options.fleet_strength
    return sum(ours + edge > theirs for ours, theirs in product(BALLS, BALLS)) / len(BALLS) ** 2


def fight_at_sea(game: Med, draw: Draw, attacks: Iterable[Attack]) -> None:
    """Each encounter takes the next pair of numbers. When they run out, the rest wait for another draw."""
    place = FIRST_PLACE
    for attack in attacks:
        if not fleets(game, attack.defenders):
            give_battle(game, attack)
        elif place <= wheels.NUMBERS:
            _encounter(game, draw, attack, place)
            place += 1


def _strength(game: Med, draw: Draw, side: tuple[str, ...], wheel: str, place: int) -> tuple[int, Lines]:
    ships = fleets(game, side)
    drawn = draw.number(wheel, place)
    each = game.options.fleet_strength
    total = ships * each + drawn
    reckoning = f"{counted(ships, 'fleet')} × {each} + {drawn} ({wheel.title()}, number {place}) = {total}"
    return total, [(f"Strength of {names(game, side)}", reckoning)]


def _encounter(game: Med, draw: Draw, attack: Attack, place: int) -> None:
    ours, lines = _strength(game, draw, attack.attackers, wheels.ATTACKERS_AT_SEA, place)
    theirs, their_lines = _strength(game, draw, attack.defenders, wheels.DEFENDERS_AT_SEA, place)
    lines += their_lines
    attackers = names(game, attack.attackers)
    defenders = names(game, attack.defenders)
    where = game.where(attack.target)
    if ours > theirs:
        text = f"{attackers} swept the fleets of {defenders} aside, and landed in {where}."
        lines += _sink_a_fleet(game, draw, attack.defenders)
    elif ours < theirs:
        text = f"{defenders} beat the fleets of {attackers} off {where}, and the landing was abandoned."
        lines += _sink_a_fleet(game, draw, attack.attackers)
    else:
        text = f"{attackers} fought {defenders} to a standstill off {where}, and could not land."
    tell(game, attack, "naval", text, lines, notify=attack.nations, headline=True)
    if ours > theirs:
        give_battle(game, attack)
    else:
        close(game, attack)


def _sink_a_fleet(game: Med, draw: Draw, side: tuple[str, ...]) -> Lines:
    """Of two allies, the one with more fleets loses one; with as many, the one that drew lower."""
    most = max(game.state.nations[nation].fleets for nation in side)
    if not most:
        return []
    largest = [nation for nation in side if game.state.nations[nation].fleets == most]
    loser = wheels.highest_first(game, draw, largest)[-1]
    game.state.nations[loser].fleets -= 1
    return [(f"Fleets of {game.who(loser)}", f"{most} → {most - 1}")]
