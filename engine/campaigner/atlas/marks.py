"""What changes on the map from one position to the next: frontiers, shields, counters and arrows."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

from msgspec.structs import astuple

from campaigner.atlas.chart import XY, Chart
from campaigner.atlas.lettering import Style, self_contained
from campaigner.atlas.shields import field
from campaigner.atlas.svg import deepened, escape, ink_on, number, titled, trace, use
from campaigner.atlas.themes import THEMES, Theme
from campaigner.core.board import Board, Faction
from campaigner.core.view import Arrow, Marker, View

COUNTERS = {
    "army", "fleet", "garrison", "leader", "depot", "engine", "infantry", "cavalry", "artillery", "armour",
    "aircraft", "warship", "submarine", "starship", "gang", "hero", "monster", "spy", "piece",
}  # fmt: skip
"""Glyphs that are printed on a counter. The rest stand on the map by themselves."""
CRESTS = {"capital", "core"}
"""Glyphs that sit on top of the province's shield."""
LETTERED = {"initial", "piece"}
"""Glyphs that show the first letter of what they stand for."""
SYMBOLS = {"port": "harbour"}
"""Glyphs whose symbol has another name: stored charts know the end of a sea route as `port`."""


def letter(faction: Faction) -> str:
    return faction.letter or faction.name[:1].upper()


def kind_of(marker: Marker) -> str:
    """What the key calls a marker, if not by its glyph. A letter means nothing by itself."""
    return marker.kind or (marker.label if marker.glyph in LETTERED else "")


@lru_cache(maxsize=256)
def heraldry(theme: Theme, key: str, initials: str, colour: str, badge: str = "", division: str = "") -> str:
    """Defines a faction's shield, or the badge at an address, and its counter."""
    key = escape(key)
    paint = escape(colour)
    ink = ink_on(colour, theme.dark, theme.light)
    if badge:
        shield = (
            f'<rect x="-12.5" y="-11.5" width="25" height="25" rx="2" fill="{deepened(colour)}" '
            f'stroke="{theme.light}"/><image href="{escape(badge)}" x="-11" y="-10" width="22" height="22"/>'
        )
    else:
        written = theme.set(Style(13)).fitted(initials, 12.5).write(initials, 0, -0.8)
        shield = f'{field(key, colour, division)}<g fill="{theme.light}">{written}</g>'
        if theme.shield != 1:
            shield = f'<g transform="scale({theme.shield})">{shield}</g>'
    corner = theme.set(Style(9.5)).fitted(initials, 10).write(initials, -10.6, -7.4, align=0)
    return (
        f'<g id="m-shield-{key}">{shield}</g>'
        f'<g id="m-counter-{key}"><use href="#m-tile" fill="{paint}"/><g fill="{ink}">{corner}</g></g>'
    )


def holders(board: Board, view: View) -> dict[str, str]:
    """The faction whose colour and shield each province shows."""
    factions = board.faction
    shown = {key: seen.shade or seen.owner for key, seen in view.provinces.items()}
    return {key: holder for key, holder in shown.items() if holder in factions}


@lru_cache(maxsize=256)
def _count(theme: Theme, count: int) -> str:
    figures = str(count)
    style = theme.set(Style(11.5))
    width = max(12, style.width(figures) + 5)
    return (
        f'<rect x="{number(15 - width)}" y="3.5" width="{number(width)}" height="12" rx="6" '
        f'fill="{theme.light}" stroke="{theme.dark}" stroke-width=".9"/>'
        f'<g fill="{theme.dark}">{style.write(figures, 15 - width / 2, 9.5)}</g>'
    )


@lru_cache(maxsize=256)
def _initial(theme: Theme, glyph: str, kind: str) -> str:
    first = next((each for each in kind if each.isalnum()), "?").upper()
    middle = 2.5 if glyph in COUNTERS else 0
    written = theme.set(Style(14)).fitted(first, 12).write(first, middle, middle)
    return f'<g fill="{theme.dark}">{self_contained(written, theme.font)}</g>'


