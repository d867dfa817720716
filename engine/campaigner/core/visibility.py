"""What each audience may see of a position: its state and its view."""

from datetime import datetime
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from campaigner.core.game import AnyGame, Game
from campaigner.core.ledger import Entry, holder
from campaigner.core.position import HeldT, Position
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import UMPIRE
from campaigner.core.view import Table, View, Wait


def without_secrets(ruleset: AnyRuleset, position: Position, viewer: str | None) -> Position:
    """The position with all that a faction, or with None the public, may not know taken out."""
    if position.finished or viewer == UMPIRE:
        return position
    ruleset = ruleset.under(position.settings)
    if not (ruleset.secrets or position.held or position.ahead):
        return position
    game = Game(ruleset, position)
    held = _held_in_sight(position.held, viewer, game.foggy)
    ahead = _held_in_sight(position.ahead, viewer, game.foggy)
    if not (game.foggy and ruleset.secrets):
        all_open = len(held) == len(position.held) and len(ahead) == len(position.ahead)
        return position if all_open else replace(position, held=held, ahead=ahead)
    seen = ruleset.secrets.treasuries(game, viewer)
    balances = {
        unit: shown
        for unit, accounts in position.balances.items()
        if (shown := {account: amount for account, amount in accounts.items() if holder(account) in seen})
    }
    state = ruleset.secrets.state(game, viewer)
    under_way = _held_in_sight(position.under_way, viewer, game.foggy)
    return replace(position, state=state, balances=balances, held=held, under_way=under_way, ahead=ahead)


def _held_in_sight(held: list[HeldT], viewer: str | None, foggy: bool) -> list[HeldT]:
    if foggy:
        return [each for each in held if viewer in (each.sender, each.by)] if viewer else []
    if not any(map(attrgetter("sealed"), held)):  # asked at every step, of what may be thousands
        return held
    return [each for each in held if viewer in (each.sender, each.by) or not each.sealed]


def seen_by(ruleset: AnyRuleset, known: Position, viewer: str | None, now: datetime | None = None) -> AnyGame:
    """A game to read, not to play, on a position that holds only what this viewer may know."""
    game = Game(ruleset, replace(known, time=max(now, known.time)) if now else known)
    game.viewer = viewer
    game.held_hidden = viewer is None
    game.secrets_hidden = game.foggy and not known.finished and viewer != UMPIRE
    return game


class Public(NamedTuple):
    game: AnyGame
    view: View


def publicly(ruleset: AnyRuleset, position: Position) -> Public:
    """What a step stores of the position that it leaves."""
    game = public_game(ruleset, position)
    return Public(game, bare_view(game))


def public_game(ruleset: AnyRuleset, position: Position) -> AnyGame:
    return seen_by(ruleset, without_secrets(ruleset, position, None), None)


def is_public(game: AnyGame, entry: Entry) -> bool:
    if not (game.foggy and game.ruleset.secrets):
        return True
    seen = game.ruleset.secrets.treasuries(game, None)
    return bool(seen) and all(name in seen for name in entry.holders if name in game.board.faction)


def view(game: AnyGame) -> View:
    return replace(bare_view(game), tables=sheets(game))


def sheets(game: AnyGame) -> list[Table]:
    return [table for table in game.ruleset.sheets(game) if table.rows]


def bare_view(game: AnyGame) -> View:
    """Without its tables: what a step stores."""
    position = game.position
    seen = game.ruleset.view(game)
    timers = position.timers.values()
    listed = [timer for timer in timers if timer.what and not timer.failed]
    listed.sort(key=lambda timer: (timer.at is None, timer.at, timer.serial))
    seen.waiting = [Wait(timer.awaits, timer.what, timer.at) for timer in listed]
    if any(timer.failed for timer in timers):
        seen.waiting.insert(0, Wait((UMPIRE,), "to get the game past a step that failed"))
    for faction in position.retired.keys() & seen.factions.keys():
        seen.factions[faction] = replace(seen.factions[faction], out=True)
    seen.phase = None if position.finished else game.ruleset.pace.phase(game)
    seen.caption = seen.caption or game.ruleset.pace.caption(game)
    seen.paused = position.paused is not None
    seen.finished = position.finished
    seen.winners = position.winners or ()
    return seen
