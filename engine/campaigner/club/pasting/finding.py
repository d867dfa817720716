"""Finds the orders in one message. A chat eats dashes and indents, so they are put back."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from campaigner.club.pasting.chat import Line
from campaigner.core.board import Board
from campaigner.core.data import fields_of
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.words import slug
from campaigner.reading.tidy import board_names, squeezed
from campaigner.trust.sealing import BEGIN, END

_FENCE = re.compile(r"^\s*```(?:ya?ml\b ?)?|```\s*$|^`(?=[^`]+`$)|(?<=\})`$")
_ITEM = re.compile(r"(?P<indent> *)(?P<bullet>(?:[-*•◦–—]|\d{1,2}[.)]) +|-(?=[a-zA-Z{]))?(?P<body>.*)")
_KEY = re.compile(r"""["']?(?P<key>\w[\w-]{0,40}(?: [\w-]{1,20})?)["']? ?:(?P<value>.*)""")
_FLOW = re.compile(r"\[? *\{")
_BLOCK = re.compile(r": +[|>][+-]?$")
_SHARED = re.compile(r"[#\s]*orders/(?P<folder>[^/\s]+)/(?P<name>\w[\w.-]{0,80}\.ya?ml)\s*")
_HEADING = re.compile(r"(?:orders? (?:for|from|of) )?(.+?)(?:['’]s?)?(?: orders?)?", re.IGNORECASE)
_TELLTALE = re.compile(
    r"\borders?[\"']? ?[:=]|AGE ENCRYPTED|^[\w+/]{60,64}$|\w\.(ya?ml|age|txt)\b", re.IGNORECASE
)


@dataclass(frozen=True)
class Piece:
    kind: Literal["name", "shared", "sealed", "order", "doubtful", "chatter"]
    line: int
    text: str
    """A sender's id; the path from the desk; a sealed block; an order as YAML; or the line itself."""


class Finder:
    def __init__(self, ruleset: AnyRuleset, board: Board, seats: Mapping[str, str]) -> None:
        """`seats` are by each name that they go by, squeezed."""
        self._seats = seats
        kinds = ruleset.order_types
        self._orders = {squeezed(name) for name in kinds}
        self._verbs = {squeezed(name) for name, kind in kinds.items() if kind.senders != "umpire"}
        stems = {stem for verb in self._verbs for stem in (verb, verb.removesuffix("e"))}
        self._inflected = {stem + ending for stem in stems for ending in ("", "s", "es", "ed", "ing")}
        self._keys = {"order", *(squeezed(name) for kind in kinds.values() for name in fields_of(kind))}
        names = board_names(board)
        self._names = names["place"].keys() | names["faction"].keys()

    def pieces(self, lines: Sequence[Line]) -> Iterator[Piece]:
        texts = [_FENCE.sub("", line.text).expandtabs(2).rstrip() for line in lines]
        at = 0
        while at < len(texts):
            number = lines[at].number
            seat = self._heading(texts[at])
            if seat:
                yield Piece("name", number, seat)
                rest = texts[at].partition(":")[2]
                texts[at] = rest.strip() if rest.strip("*_ ") else ""
            end, piece = self._piece(texts, at, number)
            if piece:
                yield piece
            at = end

    def _heading(self, text: str) -> str | None:
        """The seat that heads a line such as `Milan`, `*Milan's orders*:` or `Milan: {order: done}`."""
        name, _, rest = text.partition(":")
        if len(name) >= 100 or name.startswith(("- ", "  ")) or "?" in name:
            return None
        if rest.strip("*_ ") and not self._opens_an_order(rest.strip()):
            return None
        named = _HEADING.fullmatch(name.strip("#*_ "))
        return self._seats.get(squeezed(named[1])) if named else None

    def _opens_an_order(self, text: str) -> bool:
        return _key_of(text) == "order" or bool(_FLOW.match(_item(text)["body"]))

    def _piece(self, texts: Sequence[str], at: int, number: int) -> tuple[int, Piece | None]:
        """What begins at this line, and the line after its last."""
        text = texts[at]
        item = _item(text)
        shared = _SHARED.fullmatch(text)
        if not text.strip():
            return at + 1, None
        if shared:
            return at + 1, Piece("shared", number, f"{shared['folder']}/{shared['name']}")
        if BEGIN in text:
            end = next((nth + 1 for nth in range(at, len(texts)) if END in texts[nth]), len(texts))
            body = "".join("".join(texts[at:end]).partition(BEGIN)[2].partition(END)[0].split())
            return end, Piece("sealed", number, "\n".join([BEGIN, *re.findall(".{1,64}", body), END, ""]))
        if item["bullet"] and squeezed(item["body"]) in self._orders and "?" not in text:
            return at + 1, Piece("order", number, f"- {item['body']}")
        if _FLOW.match(item["body"]):
            end = _flow_end(texts, at)
            written = "\n  ".join([item["body"], *texts[at + 1 : end]])
            is_order = re.search(r"\border\W? ?:", written, re.IGNORECASE)
            return end, Piece("order" if is_order else "doubtful", number, written)
        if _key_of(text) in self._keys:
            block = list(self._block(texts, at))
            if any(_key_of(line) == "order" for line in block):
                return at + len(block), Piece("order", number, "\n".join(block))
            return at + len(block), Piece("doubtful", number, "\n".join(texts[at : at + len(block)]))
        return at + 1, Piece("doubtful" if self._looks_like_an_order(text) else "chatter", number, text)

    def _block(self, texts: Sequence[str], at: int) -> Iterator[str]:
        """The lines of one order, set out as an item of a list."""
        first = _item(texts[at])
        base = len(first["indent"])
        column = first.start("body")
        if not first["bullet"] and at + 1 < len(texts) and not _holds_more(texts[at]):
            column = max(column, _indent(texts[at + 1]) if _key_of(texts[at + 1]) else 0)
        yield f"- {first['body']}"
        named = _key_of(texts[at]) == "order"
        last_key = texts[at]
        blanks = 0
        for nth in range(at + 1, len(texts)):
            text = texts[nth]
            if not text.strip():
                blanks += 1
                continue
            key = _key_of(text)
            is_item = bool(_item(text)["bullet"])
            if _indent(text) > column:
                line = " " * (2 + _indent(text) - column) + text.strip()
            elif (self._opens_an_order(text) and (named or is_item)) or self._ends_orders(text):
                return
            elif key and (not is_item or _indent(text) > base) and self._is_a_field(text, last_key, blanks):
                line = f"  {_item(text)['body']}"
                last_key = text
                named |= key == "order"
            elif _BLOCK.search(last_key) or (_indent(text) > base and not is_item):
                line = f"    {text.strip()}"
            elif is_item and _holds_more(last_key):
                line = f"  - {_item(text)['body']}"
            else:
                return
            yield from [""] * blanks + [line]
            blanks = 0

    def _is_a_field(self, text: str, last_key: str, blanks: int) -> bool:
        """A misspelt key must stay with its order, which is then refused and not taken without it."""
        return _key_of(text) in self._keys or not (blanks or _BLOCK.search(last_key) or "://" in text)

    def _ends_orders(self, text: str) -> bool:
        return bool(self._heading(text) or _SHARED.fullmatch(text) or BEGIN in text)

    def _looks_like_an_order(self, text: str) -> bool:
        """It begins with the name of an order, or has one with that of a place or a faction."""
        if _TELLTALE.search(text):
            return True
        words = slug(text[:400]).split("-")
        opening = {words[0], "".join(words[:2]), *(words[1:2] if words[0] in ("i", "we", "im") else ())}
        pairs = [first + second for first, second in pairwise(words)]
        if opening & self._verbs:
            return True
        if self._inflected.isdisjoint([*words, *pairs]):
            return False
        triples = (pair + third for pair, third in zip(pairs, words[2:], strict=False))
        return not self._names.isdisjoint([*words, *pairs, *triples])


def _item(text: str) -> re.Match[str]:
    found = _ITEM.match(text)
    assert found
    return found


def _key_of(text: str) -> str | None:
    found = _KEY.match(_item(text)["body"])
    return squeezed(found["key"]) if found else None


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip(" "))


def _holds_more(text: str) -> bool:
    """Whether its value is on the lines below."""
    return text.endswith(":") or bool(_BLOCK.search(text))


def _flow_end(texts: Sequence[str], at: int) -> int:
    depth = 0
    for nth in range(at, len(texts)):
        bare = re.sub(r'"(?:[^"\\]|\\.)*+"', "", texts[nth][:20_000])
        depth += sum(map(bare.count, "[{")) - sum(map(bare.count, "]}"))
        if depth <= 0:
            return nth + 1
    return len(texts)
