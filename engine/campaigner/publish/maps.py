"""The map as pages use it: whole and alive, or as a window on a file that is sent once."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup

from campaigner import atlas
from campaigner.atlas.drawing.key import lines, pieces
from campaigner.atlas.drawing.marks import holders
from campaigner.atlas.drawing.pieces import kind_of
from campaigner.atlas.pixels.raster import Stills
from campaigner.atlas.style.themes import THEMES
from campaigner.core.board import Board, Faction
from campaigner.core.data import digest
from campaigner.core.view import View
from campaigner.core.words import slug
from campaigner.publish import addresses
from campaigner.publish.cache import keep_if_possible, recall
from campaigner.publish.folder import own_file
from campaigner.publish.renderer import Renderer
from campaigner.version import __version__

PNG_WIDTH = 1800
BY_HAND = "Or press “Save as picture” under the map, and put the file at site/map.png."


@dataclass(frozen=True)
class PageMap:
    """What the `atlas` macro shows. A page can hold only one."""

    svg: Markup
    width: int
    height: int
    factions: list[Faction]
    signs: list[tuple[Markup, str]]
    """The key: a sample centred on the origin, and what it means."""
    terrains: list[tuple[Markup, str]]
    inks: str
    """CSS of the map's theme."""


@dataclass(frozen=True)
class Window:
    """A part of the map, for the `locator` macro."""

    box: str
    width: int
    height: int
    outlines: list[str]
    inks: str
    picture: tuple[str, tuple[float, ...]] | None
    """The address and the box of the umpire's picture, which goes under the sheet."""


@lru_cache(maxsize=1)
def picture_address(webp: bytes) -> str:
    """Named by its content, so that a browser never lays a new map over the last picture."""
    return f"maps/picture-{hashlib.sha256(webp).hexdigest()[:12]}.webp"


def _linked(chart: atlas.Chart, root: str) -> str | None:
    return root + picture_address(chart.picture.webp) if chart.picture else None


def page_map(renderer: Renderer, glyphs: Iterable[tuple[str, str]] = (), root: str = "") -> PageMap:
    """The present position, with each place linked to its page. The key also explains `glyphs`."""
    chart = renderer.chart
    record = renderer.record
    links = {id: root + addresses.place(id) for id in chart.spots}
    badges = {id: root + badge.address for id, badge in renderer.badges.items()}
    svg = atlas.draw(
        chart,
        record.board,
        record.view,
        links=links,
        legend=False,
        badges=badges,
        picture=_linked(chart, root),
    )
    theme = THEMES[chart.theme]
    explained = {*glyphs, *((marker.glyph, kind_of(marker)) for marker in record.view.markers)}
    signs = [*pieces(theme, explained), *lines(chart)]
    present = {*holders(record.board, record.view).values(), *(m.faction for m in record.view.markers)}
    factions = [faction for faction in record.board.factions if faction.id in present]
    samples = [(Markup(sample), text) for sample, text in signs]
    terrains = [(Markup(sample), text) for sample, text in chart.terrains]
    return PageMap(Markup(svg), chart.width, chart.height, factions, samples, terrains, theme.css)


def window(chart: atlas.Chart, places: Iterable[str], outlined: bool = True) -> Window | None:
    spots = [chart.spots[id] for id in places if id in chart.spots]
    if not spots:
        return None
    across, down = zip(*(spot.centre for spot in spots), strict=True)
    width = min(chart.width, max(max(across) - min(across) + 560, (max(down) - min(down) + 300) * 1.5))
    height = min(chart.height, width / 1.5)
    left = min(max(0, (min(across) + max(across) - width) / 2), chart.width - width)
    top = min(max(0, (min(down) + max(down) - height) / 2), chart.height - height)
    outlines = [spot.outline for spot in spots if outlined]
    box = f"{left:.0f} {top:.0f} {width:.0f} {height:.0f}"
    picture = (picture_address(chart.picture.webp), chart.picture.box) if chart.picture else None
    return Window(box, chart.width, chart.height, outlines, THEMES[chart.theme].css, picture)


def layers(renderer: Renderer) -> list[dict[str, object]]:
    board = renderer.record.board
    view = renderer.record.view
    return [
        {
            "layer": layer,
            "fills": atlas.fills(board, view, key, chart=renderer.chart),
            "address": f"maps/layer-{slug(key)}.svg",
        }
        for key, layer in view.layers.items()
    ]


def present(chart: atlas.Chart, board: Board, view: View, badges: Mapping[str, str]) -> str:
    """The desk takes this one into its own page, and its folder is as deep as this one's."""
    return atlas.draw(chart, board, view, legend=False, badges=badges, picture=_linked(chart, "../"))


def publish(renderer: Renderer) -> bool:
    """Writes the map's files, and says whether there is a PNG among them."""
    chart = renderer.chart
    board = renderer.record.board
    view = renderer.record.view
    # An SVG that is shown as a picture may load no other file.
    badges = {id: badge.inline for id, badge in renderer.badges.items()}
    whole = atlas.draw(chart, board, view, badges=badges)
    renderer.write("map.svg", whole)
    renderer.write("maps/present.svg", present(chart, board, view, badges))
    renderer.write("maps/blank.svg", atlas.base(chart, board, legend=False, picture=""))
    if chart.picture:
        renderer.write(picture_address(chart.picture.webp), chart.picture.webp)
        renderer.write(
            "maps/tints.svg", atlas.draw(chart, board, view, legend=False, badges=badges, picture="")
        )
    for key in view.layers:
        renderer.write(
            f"maps/layer-{slug(key)}.svg", atlas.draw(chart, board, view, layer=key, badges=badges)
        )
    unchanged = renderer.earlier("map.png") if renderer.earlier("map.svg") == whole.encode() else None
    try:
        renderer.write("map.png", unchanged or _png(renderer, whole))
    except atlas.NoCairo as error:
        if own_file(renderer.record.root, "site/map.png"):
            return True
        renderer.notes.append(f"The site has no map.png. {error} {BY_HAND}")
        return False
    return True


def _png(renderer: Renderer, svg: str) -> bytes:
    """What lies under and over the provinces' colours is drawn once, and kept in the user's cache."""
    chart = renderer.chart
    width = min(PNG_WIDTH, chart.width)
    name = f"map-{renderer.record.ruleset.id}"
    key = digest([__version__, width, chart.width, chart.theme, chart.below, chart.above])
    kept = recall(name, key) or {}
    parts = {"below": chart.below, "above": chart.above}
    stills = Stills({part: markup for part, markup in parts.items() if markup}, dict(kept))
    drawn = atlas.png(svg, width, stills)
    if stills.pixels != kept:
        keep_if_possible(name, key, stills.pixels)
    return drawn
