"""What changes on the map from one position to the next: frontiers, shields, counters and arrows."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import astuple

from campaigner.atlas.chart import XY, Chart
from campaigner.atlas.lettering import Style
from campaigner.atlas.svg import INDEPENDENT, INK, PAPER, deepened, escape, ink_on, number, titled, trace, use
from campaigner.core.board import Board, Faction
from campaigner.core.view import Arrow, View

COUNTERS = {"army", "fleet", "garrison", "leader", "depot", "engine"}
"""Glyphs that are printed on a counter. The rest stand on the map by themselves."""
CRESTS = {"capital", "core"}
"""Glyphs that sit on top of the province's shield."""


def letter(faction: Faction) -> str:
    return faction.letter or faction.name[:1].upper()


@lru_cache(maxsize=256)
def heraldry(key: str, initials: str, colour: str) -> str:
    """Defines a faction's shield and its counter."""
    key = escape(key)
    paint = escape(colour)
    ink = ink_on(colour)
    return (
        f'<g id="m-shield-{key}"><use href="#m-escutcheon" fill="{deepened(colour)}"/>'
        f'<g fill="{PAPER}">{Style(13).fitted(initials, 12.5).write(initials, 0, -0.8)}</g></g>'
        f'<g id="m-counter-{key}"><use href="#m-tile" fill="{paint}"/>'
        f'<g fill="{ink}">{Style(9.5).fitted(initials, 10).write(initials, -10.6, -7.4, align=0)}</g></g>'
    )


def holders(board: Board, view: View) -> dict[str, str]:
    """The faction whose colour and shield each province shows."""
    shown = {key: seen.shade or seen.owner for key, seen in view.provinces.items()}
    return {key: holder for key, holder in shown.items() if holder in board.faction}


@lru_cache(maxsize=256)
def _count(count: int) -> str:
    figures = str(count)
    style = Style(11.5)
    width = max(12, style.width(figures) + 5)
    return (
        f'<rect x="{number(15 - width)}" y="3.5" width="{number(width)}" height="12" rx="6" fill="{PAPER}" '
        f'stroke="{INK}" stroke-width=".9"/><g fill="{INK}">{style.write(figures, 15 - width / 2, 9.5)}</g>'
    )


def piece(glyph: str, faction: Faction | None, count: int | None = None) -> str:
    """A counter or a building, centred on the origin."""
    colour = escape(faction.colour) if faction else INDEPENDENT
    body = f'<use href="#m-{glyph}" fill="{colour}"/>'
    if glyph in COUNTERS:
        tile = f"counter-{escape(faction.id)}" if faction else "tile"
        body = f'<use href="#m-{tile}" fill="{colour}"/>{body}'
    return body if count is None else body + _count(count)


def _markers(chart: Chart, board: Board, view: View, shielded: dict[str, str]) -> Iterator[tuple[str, str]]:
    used: dict[str, int] = {}
    crested = set()
    # Counters take the best slots.
    for marker in sorted(view.markers, key=lambda marker: marker.glyph not in COUNTERS):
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
        yield f"d:marker:{place}:{name}", _marker(board, x, y, *astuple(marker))


@lru_cache(maxsize=4096)  # most stay where they are from one position to the next
def _marker(
    board: Board, x: float, y: float, glyph: str, at: str, label: str, faction: str | None, count: int | None
) -> str:
    body = piece(glyph, board.faction.get(faction or ""), count)
    place = f'data-at="{escape(at)}" transform="translate({number(x)} {number(y)})"'
    return f"<g {place}>{titled(label)}{body}</g>"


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
    colour = deepened(faction.colour if faction else INDEPENDENT)
    return (
        f'<g>{titled(arrow.label)}<path d="{shape}" stroke="{PAPER}" stroke-width="4.5" stroke-opacity=".8"/>'
        f'<path d="{shape}" fill="{colour}" stroke="{INK}" stroke-width="1.4"/></g>'
    )


def fragments(chart: Chart, board: Board, view: View) -> dict[str, str]:
    """Each changing mark, under a key that lasts between positions. Sorted keys give painting order."""
    held = holders(board, view)
    marks = {
        f"a:frontier:{one}:{other}": f'<use href="#m-frontier-{nth}"/>'
        for nth, (one, other, _) in enumerate(chart.frontiers)
        if held.get(one) != held.get(other)
    }
    for key, holder in held.items():
        at = chart.spots[key].shield
        if at:
            marks[f"c:shield:{key}"] = _shield(holder, at)
    for arrow in view.arrows:
        key = f"b:arrow:{arrow.source}:{arrow.target}"
        marks[key] = marks.get(key, "") + _arrow(chart, board, arrow)
    marks.update(_markers(chart, board, view, held))
    return marks


def overlay(chart: Chart, board: Board, view: View) -> str:
    """What goes inside the base's `data-overlay` group."""
    return "".join(mark for _, mark in sorted(fragments(chart, board, view).items()))
