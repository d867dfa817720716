"""Puts the chart together: what lies under the provinces' colours, and what lies over them."""

import math
from collections.abc import Iterator
from dataclasses import replace

import shapely

from campaigner.atlas.background import ornament, staff
from campaigner.atlas.background.decor import DECOR
from campaigner.atlas.background.tiles import Tiles
from campaigner.atlas.chart import XY, Chart, Spot
from campaigner.atlas.geometry import earth
from campaigner.atlas.geometry.figures import cleared, inland, outline, polygons, union, xy
from campaigner.atlas.geometry.graph import Link
from campaigner.atlas.geometry.labels import Label
from campaigner.atlas.layout import Layout, general, grid, network
from campaigner.atlas.style.svg import path, use
from campaigner.atlas.style.themes import PARCHMENT, THEMES, Theme
from campaigner.atlas.surveying.ground import Ground
from campaigner.atlas.surveying.notes import notes
from campaigner.atlas.surveying.survey import Survey
from campaigner.atlas.surveying.ways import Ways, ways


def _below(theme: Theme, survey: Survey, rose: XY | None) -> str:
    ground = survey.ground
    if survey.is_bare:
        sheet = f"M0 0H{ground.window[2]:g}V{ground.window[3]:g}H0z"
        # By night the ground is the sky; and the rays of a compass rose suit blank parchment.
        scenery = DECOR[theme.name].sea(ground, rose) if theme.night or theme is PARCHMENT else ""
        paint = theme.sea if theme.night else theme.board
        return f'<defs><path id="m-land" d="{sheet}"/></defs><use href="#m-land" fill="{paint}"/>{scenery}'
    # Ripples round a rock would look like a bubble.
    shores = "".join(outline(shore, 1) for shore in polygons(ground.padded_land) if shore.area > 110)
    ripples = (
        f'<use href="#m-shores" stroke="{ink}" stroke-width="{px}"/>' for px, ink in theme.ripples.items()
    )
    # Between cities, the land is the board itself.
    wilds = theme.board if survey.places.style == "roads" else theme.wilds
    return (
        f'<defs><path id="m-shores" d="{shores}"/><path id="m-land" d="{outline(ground.land)}"/></defs>'
        f'<rect width="{ground.window[2]:g}" height="{ground.window[3]:g}" fill="{theme.sea}"/>'
        f'{"".join(ripples)}<use href="#m-shores" fill="{theme.shallows}"/>'
        f'{DECOR[theme.name].sea(ground, rose)}<use href="#m-land" fill="{wilds}"/>'
    )


def _wash(theme: Theme, survey: Survey) -> Iterator[str]:
    """Pales the middle of each province, which leaves a band of full colour as a colourist's brush would."""
    parts = (part for land in survey.lands.values() if land.shape != "city" for part in polygons(land.body))
    bodies = shapely.simplify([part for part in parts if part.area > 30], 1)
    for depth, opacity in theme.wash.items():
        insets = shapely.get_parts(shapely.simplify(shapely.buffer(bodies, -depth, quad_segs=2), 1))
        data = outline(shapely.MultiPolygon(list(insets[shapely.area(insets) > 30])), 1)
        yield path(data, f'fill="{theme.paper}" fill-opacity="{opacity:g}"')


def _fresh_water(theme: Theme, ground: Ground) -> str:
    """The larger the scale, the smaller the rivers shown."""
    last_rank = 8.5 + 1.5 * math.log2(ground.plane.scale)
    rivers = [found.figure for found in earth.features("rivers", ground.plane, ground.window, last_rank)]
    courses = shapely.GeometryCollection(rivers).intersection(ground.land).simplify(0.8)
    lakes = union(
        lake.simplify(0.5)
        for found in earth.features("lakes", ground.plane, ground.window)
        for lake in polygons(found.figure)
        if lake.area > 25
    )
    drawn = path(outline(courses, 2), f'stroke="{theme.river}" stroke-opacity=".7"')
    return drawn + path(outline(lakes, 2), f'fill="{theme.sea}" stroke="{theme.sea_ink}" stroke-width=".6"')


