"""Lays out the sheet and renders everything on it that never changes."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.ops import nearest_points

from campaigner.atlas import labels, ornament, relief, svg
from campaigner.atlas.chart import XY, Chart, Sign, Spot
from campaigner.atlas.checks import Index
from campaigner.atlas.courses import Pilot
from campaigner.atlas.geometry import Figure, Points, outline, polygons, union, xy
from campaigner.atlas.ground import Ground
from campaigner.atlas.labels import Label
from campaigner.atlas.links import Links
from campaigner.atlas.partition import Link, link, touching
from campaigner.atlas.places import Places
from campaigner.atlas.provinces import Territory
from campaigner.atlas.sheet import Plot, Sheet, lattice
from campaigner.atlas.svg import BROWN_INK, INK, PAPER, SEA_INK, STROKES, path, use


@dataclass(frozen=True)
class Survey:
    """Everything known about the map before any of it is drawn."""

    places: Places
    ground: Ground
    lands: dict[str, Territory]
    seas: dict[str, Figure]
    edges: dict[Link, Figure]
    links: Links
    pilot: Pilot
    cartouche: XY


def _straits(survey: Survey) -> dict[Link, Figure]:
    """A short bar from shore to shore."""
    index, bars = Index("province", survey.places.provinces), {}
    for strait in survey.places.straits:
        pair = link(*(index[name] for name in strait.between))
        one, other = (survey.lands[key].body for key in pair)
        if strait.at:
            at = shapely.Point(survey.ground.plane.pixel(strait.at))
            one, other = (body.intersection(at.buffer(body.distance(at) + 5)) for body in (one, other))
        start, end = shapely.get_coordinates(nearest_points(one, other))
        step = shapely.get_coordinates(other.centroid)[0] - shapely.get_coordinates(one.centroid)[0]
        step = end - start if np.hypot(*end - start) > 2 else step
        overlap = 4.5 * step / (np.hypot(*step) or 1)
        bars[pair] = shapely.LineString([start - overlap, end + overlap])
    return bars


def _ways(survey: Survey, routes: dict[Link, Points]) -> dict[Sign, Figure]:
    """Every line that shows a link, or the lack of one."""
    straits = _straits(survey)
    roads = [survey.pilot.road(*pair) for pair in sorted(survey.links.borders - {*survey.edges, *straits})]
    tokens = union(land.token for land in survey.lands.values() if land.token)

    def clear(courses: list[Points]) -> Figure:
        return shapely.GeometryCollection(
            [shapely.LineString(line).difference(tokens).simplify(0.2) for line in courses]
        )

    gather = shapely.GeometryCollection
    ways: dict[Sign, Figure] = {
        "limit": gather([line.simplify(1) for line in touching(survey.seas).values()]),
        "route": clear(list(routes.values())),
        "road": clear(roads),
        "barrier": gather(
            [line.simplify(2) for pair, line in survey.edges.items() if pair not in survey.links.borders]
        ),
        "strait": gather([bar for pair, bar in straits.items() if pair in survey.links.borders]),
    }
    return {sign: figure for sign, figure in ways.items() if figure.length}


def _below(survey: Survey, rose: XY | None) -> str:
    ground = survey.ground
    # Each ripple is a dark stroke of the shore with a slightly narrower pale one on top.
    ripples = "".join(
        f'<use href="#m-offing" stroke="{colour}" stroke-width="{width}"/>'
        for width, colour in (
            (40, "#a2c2c7"), (38, "#aecbce"), (23, "#9fc0c5"), (21, "#b7d2d3"), (10, "#9cbdc3"), (8.2, "#c6dcd9"),
        )
    )  # fmt: skip
    wilds = (
        svg.OUT_OF_PLAY
        if any(land.shape == "area" for land in survey.lands.values()) and survey.places.style != "roads"
        else "#ece0bf"
    )
    return (
        f'<defs><path id="m-offing" d="{outline(ground.offing, 1)}"/><path id="m-land" d="{outline(ground.land)}"/></defs>'
        f'<rect width="{ground.window[2]:g}" height="{ground.window[3]:g}" fill="{svg.SEA}"/>{ripples}'
        f'<use href="#m-offing" fill="{svg.SHALLOWS}"/>{ornament.rhumbs(rose, ground) if rose else ""}'
        f'<use href="#m-land" fill="{wilds}"/>'
    )


def _wash(survey: Survey) -> str:
    """Pales the middle of each province, which leaves a band of full colour as a colourist's brush would."""
    bodies = [land.body.simplify(1) for land in survey.lands.values() if land.shape != "city"]
    insets = (
        [
            part
            for body in bodies
            for part in polygons(body.buffer(-depth, quad_segs=2).simplify(1))
            if part.area > 30
        ]
        for depth in (3.5, 8)
    )
    return "".join(
        path("".join(outline(part, 1) for part in parts), f'fill="{PAPER}" fill-opacity=".22"')
        for parts in insets
    )


