"""Reads the umpire's picture as a viewer shows it, and finds its sea."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageCms, ImageFilter, ImageOps

from campaigner.atlas.geometry.figures import Figure, polygons, union
from campaigner.atlas.places.attachments import refusal
from campaigner.atlas.places.model import Picture, Point
from campaigner.reading.pictures import TooLarge, opened

LONGEST_SIDE = 2400
LEAST_SIDE = 100
MOST_OBLONG = 8
TRACING_SIDE = 700
"""The sea is traced on a copy this large."""
TOLERANCE = 26
"""How far a tone may be from the sea's, out of 255, and still be sea."""


@dataclass(frozen=True)
class Artwork:
    image: Image.Image
    """Upright, in RGBA, and no larger than the web needs."""
    size: tuple[int, int]
    """Of the original, upright. The places file counts in these pixels."""
    located: bool
    """Whether the original says where it was photographed."""


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow would clip 16-bit greys to white."""
    if not image.mode.startswith("I"):
        return image
    tones = np.asarray(image)
    grey = Image.fromarray((tones >> 8).astype(np.uint8))
    if "transparency" in image.info:
        grey.putalpha(Image.fromarray(tones != image.info["transparency"]).convert("L"))
    return grey


def _screen_colours(image: Image.Image) -> Image.Image:
    """The profile is dropped with the rest of the metadata, so it is applied first."""
    profile = image.info.get("icc_profile")
    if profile and image.mode in ("RGB", "RGBA", "CMYK"):
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        try:
            screen = ImageCms.createProfile("sRGB")
            shown = ImageCms.profileToProfile(image, BytesIO(profile), screen, outputMode=mode)
        except ImageCms.PyCMSError:  # a viewer ignores a damaged profile too
            shown = None
        if shown and "transparency" not in image.info:
            image = shown
    return image.convert("RGBA")


def _decoded(data: bytes) -> Artwork:
    with opened(data) as source, warnings.catch_warnings(action="ignore"):
        width, height = source.size
        source.draft(None, (LONGEST_SIDE * width // max(width, height) + 1, 1))
        exif = source.getexif()
        if exif.get(ExifTags.Base.Orientation) in (5, 6, 7, 8):
            width, height = height, width
        located = bool(exif.get_ifd(ExifTags.IFD.GPSInfo))
        ImageOps.exif_transpose(source, in_place=True)
        image = _screen_colours(_eight_bit(source))
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    return Artwork(image, (width, height), located)


def load(data: bytes, picture: Picture) -> Artwork:
    try:
        artwork = _decoded(data)
    except TooLarge as error:
        raise refusal("picture", picture.file, f"{error}; save a smaller copy") from None
    except Exception:  # Pillow's decoders raise errors of every kind on a damaged file
        why = "this is not a whole PNG, JPEG or WebP picture; save it again as one of those"
        raise refusal("picture", picture.file, why) from None
    short, long = sorted(artwork.size)
    if short < LEAST_SIDE or long > MOST_OBLONG * short:
        measures = "the picture is {:,} by {:,}".format(*artwork.size)
        needs = f"at least {LEAST_SIDE} pixels a side, and one side at most {MOST_OBLONG} times the other"
        raise refusal("picture", picture.file, f"{measures}; a map needs {needs}")
    return artwork


def _on_white(artwork: Artwork) -> Image.Image:
    flat = Image.new("RGB", artwork.image.size, "white")
    flat.paste(artwork.image, mask=artwork.image)
    return flat


def webp(artwork: Artwork) -> bytes:
    """Drawn afresh from the pixels, so that nothing else in the file is published."""
    out = BytesIO()
    _on_white(artwork).save(out, "WEBP", quality=80)
    return out.getvalue()


def _traced(mask: NDArray[np.bool_]) -> Figure:
    """The true cells as polygons, joined from each row's runs."""
    rows, columns = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    return shapely.union_all(shapely.box(columns[::2], rows[::2], columns[1::2], rows[::2] + 1))


def sea(artwork: Artwork, points: Sequence[Point]) -> Figure:
    """What is joined to these points and has the colour of one of them, in the original's pixels."""
    small = _on_white(artwork)
    small.putalpha(artwork.image.getchannel("A"))
    bands = [
        ImageOps.contain(band, (TRACING_SIDE, TRACING_SIDE), Image.Resampling.BOX) for band in small.split()
    ]
    # The median wipes out grain, and thin lines such as waves and a grid.
    tones = np.asarray(Image.merge("RGBA", bands).filter(ImageFilter.MedianFilter(5)), dtype=np.int16)
    cells = np.array(bands[0].size)
    step = np.divide(artwork.size, cells)
    seeds = np.minimum(np.divide(points, step).astype(int), cells - 1)
    alike = np.zeros(tones.shape[:2], dtype=bool)
    for colour in np.unique(tones[seeds[:, 1], seeds[:, 0]], axis=0):
        alike |= np.abs(tones - colour).max(axis=2) <= TOLERANCE
    smooth = np.asarray(Image.fromarray(alike).convert("L").filter(ImageFilter.GaussianBlur(1.5))) > 127
    given = shapely.MultiPoint(seeds + 0.5)
    reached = union(part for part in polygons(_traced(smooth)) if part.dwithin(given, 2))
    return shapely.transform(reached, lambda corners: corners * step)
