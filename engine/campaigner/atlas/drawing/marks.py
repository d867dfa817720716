"""What changes on the map from one position to the next: frontiers, shields, counters and arrows."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from msgspec.structs import astuple

from campaigner.atlas.chart import XY, Chart
from campaigner.atlas.drawing.arrows import draw_arrow
from campaigner.atlas.drawing.pieces import COUNTERS, CRESTS, kind_of, piece
from campaigner.atlas.style.svg import escape, number, titled, use
from campaigner.atlas.style.themes import THEMES, Theme
from campaigner.core.board import Board
from campaigner.core.view import Arrow, Marker, View


def holders(board: Board, view: View) -> dict[str, str]:
    """The faction whose colour and shield each province shows."""
    factions = board.faction
    shown = {key: seen.shade or seen.owner for key, seen in view.provinces.items()}
    return {key: holder for key, holder in shown.items() if holder in factions}


def _markers(
    chart: Chart, board: Board, markers: list[Marker], shielded: dict[str, str]
) -> Iterator[tuple[str, str]]:
    used: Counter[str] = Counter()
    crested = set()
    theme = THEMES[chart.theme]
    # Counters take the best slots.
    for marker in sorted(markers, key=lambda marker: marker.glyph not in COUNTERS):
        place = marker.at
        spot = chart.spots[marker.at]
        if marker.glyph in CRESTS and spot.shield and place not in crested:
            crested.add(place)
            name = "crest"
            x, y = spot.shield
            y -= 14 * (place in shielded)
        else:
            nth = used[place]
            used[place] += 1
            pile, slot = divmod(nth, len(spot.slots))
            name = str(nth)
            x, y = spot.slots[slot]
            x += 7 * pile
            y += 8 * pile
        yield f"d:marker:{place}:{name}", _marker(theme, board, x, y, astuple(marker))


@lru_cache(maxsize=4096)  # most stay where they are from one position to the next
def _marker(theme: Theme, board: Board, x: float, y: float, fields: tuple[Any, ...]) -> str:
    marker = Marker(*fields)
    body = piece(theme, marker.glyph, board.faction.get(marker.faction or ""), marker.count, kind_of(marker))
    place = f'data-at="{escape(marker.at)}" transform="translate({number(x)} {number(y)})"'
    return f"<g {place}>{titled(marker.label)}{body}</g>"


@lru_cache(maxsize=1024)
def _shield(holder: str, at: XY) -> str:
    return use(f"shield-{escape(holder)}", *at, 'pointer-events="none"')


def _ground(chart: Chart, held: dict[str, str]) -> dict[str, str]:
    """Frontiers and shields."""
    marks = {
        f"a:frontier:{one}:{other}": f'<use href="#m-frontier-{nth}"/>'
        for nth, (one, other, _) in enumerate(chart.frontiers)
        if held.get(one) != held.get(other)
    }
    for key, holder in held.items():
        at = chart.spots[key].shield
        if at:
            marks[f"c:shield:{key}"] = _shield(holder, at)
    return marks


def _arrows(chart: Chart, board: Board, arrows: list[Arrow]) -> dict[str, str]:
    marks: dict[str, str] = {}
    for arrow in arrows:
        key = f"b:arrow:{arrow.source}:{arrow.target}"
        marks[key] = marks.get(key, "") + draw_arrow(chart, board, arrow)
    return marks


def differences(old: dict[str, str], new: dict[str, str]) -> dict[str, str | None]:
    """None is for what has gone."""
    if old == new:
        return {}
    gone: dict[str, str | None] = dict.fromkeys(old.keys() - new.keys())
    return gone | {key: now for key, now in new.items() if old.get(key) != now}


class Marks:
    """Follows one view after another, and draws again only the places that changed.

    A view may share parts with the last, but must not have changed them in place.
    """

    def __init__(self, chart: Chart, board: Board) -> None:
        self.chart = chart
        self.board = board
        self._provinces: object = None
        self._held: dict[str, str] = {}
        self._arrows: list[Arrow] = []
        self._standing: dict[str, list[Marker]] = {}
        self._groups: dict[tuple[str, ...], dict[str, str]] = {}

    @property
    def fragments(self) -> dict[str, str]:
        return {key: mark for group in self._groups.values() for key, mark in group.items()}

    def follow(self, view: View) -> dict[str, str | None]:
        """Gives the fragments that differ from the last view's."""
        changes: dict[str, str | None] = {}
        for group, marks in self.redrawn(view):
            changes |= differences(self._groups.get(group, {}), marks)
            self._groups[group] = marks
        return changes

    def redrawn(self, view: View) -> Iterator[tuple[tuple[str, ...], dict[str, str]]]:
        """Each group of fragments that may have changed, whole."""
        held = self._held if view.provinces is self._provinces else holders(self.board, view)
        if held != self._held:
            yield ("ground",), _ground(self.chart, held)
        if view.arrows != self._arrows:
            yield ("arrows",), _arrows(self.chart, self.board, view.arrows)
        standing: dict[str, list[Marker]] = {place: [] for place in self._standing}
        for marker in view.markers:
            standing.setdefault(marker.at, []).append(marker)
        for place, markers in standing.items():
            # A crest makes room for a shield.
            if markers != self._standing.get(place) or (place in held) != (place in self._held):
                yield ("markers", place), dict(_markers(self.chart, self.board, markers, held))
        self._provinces = view.provinces
        self._held = held
        self._arrows = list(view.arrows)
        self._standing = standing


def fragments(chart: Chart, board: Board, view: View) -> dict[str, str]:
    """Each changing mark, under a key that lasts between positions. Sorted keys give painting order."""
    return {key: mark for _, marks in Marks(chart, board).redrawn(view) for key, mark in marks.items()}


def overlay(chart: Chart, board: Board, view: View) -> str:
    """What goes inside the base's `data-overlay` group."""
    return "".join(mark for _, mark in sorted(fragments(chart, board, view).items()))
