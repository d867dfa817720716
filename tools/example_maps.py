"""Draws the invented picture and outlines in `examples/maps/`."""

import json
from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from campaigner.atlas.geometry.figures import polygons
from campaigner.atlas.geometry.partition import divide
from campaigner.atlas.geometry.warp import Warp
from campaigner.bundle import bundled

FOLDER = Path(__file__).parents[1] / "examples" / "maps"
SIZE = (1500, 1000)
INK = (34, 28, 22)
HILLS = (
    (480, 330, 190, 0.8), (760, 420, 230, 1.0), (1020, 330, 150, 0.75), (560, 640, 170, 0.7),
    (900, 680, 140, 0.7), (1270, 740, 95, 0.85), (300, 470, 110, 0.6),
)  # fmt: skip
"""Across, down, breadth and height."""
TINTS = {
    0: (226, 216, 170),
    0.06: (196, 206, 150),
    0.35: (172, 190, 134),
    0.7: (196, 178, 140),
    1.1: (240, 236, 228),
}
LETTERING = {
    "Northfell": (470, 270), "Highmoor": (770, 350), "Eastwatch": (1040, 310), "Westmere": (340, 480),
    "Ashdale": (650, 520), "Saltings": (520, 700), "Harrow": (900, 670), "Tern Isle": (1270, 750),
}  # fmt: skip
CANTONS = {
    "Varn": (150, 160), "Ostrel": (420, 130), "Kessa": (690, 190),
    "Lindmark": (230, 380), "Aubrenne": (480, 340), "Torvay": (720, 430),
    "Mirefold": (300, 600), "Sele": (540, 570), "Caldry": (960, 620),
}  # fmt: skip


def noise(dice: np.random.RandomState, coarsest: int) -> np.ndarray:
    total = np.zeros(SIZE[::-1])
    for octave in range(6):
        cells = coarsest * 2**octave
        coarse = Image.fromarray(dice.uniform(-1, 1, (cells * 2 // 3, cells)).astype(np.float32))
        total += np.asarray(coarse.resize(SIZE, Image.Resampling.BICUBIC)) / 1.9**octave
    return total


def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(bundled("site") / "fonts" / "eb-garamond-latin-600-normal.woff2", size)


def picture() -> Image.Image:
    dice = np.random.RandomState(4)
    down, across = np.mgrid[: SIZE[1], : SIZE[0]]
    swell = sum(top * np.exp(-((across - x) ** 2 + (down - y) ** 2) / wide**2) for x, y, wide, top in HILLS)
    height = swell * (1 + 0.3 * noise(dice, 12)) + 0.07 * noise(dice, 9) - 0.27
    land = height > 0
    tints = np.dstack([np.interp(height, list(TINTS), band) for band in zip(*TINTS.values(), strict=True)])
    light = 1 + np.clip(9 * np.add(*np.gradient(height)) * np.clip(height + 0.3, 0, 1), -0.3, 0.15)
    mask = Image.fromarray(land).convert("L")
    shallows = np.asarray(mask.filter(ImageFilter.GaussianBlur(22)))[..., None] / 255
    sea = (150, 188, 200) + shallows * (26, 22, 14) + 2 * noise(dice, 30)[..., None]
    image = Image.fromarray(
        np.where(land[..., None], tints * light[..., None], sea).clip(0, 255).astype(np.uint8)
    )
    image.paste(INK, mask=mask.filter(ImageFilter.FIND_EDGES).filter(ImageFilter.GaussianBlur(0.6)))

    pen = ImageDraw.Draw(image)
    woods = (noise(dice, 9) > 0.3) & (height > 0.1) & (height < 0.6)
    trees = dice.randint(0, SIZE, (5000, 2))
    for x, y in sorted(trees.tolist(), key=lambda tree: tree[1]):
        if woods[y, x] and all(abs(x - a) > 80 or abs(y - b) > 26 for a, b in LETTERING.values()):
            pen.polygon([(x, y - 13), (x + 5, y), (x - 5, y)], fill=(92, 126, 84), outline=(58, 84, 56))
    for name, at in LETTERING.items():
        pen.text(at, name, INK, font(31), anchor="mm")
    pen.text((90, 880), "The Isle of Merrow", INK, font(52))
    pen.text((1190, 120), "The Grey Sea", (48, 86, 104), font(36))
    return image


def outlines() -> dict[str, object]:
    hearts = shapely.points(list(CANTONS.values()))
    mainland = shapely.union_all(shapely.buffer(hearts[:-1], 150)).buffer(30).buffer(-40)
    land = Warp(3, 330, 0.035).bend(mainland.union(hearts[-1].buffer(85)))
    shares = divide(
        land, {name: np.array([at], dtype=float) for name, at in CANTONS.items()}, Warp(5, 300, 0.025)
    )
    features = []
    for name, shape in zip(shares, shapely.coverage_simplify(list(shares.values()), 3), strict=True):
        degrees = shapely.transform(shape, lambda at: (at / (130, -170) + (20, 44)).round(3))
        geometry = shapely.MultiPolygon(polygons(shapely.orient_polygons(degrees))).__geo_interface__
        features.append({"type": "Feature", "properties": {"canton": name}, "geometry": geometry})
    return {"type": "FeatureCollection", "features": features}


if __name__ == "__main__":
    picture().save(FOLDER / "merrow.webp", quality=82)
    text = json.dumps(outlines(), separators=(",", ":")).replace('{"type":"Feature",', '\n{"type":"Feature",')
    (FOLDER / "cantons.geojson").write_text(text + "\n", encoding="utf-8")
