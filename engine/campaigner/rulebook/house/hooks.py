"""Where house rules come into a Python game: its orders, its phases, its captures and its end."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from functools import partial

from campaigner.core.data import Json, fields_of, plain
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order, order_name
from campaigner.core.problems import Problem
from campaigner.core.ruleset import HouseRules, Pace
from campaigner.core.sentences import wording
from campaigner.core.words import listed
from campaigner.rulebook import timers
from campaigner.rulebook.asking import Asking
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.house.figures import players_orders
from campaigner.rulebook.house.world import HouseWorld, house_of
from campaigner.rulebook.model import ANY
from campaigner.rulebook.performing import attempt, fire
from campaigner.rulebook.rules import Rules
from campaigner.rulebook.run import Run
from campaigner.rulebook.seats import give_opening
from campaigner.rulebook.values import NOBODY, Thing, Value, Written, loaded
from campaigner.rulebook.waiting import drop_question, is_busy
from campaigner.rulesets.kit.phases import Phase, Phased


class Hooks(HouseRules):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.restrictions = {each.order: Asking(rules, (), each.needs) for each in rules.book.restrict}

    def objections(self, game: AnyGame, order: Order, by: str) -> Iterator[Problem]:
        name = order_name(order)
        own = self.rules.orders.get(name)
        if own and own.phase and {ANY, house_of(game).phase}.isdisjoint(own.phase):
            yield Problem("order", f"`{name}` is given only in the phase {listed(own.phase, 'or')}")
        elif name in self.restrictions:
            world = house_of(game)
            yield from self.restrictions[name].problems(world, {}, Scope(names_in(world, order, by)))

    def bonus(self, game: AnyGame, faction: str) -> int:
        return house_of(game).bonus(faction)

    def welcome(self, game: AnyGame, faction: str) -> None:
        give_opening(game, faction)
        house_of(game).kept.owners = None  # what it begins with is no capture

    def ending(self, game: AnyGame) -> None:
        if "ending" not in game.memo:
            game.memo["ending"] = True
            catch_up(game)
            fire(game, "end")

    def review(self, game: AnyGame) -> None:
        catch_up(game)
        world = house_of(game)
        for asked in [asked for asked in world.kept.questions if asked.to in game.position.retired]:
            drop_question(world, asked)
        if world.phase:  # rules that are added in the middle of a round wait for the next
            world.kept.round = world.round


def catch_up(game: AnyGame) -> None:
    """Fires the triggers for what the game's own rules have done so far in this step."""
    world = house_of(game)
    world.forget()
    _note_orders(world)
    if "capture" in world.rules.triggers or any(mark.captured == "lost" for mark in world.rules.book.marks):
        _note_captures(world)
    else:
        world.kept.owners = None


def _note_orders(world: HouseWorld) -> None:
    game = world.game
    noted = game.memo.setdefault("noted", set())
    for id, note in list(game.fates.notes.items()):
        name = note.held.order["order"] if note.state == "done" and note.held.order else None
        if id not in noted and f"{name}-given" in world.rules.triggers and name in players_orders(world.base):
            noted.add(id)
            order = game.ruleset.read_order(note.held.order)
            fire(game, f"{name}-given", names_in(world, order, note.held.by))


def _note_captures(world: HouseWorld) -> None:
    before = world.kept.owners
    after = {id: seen.owner for id, seen in world.view.provinces.items() if seen.owner}
    world.kept.owners = dict(after)
    if before is None or before == after:
        return
    factions = world.things.factions
    for place in world.things.places.values():
        winner = factions.get(after.get(place.id, ""), NOBODY)
        loser = factions.get(before.get(place.id, ""), NOBODY)
        if winner != loser:
            attempt(world.game, "the loss of a mark", partial(_lose_marks, place))
            fire(world.game, "capture", {"place": place, "winner": winner, "loser": loser})


def _lose_marks(place: Thing, run: Run) -> None:
    run.changes.lose_marks(place)


def names_in(world: HouseWorld, order: Order, by: str) -> dict[str, Value]:
    """`me`, and the fields of one of the game's own orders."""
    styles = wording(type(order))
    names = {
        name: _value(world, plain(getattr(order, field.name)), styles[name])
        for name, field in fields_of(type(order)).items()
        if name not in Order.__struct_encode_fields__
    }
    return names | {"me": world.things.factions.get(by, NOBODY)}


def _value(world: HouseWorld, given: Json, style: str) -> Value:
    """A sea, which formulas do not know, is as no place. A mapping is as the list of its keys."""
    if isinstance(given, list | dict):
        return [_value(world, item, style) for item in given]
    if style in ("faction", "place"):
        return world.find(style, str(given or "")) or NOBODY
    return Written(given) if style == "text" and isinstance(given, str) else loaded(given)


def with_triggers(pace: Pace) -> Pace:
    """The same turns, but with each phase's triggers, and waiting for any question."""
    if not isinstance(pace, Phased):
        return pace
    hooked = copy(pace)
    hooked.phases = {id: _with_triggers(phase) for id, phase in pace.phases.items()}
    return hooked


def _with_triggers(phase: Phase) -> Phase:
    def begin(game: AnyGame) -> None:
        world = house_of(game)
        if world.kept.round != world.round:
            world.kept.round = world.round
            catch_up(game)
            timers.begin_round(game)
        phase.begin(game)
        _fire_now(game, phase.id)

    def resolve(game: AnyGame) -> None:
        phase.resolve(game)
        _fire_now(game, f"end-of-{phase.id}")

    return replace(
        phase, begin=begin, resolve=resolve, busy=lambda game: phase.busy(game) or is_busy(house_of(game))
    )


def _fire_now(game: AnyGame, occasion: str) -> None:
    if occasion in house_of(game).rules.triggers and not game.position.finished:
        catch_up(game)
        fire(game, occasion)
