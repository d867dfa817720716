"""A game against bots, on a clock of its own.

It starts years ago, and the time is always that of its last step. So time can be made to pass, and yet it
is an ordinary campaign, which `verify` accepts.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path

from campaigner.commands.advance import advance
from campaigner.core.fold import next_due
from campaigner.core.seats.bot_clock import awaits
from campaigner.record.campaign import Record
from campaigner.rulesets.kit.turns import LULL

MARK = "practice.txt"
ABOUT = b"""This is a practice game. In the console, its time passes only as its one player plays.
Elsewhere its deadlines are all long past, so `campaigner advance` would run it to its end.
"""
YEARS_AGO = 20
LONGEST_SKIP = timedelta(days=31)
"""So that a player who is out of the game does not wait for all the rest of it."""


def start(now: datetime) -> datetime:
    return now.replace(year=now.year - YEARS_AGO, month=3, day=1, hour=9, minute=0, second=0)


def seat(record: Record) -> str | None:
    """The player's, if this is a practice game."""
    if not (record.root / MARK).is_file():
        return None
    return next(iter(record.settings.players), record.board.seats[0])


def play_on(root: Path) -> None:
    """Folds what has been sent. Where there are turns, it goes on until the player is wanted."""
    advance(root, Record(root).position.time, commit=True)
    record = Record(root)
    if record.ruleset.pace.turn(record.game()) is not None:
        until = record.position.time + LONGEST_SKIP
        _pass_time(record, until, lambda now: bool(_awaiting(now)) or _is_in_a_lull(now))


def let_days_pass(root: Path, days: int) -> None:
    """At least until something happens, and no further than the next thing to be asked of the player."""
    record = Record(root)
    asked = _awaiting(record)
    time = record.position.time
    until = max(time + timedelta(days), next_due(record.position) or time)

    def is_wanted(now: Record) -> bool:
        return bool(_awaiting(now) - asked) or (now.position.time > time and _is_in_a_lull(now))

    _pass_time(record, until, is_wanted)


def _is_in_a_lull(record: Record) -> bool:
    """One in which a player who has left a standing order gets the chance to take it back."""
    is_lull = any(timer.what == LULL for timer in record.position.timers.values())
    return is_lull and bool(record.whole(record.keyring()).ahead)


def _awaiting(record: Record) -> set[tuple[str, datetime | None]]:
    """The timers that wait for a person. The player is the umpire too."""
    game = record.game()
    people = [sender for sender in game.senders if sender not in game.bots]
    timers = record.position.timers.items()
    return {(name, timer.at) for name, timer in timers if any(awaits(game, timer, who) for who in people)}


def _pass_time(record: Record, until: datetime, is_wanted: Callable[[Record], bool]) -> None:
    while not (record.position.finished or is_wanted(record)):
        due = next_due(record.position)
        if due is None or due > until or not advance(record.root, due, commit=True).taken:
            return
        record = Record(record.root)
