"""The fold: a position and one input give the next position, or raise `DiceNeeded`."""

from collections.abc import Sequence
from datetime import datetime

import msgspec

from campaigner.core.amend import amend, set_up
from campaigner.core.dice import DiceSource, Entropy, Roll
from campaigner.core.events import Event
from campaigner.core.fates import Fate
from campaigner.core.game import AnyGame, Game
from campaigner.core.inputs import Input, Migration, Opening, OrderFile, SettingsChange, TimerDue
from campaigner.core.judge import Ruling, take
from campaigner.core.ledger import Entry
from campaigner.core.lotto.timer import DRAW, book_draw, hold_draw
from campaigner.core.past import Mender
from campaigner.core.position import Position
from campaigner.core.relaying import relayed_time
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.seats import bot_clock
from campaigner.core.seats.retiring import wind_up
from campaigner.core.visibility import Public


class Outcome(msgspec.Struct, frozen=True):
    input: Input
    settled: datetime
    position: Position
    events: list[Event]
    ledger: list[Entry]
    rolls: list[Roll]
    entropy: Entropy | None
    rulings: list[Ruling]
    public: Public | None = None
    """What the public sees afterwards, if that has been worked out."""
    error: Exception | None = None
    """What the rules raised, if the step failed."""
    fates: Sequence[Fate] = ()


def open_game(ruleset: AnyRuleset, opening: Opening) -> Outcome:
    settings = opening.settings
    game = Game(ruleset, Position(opening.id, 0, settings.start, settings, opening.lock))
    game.announce("opening", "The campaign opened.", headline=True)
    set_up(game)
    return conclude(game, opening, settings.start, [])


def fold(
    ruleset: AnyRuleset,
    before: Position,
    given: Input,
    time: datetime,
    settled: datetime,
    dice_source: DiceSource,
    mender: Mender | None = None,
) -> Outcome:
    return play(next_step(ruleset, before, time, settled, dice_source, mender), given, settled)


def next_step(
    ruleset: AnyRuleset,
    before: Position,
    time: datetime,
    settled: datetime,
    dice_source: DiceSource,
    mender: Mender | None = None,
) -> AnyGame:
    """A game on a copy of the position, for one step to change."""
    position = before.copy()
    position.step = before.step + 1
    position.time = max(time, before.time)
    game = Game(ruleset, position, settled, dice_source)
    game.mender = mender
    game.fates.before = before
    return game


def play(game: AnyGame, given: Input, settled: datetime) -> Outcome:
    rulings = []
    if game.settings.relay_hours:
        _note_settled(game, given)
    match given:
        case OrderFile():
            rulings = take(game, given)
        case TimerDue():
            game.unmerged = given.unmerged
            _ring(game, given.timer)
        case SettingsChange():
            rulings = [Ruling(1, problems=amend(game, given))]
        case Migration():
            game.position.state = msgspec.convert(given.state, game.ruleset.state)
            game.announce("migration", "The record was carried over to a newer version of the engine.")
        case Opening():
            raise ValueError("a campaign opens only once")
    return conclude(game, given, settled, rulings)


def _note_settled(game: AnyGame, given: Input) -> None:
    """What follows from a step that is folded late must not get the dice of its time, which may be known."""
    if isinstance(given, TimerDue) or (isinstance(given, OrderFile) and relayed_time(game.settings, given)):
        game.position.settled = game.settled


def next_due(position: Position) -> datetime | None:
    """When the next timer rings."""
    times = [timer.at for timer in position.timers.values() if timer.at is not None and not timer.failed]
    soonest = min(times) if times else None
    # A pause does not hold back what was due before it, and was only waiting for dice.
    return None if soonest and position.paused and soonest >= position.paused else soonest


def first_to_ring(ruleset: AnyRuleset, position: Position, due: datetime) -> str:
    timers = position.timers
    names = [name for name, timer in timers.items() if timer.at == due and not timer.failed]
    if len(names) == 1:
        return names[0]
    kinds = [DRAW, *ruleset.under(position.settings).rings, bot_clock.DAILY]
    return min(names, key=lambda name: (kinds.index(name.partition("/")[0]), timers[name].serial, name))


def _ring(game: AnyGame, name: str) -> None:
    timer = game.position.timers.pop(name)
    kind, _, subject = name.partition("/")
    if kind == DRAW and game.ruleset.draws and timer.at:
        hold_draw(game, timer.at)
    elif kind != bot_clock.DAILY:
        game.ruleset.rings[kind](game, subject)


def conclude(game: AnyGame, given: Input, settled: datetime, rulings: list[Ruling]) -> Outcome:
    position = game.position
    dice = game.dice
    if position.retired:
        wind_up(game)
    for part in game.ruleset.parts:
        if position.winners is None:
            part.review(game)
    if position.finished:
        position.timers.clear()
    else:
        book_draw(game)
    if position.settings.bots or position.bots:
        bot_clock.review(game, given)
    if dice.entropy:
        position.rolled += 1
    fates = fates_of(game, given)
    return Outcome(
        given, settled, position, game.events, game.ledger, dice.rolls, dice.entropy, rulings, fates=fates
    )


def fates_of(game: AnyGame, given: Input) -> list[Fate]:
    file = given.receipt.file if isinstance(given, OrderFile) else None
    return game.fates.close(game.position, game.events, game.foggy, file)
