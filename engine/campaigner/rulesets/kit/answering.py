"""Answers for a faction in the open phase: with the orders that it sent ahead, then its standing ones."""

from campaigner.core.game import AnyGame
from campaigner.rulesets.kit import ahead, standing
from campaigner.rulesets.kit.done import Done
from campaigner.rulesets.kit.phases import Phase, Phased
from campaigner.rulesets.kit.turn_state import is_closing, turn_of

AHEAD = "ahead"
"""The timer that does so in the middle of a phase. It makes a step of its own, which every rule reviews."""


def has_answers(turns: Phased, game: AnyGame, phase: Phase) -> bool:
    return any(
        ahead.due(game, phase, faction) or standing.has_yet_to_answer(turns, game, phase, faction)
        for faction in turns.yet_to_finish(game)
    )


def answer_for_all(turns: Phased, game: AnyGame) -> None:
    phase = turns.open_phase(game)
    if phase is None or is_closing(game):
        return
    asked = turns.yet_to_finish(game)
    guests = [guest for guest in phase.guests(game) if guest not in asked] if phase.simultaneous else []
    for faction in (*asked, *guests):
        if turns.shut(game, Done, faction) is None:
            ahead.give_what_is_due(game, phase, faction)
        if not game.position.finished and faction in turns.yet_to_finish(game):
            standing.answer(turns, game, phase, faction)
        if game.position.finished:
            return
    for faction in asked:
        if faction not in turns.yet_to_finish(game):
            _note_ready(game, faction)


def _note_ready(game: AnyGame, faction: str) -> None:
    turn = turn_of(game)
    if turn.statuses.get(faction, "silent") == "silent":
        turn.statuses[faction] = "ready"
    if turn.began is None:
        before = game.fates.before
        turn.began = turn.opened
        turn.attended = before is not None and before.state.turn.phase is not None
