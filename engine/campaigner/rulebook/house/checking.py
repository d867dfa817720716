"""What a Python game gives its house rules to name, and the mistakes that only they can make."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from msgspec import inspect

from campaigner.core.board import Board
from campaigner.core.data import Json, fields_of, unwrap
from campaigner.core.orders import Order
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.sentences import wording
from campaigner.rulebook import effects
from campaigner.rulebook.checking.types import ANY, NUMBER, Names, Setting, Type, of_all
from campaigner.rulebook.formulas import target
from campaigner.rulebook.house.figures import (
    TREASURY,
    adjustable,
    flat,
    in_public,
    opening_of,
    phases_of,
    players_orders,
)
from campaigner.rulebook.rules import Rules


def setting_of(game: AnyRuleset, board: Board | None) -> Setting:
    opening = opening_of(game)
    seen = game.view(in_public(opening))
    traits = Setting.on(board or opening.board)
    facts = {
        "faction": _types(each.facts for each in seen.factions.values()),
        "place": _types(each.facts for each in seen.provinces.values()),
        "game": _types([seen.facts]),
    }
    facts["faction"] |= {TREASURY: NUMBER} if game.currency else {}
    return replace(
        traits,
        facts={kind: traits.facts.get(kind, {}) | names for kind, names in facts.items()},
        adjustable={"faction": list(adjustable(game))},
        phases=phases_of(game),
        options=game.options.__struct_encode_fields__,
        orders={name: _fields(kind) for name, kind in players_orders(game).items()},
    )


def _types(facts: Iterable[Mapping[str, Json]]) -> Names:
    """The opening does not show every word that a fact may come to be."""
    return {name: replace(found, among=frozenset()) for name, found in of_all(map(flat, facts)).items()}


def _fields(kind: type[Order]) -> Names:
    styles = wording(kind)
    return {
        name: _type(field.type, styles[name])
        for name, field in fields_of(kind).items()
        if name not in Order.__struct_encode_fields__
    }


def _type(kind: inspect.Type, style: str) -> Type:
    bare, _ = unwrap(kind)
    if isinstance(bare, inspect.CollectionType):
        return replace(_type(bare.item_type, style), many=True)
    if isinstance(bare, inspect.IntType | inspect.FloatType | inspect.BoolType):
        return NUMBER
    if isinstance(bare, inspect.LiteralType):
        return Type("text", among=frozenset(map(str, bare.values)))
    if isinstance(bare, inspect.StrType):
        return Type(style if style in ("faction", "place") else "text")
    return ANY


def house_faults(rules: Rules, game: AnyRuleset, setting: Setting) -> Iterator[tuple[int, str]]:
    for order in rules.book.orders:
        if order.name in game.order_types and order.name not in setting.orders:
            yield order.line, f"this game has an order `{order.name}` already; give yours another name"
    if rules.victory.bonus and not (game.scoring and game.scoring.takes_bonus):
        yield rules.victory.bonus.line, "this game's score takes no `bonus`; award the points by hand"
    yield from _counters(rules, game)
    for part in rules.parts if game.secrets is None else ():
        if isinstance(part, effects.Tell):
            yield part.line, "this game is played in the open, so everyone would see a `tell`; use `say`"
    unread = set(setting.adjustable["faction"]) - set(setting.facts["faction"])
    for name, line in _needing_a_figure(rules):
        if name in unread:
            yield line, f"the game does not show `{name}` as a number, so use only `add` and `take` on it"


def _counters(rules: Rules, game: AnyRuleset) -> Iterator[tuple[int, str]]:
    hidden = TREASURY in rules.secrets
    for counter in rules.all_counters:
        name = counter.name
        if name == game.currency:
            yield counter.line, f"`{name}` is the game's own money, which is `{TREASURY}`; leave it out"
        elif counter.secret and game.secrets is None:
            yield counter.line, f"`{name}` cannot be secret in a game played in the open; leave that out"
        elif counter.money and counter.secret != hidden:
            cure = "add `secret: yes`" if hidden else "leave `secret` out"
            yield counter.line, f"`{name}` shares a ledger with the game's treasuries; {cure}"


def _needing_a_figure(rules: Rules) -> Iterator[tuple[str, int]]:
    """What is set or spent has first to be read."""
    yield from ((each.name, each.line) for order in rules.book.orders for each in order.cost)
    for part in rules.parts:
        if isinstance(part, effects.Set):
            yield from ((target(each.what.text)[1], each.line) for each in part.changes)
        elif isinstance(part, effects.Pay):
            yield from ((each.name, each.line) for each in part.amounts)