def _geography(theme: Theme, survey: Survey, texture: str, borders: str) -> str:
    ground = survey.ground
    lands = survey.lands.values()
    limits = inland(union(land.body for land in lands if land.shape == "area"), ground.water)
    drawn = (
        texture
        + ornament.graticule(theme, ground)
        + "".join(path(borders, stroke) for stroke in theme.borders)
        + path(outline(limits), f'stroke="{theme.faint}" stroke-width="1.3"')
        + f'<use href="#m-land" {theme.coast}/>'
    )
    covered = union(land.body for land in lands if land.shape != "area")
    if covered:
        around = outline(shapely.box(*ground.window).difference(covered))
        clip = f'<clipPath id="m-around"><path d="{around}"/></clipPath>'
        return f'{clip}<g clip-path="url(#m-around)">{drawn}</g>'
    return drawn


def _over_picture(theme: Theme, borders: str) -> str:
    """The picture has its own coasts and relief, so only the borders are drawn, dark on light."""
    casing = path(borders, f'stroke="{theme.light}" stroke-width="5" stroke-opacity=".6"')
    return casing + path(borders, f'stroke="{theme.dark}" stroke-width="1.8" stroke-dasharray="7 4"')


def _tokens(theme: Theme, survey: Survey) -> Iterator[str]:
    for land in survey.lands.values():
        if land.token:
            yield path(outline(land.token), f'stroke="{theme.ink}" stroke-width="{1 if land.roundel else 2}"')
        if land.shape != "area":
            yield path(outline(land.body.buffer(-3.5)), f'stroke="{theme.ink}" stroke-width=".7"')
        if land.shape == "city":
            yield path(outline(shapely.Point(land.centre).buffer(4, quad_segs=4)), f'fill="{theme.ink}"')


def _signs(theme: Theme, drawn: Ways, *, on_picture: bool) -> Iterator[str]:
    for sign, figures in drawn.items():
        data = "".join(map(outline, figures))
        if sign in theme.casings:
            yield path(data, theme.casings[sign])
        if on_picture and sign in ("route", "limit"):
            yield path(data, f'stroke="{theme.paper}" stroke-width="4.4" stroke-opacity=".6"')
        yield path(data, theme.strokes[sign])
    ends = shapely.get_coordinates([line.boundary for line in drawn.get("route", ())])
    yield from (use("port", x, y) for x, y in ends)


def _in_theme(theme: Theme, label: Label) -> Label:
    """In the theme's lettering, and no wider than the room that was found for it."""
    if theme is PARCHMENT:
        return label
    room = max(map(label.style.width, label.lines)) + 4
    lines = tuple(line.upper() for line in label.lines) if theme.capitals else label.lines
    style = theme.set(label.style)
    return label._replace(lines=lines, style=style.fitted(max(lines, key=style.width), room))


def _lettering(theme: Theme, layout: Layout, ground: Ground) -> Iterator[str]:
    for label in layout.captions:
        ashore = label.footprint.intersection(ground.land).area > label.footprint.area / 2
        ink = theme.faint if ashore else theme.sea_ink
        written = _in_theme(theme, label).svg()
        if ashore and theme.name == "city":  # the streets would break it up
            yield f"<g {theme.halo}>{written}</g>"
        yield f'<g fill="{ink}" fill-opacity=".85">{written}</g>'
    # The halo is a second printing, since CairoSVG knows nothing of paint-order.
    names = "".join(_in_theme(theme, label).svg() for label in layout.names.values())
    yield f'<defs><g id="m-names">{names}</g></defs>'
    yield f'<use href="#m-names" {theme.halo}/>'
    yield f'<use href="#m-names" fill="{theme.ink}"/>'


