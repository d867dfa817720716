"""A fault in the rules must not stop a campaign, so a step that raises is recorded as having failed."""

import traceback
from datetime import datetime
from pathlib import PurePath

from msgspec.structs import replace

from campaigner.core.dice import DiceNeeded, DiceSource, NoDice
from campaigner.core.fold import Outcome, fates_of, next_step, play
from campaigner.core.game import AnyGame
from campaigner.core.inputs import Input, OrderFile, SettingsChange, TimerDue
from campaigner.core.judge import whole_file
from campaigner.core.past import Mender
from campaigner.core.position import Position
from campaigner.core.problems import BadInput
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.seats.bot_clock import note_visit
from campaigner.core.settings import UMPIRE
from campaigner.core.trial import breakdown, changes_rules
from campaigner.core.visibility import publicly

NOT_THE_RULES = (DiceNeeded, BadInput, OSError, MemoryError)
"""These come of the machine or the moment, so the step is left for a later run."""


def fold_or_fail(
    ruleset: AnyRuleset,
    before: Position,
    given: Input,
    time: datetime,
    settled: datetime,
    dice_source: DiceSource,
    mender: Mender | None = None,
) -> Outcome:
    """As `fold`. If the rules raise, the step changes nothing but the dice, which stay spent."""
    game = next_step(ruleset, before, time, settled, dice_source, mender)
    return play_or_fail(game, before, given, settled)


def play_or_fail(game: AnyGame, before: Position, given: Input, settled: datetime) -> Outcome:
    ruleset = game.ruleset
    try:
        outcome = play(game, given, settled)
        if isinstance(given, SettingsChange):
            _try_out(ruleset, before, outcome.position)
        return replace(outcome, public=publicly(ruleset, outcome.position))
    except NOT_THE_RULES:
        raise
    except Exception as error:
        if not isinstance(given, OrderFile | TimerDue | SettingsChange):
            raise
        failed = next_step(ruleset, before, game.now, settled, NoDice())
        _spend_dice(game, failed.position)
        _set_aside(failed, given, error, game.ruleset.pace.phase(game))
        dice = game.dice
        outcome = Outcome(given, settled, failed.position, failed.events, [], dice.rolls, dice.entropy, [])
        return replace(outcome, error=error, fates=fates_of(failed, given))


def describe(error: Exception) -> str:
    """For whoever must mend the fault. It may hold a secret."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({PurePath(place.filename).name}, line {place.lineno})"


def _try_out(ruleset: AnyRuleset, before: Position, after: Position) -> None:
    """An edit is not to blame for what was going to fail anyway, and may be half of its cure."""
    error = breakdown(ruleset, after) if changes_rules(before.settings, after.settings) else None
    was_sound = not any(timer.failed for timer in before.timers.values())
    if error and was_sound and not breakdown(ruleset, before):
        raise error


def _spend_dice(game: AnyGame, position: Position) -> None:
    position.rolled += game.dice.entropy is not None
    position.table_rolls = game.position.table_rolls
    position.draws = game.position.draws
    position.drawn = game.position.drawn


def _set_aside(
    game: AnyGame, given: OrderFile | TimerDue | SettingsChange, error: Exception, phase: str | None
) -> None:
    told: tuple[str, ...] = (UMPIRE,)
    match given:
        case TimerDue():
            timers = game.position.timers
            timers[given.timer] = replace(timers[given.timer], failed=phase or given.timer)
            text = "A step that was due failed, and waits for the umpire. Nothing of it was carried out."
            what = ("Timer", given.timer)
            cure = "Mend its cause with an order or an edit. Or send `retry`, or `skip` to go on without it."
        case SettingsChange():
            text = "A change of settings was refused, and the old settings stand."
            what = ("File", given.receipt.file)
            cure = "The game broke down when the change was tried out. Put it back, or give other values."
        case OrderFile():
            text = f"An order from {game.who(given.sender)} could not be carried out, and was set aside."
            what = ("File", f"{given.receipt.file}:{1 if given.sealed else given.orders[0].line}")
            cure = "This is a fault in the rules' code. The umpire can give its effect by a ruling."
            told = tuple(dict.fromkeys((given.sender, UMPIRE)))
            game.ruleset.pace.mark(game, given.sender, "refused")
            game.fates.note(whole_file(game, given), "refused", said=len(game.events))
            if given.by_bot:
                note_visit(game, given.sender, spoilt=True)
    # The error's own words may hold a secret, and differ from one Python to the next.
    game.announce(
        "failed", text, notify=told, details=(what, ("Fault", type(error).__name__), ("Next", cure))
    )
