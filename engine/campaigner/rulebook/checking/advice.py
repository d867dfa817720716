"""What to tell an umpire whose formula has a name that means nothing, or a thing that does not fit."""

import re
from collections.abc import Iterable

from campaigner.core.time import MONTHS
from campaigner.core.words import a
from campaigner.rulebook.checking.types import THINGS, Names, Site, Type
from campaigner.rulebook.formula_advice import OF_DAYS
from campaigner.rulebook.formulas import THROW
from campaigner.rulebook.functions import FUNCTIONS
from campaigner.rulebook.spelling import hint, meant

IF_MEANT = "if that is meant, write `reveal(…)` round it"
SECTIONS = {"faction": "counters", "place": "marks", "game": "globals", "piece": "counters"}
"""Where each holder's figures are declared."""

_AFTER_A_BATTLE = "it is known only in a battle's results, and in the triggers on `battle` and `capture`"
_SUPPLIED = {
    "winner": _AFTER_A_BATTLE,
    "loser": _AFTER_A_BATTLE,
    "attacker": "it is known only in a battle",
    "defender": "it is known only in a battle",
    "side": "it is known only in a battle's `card` and `strength`",
    "place": "ask for one, or go through them with `each: place in places`",
}
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_DIGITS = {word: nth for nth, word in enumerate(_NUMBERS)} | {"once": 1, "twice": 2}
_OTHER_FUNCTIONS = {
    "len size length counta": "use `count`",
    "total": "use `sum`",
    "floor int trunc rounddown": "use `down`, as in `down(me.gold / 2)`",
    "ceil ceiling roundup": "use `up`, as in `up(me.gold / 2)`",
    "round": "use `up` or `down`, or `down(… + 0.5)` for the nearest",
    "random rand randbetween roll": "roll a die, such as `d6`, or pick with `one_of(LIST)`",
    "countif countifs": "write it like `count(p for p in me.places if p.coastal)`",
    "sumif sumifs": "write it like `sum(p.castle for p in me.places if p.coastal)`",
    "average avg mean": "write `sum(LIST) / count(LIST)`",
    "sort sorted sortby": 'use `ranked`, as in `ranked(factions, by="score")`',
    "mod": "write `A % B`",
    "power pow": "write `A ** B`",
}
_WAYS = {
    ("faction", "place"): "places",
    ("faction", "piece"): "pieces",
    ("place", "piece"): "pieces",
    ("piece", "place"): "place",
    ("place", "faction"): "owner",
    ("piece", "faction"): "owner",
}
"""From one kind of thing to another."""
_EXAMPLES = {"faction": "me", "place": "one_of(me.places)", "piece": "one_of(me.pieces)", "number": "me.gold"}


def spelt(text: str) -> str:
    """With names as a formula has them."""
    return re.sub(r"(?<=\w)-(?=\w)", "_", text)


def _hint(name: str, known: Iterable[str], otherwise: str = "") -> str:
    return spelt(hint(name, known, otherwise))


def not_a_function(name: str) -> str:
    cure = next((cure for names, cure in _OTHER_FUNCTIONS.items() if name in names.split()), None)
    return f"`{spelt(name)}` is not a function; {cure or _hint(name, FUNCTIONS.keys() - {THROW})}"


def _single(kind: str, names: Names) -> list[str]:
    """Those that stand for one thing of this kind."""
    return [name for name, found in names.items() if found.kind == kind and not found.many]


def not_at_hand(name: str, site: Site) -> str | None:
    """Of a name that the language has, but not here, or not like this."""
    names = site.names
    alike = _single(name, names)
    if name in THINGS and alike:
        return f"`{name}` has no value here; did you mean `{spelt(alike[-1])}`?"
    if name == "me" and ("side" in names or "winner" in names):
        return f"`me` has no value here; write {'`side`' if 'side' in names else '`winner` or `loser`'}"
    sides = _single("faction", names)
    if name == "me" and sides:
        return f"`me` has no value here; did you mean `{spelt(sides[-1])}`?"
    if name == "me":
        return f"`me` has no value here; {site.instead_of_me}"
    if name in _SUPPLIED:
        return f"`{name}` has no value here; {_SUPPLIED[name]}"
    if name in _DIGITS:
        return f"`{name}` is a word; write {_DIGITS[name]}"
    if name in FUNCTIONS:
        return (
            f"`{spelt(name)}` is a function; write it with round brackets, like `{FUNCTIONS[name].example}`"
        )
    return None


