"""Who is holding the game up, or has gone quiet."""

from collections.abc import Iterator
from datetime import timedelta

from campaigner.core.game import AnyGame
from campaigner.core.position import Timer
from campaigner.core.time import say_day
from campaigner.core.words import capitalised, counted, listed
from campaigner.publish.tray.items import Item, Remedy, taken
from campaigner.publish.tray.lately import Lately
from campaigner.publish.tray.rulings import extension, open_battles
from campaigner.rulesets.kit.turns import TIMER

SOON = timedelta(hours=48)
QUIET = timedelta(days=14)
MORE_DAYS = 3


def _awaiting(game: AnyGame) -> list[tuple[str, Timer]]:
    timers = game.position.timers.items()
    return [(name, timer) for name, timer in timers if timer.what and timer.awaits and not timer.failed]


def empty_seats(game: AnyGame) -> Iterator[Item]:
    """The umpire gives their orders."""
    for name, timer in _awaiting(game):
        empty = [seat for seat in timer.awaits if seat in game.board.seats and game.vacant(seat)]
        if not empty:
            continue
        names = listed(map(game.who, empty))
        passes = {"order": "done", "phase": game.ruleset.pace.phase(game)}
        remedies = [Remedy(f"Pass for {game.who(seat)}", passes, sender=seat) for seat in empty]
        yield Item(
            "empty-seat",
            "waiting",
            f"Nobody plays {names}, and the game waits on them {timer.what}.",
            [f"Give their orders yourself, or put `bots: [{', '.join(empty)}]` in campaign.yaml."],
            remedies if name == TIMER else [],
            timer.at,
        )


def deadlines(game: AnyGame) -> Iterator[Item]:
    battles = {battle.timer: battle for battle in open_battles(game)}
    for name, timer in _awaiting(game):
        late = [who for who in timer.awaits if _has_a_player(game, who)]
        if not (late and timer.at and game.now < timer.at <= game.now + SOON):
            continue
        for_all = {"order": "extend", "days": MORE_DAYS}
        order = extension(game, battles[name], MORE_DAYS) if name in battles else for_all
        can_wait = name in battles or game.ruleset.pace.turn(game) is not None
        remedies = taken(game, [Remedy(f"Allow {MORE_DAYS} more days", order)] if can_wait else [])
        text = f"Time is running out for {listed(map(game.who, late))} {timer.what}."
        yield Item("deadline", "watch", text, remedies=remedies, until=timer.at)


def _has_a_player(game: AnyGame, seat: str) -> bool:
    return seat not in game.bots and bool(game.settings.players.get(seat))


def silent_players(game: AnyGame, lately: Lately, out: set[str]) -> Iterator[Item]:
    """In a game of turns, it is no fault to be quiet while it is another's move."""
    has_turns = game.ruleset.pace.turn(game) is not None
    for seat in sorted(game.board.seats, key=lambda seat: -lately.missed[seat]):
        if seat in out or game.absent(seat) or not _has_a_player(game, seat):
            continue
        missed = lately.missed[seat]
        since = lately.heard.get(seat, lately.began)
        if not missed and (has_turns or game.now - since < QUIET):
            continue
        people = listed(person.called for person in game.settings.people(seat))
        text = f"{capitalised(game.who(seat))} ({people}) has sent nothing since {say_day(since)}"
        text += f", and has let {counted(missed, 'deadline')} pass." if missed else "."
        until = (game.now + QUIET).strftime("%Y-%m-%dT23:59:00Z")
        remedies = [
            Remedy("Allow a fortnight away", {"order": "time-out", "faction": seat, "until": until}),
            Remedy("Retire them", {"order": "retire", "faction": seat}),
        ]
        advice = f"To have a bot play for them, put `bots: [{seat}]` in campaign.yaml."
        yield Item("silent", "watch", text, [advice], taken(game, remedies))