def _linework(survey: Survey, frontiers: dict[Link, str], tokens: Figure) -> str:
    areas = union(land.body for land in survey.lands.values() if land.shape == "area")
    marches = areas.boundary.difference(survey.ground.water.buffer(0.1, quad_segs=1)) if areas else areas
    cities = [land.body.buffer(-3) for land in survey.lands.values() if land.shape != "area"]
    return (
        path("".join(frontiers.values()), f'stroke="{INK}" stroke-opacity=".62" stroke-dasharray="4 3"')
        + path(
            outline(shapely.line_merge(marches)) if marches else "",
            f'stroke="{BROWN_INK}" stroke-width="1.3"',
        )
        + f'<use href="#m-land" stroke="#45463c" stroke-width=".9"/>'
        + path(outline(tokens), f'stroke="{INK}" stroke-width="1.2"')
        + path("".join(map(outline, cities)), f'stroke="{INK}" stroke-width=".6"')
    )


def _signs(ways: dict[Sign, Figure]) -> Iterator[str]:
    for sign, figure in ways.items():
        data = "".join(map(outline, shapely.get_parts(figure)))
        if sign in ("road", "strait"):
            yield path(data, f'stroke="{PAPER}" stroke-width="5.6" stroke-opacity=".8"')
        yield path(data, STROKES[sign])
        if sign == "route":
            ports = shapely.get_coordinates(shapely.boundary(shapely.get_parts(figure)))
            yield from (use("port", x, y) for x, y in ports)


def _lettering(names: list[Label], captions: list[Label], ground: Ground) -> str:
    wet = [
        label
        for label in captions
        if label.footprint.intersection(ground.land).area < label.footprint.area / 2
    ]
    dry = [label for label in captions if label not in wet]
    return (
        f'<g fill="{SEA_INK}" fill-opacity=".85">{"".join(label.svg() for label in wet)}</g>'
        f'<g fill="{BROWN_INK}" fill-opacity=".8">{"".join(label.svg() for label in dry)}</g>'
        f'<defs><g id="m-names">{"".join(label.svg() for label in names)}</g></defs>'
        f'<use href="#m-names" stroke="{PAPER}" stroke-width="64" stroke-opacity=".5"/>'
        f'<use href="#m-names" fill="{INK}"/>'
    )


