"""Who has acted in a phase, and what is done for those who have not."""

from collections.abc import Collection

from campaigner.core.data import plain
from campaigner.core.game import AnyGame
from campaigner.core.judge import echo
from campaigner.core.position import Held
from campaigner.core.view import Table
from campaigner.core.words import capitalised
from campaigner.rulesets.kit.phases import Phase
from campaigner.rulesets.kit.turn_state import turn_of
from campaigner.rulesets.kit.waiting import attempt

ROLL_CALL = "This phase"
SAID = {
    "acted": "sent orders",
    "passed": "passed",
    "refused": "orders refused",
    "silent": "nothing yet",
    "ready": "done",
}


def call_the_roll(game: AnyGame, phase: Phase, late: Collection[str]) -> None:
    """As a phase closes. Those who are `late` were still awaited."""
    turn = turn_of(game)
    for faction in game.board.seats:
        status = turn.statuses.get(faction)
        if status == "passed":
            game.announce("passed", f"{game.who(faction)} passed.", factions=(faction,))
        elif status == "silent" and faction in late:
            _note_silence(game, faction)
    excused = [faction for faction in turn.excused if faction not in turn.done]
    turn.done = sorted({*turn.done, *late, *excused})
    turn.excused = ()
    for faction in (*late, *excused):
        if not has_ordered(game, phase, faction):
            _give_defaults(game, phase, faction)
    turn.statuses = {}


def has_ordered(game: AnyGame, phase: Phase, faction: str) -> bool:
    if phase.simultaneous:
        return any(held.by == faction for held in game.position.held)
    return turn_of(game).statuses.get(faction) == "acted"


def _note_silence(game: AnyGame, faction: str) -> None:
    turn = turn_of(game)
    sent = game.unmerged.get(faction)
    if any(held.by == faction and "for-phase" in held.order for held in game.position.held):
        turn.statuses[faction] = "acted"
    elif sent and turn.opened and sent >= turn.opened:
        text = f"{game.who(faction)} sent orders in time, but they were refused or never merged."
        game.announce("unmerged", text, factions=(faction,))
    else:
        turn.missed[faction] = sorted({*turn.missed.get(faction, []), turn.number})
        game.announce("silent", f"{game.who(faction)} let the deadline pass.", factions=(faction,))


def _give_defaults(game: AnyGame, phase: Phase, faction: str) -> None:
    for nth, order in enumerate(phase.default(game, faction), 1):
        id = f"{game.position.step}-{faction}-{nth}"
        held = Held(faction, faction, plain(order), "default orders", 1, id=id)
        echo(game, held, order)
        if phase.simultaneous:
            game.position.held.append(held)
        else:
            attempt(game, held)


def attendance(game: AnyGame) -> Table:
    """Who has done what in the open phase, for a ruleset's `sheets`."""
    turn = turn_of(game)
    rows: list[tuple[str, ...]] = [
        (capitalised(game.who(faction)), _progress(game, faction), str(len(turn.missed.get(faction, ()))))
        for faction in game.board.seats
    ]
    faction = capitalised(game.ruleset.words.get("faction", "faction"))
    return Table(ROLL_CALL, (faction, "Orders", "Turns missed"), rows, "front")


def _progress(game: AnyGame, faction: str) -> str:
    turn = turn_of(game)
    status = turn.statuses.get(faction)
    if status:
        return SAID[status] + (", done" if faction in turn.done and status != "ready" else "")
    if faction in turn.excused:
        return "nothing to decide"
    is_awaited = any(faction in timer.awaits for timer in game.position.timers.values())
    return ("awaited" if is_awaited else "not to move") + (", done" if faction in turn.done else "")
