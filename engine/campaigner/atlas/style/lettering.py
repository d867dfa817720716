"""Sets text as outlines, so that a map looks the same everywhere, with no font installed."""

import lzma
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from campaigner.atlas.style.svg import escape, number

EM = 400
CAP_HEIGHT = 0.65
Face = Literal["roman", "italic"]
Font = Literal["eb-garamond", "exo-2", "oswald", "fira-sans-condensed"]

_REFERENCE = re.compile(r'"#m-([ri]\d+)"')


class _Face(msgspec.Struct):
    letters: dict[str, tuple[int, str]]
    """Each letter's width and path."""
    kerning: dict[str, int]


def outlines_file(font: Font) -> Path:
    return Path(__file__).parents[1] / "data" / f"{font}.json.xz"


@cache
def _faces(font: Font) -> dict[str, _Face]:
    return msgspec.json.decode(lzma.decompress(outlines_file(font).read_bytes()), type=dict[str, _Face])


class Style(NamedTuple):
    size: float
    face: Face = "roman"
    spacing: float = 0
    """Between letters, in ems."""
    font: Font = "eb-garamond"

    def width(self, text: str) -> float:
        return self._typeset(text)[1] * self.size / EM

    def fitted(self, text: str, room: float) -> "Style":
        """The same style, made smaller if the text would be wider than the room."""
        return self._replace(size=self.size * min(1, room / max(self.width(text), 1)))

    def write(self, text: str, x: float, y: float, *, angle: float = 0, align: float = 0.5) -> str:
        """One line whose capitals are centred on y. `align` is 0 to start at x, and 1 to end there."""
        starts, width = self._typeset(text)
        shift = round(width * align)
        drop = round(EM * CAP_HEIGHT / 2)
        letters = _faces(self.font)[self.face].letters
        if all(letter in letters for letter, _ in starts):
            body = "".join(
                f'<use href="#m-{self.face[0]}{ord(letter)}" x="{start - shift}"/>'
                for letter, start in starts
                if letters[letter][1]
            )
        else:
            # Scripts that we have no outlines for are left to the reader's fonts.
            family = "serif" if self.font == "eb-garamond" else "sans-serif"
            whole = f'x="{width // 2 - shift}" font-size="{EM}" font-family="{family}" text-anchor="middle"'
            body = f"<text {whole}>{escape(text)}</text>"
        turn = f"rotate({number(angle)})" if angle else ""
        place = f"translate({number(x)} {number(y)}){turn}scale({self.size / EM:.3g})translate(0 {drop})"
        return f'<g transform="{place}">{body}</g>'

    def _typeset(self, text: str) -> tuple[list[tuple[str, int]], int]:
        """Where each letter starts, and the width of the whole."""
        face = _faces(self.font)[self.face]
        gap = round(self.spacing * EM)
        starts = []
        x = 0
        previous = ""
        for letter in unicodedata.normalize("NFC", " ".join(text.split())):
            x += face.kerning.get(previous + letter, 0)
            starts.append((letter, x))
            unknown = EM if unicodedata.east_asian_width(letter) in "WF" else EM * 3 // 5
            x += face.letters.get(letter, (unknown, ""))[0] + gap
            previous = letter
        return starts, max(x - gap, 0)


def letters_in(markup: str) -> frozenset[str]:
    return frozenset(_REFERENCE.findall(markup))


def _outline(reference: str, font: Font) -> str:
    """A reference is `r` for roman or `i` for italic, and then the letter's code."""
    face = _faces(font)["roman" if reference[0] == "r" else "italic"]
    return face.letters[chr(int(reference[1:]))][1]


def definitions(letters: Iterable[str], font: Font) -> str:
    """The outlines that `letters_in` found to be needed."""
    return "".join(f'<path id="m-{letter}" d="{_outline(letter, font)}"/>' for letter in sorted(letters))


def self_contained(markup: str, font: Font) -> str:
    """The same with its outlines written in, for a mark that may come to a map which lacks its letters."""

    def written(use: re.Match[str]) -> str:
        return f'<path transform="translate({use[2]})" d="{_outline(use[1], font)}"/>'

    return re.sub(r'<use href="#m-([ri]\d+)" x="(-?\d+)"/>', written, markup)
