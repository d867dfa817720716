"""Renders everything on the map that never changes."""

from collections.abc import Iterator

import shapely

from campaigner.atlas import ornament, relief, svg
from campaigner.atlas.chart import XY, Chart, Spot
from campaigner.atlas.geometry import outline, polygons, union, xy
from campaigner.atlas.ground import Ground
from campaigner.atlas.layout import Layout, lay_out
from campaigner.atlas.survey import Survey
from campaigner.atlas.svg import BROWN_INK, INK, PAPER, SEA_INK, STROKES, path, use
from campaigner.atlas.ways import Ways, notes, ways

# Each ripple is a dark stroke of the shore with a slightly narrower pale one on top.
RIPPLES = {40: "#9dbec4", 38: "#afcccf", 23: "#97b9c0", 21: "#b9d3d3", 10: "#92b4bc", 8.2: "#c8ddd8"}
DOTTED = f'stroke="{INK}" stroke-opacity=".8" stroke-width="1.2" stroke-dasharray="4.5 2.5"'


def _below(survey: Survey, rose: XY | None) -> str:
    ground = survey.ground
    # Ripples round a rock would look like a bubble.
    shores = "".join(outline(shore, 1) for shore in polygons(ground.padded_land) if shore.area > 110)
    ripples = (f'<use href="#m-shores" stroke="{ink}" stroke-width="{px}"/>' for px, ink in RIPPLES.items())
    # Between cities, the land is the board itself.
    wilds = "#e2d4af" if survey.places.style == "roads" else svg.OUT_OF_PLAY
    return (
        f'<defs><path id="m-shores" d="{shores}"/><path id="m-land" d="{outline(ground.land)}"/></defs>'
        f'<rect width="{ground.window[2]:g}" height="{ground.window[3]:g}" fill="{svg.SEA}"/>'
        f'{"".join(ripples)}<use href="#m-shores" fill="{svg.SHALLOWS}"/>'
        f'{ornament.rhumbs(rose, ground) if rose else ""}<use href="#m-land" fill="{wilds}"/>'
    )


def _wash(survey: Survey) -> Iterator[str]:
    """Pales the middle of each province, which leaves a band of full colour as a colourist's brush would."""
    bodies = [land.body.simplify(1) for land in survey.lands.values() if land.shape != "city"]
    for depth in (3.5, 8):
        insets = (part for body in bodies for part in polygons(body.buffer(-depth, quad_segs=2).simplify(1)))
        data = "".join(outline(part, 1) for part in insets if part.area > 30)
        yield path(data, f'fill="{PAPER}" fill-opacity=".18"')


def _geography(survey: Survey, terrain: str, borders: str) -> str:
    ground = survey.ground
    lands = survey.lands.values()
    areas = union(land.body for land in lands if land.shape == "area")
    marches = areas.boundary.difference(ground.water.buffer(0.1, quad_segs=1)) if areas else areas
    drawn = (
        relief.fresh_water(ground)
        + terrain
        + ornament.graticule(ground)
        + path(borders, DOTTED)
        + path(outline(shapely.line_merge(marches)), f'stroke="{BROWN_INK}" stroke-width="1.3"')
        + '<use href="#m-land" stroke="#45463c" stroke-width=".9"/>'
    )
    covered = union(land.body for land in lands if land.shape != "area")
    if covered:
        around = outline(shapely.box(*ground.window).difference(covered))
        clip = f'<clipPath id="m-around"><path d="{around}"/></clipPath>'
        return f'{clip}<g clip-path="url(#m-around)">{drawn}</g>'
    return drawn


def _tokens(survey: Survey) -> Iterator[str]:
    for land in survey.lands.values():
        if land.token:
            yield path(outline(land.token), f'stroke="{INK}" stroke-width="{1 if land.roundel else 2}"')
        if land.shape != "area":
            yield path(outline(land.body.buffer(-3.5)), f'stroke="{INK}" stroke-width=".7"')
        if land.shape == "city":
            yield path(outline(shapely.Point(land.centre).buffer(4, quad_segs=4)), f'fill="{INK}"')


def _signs(drawn: Ways) -> Iterator[str]:
    for sign, figures in drawn.items():
        data = "".join(map(outline, figures))
        casing = {"road": 5.6, "strait": 6, "barrier": 7}.get(sign)
        if casing:
            yield path(data, f'stroke="{PAPER}" stroke-width="{casing}" stroke-opacity=".8"')
        yield path(data, STROKES[sign])
    ends = shapely.get_coordinates([line.boundary for line in drawn.get("route", ())])
    yield from (use("port", x, y) for x, y in ends)


def _lettering(layout: Layout, ground: Ground) -> Iterator[str]:
    for label in layout.captions:
        ashore = label.footprint.intersection(ground.land).area > label.footprint.area / 2
        yield f'<g fill="{BROWN_INK if ashore else SEA_INK}" fill-opacity=".85">{label.svg()}</g>'
    # The halo is a second printing, since CairoSVG knows nothing of paint-order.
    yield f'<defs><g id="m-names">{"".join(label.svg() for label in layout.names.values())}</g></defs>'
    yield f'<use href="#m-names" stroke="{PAPER}" stroke-width="64" stroke-opacity=".5"/>'
    yield f'<use href="#m-names" fill="{INK}"/>'


def _spots(survey: Survey, layout: Layout) -> Iterator[tuple[str, Spot]]:
    """In painting order: seas, then provinces, then the cities and boxes that stand on them."""
    for key, water in survey.seas.items():
        yield key, Spot(outline(water.simplify(1.5), 1), layout.moorings[key], layout.slots[key])
    for key, land in sorted(survey.lands.items(), key=lambda item: item[1].shape != "area"):
        yield key, Spot(outline(land.figure), land.centre, layout.slots[key], layout.shields[key])


def draw_background(survey: Survey) -> Chart:
    places = survey.places
    ground = survey.ground
    routes = {" ".join(pair): survey.router.route(*pair) for pair in sorted(survey.links.routes)}
    drawn = ways(survey, routes.values())
    layout = lay_out(survey, drawn)
    lettered = union(label.footprint for label in layout.names.values())
    frontiers = {
        pair: outline(line.difference(lettered))
        for pair, line in survey.edges.items()
        if pair in survey.links.borders
    }
    above = (
        *_wash(survey),
        _geography(survey, layout.terrain, "".join(frontiers.values())),
        *_tokens(survey),
        *_signs(drawn),
        *_lettering(layout, ground),
        ornament.rose(layout.rose, ground) if layout.rose else "",
        ornament.border(ground),
        ornament.cartouche(places, ground, survey.cartouche) if places.title else "",
    )
    courses = {key: shapely.LineString(course).simplify(0.3).coords for key, course in routes.items()}
    return Chart(
        title=places.title,
        width=int(ground.window[2]),
        height=int(ground.window[3]),
        below=_below(survey, layout.rose),
        above="".join(above),
        spots=dict(_spots(survey, layout)),
        frontiers=tuple((*pair, data) for pair, data in frontiers.items() if data),
        routes={key: tuple(map(xy, course)) for key, course in courses.items()},
        signs=tuple(drawn),
        notes=(*survey.notes, *notes(survey)),
        picture=survey.picture,
    )