def _references(theme: Theme, survey: Survey) -> str:
    """What the margin says of where things are."""
    if theme.name == "staff" and not (survey.ground.plane.globe or survey.picture):
        return staff.grid_numbers(survey.ground)
    return ornament.degrees(theme, survey.ground)


def _spots(survey: Survey, layout: Layout) -> Iterator[tuple[str, Spot]]:
    """In painting order: seas, then provinces, then the cities and boxes that stand on them."""
    for key, water in survey.seas.items():
        yield key, Spot(outline(water.simplify(1.5), 1), layout.sea_centres[key], layout.slots[key])
    for key, land in sorted(survey.lands.items(), key=lambda item: item[1].shape != "area"):
        yield key, Spot(outline(land.figure), land.centre, layout.slots[key], layout.shields[key])


def _layout(survey: Survey, drawn: Ways) -> Layout:
    if survey.cells:
        return grid.lay_out(survey)
    layout = network.lay_out(survey, drawn) if network.suits(survey) else general.lay_out(survey, drawn)
    if survey.picture:
        return replace(layout, rose=None, names=layout.names if survey.places.lettered else {})
    return layout


def _frontiers(survey: Survey, layout: Layout) -> dict[Link, str]:
    """Path data for each border, broken where a name lies on it."""
    crossable = {pair: line for pair, line in survey.edges.items() if pair in survey.links.borders}
    unlettered = cleared(crossable.values(), (label.footprint for label in layout.names.values()))
    return dict(zip(crossable, map(outline, unlettered), strict=True))


def _country(theme: Theme, survey: Survey, layout: Layout, tiles: Tiles | None, borders: str) -> str:
    if survey.picture:
        return _over_picture(theme, borders)
    if tiles:
        return tiles.surround() + _geography(theme, survey, tiles.ground(), borders)
    texture = DECOR[theme.name].land(survey) + _fresh_water(theme, survey.ground) + layout.terrain
    return "".join(_wash(theme, survey)) + _geography(theme, survey, texture, borders)


def _surround(theme: Theme, survey: Survey, rose: XY | None, tiles: Tiles | None) -> Iterator[str]:
    """The compass, the margin and the title."""
    decor = DECOR[theme.name]
    ground = survey.ground
    if rose:
        yield decor.rose(rose, ground)
    yield ornament.margin(theme, ground)
    yield decor.frame(ground)
    yield tiles.references() if tiles else _references(theme, survey)
    if survey.places.title and survey.places.lettered:
        yield decor.cartouche(survey.places, ground, survey.cartouche)


def draw_background(survey: Survey) -> Chart:
    places = survey.places
    ground = survey.ground
    theme = THEMES[places.theme]
    routes = {" ".join(pair): survey.router.route(*pair) for pair in sorted(survey.links.routes)}
    drawn = ways(survey, routes.values())
    layout = _layout(survey, drawn)
    frontiers = _frontiers(survey, layout)
    tiles = Tiles(theme, survey, layout) if survey.cells else None
    above = (
        _country(theme, survey, layout, tiles, "".join(frontiers.values())),
        *_tokens(theme, survey),
        *_signs(theme, drawn, on_picture=bool(survey.picture)),
        *_lettering(theme, layout, ground),
        *_surround(theme, survey, layout.rose, tiles),
    )
    courses = {key: shapely.LineString(course).simplify(0.3).coords for key, course in routes.items()}
    return Chart(
        title=places.title,
        width=int(ground.window[2]),
        height=int(ground.window[3]),
        below="" if survey.picture else _below(theme, survey, layout.rose),
        above="".join(above),
        spots=dict(_spots(survey, layout)),
        frontiers=tuple((*pair, data) for pair, data in frontiers.items() if data),
        routes={key: tuple(map(xy, course)) for key, course in courses.items()},
        signs=tuple(drawn),
        theme=theme.name,
        terrains=tuple(tiles.key()) if tiles else (),
        notes=notes(survey),
        picture=survey.picture,
    )
