"""What to tell an umpire whose key is unknown, missing or in the wrong place."""

import re
from collections.abc import Sequence

from campaigner.core.nodes import Node, Scalar
from campaigner.core.scalars import quoted
from campaigner.core.words import listed, slug
from campaigner.rulebook.effects import KINDS, Effect
from campaigner.rulebook.model import Counter, DiceTable, Phase, Rulebook, Trigger
from campaigner.rulebook.parts import Asked, Part
from campaigner.rulebook.reader.shapes import is_blank, keys_in, stands_for_effects, written_fields
from campaigner.rulebook.rows import spans
from campaigner.rulebook.spelling import hint, meant

_OF_THE_MAP = ("factions", "nations", "players", "places", "provinces", "territories", "regions", "map")
_EXAMPLES = {
    "`ask`": "rival: faction",
    "`report`": "slain: number",
    "`cost`": "gold: 30",
    "`needs`": "me.gold > 5: you are too poor",
    "`add`": "me.gold: 5",
    "`take`": "me.gold: 5",
    "`set`": "land.owner: me",
    "`let`": "total: 2d6",
    "`pay`": "from: me",
    "`tell`": "to: me",
    "`battle`": "attacker: me",
    "`raise`": "kind: army",
    "`counters`": "gold: 100",
    "`marks`": "castle: 0",
    "`victory`": "score: count(me.places)",
    "a trigger": "on: round",
    "a rulebook": "title: My Campaign",
}
_VALUES = {"on": "round", "attacker": "me", "defender": "rival", "from": "me", "to": "rival", "for": "me"}


def not_pairs(text: str, where: str) -> str:
    pair = re.fullmatch(r"([\w.-]{1,60})(?::| *= *)([^=]{1,60})", text)
    if pair:
        return f"{quoted(text)} needs a colon and a space; write `{pair[1]}: {pair[2]}` on a line of its own"
    example = f", such as `{_EXAMPLES[where]}`" if where in _EXAMPLES else ""
    return f"{where} takes `key: value` lines, not {quoted(text)}; write them below it, indented{example}"


def cut_short(value: str, stump: str) -> str:
    """Of what a comma has split."""
    if re.fullmatch(r"\d{3}", stump) and value[-1:].isdigit():
        return f"a comma ends the number at {quoted(value)}; write {value}{stump}, with none"
    cure = "put it in quotes, or leave out the brackets and write each part on a line of its own"
    return f"inside `{{ }}` or `[ ]` a comma ends a value, so {quoted(value)} is cut short; {cure}"


def repeated(key: Scalar, first: Scalar, kind: type[Part] | None) -> str:
    cures: dict[type | None, str] = {
        Trigger: "to start another trigger, put a dash before its `on`",
        Effect: "to start another effect, put a dash before it",
        Rulebook: "move all of this into the first",
    }
    cure = cures.get(kind, "keep one")
    return f"{quoted(key.text)} is already given on line {first.line}; {cure}"


def unknown_key(key: Scalar, node: Node, kind: type[Part], where: str) -> str:
    name = slug(key.text)
    fields = written_fields(kind)
    cure = hint(name, fields)
    if kind is Rulebook and name in _OF_THE_MAP:
        cure = "the factions and places are given in the scenario's file, so leave them out here"
    elif meant(name, fields):
        cure = f"did you mean `{meant(name, fields)}`?"
    elif kind is Rulebook and isinstance(node, Scalar):
        cure = f"indent it if it belongs to the section above, or {cure}"
    elif kind is DiceTable and spans(key.text):
        cure = "put the rows under a line `rows:`, indented"
    elif name in KINDS and "do" in fields:
        cure = "it is an effect, so put it under a line `do:`, with a dash"
    elif kind is Trigger and not isinstance(node, Scalar):
        cure = f"write `on: {key.text[:40]}`, with its effects under `do:`"
    return f"{quoted(key.text)} is not a key of {where}; {cure}"


def misplaced_entry(key: Scalar, node: Node, kind: type[Part]) -> str | None:
    """Of a key that bad indenting has made the name of an order, a counter or the like."""
    name = slug(key.text)
    fields = written_fields(kind)
    keys = keys_in(node)
    if len(fields) == 1 or is_blank(node):
        return None
    known = [*fields, *(KINDS if stands_for_effects(kind) else ())]
    fits = any(meant(each, known) for each in keys) if keys else bool(kind.bare)
    is_a_sum = name == "money" and isinstance(node, Scalar) and slug(node.text) not in ("yes", "true")
    if name in fields and (not fits or (kind is Counter and not keys and not is_a_sum)):
        return f"`{name}` is a key of the entry above it; indent it further, or choose another name"
    if name in written_fields(Rulebook) and not fits:
        return f"`{name}` is a section of its own; start it at the left margin"
    if kind is Phase and name in written_fields(Rulebook) and slug(getattr(node, "text", "")).isdecimal():
        return f"`{name}` is not a phase; start it at the left margin"
    return None


def lacking(kind: type[Part], missing: Sequence[str], where: str) -> str:
    first = missing[0]
    if first == kind.rest:
        example = _EXAMPLES.get(where, "NAME: FORMULA") if where != "`pay`" else "gold: 10"
        return f"{where} says nothing to do; put lines such as `{example}` under it, indented"
    if kind is Asked:
        return f"{where} has no type; write one after a colon, such as faction, place, number or text"
    if first == kind.bare and (len(written_fields(kind)) == 1 or issubclass(kind, Effect)):
        return f"{where} has no value; write one after the colon"
    line = f"`{first}: {_VALUES[first]}`" if first in _VALUES else f"`{first}:`"
    cure = "add `do:`, with its effects below it" if first == "do" else f"add a line such as {line}"
    return f"{where} lacks {listed(f'`{name}`' for name in missing)}; {cure}"


def partners_of(key: str) -> list[str]:
    """The effects that it stands beside, as `then` does beside `if`."""
    return [tag for tag, kind in KINDS.items() if kind.beside and slug(key) in written_fields(kind)]


def not_an_effect(key: str) -> str:
    name = slug(key)
    partners = listed((f"`{tag}`" for tag in partners_of(key)), "or")
    if partners_of(key):
        return f"`{name}` goes with {partners}; line it up under that, with no dash of its own"
    if name in ("elif", "else-if", "elseif"):
        cure = "write `else:`, with another `- if:` under it"
    elif "." in key:
        cure = "say what to do with it, by putting it under `add:`, `take:` or `set:`"
    else:
        cure = hint(name, KINDS)
    return f"{quoted(key)} is not an effect; {cure}"


def as_in_python(key: str) -> str:
    tag, _, rest = re.sub(r"^for( each)?", "each", key).partition(" ")
    below = "then" if tag == "if" else "do"
    return (
        f"the colon goes after the first word; write `{tag}: {rest[:60]}`, with `{below}:` lined up below it"
    )


def in_plain_words(text: str) -> str:
    cure = "put `say:` before it to tell everyone, or `umpire:` to leave it to the umpire"
    if re.fullmatch(r"(nothing|no effect|none)\b.*|-+", text.lower()):
        cure = "write [] if nothing happens"
    elif slug(re.split(r"[ :]", text)[0]) in KINDS:
        cure = "put a colon and a space after its first word"
    return f"{quoted(text)} is not an effect; {cure}"
