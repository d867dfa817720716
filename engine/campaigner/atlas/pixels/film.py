"""A map whose colours change from scene to scene, as a GIF, which any group chat plays.

Cairo draws each layer, shield and word once. Pillow puts the frames together from them.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from heapq import nlargest
from io import BytesIO
from typing import NamedTuple, cast

from PIL import Image, ImageChops, ImageFilter

from campaigner.atlas.chart import Chart
from campaigner.atlas.drawing.document import TINT, backdrop, fills, shared_parts
from campaigner.atlas.drawing.marks import holders
from campaigner.atlas.pixels.raster import rasterised
from campaigner.atlas.style.colours import tones
from campaigner.atlas.style.lettering import Style, self_contained
from campaigner.atlas.style.svg import escape
from campaigner.atlas.style.themes import THEMES
from campaigner.core.board import Board
from campaigner.core.view import View

AREA = 1000 * 620
"""Of the map, in pixels. A chat shrinks anything larger."""
NARROWEST = 560
HEADING = 50
ROW = 34
COLUMN = 230
MARGIN = 18
MOST_IN_THE_KEY = 16
BROAD_TINTS = 40
FIRST_MS = 1500
LAST_MS = 4000
WHOLE_MS = 20_000
"""About how long the scenes between those two take, within the next limits."""
QUICKEST_MS = 250
SLOWEST_MS = 900


class Scene(NamedTuple):
    caption: str
    view: View
    """Only its provinces are drawn."""
    figures: Mapping[str, str]
    """What the key says of each faction in it."""


def animate(
    chart: Chart, board: Board, title: str, scenes: Sequence[Scene], badges: Mapping[str, str], comment: bytes
) -> bytes:
    """Raises NoCairo."""
    maker = _Frames(chart, board, title, list(scenes[-1].figures)[:MOST_IN_THE_KEY], badges)
    frames = [maker.frame(scene) for scene in scenes]
    # With one palette and no dither, what stands still is the same in each frame, and is stored once.
    palette = _palette(frames, [board.faction[id].colour for id in maker.keyed])
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    each = min(max(round(WHOLE_MS / len(frames), -1), QUICKEST_MS), SLOWEST_MS)
    durations = [FIRST_MS, *[each] * (len(rest) - 1), LAST_MS] if rest else LAST_MS
    out = BytesIO()
    first.save(out, "GIF", save_all=True, append_images=rest, duration=durations, loop=0, comment=comment)
    return out.getvalue()


def _palette(frames: Sequence[Image.Image], colours: Sequence[str]) -> Image.Image:
    """The key's colours and the broadest tints as they are, and the rest shared between area and variety."""
    width, height = frames[0].size
    sample = Image.new("RGB", (width, height * 3))
    for row, nth in enumerate((0, len(frames) // 2, -1)):
        sample.paste(frames[nth], (0, row * height))
    sample = sample.resize((width // 2, height * 3 // 2), Image.Resampling.NEAREST)
    counted = cast("list[tuple[int, tuple[int, ...]]]", sample.getcolors(sample.width * sample.height))
    exact = [*map(tones, colours), *(colour for _, colour in nlargest(BROAD_TINTS, counted))]
    entries = [tone for colour in exact for tone in colour]
    share = (255 - len(exact)) // 2  # one entry is left to stand for "as before"
    for method in (Image.Quantize.MEDIANCUT, Image.Quantize.FASTOCTREE):
        entries += (sample.quantize(share, method).getpalette() or [])[: 3 * share]
    palette = Image.new("P", (1, 1))
    palette.putpalette(entries)
    return palette


class _Frames:
    """Keeps the painted ground from one scene to the next, and paints only the provinces that changed."""

    def __init__(
        self, chart: Chart, board: Board, title: str, keyed: Sequence[str], badges: Mapping[str, str]
    ) -> None:
        self.chart = chart
        self.board = board
        self.keyed = keyed
        self.theme = THEMES[chart.theme]
        self.scale = max(math.sqrt(AREA / (chart.width * chart.height)), NARROWEST / chart.width)
        self.size = round(chart.width * self.scale), round(chart.height * self.scale)
        self.columns = self.size[0] // COLUMN
        self._parts = shared_parts(chart, board, badges)
        below = self._layer(f"<defs>{self._parts}</defs>{backdrop(chart, None)}{chart.below}")
        self._bare = below.convert("RGB")
        # The coast is inked above the provinces, from an outline that is defined below them.
        self._above = self._layer(f"<defs>{self._parts}{chart.below}</defs>{chart.above}")
        self._ground = self._bare.copy()
        self._colours: dict[str, str] = {}
        self._words = cache(self._draw_words)
        self._shields = self._draw_shields(max(self.scale, 0.62))
        self._sheet = self._draw_sheet(title)

    def frame(self, scene: Scene) -> Image.Image:
        changed = self._repaint(fills(self.board, scene.view, chart=self.chart))
        picture = self._ground.copy()
        picture.paste(self._above, mask=self._above)
        if changed:
            picture.paste(self.theme.accent, mask=_edge(changed))
        for id, holder in holders(self.board, scene.view).items():
            at = self.chart.spots[id].shield
            if at:
                _stamp(picture, self._shields[holder], at[0] * self.scale, at[1] * self.scale, 0.5)
        sheet = self._sheet.copy()
        sheet.paste(picture, (0, HEADING))
        caption = self._words(scene.caption, 23, self.theme.accent, self.size[0] * 0.5 - MARGIN)
        _stamp(sheet, caption, self.size[0] - MARGIN, HEADING / 2, 1)
        for nth, id in enumerate(self.keyed):
            x, y = self._cell(nth)
            figure = self._words(scene.figures.get(id, ""), 19, self.theme.accent, 52)
            _stamp(sheet, figure, x + self.size[0] / self.columns - 2 * MARGIN, y, 1)
        return sheet

    def _repaint(self, colours: dict[str, str]) -> Image.Image | None:
        """Gives a mask of what changed since the last scene."""
        fresh = defaultdict(list)
        for id, colour in colours.items():
            if colour != self._colours.get(id):
                fresh[colour].append(id)
        changed = Image.new("L", self.size)
        for colour, ids in fresh.items():
            mask = self._mask(ids)
            paint = self._bare
            if colour != "transparent":
                tint = Image.new("RGB", self.size, colour)
                paint = Image.blend(paint, tint, TINT if self.chart.picture else 1)
            self._ground.paste(paint, mask=mask)
            changed = ImageChops.add(changed, mask)
        is_first = not self._colours
        self._colours = colours
        return None if is_first or not fresh else changed

    def _mask(self, ids: Iterable[str]) -> Image.Image:
        paths = "".join(f'<path d="{self.chart.spots[id].outline}"/>' for id in ids)
        return self._layer(f'<g fill="#000">{paths}</g>').getchannel("A")

    def _layer(self, markup: str) -> Image.Image:
        return _drawn(f'<g transform="scale({self.scale})">{markup}</g>', *self.size)

    def _draw_shields(self, scale: float) -> dict[str, Image.Image]:
        side = math.ceil(40 * scale)
        ids = list(self.board.faction)
        uses = "".join(
            f'<use href="#m-shield-{escape(id)}" '
            f'transform="translate({side * (nth + 0.5)} {side / 2}) scale({scale})"/>'
            for nth, id in enumerate(ids)
        )
        strip = _drawn(f"<defs>{self._parts}</defs>{uses}", side * len(ids), side)
        return {id: strip.crop((side * nth, 0, side * (nth + 1), side)) for nth, id in enumerate(ids)}

    def _draw_words(self, text: str, size: int, colour: str, room: float) -> Image.Image:
        style = self.theme.set(Style(size)).fitted(text, room)
        written = self_contained(style.write(text, 2, size, align=0), self.theme.font)
        return _drawn(f'<g fill="{colour}">{written}</g>', math.ceil(style.width(text)) + 4, 2 * size)

    def _draw_sheet(self, title: str) -> Image.Image:
        """The heading and the key, but for what changes in them."""
        width, height = self.size
        rows = math.ceil(len(self.keyed) / self.columns)
        sheet = Image.new("RGB", (width, HEADING + height + ROW * rows + MARGIN), self.theme.paper)
        heading = self._words(title, 27, self.theme.ink, width * 0.5 - 2 * MARGIN)
        _stamp(sheet, heading, MARGIN, HEADING / 2, 0)
        for nth, id in enumerate(self.keyed):
            x, y = self._cell(nth)
            faction = self.board.faction[id]
            sheet.paste(faction.colour, (round(x), round(y - 14), round(x + 34), round(y + 14)))
            _stamp(sheet, self._shields[id], x + 17, y, 0.5)
            name = self._words(faction.name, 19, self.theme.ink, width / self.columns - 125)
            _stamp(sheet, name, x + 40, y, 0)
        return sheet

    def _cell(self, nth: int) -> tuple[float, float]:
        row, column = divmod(nth, self.columns)
        x = MARGIN + column * self.size[0] / self.columns
        y = HEADING + self.size[1] + MARGIN / 2 + ROW * (row + 0.5)
        return x, y


def _drawn(markup: str, width: int, height: int) -> Image.Image:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'fill="none" stroke-linejoin="round">{markup}</svg>'
    )
    return rasterised(svg)


def _stamp(onto: Image.Image, picture: Image.Image, x: float, y: float, align: float) -> None:
    onto.paste(picture, (round(x - picture.width * align), round(y - picture.height / 2)), picture)


def _edge(mask: Image.Image) -> Image.Image:
    """A line along a mask's rim, where a blur leaves it neither in nor out."""
    return mask.filter(ImageFilter.BoxBlur(2)).point(lambda tone: 255 * (40 < tone < 215))
