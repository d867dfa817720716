"""What is done a quick way must agree with the slow and obvious one."""

import math
import random
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pytest
import shapely

from campaigner.atlas.geometry import earth, figures, warp
from campaigner.atlas.geometry.graph import Graph
from campaigner.atlas.geometry.plane import Globe, Plane
from campaigner.atlas.geometry.plots import Plot
from campaigner.atlas.layout.sheet import Sheet, lattice
from campaigner.atlas.places.model import Place, Places
from campaigner.atlas.surveying import links

RING = shapely.Polygon([(0, 0), (90, 10), (100, 80), (40, 50), (0, 90)], [[(10, 10), (30, 15), (15, 40)]])


def scattered(seed):
    """On a coarse grid some places coincide, and many lie four to a circle."""
    dice = random.Random(seed)
    side = dice.choice([2, 4, 300])
    count = dice.randint(1, 14)
    return {f"p{nth}": (dice.randrange(side) * 70.1, dice.randrange(side) * 70.1) for nth in range(count)}


def decided(centres, shape, *, ashore):
    places = Places(provinces=tuple(Place(key, anchors=(at,)) for key, at in centres.items()))
    lands = {key: SimpleNamespace(shape=shape, centre=at) for key, at in centres.items()}
    ground = SimpleNamespace(spacing=100, joined=lambda start, end: ashore)
    return links.decide(places, ground, lands, {}, (), {})


def test_roads_join_every_two_cities_with_none_between():
    for centres in map(scattered, range(40)):
        expected = set()
        for pair in combinations(sorted(centres), 2):
            start, end = (centres[key] for key in pair)
            middle = np.add(start, end) / 2
            others = (at for key, at in centres.items() if key not in pair)
            if all(math.dist(at, middle) >= math.dist(start, end) / 2 for at in others):
                expected.add(pair)
        assert decided(centres, "city", ashore=True).borders == expected


def test_islands_are_joined_by_the_shortest_voyages():
    for centres in map(scattered, range(40)):
        expected = set()
        pairs = sorted((math.dist(centres[a], centres[b]), a, b) for a, b in combinations(sorted(centres), 2))
        for _, a, b in pairs:
            if b not in Graph(expected).within(len(centres), a):
                expected.add((a, b))
        assert decided(centres, "area", ashore=False).routes == expected


def test_a_graph_knows_its_groups_and_steps():
    graph = Graph([("a", "b"), ("c", "d"), ("e", "f"), ("b", "c")])
    assert graph.neighbours("c") == ("b", "d")
    assert graph.within(2, "a") == {"a", "b", "c"}
    assert graph.groups("gfedcba") == [["d", "c", "b", "a"], ["f", "e"], ["g"]]


def test_gaps_are_distances():
    points = lattice(RING.bounds, beyond=30)
    assert figures.gaps(RING, points) == pytest.approx(shapely.distance(RING, shapely.points(points)))


def test_points_along_a_line_are_evenly_spaced():
    line = shapely.LineString([(0, 0), (3, 0), (3, 0), (3, 10), (-2, 22)])
    expected = shapely.line_interpolate_point(line, np.arange(3, 26, 6))
    assert figures.along(line, 6) == pytest.approx(shapely.get_coordinates(expected))


def test_the_nearest_other_point_stands_elsewhere():
    assert figures.nearest_other(np.array([(0.0, 0), (0, 0), (3, 4), (3, 5)])).tolist() == [5, 5, 1, 1]
    assert figures.nearest_other(np.array([(1.0, 1)])).tolist() == [math.inf]


def test_only_the_inland_part_of_an_outline_is_kept():
    water = shapely.box(40, -50, 90, 90)
    marches = figures.inland(shapely.box(0, 0, 40, 30), water)
    assert marches.equals(shapely.LineString([(40, 0), (0, 0), (0, 30), (40, 30)]))
    assert figures.inland(shapely.Polygon(), water).is_empty


def test_lines_are_cleared_of_what_lies_on_them():
    lines = [shapely.LineString([(0, y), (10, y)]) for y in (0, 5)]
    obstacles = [shapely.box(1, -1, 4, 1), shapely.box(3, -1, 6, 1)]
    assert [line.length for line in figures.cleared(lines, obstacles)] == [5, 10]


def test_many_lines_bend_as_few_do():
    lines = [[(0, 5 * row), (30, 5 * row)] for row in range(warp.MANY_LINES + 1)]
    bend = warp.Warp(0, 100, 0.02).bend
    many = shapely.get_parts(bend(shapely.MultiLineString(lines)))
    assert list(many[:9]) == list(shapely.get_parts(bend(shapely.MultiLineString(lines[:9]))))


def test_land_that_needs_no_mending_is_as_if_mended(monkeypatch):
    """Where each ring starts decides how it is simplified, and so which sea routes are found."""
    aegean = ("land", Plane(Globe.around([(25, 37)])), (-150, -150, 150, 150))
    quick = list(earth.features(*aegean))
    monkeypatch.setattr(earth, "_mended", lambda found: [figures.solid(figure) for figure in found])
    assert len(quick) > 20
    assert quick == list(earth.features(*aegean))


@pytest.mark.parametrize("centre", [(100, 100), (101, 99.3), (-4, 150), (-90, -90), (198, 400)])
def test_reserving_a_plot_takes_its_figure(centre):
    ground = SimpleNamespace(window=(0, 0, 200, 200), land=RING)
    reserved = Sheet(ground, {})
    drawn = Sheet(ground, {})
    reserved.reserve(Plot(90, 26), centre)
    drawn.take(Plot(90, 26).at(centre))
    cells = np.mgrid[1:200:2, 1:200:2].reshape(2, -1).T.astype(float)
    assert np.array_equal(reserved.taken(Plot(0, 0), cells), drawn.taken(Plot(0, 0), cells))
