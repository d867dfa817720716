"""What a desk tells a faction of the turn: why it is not awaited, and the phases that it can order for."""

from collections.abc import Collection

from campaigner.core.data import Data
from campaigner.core.game import AnyGame
from campaigner.rulesets.kit.coming import Coming, as_if_open, coming
from campaigner.rulesets.kit.phases import Phase, Phased
from campaigner.rulesets.kit.turn_state import is_closing, turn_of


class LaterPhase(Data):
    name: str
    """What an order writes in `for-phase`."""
    caption: str
    ended_by: list[str]
    """The standing orders that would say `done` in it."""


class Agenda(Data):
    """All of it is public."""

    later: list[LaterPhase]
    excuse: str | None
    """Why the open phase does not wait for the faction."""
    ended_by: list[str]
    """The standing orders that would say `done` in the open phase."""
    keeps: bool
    """Whether it has standing orders, or orders sent ahead, that are not secret."""


def agendas(game: AnyGame) -> dict[str, Agenda]:
    """By seat. There are none without turns, or after the end."""
    turns = game.ruleset.pace
    if not isinstance(turns, Phased) or game.position.finished:
        return {}
    seats = [seat for seat in game.board.seats if seat not in game.position.retired]
    movers = [(later, _movers(turns, game, later, seats)) for later in coming(turns, game)]
    return {
        seat: Agenda(
            later=[_described(turns, later) for later, who in movers if seat in who],
            excuse=_excuse(turns, game, seat),
            ended_by=_ending_routines(turns, _open_phase(turns, game)),
            keeps=any(kept.by == seat for kept in game.position.ahead),
        )
        for seat in seats
    }


def _movers(turns: Phased, game: AnyGame, later: Coming, seats: list[str]) -> Collection[str]:
    """Who is likely to have a move in it."""
    phase = later.phase
    if phase.whose or phase.simultaneous or phase.part_of or not seats:
        return phase.whose or seats
    # A phase may not know its actors until it begins.
    return list(phase.actors(as_if_open(turns, game, later, seats[0]))) or seats


def _open_phase(turns: Phased, game: AnyGame) -> Phase | None:
    return None if is_closing(game) else turns.open_phase(game)


def _excuse(turns: Phased, game: AnyGame, seat: str) -> str | None:
    turn = turn_of(game)
    if _open_phase(turns, game) is None or seat in turns.awaited(game):
        return None
    if seat in turn.excused:
        return "You have nothing to decide in this phase, so it does not wait for you."
    if turn.statuses.get(seat) == "ready":
        return "A standing order, or one that you sent ahead, has said “done” for you."
    if seat in turn.done:
        return "You are done for this phase."
    return "It is not your move."


def _described(turns: Phased, later: Coming) -> LaterPhase:
    return LaterPhase(later.name, later.caption, _ending_routines(turns, later.phase))


def _ending_routines(turns: Phased, phase: Phase | None) -> list[str]:
    if phase is None:
        return []
    routines = (routine for routine in turns.routines.values() if routine.ends_move)
    return [routine.id for routine in routines if routine.answers_in(phase)]
