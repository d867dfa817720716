"""What a rulebook does with nobody's order: its start, its calendar, and effects that were put off."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

import msgspec

from campaigner.core.game import AnyGame
from campaigner.core.orders import Order
from campaigner.core.ruleset import Mechanism, Ring
from campaigner.rulebook import questions, victory
from campaigner.rulebook.effects import Later
from campaigner.rulebook.job_timer import JOBS
from campaigner.rulebook.model import Trigger
from campaigner.rulebook.occasions import next_date, occasion
from campaigner.rulebook.performing import attempt, carry_out, end_as_it_stands, fire, fire_one
from campaigner.rulebook.run import Run
from campaigner.rulebook.starting import begin_where
from campaigner.rulebook.state import Delayed
from campaigner.rulebook.things import address
from campaigner.rulebook.tray import await_umpire, me_in
from campaigner.rulebook.values import Mistake, Unseen, stored
from campaigner.rulebook.waiting import LATER, QUESTION, scope_of
from campaigner.rulebook.world import World, world_of

CALENDAR = "rulebook-calendar"


@dataclass(frozen=True)
class Clock(Mechanism):
    shared: Sequence[type[Order]]

    def orders(self) -> Sequence[type[Order]]:
        return self.shared

    def timers(self) -> Mapping[str, Ring]:
        return {
            CALENDAR: _fire_calendar,
            LATER: _delay_is_over,
            QUESTION: questions.time_up,
            JOBS: lambda *_: None,
        }

    def begin(self, game: AnyGame) -> None:
        """The `start` triggers may roll, so they have a step of their own."""
        game.set_timer(CALENDAR, game.now)

    def review(self, game: AnyGame) -> None:
        world = world_of(game)
        rules = world.rules
        if rules.victory.when and world.kept.calendar and not (rules.phases or rules.house):
            look_for_victors(game)
        if not game.position.finished:
            await_umpire(world)
        if rules.resting_on_secrets != rules.secrets and not game.secrets_hidden:
            _reveal(world)


def _reveal(world: World) -> None:
    names = sorted(world.rules.resting_on_secrets - world.rules.secrets)
    world.kept.revealed = {}
    for holder in world.holders():
        has = {*world.counters_of(holder), *(["score"] if holder.kind == "faction" else [])}
        for name in (name for name in names if name in has):
            world.allow()
            with suppress(Mistake):
                value = world.attribute(holder, name)
                world.kept.revealed.setdefault(address(holder), {})[name] = stored(value)


def _fire_calendar(game: AnyGame, _: str) -> None:
    world = world_of(game)
    since = world.kept.calendar
    if since is None:
        fire(game, "start")
    else:
        for trigger in _due(world, since):
            fire_one(game, trigger, {})
    world.kept.calendar = game.now
    set_calendar_timer(game)


def _due(world: World, since: datetime) -> list[Trigger]:
    """In the order written, whatever each is on."""
    dates = {name: next_date(name, since) for name in world.rules.triggers}
    due = {name for name, date in dates.items() if date and date <= world.game.now}
    return [trigger for trigger in world.rules.book.triggers if occasion(trigger.on) in due]


def set_calendar_timer(game: AnyGame) -> None:
    dates: list[datetime | None] = [next_date(name, game.now) for name in world_of(game).rules.triggers]
    game.stop_timer(CALENDAR)
    if any(dates) and not game.position.finished:
        game.set_timer(CALENDAR, min(filter(None, dates)))


def _delay_is_over(game: AnyGame, id: str) -> None:
    _carry_out_delayed(game, next(delayed for delayed in world_of(game).kept.later if delayed.id == id))


def _carry_out_delayed(game: AnyGame, delayed: Delayed) -> None:
    world_of(game).kept.later.remove(delayed)
    scope = scope_of(delayed)
    carry_out(game, msgspec.convert(delayed.effect, Later).do, scope, me_in(scope))


def begin_round(game: AnyGame) -> None:
    world = world_of(game)
    if world.round > 1 and any(counter.resets for counter in world.rules.all_counters):
        attempt(game, "the resetting of counters", _reset)
    for delayed in list(world.kept.later):
        if delayed.round and delayed.round <= world.round and not game.position.finished:
            _carry_out_delayed(game, delayed)
    fire(game, "round")


def _reset(run: Run) -> None:
    begin_where(run.changes, lambda holder, counter: counter.resets is not None, "A new round")


def look_for_victors(game: AnyGame) -> None:
    try:
        winners = victory.victors(world_of(game))
    except Unseen:
        return
    if winners:
        end_as_it_stands(game, winners)
