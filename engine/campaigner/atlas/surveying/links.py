"""Decides which provinces are joined by land and by sea, and checks that none is cut off."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

import numpy as np
import shapely

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Figure
from campaigner.atlas.geometry.graph import Graph, Link, link
from campaigner.atlas.geometry.partition import touching
from campaigner.atlas.places.checks import Index, written_links
from campaigner.atlas.places.model import Fault, Places
from campaigner.atlas.surveying.ground import Ground
from campaigner.atlas.surveying.provinces import Territory, links_of, washed_by


@dataclass
class Links:
    borders: set[Link]
    routes: set[Link]
    channels: set[Link]
    """Between two seas."""
    coasts: set[Link]
    """Between a sea and a province."""

    @property
    def all(self) -> set[Link]:
        return self.borders | self.routes | self.channels | self.coasts

    def apply_removals(self, places: Places) -> None:
        self.borders -= links_of(places, places.remove.land_borders)
        self.routes -= links_of(places, places.remove.sea_routes)


def strait_links(places: Places) -> set[Link]:
    return links_of(places, (strait.between for strait in places.straits))


def listed_links(places: Places) -> Links:
    """All that the file lists or adds, before it removes any."""
    provinces = Index("province", places.provinces)
    zones = Index("sea", places.seas)
    channels = {link(sea.key, zones[other]) for sea in places.seas for other in sea.borders or ()}
    borders = links_of(places, (*(places.land_borders or ()), *places.add.land_borders))
    return Links(
        borders=borders | strait_links(places),
        routes=links_of(places, (*(places.sea_routes or ()), *places.add.sea_routes)),
        channels={(one, other) for one, other in channels if one != other},
        coasts={link(sea.key, provinces[coast]) for sea in places.seas for coast in sea.coasts or ()},
    )


def _facing(centres: Mapping[str, XY]) -> set[Link]:
    """Pairs whose Voronoi cells meet, if only at a corner. Any other two have a third between them."""
    standing = defaultdict(list)
    for key, centre in centres.items():
        standing[centre].append(key)
    keys = list(standing.values())
    points = shapely.MultiPoint(list(standing))
    cells = shapely.get_parts(shapely.voronoi_polygons(points, ordered=True) if keys[1:] else points)
    meeting = shapely.STRtree(cells).query(cells, "dwithin", 0.01).T
    return {(a, b) for one, other in meeting for a, b in product(keys[one], keys[other]) if a < b}


def _roads(lands: Mapping[str, Territory], ground: Ground) -> Iterator[Link]:
    """A city has a road to each place on its island, unless a third lies between them."""
    if all(land.shape == "area" for land in lands.values()):
        return
    keys = list(lands)
    centres = {key: land.centre for key, land in lands.items()}
    tree = shapely.STRtree(np.asarray(shapely.points(list(centres.values()))))
    for a, b in _facing(centres):
        if lands[a].shape == lands[b].shape == "area":
            continue
        start = centres[a]
        end = centres[b]
        middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        radius = math.dist(start, end) / 2
        near = {keys[at] for at in tree.query(shapely.Point(middle), "dwithin", radius + 1)} - {a, b}
        between = any(math.dist(centres[key], middle) < radius for key in near)
        if not between and ground.joined(start, end):
            yield a, b


def _add_sea_links(
    links: Links, places: Places, lands: dict[str, Territory], seas: dict[str, Figure]
) -> None:
    """From the drawing, for each sea that leaves out its `borders` or its `coasts`."""
    unlisted = {sea.key for sea in places.seas if sea.borders is None}
    links.channels |= {pair for pair in touching(seas) if unlisted.issuperset(pair)}
    for sea in places.seas:
        if sea.coasts is None:
            links.coasts |= {link(sea.key, shore) for shore in washed_by(seas[sea.key], lands)}


def _add_routes(links: Links, crossings: dict[Link, float], spacing: float) -> None:
    """Shortest first: those that join what was apart, save a long march, or give a second way out."""
    graph = Graph(links.all)
    for (a, b), length in sorted(crossings.items(), key=lambda item: (item[1], item[0])):
        lonely = min(len(graph.neighbours(a)), len(graph.neighbours(b))) < 2
        if (
            b not in graph.group(a)
            or (length < 2 * spacing and b not in graph.within(3, a))
            or (lonely and length < 1.5 * spacing and b not in graph.neighbours(a))
        ):
            links.routes.add((a, b))
            graph.join(a, b)


def _gaps(graph: Graph, centres: Mapping[str, XY]) -> Iterator[Link]:
    """Pairs that cannot yet reach each other, nearest first. The search widens only while there are any."""
    keys = list(centres)
    points = dict(zip(keys, shapely.get_parts(shapely.MultiPoint(list(centres.values()))), strict=True))
    tree = shapely.STRtree(list(points.values()))
    searched = -1
    reach = 64
    while len(graph.groups(keys)) > 1 and searched < np.ptp(list(centres.values()), axis=0).sum():
        strays = (key for group in graph.groups(keys)[1:] for key in group)
        pairs = {
            link(key, keys[at])
            for key in strays
            for at in tree.query(points[key], "dwithin", reach + 1)
            if keys[at] not in graph.group(key)
        }
        for length, a, b in sorted((math.dist(centres[a], centres[b]), a, b) for a, b in pairs):
            if searched < length <= reach and b not in graph.group(a):
                yield a, b
        searched = reach
        reach *= 2


def _join_the_rest(links: Links, lands: Mapping[str, Territory], ground: Ground, places: Places) -> None:
    """Joins what is still apart by the nearest road or voyage that the overrides allow."""
    if places.land_borders is not None and places.sea_routes is not None:
        return
    removed = links_of(places, (*places.remove.land_borders, *places.remove.sea_routes))
    # A province that was parted from its neighbours on purpose is reported, not quietly rejoined.
    parted = {key for pair in removed for key in pair}
    graph = Graph(links.all)
    for a, b in _gaps(graph, {key: land.centre for key, land in lands.items() if key not in parted}):
        walk = ground.joined(lands[a].centre, lands[b].centre) or "box" in (lands[a].shape, lands[b].shape)
        if walk and places.land_borders is None:
            links.borders.add((a, b))
            graph.join(a, b)
        elif not walk and places.sea_routes is None:
            links.routes.add((a, b))
            graph.join(a, b)


def finds_routes(places: Places) -> bool:
    """Whether sea routes are left to us, so that `decide` needs the crossings."""
    return places.sea_routes is None and not places.seas


def decide(
    places: Places,
    ground: Ground,
    lands: dict[str, Territory],
    seas: dict[str, Figure],
    drawn: Iterable[Link],
    crossings: dict[Link, float],
    *,
    exact: bool = False,
) -> Links:
    """`exact` shapes, such as a grid's, get no road or voyage that the drawing does not give."""
    links = listed_links(places)
    if places.land_borders is None:
        links.borders |= {*drawn, *_roads(lands, ground)}
    _add_sea_links(links, places, lands, seas)
    if finds_routes(places):
        _add_routes(links, crossings, ground.spacing)
    links.apply_removals(places)
    if not exact:
        _join_the_rest(links, lands, ground, places)
    return links


def cut_off(places: Places, links: Links) -> Iterator[Fault]:
    """One fault for each group of provinces that cannot reach the largest group."""
    rows = {place.key: at for at, place in enumerate(places.provinces)}
    graph = Graph(links.all)
    index = Index("province", places.provinces)
    names = {place.key: place.name for place in places.provinces}
    removed = [(path, index[a], index[b]) for path, (a, b) in written_links(places) if path[0] == "remove"]
    for group in graph.groups(rows)[1:]:
        reached = graph.group(group[0])
        removals = (path for path, a, b in removed if (a in reached) != (b in reached))
        who = ", ".join(names[key] for key in group[:5])
        if len(group) > 5:
            who += f" and {len(group) - 5} more"
        text = f"{who} cannot be reached from the rest of the map; add a land border, a strait or a sea route"
        yield Fault(next(removals, ("provinces", rows[group[0]])), text)
