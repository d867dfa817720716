"""Takes a hidden file's words out of the sentences into which a rulebook has put them."""

import re
from collections.abc import Iterable
from typing import Any, TypeVar

import msgspec

from campaigner.core.board import Board
from campaigner.core.data import Json, fields_of, unwrap
from campaigner.core.events import Event
from campaigner.core.inputs import OrderFile
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.words import slug
from campaigner.rulebook.values import Written, in_words

T = TypeVar("T")
BLANK = "…"
"""An order's prose may not be empty."""
NEVER_QUOTED = ("story", "announce")
KEPT = 200
"""How much of a text is kept in a counter that holds a word."""
SHORTEST = 4
"""Outside quotation marks, a shorter text is too likely to be there by chance."""


class Quotations:
    def __init__(self, ruleset: AnyRuleset, board: Board) -> None:
        self._fields = prose_fields(ruleset) - {"note", "reason"}
        self._names = {*board.faction, *board.province}
        self._blanks: dict[str, str] = {}
        self._pattern: re.Pattern[str] | None = None

    def learn(self, given: object, events: Iterable[Event]) -> None:
        """From a step's input and events, if they are of a hidden file. A sealed one has only its events."""
        orders = [written.order for written in given.orders] if isinstance(given, OrderFile) else []
        for order in orders:
            if isinstance(order, dict) and order.get("order") not in NEVER_QUOTED:
                for text in _texts_in(order, self._fields):
                    self._add(text)
        for event in events:
            for quoted in re.findall("“.*”", event.text) if event.kind == "order" and not orders else ():
                self._note(quoted, f"“{BLANK}”")

    def _add(self, text: str) -> None:
        """As it is quoted, and as a counter would keep it."""
        self._note(in_words(Written(text)), f"“{BLANK}”")
        line = " ".join(text.split())
        if len(line) >= SHORTEST and slug(line[:KEPT]) not in self._names:
            for form in (text, line, line[:KEPT], in_words(line[:KEPT])):
                self._note(form, BLANK)

    def _note(self, words: str, blank: str) -> None:
        # A sentence may begin with them.
        self._blanks |= {words: blank, words[:1].upper() + words[1:]: blank}
        self._pattern = None

    def removed(self, text: str) -> str:
        if not self._blanks:
            return text
        if self._pattern is None:
            any_of_them = "|".join(map(re.escape, sorted(self._blanks, key=len, reverse=True)))
            self._pattern = re.compile(rf"(?:(?<![\w-])|(?=“))(?:{any_of_them})(?:(?<=”)|(?![\w-]))")
        return self._pattern.sub(lambda found: self._blanks[found[0]], text)

    def removed_from(self, value: T, keys: Iterable[str]) -> T:
        """From all the text under these keys, at any depth. The rest may be ids, which must stay."""
        if not self._blanks:
            return value
        wanted = frozenset(keys)

        def cleaned(part: Any, inside: bool) -> Any:
            if isinstance(part, msgspec.Struct):
                fields = msgspec.structs.asdict(part)
                return msgspec.structs.replace(part, **cleaned(fields, inside))
            if isinstance(part, dict):
                return {key: cleaned(each, inside or key in wanted) for key, each in part.items()}
            if isinstance(part, list | tuple):
                return type(part)(cleaned(each, inside) for each in part)
            return self.removed(part) if inside and isinstance(part, str) else part

        result: T = cleaned(value, False)
        return result


def prose_fields(ruleset: AnyRuleset) -> frozenset[str]:
    fields = (each for kind in ruleset.order_types.values() for each in fields_of(kind).items())
    return frozenset(name for name, field in fields if unwrap(field.type)[1].get("x-text") == "prose")


def _texts_in(value: Json, fields: frozenset[str], key: str = "") -> list[str]:
    """What was typed into any of these fields."""
    if isinstance(value, dict):
        inner = ((name if key not in fields else key, each) for name, each in value.items())
        return [text for name, each in inner for text in _texts_in(each, fields, name)]
    if isinstance(value, list):
        return [text for each in value for text in _texts_in(each, fields, key)]
    return [value] if isinstance(value, str) and key in fields and value.strip() else []
