"""Carries a running game over to an edited rulebook, or says why that cannot be done."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import msgspec

from campaigner.core.amend import set_end
from campaigner.core.data import plain
from campaigner.core.game import AnyGame
from campaigner.core.ledger import BANK
from campaigner.core.ruleset import AnyRuleset
from campaigner.rulebook.job_timer import JOBS
from campaigner.rulebook.model import Counter, Rulebook
from campaigner.rulebook.parts import Asked
from campaigner.rulebook.performing import attempt
from campaigner.rulebook.rules import Rules
from campaigner.rulebook.run import Run
from campaigner.rulebook.starting import begin_where
from campaigner.rulebook.things import address
from campaigner.rulebook.timers import CALENDAR, set_calendar_timer
from campaigner.rulebook.values import Mistake, Thing
from campaigner.rulebook.waiting import LATER, QUESTION
from campaigner.rulebook.world import Worlds, world_of
from campaigner.rulesets.kit.turns import Turns

CHANGE = "A change of the rules"


def rules_of(ruleset: AnyRuleset) -> Rules:
    """A Python game with no house rules has empty ones."""
    found = (part.rules for part in ruleset.parts if isinstance(part, Worlds))
    return next(found, Rules(Rulebook(), ruleset))


def _is_before_play(game: AnyGame) -> bool:
    """Whatever is sent before the start is a step at the start."""
    return game.now <= game.settings.start and not (rules_of(game.ruleset).house or game.position.finished)


def obstacles(game: AnyGame, new: AnyRuleset) -> Iterator[tuple[int, str]]:
    """Each with a line of the new rulebook. They rest on public facts, so `check` can find them."""
    if _is_before_play(game):
        return
    was = rules_of(game.ruleset)
    now = rules_of(new)
    if (game.ruleset.secrets is None) != (new.secrets is None):
        yield 1, "a game cannot gain its first secret, or lose its last, once it has begun; put it back"
    if bool(was.phases) != bool(now.phases):
        yield 1, "a game cannot change between phases and real time once it has begun; put it back"
        return
    yield from _counters(was, now)
    timers = game.position.timers
    asks = now.has_questions and set(was.answer_names) <= set(now.answer_names)
    if any(name.startswith(QUESTION) for name in timers) and not asks:
        text = "a question is open, and this drops what it may ask for; make this change once it is answered"
        yield 1, text
    if not was.house:
        yield from _open_phase(game, was, now, new)
        yield from _on_the_table(game, was, now)


def _counters(was: Rules, now: Rules) -> Iterator[tuple[int, str]]:
    for name in was.money:
        if name not in now.money:
            yield 1, f"`{name}` is money, and the ledger has it for good; put it back, with `money: yes`"
    if was.money[:1] not in ([], now.money[:1]) and was.money[0] in now.money:
        yield 1, f"`{was.money[0]}` is the treasury; keep it as the first counter that is money"
    for holder, counters in now.counters.items():
        for counter in counters.values():
            old = was.counters.get(holder, {}).get(counter.name)
            if old and not (old.is_ or counter.is_) and _nature(old) != _nature(counter):
                text = f"`{counter.name}` cannot change what it holds, or whether it is money or secret"
                yield counter.line, f"{text}; put it back, and add a counter with another name"


def _nature(counter: Counter) -> tuple[object, ...]:
    return counter.holds, counter.money, counter.secret


def _open_phase(game: AnyGame, was: Rules, now: Rules, new: AnyRuleset) -> Iterator[tuple[int, str]]:
    phase = was.phases.get(game.state.phase)
    if phase is None or game.state.turn.phase in (None, "opening", "closing"):
        return
    kept = now.phases.get(phase.name)
    assert isinstance(new.pace, Turns)
    if kept is None or kept.orders != phase.orders or game.state.turn.phase not in new.pace.phases:
        yield kept.line if kept else 1, f"the phase {phase.name} is open; make this change once it has closed"
    elif phase.orders == "together" and game.state.turn.phase == phase.name:
        for rule in (rule for rule in was.orders.values() if phase.name in rule.phase):
            other = now.orders.get(rule.name)
            if other is None or phase.name not in other.phase or _shape(rule.ask) != _shape(other.ask):
                text = f"`{rule.name}` orders may be waiting, and this changes their fields or phase"
                cure = f"make this change once the phase {phase.name} has closed"
                yield other.line if other else 1, f"{text}; {cure}"


def _on_the_table(game: AnyGame, was: Rules, now: Rules) -> Iterator[tuple[int, str]]:
    alike = (
        _shape(was.battles.report) == _shape(now.battles.report) and was.results.keys() <= now.results.keys()
    )
    if game.state.battles and not (now.has_battles and alike):
        text = "a battle is open, and this changes how it is reported; make this change once it is settled"
        yield now.battles.line or 1, text
    for kind in dict.fromkeys(piece.kind for piece in game.state.pieces):
        if kind not in now.pieces:
            yield 1, f"there are pieces of the kind {kind}; remove them with `apply` before dropping it"


def _shape(fields: tuple[Asked, ...]) -> list[tuple[object, ...]]:
    return [(each.name, each.type, each.optional, each.each_side) for each in fields]


def carry_over(game: AnyGame, old: AnyRuleset) -> None:
    """`game` is under the new rules already. New counters start, new bounds hold, and dropped counters go."""
    if _is_before_play(game):
        _set_up_afresh(game)
        return
    state = plain(game.state)
    if not any(isinstance(part, Worlds) for part in game.ruleset.parts):
        state.pop("rules", None)
        game.position.state = msgspec.convert(state, game.ruleset.state, str_keys=True)
        for name in list(game.position.timers):
            if name.startswith((CALENDAR, JOBS, LATER)):
                game.stop_timer(name)
        return
    game.position.state = msgspec.convert(state, game.ruleset.state, str_keys=True)
    attempt(game, "the start of a new counter", partial(_renew_counters, rules_of(old)))
    world = world_of(game)
    for holder in world.holders():
        counters = world.counters_of(holder)
        values = world.kept.values.pop(address(holder), {})
        kept = {name: value for name, value in values.items() if name in counters and not counters[name].is_}
        if kept:
            world.kept.values[address(holder)] = kept
    if world.kept.calendar or CALENDAR not in game.position.timers:
        world.kept.calendar = game.now
        set_calendar_timer(game)


def _set_up_afresh(game: AnyGame) -> None:
    position = game.position
    for unit, accounts in sorted(position.balances.items()):
        for account in sorted(accounts.keys() - {BANK}):
            game.pay(account, BANK, accounts[account], CHANGE, unit)
    position.timers.clear()
    position.drop_orders(lambda held: True)
    set_end(game)
    position.state = game.ruleset.setup(game)
    for part in game.ruleset.parts:
        part.begin(game)
    text = (
        "The rules changed before the start, so the game was set up afresh. Any orders must be given again."
    )
    game.announce("news", text, notify=game.board.seats)


def _renew_counters(was: Rules, run: Run) -> None:
    world = run.world

    def as_it_was(holder: Thing, counter: Counter) -> Counter | None:
        return was.counters.get(world.sort_of(holder), {}).get(counter.name)

    def is_new(holder: Thing, counter: Counter) -> bool:
        old = as_it_was(holder, counter)
        return old is None or old.is_ is not None

    begin_where(run.changes, is_new, CHANGE)
    for holder in world.holders():
        for counter in world.counters_of(holder).values():
            old = as_it_was(holder, counter)
            if old and not counter.is_ and _bounds(old) != _bounds(counter):
                world.allow()
                with suppress(Mistake):  # it is met again when the counter next changes
                    run.changes.put(holder, counter, world.count(holder, counter), CHANGE)


def _bounds(counter: Counter) -> list[str | None]:
    return [bound.text if bound else None for bound in (counter.least, counter.most)]
