"""Keeps in the position when each bot is next to act, so that this does not depend on when `advance` runs."""

from datetime import timedelta

from msgspec.structs import replace

from campaigner.core.events import Event
from campaigner.core.game import AnyGame, Game
from campaigner.core.inputs import Input, OrderFile, SettingsChange, TimerDue
from campaigner.core.position import BotSeat, Timer

DAILY = "bots"
"""The timer before which every bot looks in, in a game without turns."""
MOST_TRIES = 12
"""Visits for one thing that is awaited. After them a bot only passes."""


def awaits(game: AnyGame, timer: Timer, bot: str) -> bool:
    if timer.failed or not timer.awaits:
        return False
    return bot in timer.awaits or not set(timer.awaits).isdisjoint(game.ruleset.controls(game, bot))


def review(game: AnyGame, given: Input) -> None:
    """Called at the end of every step."""
    position = game.position
    bots = () if position.finished else game.bots
    if not bots:
        position.bots = {}
        position.bots_turn = 0
        game.stop_timer(DAILY)
        return
    turn = game.ruleset.pace.turn(game)
    if turn is not None:
        position.bots_turn = max(position.bots_turn, _last_free_turn(game, given, turn))
    elif DAILY not in position.timers:
        has_rung = isinstance(given, TimerDue) and given.timer == DAILY
        game.set_timer(DAILY, game.now + timedelta(1 if has_rung else 0))
    if isinstance(given, OrderFile) and given.by_bot:
        note_visit(game, given.sender, spoilt=any(map(_is_open_refusal, game.events)))
    position.bots = {bot: _brought_up_to_date(game, bot) for bot in bots}


def note_visit(game: AnyGame, bot: str, spoilt: bool) -> None:
    """A bot whose orders were `spoilt` would only send such again."""
    seat = _at_this_moment(game, bot)
    daily = game.due(DAILY)
    seat = replace(
        seat,
        tries=max(seat.tries + 1, MOST_TRIES if spoilt else 0),
        visits=seat.visits + 1,
        looked=daily if daily and daily <= game.now else seat.looked,
    )
    game.position.bots = game.position.bots | {bot: seat}


def _is_open_refusal(event: Event) -> bool:
    """The position is public, so a secret one must leave no mark on it."""
    return event.kind == "refused" and event.audience is None


def _last_free_turn(game: AnyGame, given: Input, turn: int) -> int:
    """Bots answer at once in a turn in which a person had a say, or could have had, and in the next."""
    if isinstance(given, OrderFile):
        return turn if given.by_bot else turn + 1
    if isinstance(given, SettingsChange):
        return turn + 1
    before = game.fates.before
    if isinstance(given, TimerDue) and before and before.timers[given.timer].awaits:
        return (game.ruleset.pace.turn(Game(game.ruleset, before)) or turn) + 1
    return 1


def _at_this_moment(game: AnyGame, bot: str) -> BotSeat:
    seat = game.position.bots.get(bot, BotSeat(game.now))
    return seat if seat.since == game.now else replace(seat, since=game.now, visits=0)


def _brought_up_to_date(game: AnyGame, bot: str) -> BotSeat:
    seat = game.position.bots.get(bot)
    wanted_for = _wanted_for(game, bot)
    if seat and seat.wanted_for == wanted_for:
        return seat
    return replace(_at_this_moment(game, bot), wanted_for=wanted_for, tries=0)


def _wanted_for(game: AnyGame, bot: str) -> tuple[str, ...]:
    """The timers that it is to answer now, with the phase, since one timer serves every phase."""
    position = game.position
    pace = game.ruleset.pace
    is_free = (pace.turn(game) or 0) <= position.bots_turn
    names = [
        name
        for name, timer in sorted(position.timers.items())
        if awaits(game, timer, bot) and (is_free or timer.at is None or set(timer.awaits) - set(game.bots))
    ]
    return (*names, pace.phase(game) or "") if names and not position.paused else ()
