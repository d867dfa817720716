"""Draws the picture for `banners` and the outlines for `front-line`. Both lands are invented."""

import json

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter
from ruamel.yaml import YAML

from campaigner.atlas.geometry.figures import polygons
from campaigner.atlas.geometry.partition import divide
from campaigner.atlas.geometry.warp import Warp
from campaigner.rulebook.bundled import FOLDER, SCENARIO

SIZE = (1600, 1240)
INK = (60, 50, 38)
SEA = (150, 188, 200)
TINTS = {
    0: (228, 218, 174),
    0.1: (208, 212, 160),
    0.5: (190, 202, 146),
    0.9: (200, 184, 146),
    1.5: (240, 236, 228),
}
"""By height."""
RISES = {"hills": 0.4, "mountains": 0.8, "swamp": -0.2}
SECTORS = (
    ("Aspen Ridge", "Varrow", "Hill 212", "The Quarries", "Karsk", "Wolf Wood"),
    ("Port Amsel", "Three Mills", "Lenz Junction", "Sellin", "Orlo Junction", "The Foundry", "Dravik"),
    ("Long Copse", "Ellin", "Sugar Works", "Abbey Farm", "Mirov", "Signal Hill"),
)
DOWN, ACROSS = np.mgrid[: SIZE[1], : SIZE[0]]


def noise(dice: np.random.RandomState, coarsest: int) -> np.ndarray:
    total = np.zeros(SIZE[::-1])
    for octave in range(6):
        cells = coarsest * 2**octave
        coarse = Image.fromarray(dice.uniform(-1, 1, (cells * 3 // 4, cells)).astype(np.float32))
        total += np.asarray(coarse.resize(SIZE, Image.Resampling.BICUBIC)) / 1.9**octave
    return total


def mound(province: dict, breadth: int) -> np.ndarray:
    x, y = province["anchors"][0]
    return np.exp(-((ACROSS - x) ** 2 + (DOWN - y) ** 2) / breadth**2)


def carrowmark() -> Image.Image:
    """The land is heaped up round the scenario's anchors, so that each looks like its terrain."""
    provinces = YAML(typ="safe").load(FOLDER / "banners" / SCENARIO)["provinces"]
    dice = np.random.RandomState(7)
    swell = np.minimum(sum(mound(each, 120) for each in provinces), 0.85)
    coast = swell + 0.3 * noise(dice, 12) * np.minimum(swell * 3, 1) - 0.4
    relief = sum(RISES.get(each.get("terrain"), 0) * mound(each, 85) for each in provinces)
    height = coast * (0.7 + 2 * relief * (1 + 0.6 * noise(dice, 30)))
    land = coast > 0

    tints = np.dstack([np.interp(height, list(TINTS), band) for band in zip(*TINTS.values(), strict=True)])
    light = 1 + np.clip(10 * np.add(*np.gradient(height)), -0.22, 0.12)
    mask = Image.fromarray(land).convert("L")
    shallows = np.asarray(mask.filter(ImageFilter.GaussianBlur(22)))[..., None] / 255
    paint = np.where(land[..., None], tints * light[..., None], SEA + shallows * (26, 22, 14))
    image = Image.fromarray(paint.clip(0, 255).astype(np.uint8))
    image.paste(INK, mask=mask.filter(ImageFilter.FIND_EDGES).filter(ImageFilter.GaussianBlur(0.6)))
    plant(image, provinces, coast > 0.08, dice)
    return image


def plant(image: Image.Image, provinces: list[dict], inland: np.ndarray, dice: np.random.RandomState) -> None:
    ragged = 0.2 * noise(dice, 20)
    cover = {
        terrain: inland
        & (sum(mound(p, 95) for p in provinces if p.get("terrain") == terrain) + ragged > 0.45)
        for terrain in ("forest", "swamp")
    }
    pen = ImageDraw.Draw(image)
    for x, y in sorted(dice.randint(0, SIZE, (5000, 2)).tolist(), key=lambda spot: spot[1]):
        if cover["forest"][y, x]:
            pen.polygon([(x, y - 13), (x + 5, y), (x - 5, y)], fill=(132, 162, 112), outline=(104, 134, 92))
        elif cover["swamp"][y, x]:
            pen.line([(x - 7, y), (x + 7, y)], fill=(112, 146, 140))
            pen.line([(x - 3, y - 6), (x, y), (x + 3, y - 6)], fill=(112, 140, 104))


def sellin_isthmus() -> dict[str, object]:
    """Sectors are laid like bricks, so that each faces two others and has two flanks."""
    hearts = {
        name: (190 * column + 95 * (row != 1), 190 * row)
        for row, names in enumerate(SECTORS)
        for column, name in enumerate(names)
    }
    # The land beyond the flanks has no name, and so is out of play.
    anchors = {name: np.array([at], dtype=float) for name, at in hearts.items()}
    anchors["north"] = np.array([(x, -200) for x in range(0, 1200, 95)], dtype=float)
    anchors["south"] = np.array([(x, 580) for x in range(0, 1200, 95)], dtype=float)
    coast = [(160, -800), (-20, -60), (-130, 190), (-10, 440), (-150, 1180)]
    land = shapely.Polygon([*coast, *((1140 - x, 380 - y) for x, y in coast)]).segmentize(15)
    shares = divide(Warp(3, 330, 0.03).bend(land), anchors, Warp(5, 300, 0.022))
    features = []
    for name, shape in zip(shares, shapely.coverage_simplify(list(shares.values()), 3), strict=True):
        degrees = shapely.transform(shape, lambda at: (at / (900, -1100) + (20, 48)).round(4))
        geometry = shapely.MultiPolygon(polygons(shapely.orient_polygons(degrees))).__geo_interface__
        properties = {"name": name} if name in hearts else {}
        features.append({"type": "Feature", "properties": properties, "geometry": geometry})
    return {"type": "FeatureCollection", "features": features}


if __name__ == "__main__":
    carrowmark().save(FOLDER / "banners" / "carrowmark.webp", quality=75)
    text = json.dumps(sellin_isthmus(), separators=(",", ":"))
    lines = text.replace('{"type":"Feature",', '\n{"type":"Feature",')
    (FOLDER / "front-line" / "sectors.geojson").write_text(lines + "\n", encoding="utf-8")
