"""The phases that are still to come: what they are called, and how each may find the game."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from campaigner.core.dice import DiceNeeded
from campaigner.core.game import AnyGame
from campaigner.core.position import Kept, Reach
from campaigner.core.visibility import seen_by
from campaigner.core.words import slug
from campaigner.rulesets.kit.phases import Phase, Phased
from campaigner.rulesets.kit.turn_state import TIMER, Turn, is_surplus, is_too_early, turn_of

MOST_TURNS = 8
"""How far ahead a phase can be named."""
EVERY = "every-"


@dataclass(frozen=True)
class Coming:
    """What a `for-phase` means."""

    name: str
    caption: str
    phase: Phase
    turn: int
    """The first in which it may come."""
    reach: Reach = "named"


def coming(turns: Phased, game: AnyGame, more_turns: int = 1) -> list[Coming]:
    """The later phases that are likely to take orders, in this turn and the next few."""
    return [later for then, later in _walk(turns, game, more_turns) if _is_expected(then, later.phase)]


def _is_expected(game: AnyGame, phase: Phase) -> bool:
    try:
        return (phase.expected or phase.happens)(game)
    except DiceNeeded:
        return True


def meant(turns: Phased, game: AnyGame, name: str) -> Coming | None:
    """The open phase, or a later one: by its whole name, its kind alone, or `every-` and its kind."""
    # Whoever wrote before the open phase began meant that one, and not the one after.
    written_before = is_surplus(game) or is_too_early(game)
    key = (meant, name, turn_of(game).name, turn_of(game).number, written_before)
    if key not in game.memo:
        game.memo[key] = _meant(turns, game, name, written_before)
    found: Coming | None = game.memo[key]
    return found


def _meant(turns: Phased, game: AnyGame, name: str, written_before: bool) -> Coming | None:
    turn = turn_of(game)
    now = turns.open_phase(game)
    if now:
        whole_names = (turn.name, slug(f"{turns.label(game)} {now.kind}"))
        if name in whole_names or (name == now.kind and written_before):
            return Coming(name, turns.caption(game), now, turn.number)
    for kind, phase in turns.kinds(game).items():
        if name == EVERY + kind:
            return Coming(name, f"every phase of {phase.title}", phase, turn.number, "every")
        if name == kind:
            first = turn.number + (kind not in _later_kinds(turns, game))
            return Coming(name, f"the next phase of {phase.title}", phase, first, "next")
    return next((later for _, later in _walk(turns, game, MOST_TURNS) if later.name == name), None)


def _later_kinds(turns: Phased, game: AnyGame) -> set[str]:
    """Of this turn."""
    now = turns.open_phase(game)
    if now is None:
        return set(turns.kinds(game))
    phases = list(turns.phases.values())
    return {phase.kind for phase in phases[phases.index(now) :]} - {now.kind}


def has_passed(turns: Phased, game: AnyGame, kind: str, number: int) -> bool:
    now = turns.open_phase(game)
    if number != turn_of(game).number:
        return number < turn_of(game).number
    return kind not in _later_kinds(turns, game) and not (now and now.kind == kind)


def _walk(turns: Phased, game: AnyGame, more_turns: int) -> Iterator[tuple[AnyGame, Coming]]:
    first = turn_of(game).number
    left_now = _later_kinds(turns, game)
    for number in range(first, first + more_turns + 1):
        then = _in_turn(turns, game, Turn(number))
        label = turns.label(then)
        for kind, phase in turns.kinds(game).items():
            if number > first or kind in left_now:
                yield then, Coming(slug(f"{label} {kind}"), f"{label}: {phase.title}", phase, number)


def _in_turn(turns: Phased, game: AnyGame, turn: Turn) -> AnyGame:
    position = game.position.copy()
    position.state.turn = turn
    then = seen_by(game.ruleset, position, game.viewer, game.now)
    then.secrets_hidden = game.secrets_hidden
    then.previewing = game.previewing
    turns.foresee(then)
    return then


def as_if_open(turns: Phased, game: AnyGame, later: Coming, by: str) -> AnyGame:
    """The game as it stands, but with a later phase open, and holding what a faction has sent for that."""
    phase = later.phase
    then = _in_turn(turns, game, Turn(later.turn, phase.id, later.name, foreseen_for=by))
    position = then.position
    position.timers.pop(TIMER, None)
    held = {name for name, kind in game.ruleset.order_types.items() if phase.holds(kind)}
    position.held = [kept for kept in kept_for(turns, game, later, by) if kept.order["order"] in held]
    position.ahead = []
    return then


def kept_for(turns: Phased, game: AnyGame, later: Coming, by: str) -> list[Kept]:
    """A faction's orders that will be given in a later phase, by whichever name they were sent for it."""
    kind = later.phase.kind

    @cache
    def comes_in(first: int, reach: Reach) -> int:
        return first if reach == "named" else _first_turn_with(turns, game, kind, first)

    def is_given(kept: Kept) -> bool:
        turn = comes_in(later.turn, later.reach)
        return kept.turn <= turn if kept.reach == "every" else comes_in(kept.turn, kept.reach) == turn

    return [kept for kept in game.position.ahead if (kept.by, kept.phase) == (by, kind) and is_given(kept)]


def _first_turn_with(turns: Phased, game: AnyGame, kind: str, first: int) -> int:
    """From the turn `first` on. Not every turn has every phase."""
    for then, later in _walk(turns, game, MOST_TURNS):
        if later.phase.kind == kind and later.turn >= first and _is_expected(then, later.phase):
            return later.turn
    return max(first, turn_of(game).number)
