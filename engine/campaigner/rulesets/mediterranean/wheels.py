"""Whose Lotto wheel is whose, and who drew higher."""

from functools import lru_cache
from itertools import groupby

from campaigner.contract import WHEELS, Draw, Settings
from campaigner.rulesets.mediterranean.state import Med

NUMBERS = 5
ATTACKERS_AT_SEA = "bari"
DEFENDERS_AT_SEA = "cagliari"


def wheels(game: Med) -> dict[str, tuple[str, int]]:
    """Each nation's and stand-in's wheel, and how many of its numbers others read first.

    Nations take wheels in board order; stand-ins take the spare ones, Torino first. When the wheels run
    out they go round again, and the second holder of a wheel starts from its second number.
    """
    return _assigned(game.board.seats, game.settings)


@lru_cache(maxsize=16)
def _assigned(seats: tuple[str, ...], settings: Settings) -> dict[str, tuple[str, int]]:
    spare = sorted(WHEELS[len(seats) :], key=lambda wheel: WHEELS.index(wheel) < WHEELS.index("torino"))
    order = (*WHEELS[: len(seats)], *spare)
    holders = (*seats, *settings.stand_in_seats)
    return {holder: (order[n % len(order)], n // len(order)) for n, holder in enumerate(holders)}


def wheels_read(game: Med) -> list[str]:
    return sorted({ATTACKERS_AT_SEA, DEFENDERS_AT_SEA, *(wheel for wheel, _ in wheels(game).values())})


def wheel_name(game: Med, holder: str) -> str:
    wheel, skipped = wheels(game)[holder]
    return wheel.title() + (f", number {skipped % NUMBERS + 1}" if skipped else "")


def number(game: Med, draw: Draw, holder: str, place: int = 0) -> int:
    wheel, skipped = wheels(game)[holder]
    return draw.number(wheel, (skipped + place) % NUMBERS + 1)


def highest_first(game: Med, draw: Draw, holders: list[str], place: int = 0) -> list[str]:
    """By first numbers. A tie goes to the next number on each wheel."""
    if len(holders) < 2 or place == NUMBERS:
        return holders
    drawn = {holder: number(game, draw, holder, place) for holder in holders}
    ranking = []
    for _, tied in groupby(sorted(holders, key=drawn.__getitem__, reverse=True), drawn.get):
        ranking += highest_first(game, draw, list(tied), place + 1)
    return ranking
