"""Puts a game in another position, but for what no mending takes back."""

from datetime import datetime

from msgspec.structs import replace

from campaigner.core.amend import adopt, rulebook_problems
from campaigner.core.game import AnyGame
from campaigner.core.ledger import BANK
from campaigner.core.position import Position
from campaigner.core.problems import Problem
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import Settings
from campaigner.core.umpire import put_timers_off
from campaigner.core.visibility import seen_by

KEPT = (
    "id", "step", "time", "settled", "lock", "keys", "voided", "hidden_files", "newcomers",
    "rolled", "table_rolls", "balances",
)  # fmt: skip
DRAWS = ("draws", "drawn")


def obstacles(ruleset: AnyRuleset, position: Position, settings: Settings) -> list[Problem]:
    """Why a position cannot be carried over to a later rulebook."""
    return rulebook_problems(seen_by(ruleset, position, None), settings)


def restore(game: AnyGame, target: Position, reason: str, kept: tuple[str, ...] = KEPT) -> None:
    """The treasuries are put right through the ledger, so that it still adds up."""
    present = replace(game.position)
    wanted = target.copy()
    for name in wanted.__struct_fields__:
        if name not in kept:
            setattr(game.position, name, getattr(wanted, name))
    game.read_settings()
    game.position.bots = {}  # they think afresh, and their dice count from now
    for unit in sorted(wanted.balances.keys() | present.balances.keys()):
        accounts = wanted.balances.get(unit, {})
        for account in sorted((accounts.keys() | present.balances.get(unit, {}).keys()) - {BANK}):
            game.pay(BANK, account, accounts.get(account, 0) - game.purse(account, unit), reason, unit)
    game.position.keys = {}  # they are today's, and so not for a change of seats to drop
    adopt(game, present.settings)
    game.position.keys = present.keys


def go_back(game: AnyGame, target: Position, reason: str) -> None:
    restore(game, target, reason, (*KEPT, *DRAWS))
    if not (game.position.paused or game.position.finished):
        put_timers_off(game, target.time)
        _ring_the_overdue_now(game, target.time)


def _ring_the_overdue_now(game: AnyGame, since: datetime) -> None:
    """One that was waiting for dice would otherwise get those of its own time, which are public by now."""
    for name, timer in list(game.position.timers.items()):
        if timer.at and timer.at < since and not timer.failed:
            game.set_timer(name, game.now, timer.awaits, timer.what)
