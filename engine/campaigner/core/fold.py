"""The fold: a position and one input give the next position, or raise `DiceNeeded`."""

from datetime import datetime
from typing import NamedTuple

import msgspec

from campaigner.core.amend import amend, set_end
from campaigner.core.dice import Draw, Entropy, Fortune, Roll
from campaigner.core.events import Event
from campaigner.core.game import AnyGame, Game
from campaigner.core.inputs import Alarm, Amendment, Input, Letter, Migration, Opening
from campaigner.core.judge import Ruling, take
from campaigner.core.ledger import Entry
from campaigner.core.position import Position
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import UMPIRE
from campaigner.core.time import next_draw, say_time

DRAW = "draw"


class Outcome(NamedTuple):
    input: Input
    settled: datetime
    position: Position
    events: list[Event]
    ledger: list[Entry]
    rolls: list[Roll]
    entropy: Entropy | None
    rulings: list[Ruling]


def open_game(ruleset: AnyRuleset, opening: Opening) -> Outcome:
    settings = opening.settings
    game = Game(ruleset, Position(opening.id, 0, settings.start, settings, opening.lock))
    game.announce("opening", "The campaign opened.", headline=True)
    set_end(game)
    game.position.state = ruleset.setup(game)
    for part in ruleset.parts:
        part.begin(game)
    return conclude(game, opening, settings.start, [])


def fold(
    ruleset: AnyRuleset, before: Position, given: Input, time: datetime, settled: datetime, fortune: Fortune
) -> Outcome:
    position = before.copy()
    position.step, position.time = before.step + 1, max(time, before.time)
    game = Game(ruleset, position, settled, fortune)
    rulings = []
    match given:
        case Letter():
            rulings = take(game, given)
        case Alarm():
            _ring(game, given.timer)
        case Amendment():
            rulings = [Ruling(1, problems=amend(game, given))]
        case Migration():
            position.state = msgspec.convert(given.state, ruleset.state)
            game.announce("migration", "The record was carried over to a newer version of the engine.")
        case Opening():
            raise ValueError("a campaign opens only once")
    return conclude(game, given, settled, rulings)


def next_timer(ruleset: AnyRuleset, position: Position) -> tuple[datetime, str] | None:
    timers = position.timers
    soonest = min([timer.at for timer in timers.values() if timer.at], default=None)
    # A pause does not hold back what was due before it, and was only waiting for dice.
    if soonest is None or (position.paused and soonest >= position.paused):
        return None
    due = [name for name, timer in timers.items() if timer.at == soonest]
    if len(due) > 1:
        kinds = [DRAW, *ruleset.rings]
        due.sort(key=lambda name: (kinds.index(name.partition("/")[0]), timers[name].serial))
    return soonest, due[0]


def _ring(game: AnyGame, name: str) -> None:
    timer = game.position.timers.pop(name)
    kind, _, subject = name.partition("/")
    if kind == DRAW and game.ruleset.draws and timer.at:
        game.position.drawn = timer.at
        game.ruleset.draws.hold(game, Draw(timer.at, game.dice))
    else:
        game.ruleset.rings[kind](game, subject)


def _book_draw(game: AnyGame) -> None:
    wanted = game.ruleset.draws.wanted(game) if game.ruleset.draws else None
    if wanted is None:
        game.stop_timer(DRAW)
        return
    after = max(wanted, game.position.drawn or wanted)
    if game.settings.dice == "lotto":
        game.set_timer(DRAW, None, [UMPIRE], f"to enter the first Lotto draw after {say_time(after)}")
    elif (held := next_draw(after)) != game.due(DRAW):
        game.set_timer(DRAW, held)


def conclude(game: AnyGame, given: Input, settled: datetime, rulings: list[Ruling]) -> Outcome:
    for part in game.ruleset.parts:
        if not game.position.finished:
            part.review(game)
    if game.position.finished:
        game.position.timers.clear()
    else:
        _book_draw(game)
    dice = game.dice
    if dice.entropy:
        game.position.rolled += 1
    return Outcome(given, settled, game.position, game.events, game.ledger, dice.rolls, dice.entropy, rulings)
