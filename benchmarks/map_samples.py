"""Invented places files of any size, with one function for each kind of map."""

import json
import math
import random

import shapely
from PIL import Image, ImageDraw

from campaigner.atlas.geometry.earth import features
from campaigner.atlas.geometry.plane import Globe, Plane

SYLLABLES = ("al", "bre", "cor", "dun", "el", "fen", "gar", "hol", "is", "kel", "lor", "mar", "nor", "ost")
NATIONS = ("Reds", "Blues", "Greens", "Golds")


def _name(number):
    digits = (number // len(SYLLABLES) ** power % len(SYLLABLES) for power in range(3))
    return "".join(SYLLABLES[digit] for digit in digits).title()


def _scattered(count):
    """Points about one unit apart, in rows that fill a square, and the square's side."""
    dice = random.Random(count)
    side = math.ceil(math.sqrt(count))
    cells = (divmod(number, side) for number in range(count))
    return [(x + dice.uniform(0.2, 0.8), y + dice.uniform(0.2, 0.8)) for y, x in cells], side


def _provinces(count, more=lambda number: {}):
    """Every other one is held."""
    return [
        {
            "name": _name(number),
            **({"owner": NATIONS[4 * number // count]} if number % 2 else {}),
            **more(number),
        }
        for number in range(count)
    ]


def _anchored(points, scale):
    return _provinces(len(points), lambda number: {"anchors": [[round(scale * at) for at in points[number]]]})


def _links(count):
    """Each place is joined to the next in its row, and about half to the one below."""
    dice = random.Random(count)
    side = math.ceil(math.sqrt(count))
    along = [(at, at + 1) for at in range(count - 1) if (at + 1) % side]
    down = [(at, at + side) for at in range(count - side) if at % side == 0 or dice.random() < 0.5]
    return [[_name(one), _name(other)] for one, other in along + down]


def anchors(count, folder):
    points, side = _scattered(count)
    edge = 100 * side
    return {"land": [[[0, 0], [edge, 0], [edge, edge], [0, edge]]], "provinces": _anchored(points, 100)}


def earth(count, folder):
    """Across Europe, so that the more there are, the less room each has."""
    plane = Plane(Globe.around([(15, 45)]))
    window = (-1800, -1300, 1800, 1000)
    coast = shapely.union_all([found.figure for found in features("land", plane, window)])
    shapely.prepare(coast)
    dice = random.Random(0)
    tried = [(dice.uniform(*window[::2]), dice.uniform(*window[1::2])) for _ in range(4 * count)]
    points = plane.degrees([point for point in tried if shapely.contains_xy(coast, *point)]).round(3).tolist()
    return {"provinces": _provinces(count, lambda number: {"anchors": [points[number]]})}


def roads(count, folder):
    return anchors(count, folder) | {"style": "roads"}


def hexes(count, folder):
    """All land, so that every hex is a province. One in twenty has a name."""
    dice = random.Random(count)
    side = round(math.sqrt(count))
    key = {"p": "plains", "f": "forest", "h": "hills", "m": "mountains"}
    rows = [" ".join(dice.choices("pppffhm", k=side)) for _ in range(side)]
    named = dice.sample(range(side * side), side * side // 20)

    def cell(number):
        row, column = divmod(named[number], side)
        first, last = divmod(column, 26)
        return {"hex": f"{chr(64 + first) if first else ''}{chr(65 + last)}{row + 1}"}

    return {"hexes": {"key": key, "rows": rows}, "provinces": _provinces(len(named), cell)}


def land(count, folder):
    return {"provinces": _provinces(count), "land-borders": _links(count)}


def network(count, folder):
    return land(count, folder) | {"style": "network"}


def picture(count, folder):
    points, side = _scattered(count)
    image = Image.new("RGB", (100 * side, 100 * side), "tan")
    for x, y in points:
        ImageDraw.Draw(image).circle((100 * x, 100 * y), 20, "olive")
    image.save(folder / "picture.png")
    return {"picture": "picture.png", "provinces": _anchored(points, 100)}


def outlines(count, folder):
    points, side = _scattered(count)
    cells = shapely.get_parts(shapely.voronoi_polygons(shapely.MultiPoint(points), ordered=True))
    shapes = shapely.segmentize(shapely.intersection(cells, shapely.box(0, 0, side, side)), 0.1)
    named = [
        {"type": "Feature", "properties": {"name": _name(number)}, "geometry": shape.__geo_interface__}
        for number, shape in enumerate(shapes)
    ]
    (folder / "shapes.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": named}))
    return {"outlines": {"file": "shapes.geojson", "earth": False}, "provinces": _provinces(count)}


def write(kind, count, folder):
    """The path of a new places file, with whatever it names beside it."""
    folder = folder / f"{kind.__name__}-{count}"
    folder.mkdir(parents=True, exist_ok=True)
    places = {"title": "A Trial", "nations": [{"name": name} for name in NATIONS], **kind(count, folder)}
    (folder / "places.yaml").write_text(json.dumps(places))  # JSON is YAML too
    return folder / "places.yaml"