def says_not_whose(name: str, kind: str, names: Names) -> str:
    holders = _single(kind, names) or ["me" if kind == "faction" else kind]
    holder = "me" if "me" in holders else holders[-1]
    return f"`{spelt(name)}` does not say whose; write `{spelt(f'{holder}.{name}')}`"


def of_another(name: str, kind: str, other: str, holder: str, summed: bool = True) -> str:
    """Of a figure that is asked of the wrong kind of thing, which was written as `holder`."""
    step = _WAYS.get((kind, other))
    way = f"{holder}.{step}.{name}" if step else f"{'me' if other == 'faction' else other}.{name}"
    if summed and step in ("places", "pieces"):
        way = f"sum({way})"
    return f"`{spelt(name)}` belongs to {Type(other)}, not to {Type(kind)}; write, say, `{spelt(way)}`"


def no_such_figure(name: str, kind: str, known: Iterable[str], near: str | None) -> str:
    what = {"faction": "counter or trait", "place": "mark or trait", "game": "global"}.get(kind, "figure")
    lack = f"the game has no {what}" if kind == "game" else f"no {kind} has {a(what)}"
    declare = f"add it under `{SECTIONS[kind]}`" if kind in SECTIONS else ""
    cure = f"did you mean `{spelt(near)}`?" if near else _hint(name, set(known) - {"name"}, declare)
    return f"{lack} `{spelt(name)}`; {cure}"


def not_a_name(name: str, known: Iterable[str]) -> str:
    near = meant(name, sorted(known))
    if not near and name.count("-") > 1:
        return "plain words stand where a formula is wanted; write one, or leave the rule to `umpire:`"
    cure = f"did you mean `{spelt(near)}`?" if near else "define it under `numbers` or `formulas`"
    return f"`{spelt(name)}` is not a name here; {cure}"


def with_commas(name: str) -> str | None:
    """Of `a and b`, which has been read as one name."""
    return f"write a list as [{name.replace('-and-', ', ')}]" if "-and-" in name else None


def misfit(written: str, found: Type, want: Type) -> str:
    """`want` is a list if a list would do."""
    wanted = want if want.kind in ("any", "number") else want.item
    if found.kind == "day":
        cure = OF_DAYS
    elif want.kind == "number" and found.kind == "number":
        cure = f"add them up: `sum({written})`"
    elif want.kind == "number" and found.many:
        cure = f"count them: `count({written})`"
    elif want.kind == found.kind:
        cure = "pick one with `one_of(…)` or `highest(…)`, or go through them with `each`"
    elif (found.kind, want.kind) in (("place", "faction"), ("piece", "faction"), ("piece", "place")):
        cure = f"did you mean `{written}.{'owner' if want.kind == 'faction' else 'place'}`?"
    elif want.kind == "any":
        cure = "give one such as `me.places`, or use the number as it is"
    else:
        cure = f"give one such as `{_EXAMPLES[want.kind]}`" if want.kind in _EXAMPLES else f"give {wanted}"
    return f"`{written}` is {found}, where {wanted} is wanted; {cure}"


def never_the_same(one: Type, other: Type) -> str:
    kinds = {one.kind, other.kind}
    cure = "compare like with like"
    word = one.literal or other.literal
    months = [month.lower() for month in MONTHS]
    if "day" in kinds:
        cure = OF_DAYS
    elif word in ("yes", "no", "true", "false"):
        cure = f"write {word} with no quotes"
    elif word in months:
        cure = f"a month is a number, so write {months.index(word) + 1}"
    elif one.many != other.many:
        cure = "count the list with `count(…)`" if "number" in kinds else "to look in a list, use `in`"
    elif kinds in ({"place", "faction"}, {"piece", "faction"}):
        cure = f"compare the {min(kinds - {'faction'})}'s `.owner`"
    return f"{one} is never the same as {other}; {cure}"