class _Layout:
    """Hands out the room on the sheet, to what matters most first."""

    def __init__(self, survey: Survey, ways: dict[Sign, Figure]) -> None:
        places, ground = survey.places, survey.ground
        self.sheet = sheet = Sheet(ground, {key: land.figure for key, land in survey.lands.items()})
        if places.title:
            sheet.take(Plot(*ornament.cartouche_size(places)).grown(8).at(survey.cartouche))
        for sign, figure in ways.items():
            for line in shapely.get_parts(figure):
                sheet.take(line.buffer(4), 0.5 if sign == "strait" else 0.08)
        for land in survey.lands.values():
            if land.token and land.shape != "box":
                sheet.take(land.token.buffer(2))
        self.captions = [self._keep(labels.caption(written, ground)) for written in places.captions or ()]
        self.names: dict[str, Label] = {}
        self.shields: dict[str, XY] = {}
        # The smallest have the fewest choices, and those placed by the umpire have none.
        lands = dict(
            sorted(survey.lands.items(), key=lambda item: (not item[1].place.label, item[1].body.area))
        )
        for key, land in lands.items():
            self.names[key] = self._keep(labels.name_province(sheet, land, ground))
            self.shields[key] = labels.place_shield(sheet, land, self.names[key])
        self.moorings = {sea.key: xy(ground.plane.pixel(sea.at)) for sea in places.seas}
        for sea in places.seas:
            at = self.moorings[sea.key]
            near = lattice((*at, *at), beyond=36)
            self.captions.append(
                self._keep(labels.name_water(sheet, sea.name, near, at, 19, ground.plane.tilt(at))[1])
            )
        self.terrain = relief.terrain(sheet, ground, survey.lands)
        self.slots = labels.place_slots(
            sheet, lands, {key: (survey.seas[key], at) for key, at in self.moorings.items()}
        )
        self.rose = ornament.place_rose(sheet, ground)
        if places.captions is None and not places.seas:
            self.captions += labels.name_real_seas(sheet, ground)

    def _keep(self, label: Label) -> Label:
        self.sheet.take(label.plot.grown(1).at(label.centre))
        return label


def _notes(survey: Survey) -> Iterator[str]:
    straits = _straits(survey)
    for pair in sorted({*survey.edges} ^ survey.links.borders):
        one, other = (survey.lands[key] for key in pair)
        both = f"{one.place.name} and {other.place.name}"
        if pair in survey.edges:
            yield f"{both} touch but have no border, so a barrier is drawn between them."
        elif pair not in straits and one.shape == other.shape == "area":
            yield f"{both} have a border but do not touch, so a road is drawn between them."


def engrave(survey: Survey) -> Chart:
    places, ground, lands = survey.places, survey.ground, survey.lands
    routes = {pair: survey.pilot.route(*pair) for pair in sorted(survey.links.routes)}
    ways = _ways(survey, routes)
    layout = _Layout(survey, ways)
    lettered = union(label.footprint for label in layout.names.values())
    frontiers = {pair: outline(line.difference(lettered)) for pair, line in survey.edges.items()}
    tokens = union(land.token for land in lands.values() if land.token)
    above = (
        _wash(survey),
        relief.fresh_water(ground),
        layout.terrain,
        ornament.graticule(ground),
        _linework(survey, frontiers, tokens),
        *_signs(ways),
        _lettering(list(layout.names.values()), layout.captions, ground),
        ornament.rose(layout.rose, ground) if layout.rose else "",
        ornament.border(ground),
        ornament.cartouche(places, ground, survey.cartouche) if places.title else "",
    )
    spots = {
        key: Spot(outline(water.simplify(1.5), 1), layout.moorings[key], layout.slots[key])
        for key, water in survey.seas.items()
    }
    for key, land in sorted(lands.items(), key=lambda item: item[1].shape != "area"):
        spots[key] = Spot(outline(land.figure), land.centre, layout.slots[key], layout.shields[key])
    return Chart(
        title=places.title,
        width=int(ground.window[2]),
        height=int(ground.window[3]),
        below=_below(survey, layout.rose),
        above="".join(above),
        spots=spots,
        frontiers=tuple((*pair, data) for pair, data in frontiers.items() if data),
        routes={
            " ".join(pair): tuple(map(xy, shapely.LineString(course).simplify(0.5).coords))
            for pair, course in routes.items()
        },
        signs=tuple(ways),
        notes=tuple(_notes(survey)),
    )
