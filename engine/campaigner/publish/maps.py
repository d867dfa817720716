"""The map as pages use it: whole and alive, or as a window on a file that is sent once."""

from collections.abc import Iterable
from dataclasses import dataclass

from markupsafe import Markup

from campaigner import atlas
from campaigner.atlas.key import GLYPHS, SIGNS
from campaigner.atlas.marks import holders, piece
from campaigner.atlas.svg import STROKES
from campaigner.core.board import Faction
from campaigner.core.words import slug
from campaigner.publish import addresses
from campaigner.publish.renderer import Renderer

PNG_WIDTH = 1800


@dataclass(frozen=True)
class PageMap:
    """What the `atlas` macro shows. A page can hold only one."""

    svg: Markup
    width: int
    height: int
    factions: list[Faction]
    signs: list[tuple[Markup, str]]
    """The key: a sample centred on the origin, and what it means."""


@dataclass(frozen=True)
class Window:
    """A part of the map, for the `locator` macro."""

    box: str
    width: int
    height: int
    outlines: list[str]


def page_map(renderer: Renderer, glyphs: Iterable[str] = (), root: str = "") -> PageMap:
    """The present position, with each place linked to its page. The key also explains `glyphs`."""
    chart = renderer.chart
    record = renderer.record
    links = {id: root + addresses.place(id) for id in chart.spots}
    svg = atlas.draw(chart, record.board, record.view, links=links, legend=False)
    explained = sorted({*glyphs, *(marker.glyph for marker in record.view.markers)})
    signs = [(piece(glyph, None), GLYPHS.get(glyph, glyph.capitalize())) for glyph in explained]
    signs += [(f'<path d="M-16 0h32" {STROKES[sign]}/>', SIGNS[sign]) for sign in chart.signs]
    present = {*holders(record.board, record.view).values(), *(m.faction for m in record.view.markers)}
    factions = [faction for faction in record.board.factions if faction.id in present]
    samples = [(Markup(sample), text) for sample, text in signs]
    return PageMap(Markup(svg), chart.width, chart.height, factions, samples)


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
    return Window(f"{left:.0f} {top:.0f} {width:.0f} {height:.0f}", chart.width, chart.height, outlines)


def layers(renderer: Renderer) -> list[dict[str, object]]:
    board = renderer.record.board
    view = renderer.record.view
    return [
        {"layer": layer, "fills": atlas.fills(board, view, key), "address": f"maps/layer-{slug(key)}.svg"}
        for key, layer in view.layers.items()
    ]


def publish(renderer: Renderer) -> bool:
    """Writes the map's files, and says whether there is a PNG among them."""
    chart = renderer.chart
    board = renderer.record.board
    view = renderer.record.view
    whole = atlas.draw(chart, board, view)
    renderer.write("map.svg", whole)
    renderer.write("maps/present.svg", atlas.draw(chart, board, view, legend=False))
    renderer.write("maps/blank.svg", atlas.base(chart, board, legend=False))
    for key in view.layers:
        renderer.write(f"maps/layer-{slug(key)}.svg", atlas.draw(chart, board, view, layer=key))
    # Drawing it takes longer than all the pages of a short campaign.
    unchanged = renderer.earlier("map.png") if renderer.earlier("map.svg") == whole.encode() else None
    try:
        renderer.write("map.png", unchanged or atlas.png(whole, width=min(PNG_WIDTH, chart.width)))
    except atlas.NoCairo as error:
        renderer.notes.append(f"The site has no map.png. {error}")
        return False
    return True
