"""A picture in 256 colours, with its flat tints exact."""

from heapq import nlargest
from math import dist
from typing import cast

from PIL import Image, ImageChops

Colour = tuple[int, ...]

SAMPLED = 150_000
"""About how many pixels the colours are chosen from."""
FLAT = 1 / 2000
"""The share of the picture that makes a colour a flat tint."""
BROAD = 1 / 400
"""The same for one that is near to a broader tint."""
MOST_TINTS = 80
NEAR = 8
"""Pillow matches colours only roughly, so a shade this near to a tint might be taken for it."""


def indexed(picture: Image.Image) -> Image.Image:
    sample = sampled(picture)
    tints = _tints(sample)
    # Median cut would spend its colours on the sea, and lose those of a small nation.
    tones = sample.quantize(256 - len(tints), Image.Quantize.MAXCOVERAGE).getpalette() or []
    shades = zip(tones[::3], tones[1::3], tones[2::3], strict=True)
    colours = [*tints, *(shade for shade in shades if all(dist(shade, tint) > NEAR for tint in tints))]
    palette = Image.new("P", (1, 1))
    palette.putpalette([tone for colour in colours[:256] for tone in colour])
    matched = picture.quantize(palette=palette, dither=Image.Dither.NONE)
    for entry, tint in enumerate(tints):
        swatch = Image.new("RGB", (1, 1), tint).quantize(palette=palette, dither=Image.Dither.NONE)
        if swatch.getpixel((0, 0)) != entry:
            matched.paste(entry, mask=_where(picture, tint))
    return matched


def sampled(picture: Image.Image) -> Image.Image:
    stride = max(1, round((picture.width * picture.height / SAMPLED) ** 0.5))
    size = max(1, picture.width // stride), max(1, picture.height // stride)
    return picture.resize(size, Image.Resampling.NEAREST)


def _tints(sample: Image.Image) -> list[Colour]:
    area = sample.width * sample.height
    tints: list[Colour] = []
    for count, colour in nlargest(MOST_TINTS, cast("list[tuple[int, Colour]]", sample.getcolors(area))):
        is_distinct = all(dist(colour, broader) > NEAR for broader in tints)
        if count > area * (FLAT if is_distinct else BROAD):
            tints.append(colour)
    return tints


def _where(picture: Image.Image, colour: Colour) -> Image.Image:
    """A mask of the pixels that have just this colour."""
    bands = picture.point([255 * (tone == wanted) for wanted in colour for tone in range(256)]).split()
    return ImageChops.darker(ImageChops.darker(bands[0], bands[1]), bands[2])
