"""Opens and closes the phases, one after another, and keeps the timer that does so."""

from collections.abc import Collection
from datetime import datetime

from msgspec.structs import replace

from campaigner.core.game import AnyGame
from campaigner.core.judge import echo
from campaigner.core.time import days_after, say_time
from campaigner.core.words import listed, slug
from campaigner.rulesets.kit import ahead, standing
from campaigner.rulesets.kit.answering import AHEAD, answer_for_all, has_answers
from campaigner.rulesets.kit.excusing import without_a_choice
from campaigner.rulesets.kit.outcomes import Closing
from campaigner.rulesets.kit.phases import (
    Phase,
    Phased,
    Together,
    kinds_of_step,
)
from campaigner.rulesets.kit.roll_call import call_the_roll
from campaigner.rulesets.kit.turn_state import (
    TIMER,
    Turn,
    TurnOptions,
    is_closing,
    turn_of,
)
from campaigner.rulesets.kit.waiting import carry_out

_ALL = "*"
"""Among the phases that are skipped: all the rest of the turn."""
LULL = "for the next turn: no player came to the last, and such a turn still lasts until one deadline"


def review(turns: Phased, game: AnyGame) -> None:
    """After every step: sets the phase's timer for those who are still awaited, or else for now."""
    phase = turns.open_phase(game)
    turn = turn_of(game)
    if turn.began and phase and game.order_file and not game.order_file.by_bot:
        turn.attended = True
    if game.position.ahead:
        standing.wake_the_attacked(turns, game, count_lands=False)
    if phase is None or is_closing(game):
        return
    _excuse(turns, game, phase, turn.excused if phase.simultaneous else None)
    cause = _cause(game)
    turn.answering = None
    if game.position.ahead and has_answers(turns, game, phase):
        turn.answering = cause
        game.set_timer(AHEAD, game.now)
    awaited = turns.awaited(game)
    if awaited:
        for faction in awaited:
            turn.statuses.setdefault(faction, "silent")
        game.set_timer(TIMER, game.due(TIMER) or _deadline(game, phase, awaited), awaited, phase.what)
    elif phase.busy(game) or AHEAD in game.position.timers:
        game.stop_timer(TIMER)
    else:
        turn.opened_by = cause
        game.set_timer(TIMER, game.now)


def _excuse(turns: Phased, game: AnyGame, phase: Phase, among: Collection[str] | None) -> None:
    """Whoever gains a choice is awaited again."""
    turn = turn_of(game)
    if game.options.wait_for_all:
        turn.excused = ()
        return
    actors = [actor for actor in turns.yet_to_finish(game) if among is None or actor in among]
    turn.excused = without_a_choice(game, phase, actors)
    turn.statuses = {
        faction: status
        for faction, status in turn.statuses.items()
        if status != "silent" or faction not in turn.excused
    }


def _deadline(game: AnyGame, phase: Phase, awaited: list[str]) -> datetime:
    options: TurnOptions = game.options
    days = phase.days or options.phase_days
    return days_after(game.deadline(0, awaited), days, options.deadline)


def move_on(turns: Phased, game: AnyGame) -> None:
    """Closes the open phase, and goes on to the next that has a choice in it, or to the turn's end."""
    turn = turn_of(game)
    closing = turns.open_phase(game)
    phases = list(turns.phases.values())
    if closing and _is_skipped(turn, turn.name):
        game.position.held = []
    elif closing:
        late = turns.awaited(game)
        turn.attended |= bool(turn.began and late)
        if closing.simultaneous and game.position.ahead:
            standing.give_at_the_close(turns, game, closing)
        call_the_roll(game, closing, late)
        if closing.busy(game):
            return
        _resolve(game, closing)
    elif turn.began or not game.options.wait_for_all:
        turn.began = game.now
    for phase in phases[phases.index(closing) + 1 if closing else 0 :]:
        if game.position.finished or (_happens(turns, game, phase) and _open(turns, game, phase)):
            return
    if not game.position.finished:
        _end_turn(turns, game)


def pass_over(game: AnyGame, failed: str) -> None:
    """Skips the phase that failed. If that was tried already, it skips the rest of the turn."""
    turn = turn_of(game)
    turn.skipped += (_ALL if failed in turn.skipped else failed,)
    game.set_timer(TIMER, game.now)


def _end_turn(turns: Phased, game: AnyGame) -> None:
    """The next starts in a step of its own, so that the record has a step for every turn."""
    turn = turn_of(game)
    options: TurnOptions = game.options
    starts = game.now
    if turn.began and not turn.attended:
        starts = max(starts, days_after(turn.began, options.phase_days, options.deadline))
    if starts > game.now:
        text = f"No player had come to the last turn, so the next was not to begin until {say_time(starts)}."
        game.announce("lull", text)
    turn.number += 1
    turn.phase = turn.name = None
    turn.skipped = ()
    turn.attended = False
    ahead.lapse_the_missed(turns, game)
    game.set_timer(TIMER, starts, what=LULL if starts > game.now else "")


def _name(turns: Phased, game: AnyGame, phase: Phase) -> str:
    return slug(f"{turns.label(game)} {phase.id}")


def _happens(turns: Phased, game: AnyGame, phase: Phase) -> bool:
    return not _is_skipped(turn_of(game), _name(turns, game, phase)) and phase.happens(game)


def _open(turns: Phased, game: AnyGame, phase: Phase) -> bool:
    """Whether it stays open. A phase with no choice in it is resolved on the spot."""
    turn = turn_of(game)
    turn.phase = phase.id
    turn.name = _name(turns, game, phase)
    turn.opened = game.now
    turn.statuses = {}
    turn.done = []
    turn.excused = ()
    phase.begin(game)
    if game.position.finished:
        return False
    asked = turns.yet_to_finish(game)
    if game.position.ahead and asked:
        ahead.lapse_the_missed(turns, game)
        standing.wake_the_attacked(turns, game, count_lands=True)
        answer_for_all(turns, game)
    if game.position.finished:
        return False
    _excuse(turns, game, phase, None)
    awaited = turns.awaited(game)
    if awaited:
        until = say_time(_deadline(game, phase, awaited))
        text = f"{turns.caption(game)}. The game waited on {listed(map(game.who, awaited))} until {until}."
        game.announce("phase", text, notify=tuple(awaited))
    elif not (asked or phase.busy(game)):
        _resolve(game, phase)
        return False
    return True


def _resolve(game: AnyGame, phase: Phase) -> None:
    if not game.foggy:
        _unseal(game)
    closing = Closing(game, phase)
    for step in phase.close:
        if isinstance(step, str):
            carry_out(game, *kinds_of_step(phase, step, game.ruleset.order_types.values()))
        else:
            (step.run if isinstance(step, Together) else step)(game)
        closing.step_ended()
        if game.position.finished:
            break
    else:
        phase.resolve(game)
    closing.settle()
    game.position.held = []


def _unseal(game: AnyGame) -> None:
    """Without fog, a sealed order is secret only until its phase closes."""
    for index, held in enumerate(game.position.held):
        if held.sealed:
            game.position.held[index] = opened = replace(held, sealed=False)
            echo(game, opened, game.ruleset.read_order(held.order))


def _cause(game: AnyGame) -> str | None:
    """The file that set this step going. One may close several phases in a row, if they await nobody."""
    turn = turn_of(game)
    if game.order_file:
        return game.order_file.receipt.file
    return turn.answering or (turn.opened_by if turn.began and turn.opened == game.now else None)


def _is_skipped(turn: Turn, name: str | None) -> bool:
    return name in turn.skipped or _ALL in turn.skipped
