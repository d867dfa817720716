"""Draws up a battle's card."""

from collections.abc import Iterator
from typing import Any

from campaigner.core.settings import UMPIRE
from campaigner.core.words import capitalised, ordinal
from campaigner.rulebook.changes import Changes, naming
from campaigner.rulebook.effects import Fight
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.model import Line
from campaigner.rulebook.parts import Wording
from campaigner.rulebook.state import Card
from campaigner.rulebook.values import NOBODY, Mistake, Thing, Value, as_list, in_words, loaded, stored
from campaigner.rulebook.world import World
from campaigner.rulesets.kit.battles import summon

MOST_OPEN = 200
STRONGEST = 10**6
NO_FACTION = "the independents"


def draw_up(changes: Changes, fight: Fight, scope: Scope) -> None:
    world = changes.world
    game = world.game
    if not world.rules.has_battles:
        raise Mistake("the rulebook no longer has battles")
    attacker, defender = (
        world.thing("faction", world.value(s, scope)) for s in (fight.attacker, fight.defender)
    )
    place = world.thing("place", world.value(fight.at, scope)) if fight.at else NOBODY
    if len(world.battles) >= MOST_OPEN or not (attacker or defender):
        raise Mistake(f"it draws up a battle with no side, or one more than {MOST_OPEN} at once")
    sides = f"{_called(attacker)} and {_called(defender)}"
    if not world.are_rivals(attacker.id, defender.id) or game.protected(defender.id):
        changes.tell(
            "news", f"There could be no battle between {sides}.", **naming(attacker, defender, place)
        )
        return
    helpers = as_list(world.value(fight.helpers, scope)) if fight.helpers else []
    names: dict[str, Value] = {each.name: world.value(each.value, scope, word=True) for each in fight.with_}
    names["helpers"] = [world.thing("faction", helper) for helper in helpers]
    label, nth = _label(world, attacker, defender)
    card: Card[Any] = Card(
        f"{label}-{game.position.step}",
        place.id,
        _commander(world, attacker),
        _commander(world, defender),
        label=label,
        between=f"between {sides}{f' (the {ordinal(nth)})' if nth > 1 else ''}",
        sides=(attacker.id, defender.id),
        names={name: stored(value) for name, value in names.items()},
    )
    figures = Scope(names_in(world, card))
    card.strengths = (_strength(world, figures, attacker), _strength(world, figures, defender))
    details = [line for each in world.rules.battles.card for line in _lines(world, each, figures)]
    details += [("Helpers", in_words(names["helpers"]))] if helpers else []
    details += [("Notes", " ".join(world.rules.battles.notes.split()))] if world.rules.battles.notes else []
    world.battles.append(card)
    text = f"{_called(attacker)} attacked {_called(defender)}{f' in {place.name}' if place else ''}."
    changes.tell("battle", text, battle=card.id, details=tuple(details), **naming(attacker, defender, place))
    if game.options.battles != "auto":
        summon(game, card)


def names_in(world: World, card: Card[Any]) -> dict[str, Value]:
    """Those that its card and results can use. One that only other battles are drawn up with is nobody."""
    absent = {each.name: NOBODY for fight in world.rules.fights for each in fight.with_}
    attacker, defender = (world.thing("faction", side) for side in card.sides)
    own = {name: loaded(value) for name, value in card.names.items()}
    return (
        absent
        | own
        | {"attacker": attacker, "defender": defender, "place": world.thing("place", card.province)}
    )


def _called(side: Thing) -> str:
    return side.name if side else NO_FACTION


def _commander(world: World, side: Thing) -> str:
    if side.id in world.game.board.seats:
        return side.id
    return next(iter(world.game.settings.stand_in_seats), UMPIRE)


def _label(world: World, attacker: Thing, defender: Thing) -> tuple[str, int]:
    """With how many battles these sides then have between them."""
    first = f"{attacker.id or 'nobody'}-v-{defender.id or 'nobody'}"
    pair = {attacker.id, defender.id}
    nth = 1 + sum({*card.sides} == pair for card in world.battles)
    taken = {card.label for card in world.battles} | {
        event.battle.rpartition("-")[0]
        for event in world.game.events
        if event.kind == "battle" and event.battle
    }
    while (label := first if nth == 1 else f"{first}-{ordinal(nth)}") in taken:
        nth += 1
    return label, nth


def _strength(world: World, figures: Scope, side: Thing) -> int:
    formula = world.rules.battles.strength
    return max(0, min(world.whole(formula, figures.adding({"side": side})), STRONGEST)) if formula else 1


def _lines(world: World, line: Line, figures: Scope) -> Iterator[tuple[str, str]]:
    """A line that is the same whatever the `side` stands once."""

    def said(scope: Scope) -> str:
        if "{" in line.value.text:
            return world.words(Wording(line.value.text, line=line.line), scope)
        return in_words(world.value(line.value, scope, word=True))

    used = world.rules.names_used([line.value, Wording(line.value.text)])
    if "side" not in used:
        yield line.label, capitalised(said(figures))
        return
    for role in ("attacker", "defender"):
        side = world.thing("faction", figures.names[role])
        yield f"{line.label}: {_called(side)}", capitalised(said(figures.adding({"side": side})))
