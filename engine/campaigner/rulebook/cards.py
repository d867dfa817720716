"""Draws up a battle's card."""

from collections.abc import Iterator
from typing import Any

from campaigner.core.settings import UMPIRE
from campaigner.core.words import capitalised, ordinal
from campaigner.rulebook.changes import Changes, naming
from campaigner.rulebook.effects import Fight
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.model import Line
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
    attacker = world.thing("faction", world.value(fight.attacker, scope))
    defender = world.thing("faction", world.value(fight.defender, scope))
    place = world.thing("place", world.value(fight.at, scope)) if fight.at else NOBODY
    if len(world.battles) >= MOST_OPEN or not (attacker or defender):
        raise Mistake(f"it draws up a battle with no side, or one more than {MOST_OPEN} at once")
    sides = f"{side_name(attacker)} and {side_name(defender)}"
    named = naming(attacker, defender, place)
    if not world.are_rivals(attacker.id, defender.id) or game.protected(defender.id):
        changes.tell("news", f"There could be no battle between {sides}.", **named)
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
    details = tuple(_details(world, figures))
    world.battles.append(card)
    text = f"{side_name(attacker)} attacked {side_name(defender)}{f' in {place.name}' if place else ''}."
    changes.tell("battle", text, battle=card.id, details=details, **named)
    if game.options.battles != "auto":
        summon(game, card)


def names_in(world: World, card: Card[Any]) -> dict[str, Value]:
    """Those that its card and results can use. One that only other battles are drawn up with is nobody."""
    absent = dict.fromkeys(world.rules.withs, NOBODY)
    attacker, defender = (world.thing("faction", side) for side in card.sides)
    own = {name: loaded(value) for name, value in card.names.items()}
    place = world.thing("place", card.province)
    return absent | own | {"attacker": attacker, "defender": defender, "place": place}


def side_name(side: Thing) -> str:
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
    just_drawn_up = [event.battle for event in world.game.events if event.kind == "battle" and event.battle]
    taken = {card.label for card in world.battles} | {id.rpartition("-")[0] for id in just_drawn_up}
    while True:
        label = first if nth == 1 else f"{first}-{ordinal(nth)}"
        if label not in taken:
            return label, nth
        nth += 1


def _strength(world: World, figures: Scope, side: Thing) -> int:
    formula = world.rules.battles.strength
    return max(0, min(world.whole(formula, figures.adding({"side": side})), STRONGEST)) if formula else 1


def _details(world: World, figures: Scope) -> Iterator[tuple[str, str]]:
    battles = world.rules.battles
    for line in battles.card:
        yield from _lines(world, line, figures)
    if figures.names["helpers"]:
        yield "Helpers", in_words(figures.names["helpers"])
    if battles.notes:
        yield "Notes", " ".join(battles.notes.split())


def _lines(world: World, line: Line, figures: Scope) -> Iterator[tuple[str, str]]:
    """A line that is the same whatever the `side` stands once."""

    def said(scope: Scope) -> str:
        if line.wording:
            return world.words(line.wording, scope)
        return in_words(world.value(line.value, scope, word=True))

    if "side" not in world.rules.names_used([line.wording or line.value]):
        yield line.label, capitalised(said(figures))
        return
    for role in ("attacker", "defender"):
        side = world.thing("faction", figures.names[role])
        yield f"{line.label}: {side_name(side)}", capitalised(said(figures.adding({"side": side})))