def piece(theme: Theme, glyph: str, faction: Faction | None, count: int | None = None, kind: str = "") -> str:
    """A counter or a building, centred on the origin."""
    colour = escape(faction.colour) if faction else theme.neutral
    body = f'<use href="#m-{SYMBOLS.get(glyph, glyph)}" fill="{colour}"/>'
    if glyph in COUNTERS:
        tile = f"counter-{escape(faction.id)}" if faction else "tile"
        body = f'<use href="#m-{tile}" fill="{colour}"/>{body}'
    if glyph in LETTERED:
        body += _initial(theme, glyph, kind)
    return body if count is None else body + _count(theme, count)


def _markers(
    chart: Chart, board: Board, markers: list[Marker], shielded: dict[str, str]
) -> Iterator[tuple[str, str]]:
    used: dict[str, int] = {}
    crested = set()
    theme = THEMES[chart.theme]
    # Counters take the best slots.
    for marker in sorted(markers, key=lambda marker: marker.glyph not in COUNTERS):
        place = marker.at
        spot = chart.spots[marker.at]
        if marker.glyph in CRESTS and spot.shield and place not in crested:
            crested.add(place)
            name = "crest"
            (x, y) = spot.shield
            y -= 14 * (place in shielded)
        else:
            nth = used[place] = used.get(place, -1) + 1
            pile, slot = divmod(nth, len(spot.slots))
            name = str(nth)
            (x, y) = spot.slots[slot]
            x = x + 7 * pile
            y = y + 8 * pile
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


def _course(chart: Chart, arrow: Arrow) -> Sequence[XY]:
    start = chart.spots[arrow.source].centre
    end = chart.spots[arrow.target].centre
    out = chart.routes.get(f"{arrow.source} {arrow.target}", ())
    home = chart.routes.get(f"{arrow.target} {arrow.source}", ())
    route = out or home[::-1]
    if arrow.by_sea and route and math.dist(route[0], route[-1]) > 45:
        return route
    # Bowed to one side, so that two armies that attack each other both show.
    across = end[0] - start[0]
    down = end[1] - start[1]
    trim = min(0.25, 40 / (math.hypot(across, down) or 1))
    shares = (trim + (1 - 2 * trim) * step / 8 for step in range(9))
    return [
        (start[0] + across * t + down * 0.6 * t * (1 - t), start[1] + down * t - across * 0.6 * t * (1 - t))
        for t in shares
    ]


@lru_cache(maxsize=256)
def arrow_shape(course: tuple[XY, ...]) -> str:
    """Path data for a shaft that swells along a course, and its head."""
    walked = [0.0]
    for a, b in pairwise(course):
        walked.append(walked[-1] + math.dist(a, b))
    if not walked[-1]:
        return ""
    neck = max(walked[-1] - 17, walked[-1] / 2)
    stops = [(point, far) for point, far in zip(course, walked, strict=True) if far < neck]
    (x, y), far = stops[-1]
    (next_x, next_y) = course[len(stops)]
    share = (neck - far) / (walked[len(stops)] - far)
    stops.append(((x + (next_x - x) * share, y + (next_y - y) * share), neck))
    left = []
    right = []
    for ((x, y), far), ahead in zip(stops, [*(point for point, _ in stops[1:]), course[-1]], strict=True):
        turn = math.atan2(ahead[1] - y, ahead[0] - x)
        for half in (1.2 + 3.3 * far / neck, *([10.5] if far == neck else [])):
            left.append((x + half * math.sin(turn), y - half * math.cos(turn)))
            right.append((x - half * math.sin(turn), y + half * math.cos(turn)))
    return trace([*left, course[-1], *reversed(right)], closed=True)


def _arrow(chart: Chart, board: Board, arrow: Arrow) -> str:
    faction = board.faction.get(arrow.faction or "")
    shape = arrow_shape(tuple(_course(chart, arrow)))
    theme = THEMES[chart.theme]
    colour = faction.colour if faction else theme.neutral
    paint = escape(colour) if theme.night else deepened(colour)
    return (
        f"<g>{titled(arrow.label)}"
        f'<path d="{shape}" stroke="{theme.paper}" stroke-width="4.5" stroke-opacity=".8"/>'
        f'<path d="{shape}" fill="{paint}" stroke="{theme.ink}" stroke-width="1.4"/></g>'
    )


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
        marks[key] = marks.get(key, "") + _arrow(chart, board, arrow)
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
