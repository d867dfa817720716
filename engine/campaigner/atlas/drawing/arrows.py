"""The arrows that show a march or a voyage."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from campaigner.atlas.chart import XY, Chart
from campaigner.atlas.style.colours import deepened
from campaigner.atlas.style.svg import escape, titled, trace
from campaigner.atlas.style.themes import THEMES
from campaigner.core.board import Board
from campaigner.core.view import Arrow

HEAD_LENGTH = 17
HEAD_WIDTH = 21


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


def _shaft(course: Sequence[XY], walked: Sequence[float], neck: float) -> list[tuple[XY, float]]:
    """The points of a course as far as the neck, each with how far along it is."""
    stops = [(point, far) for point, far in zip(course, walked, strict=True) if far < neck]
    (x, y), far = stops[-1]
    next_x, next_y = course[len(stops)]
    share = (neck - far) / (walked[len(stops)] - far)
    return [*stops, ((x + (next_x - x) * share, y + (next_y - y) * share), neck)]


@lru_cache(maxsize=256)
def arrow_shape(course: tuple[XY, ...]) -> str:
    """Path data for a shaft that swells along a course, and its head."""
    walked = list(accumulate((math.dist(a, b) for a, b in pairwise(course)), initial=0.0))
    if not walked[-1]:
        return ""
    neck = max(walked[-1] - HEAD_LENGTH, walked[-1] / 2)
    stops = _shaft(course, walked, neck)
    onward = [*(point for point, _ in stops[1:]), course[-1]]
    left = []
    right = []
    for ((x, y), far), ahead in zip(stops, onward, strict=True):
        turn = math.atan2(ahead[1] - y, ahead[0] - x)
        halves = [1.2 + 3.3 * far / neck]
        if far == neck:
            halves.append(HEAD_WIDTH / 2)
        for half in halves:
            left.append((x + half * math.sin(turn), y - half * math.cos(turn)))
            right.append((x - half * math.sin(turn), y + half * math.cos(turn)))
    return trace([*left, course[-1], *reversed(right)], closed=True)


def draw_arrow(chart: Chart, board: Board, arrow: Arrow) -> str:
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
