"""Redraws a picture from its pixels, so that nothing else in its file is published."""

import warnings
from io import BytesIO
from math import ceil

from PIL import Image, ImageOps, ImageStat

from campaigner.reading.pictures import opened

LONGEST_SIDE = 1400
THUMBNAIL = (560, 220)
BADGE = (96, 96)


class Blank(Exception):
    """There is nothing on the picture to show."""


def size(picture: bytes) -> tuple[int, int]:
    with opened(picture) as found:
        return found.size


def redrawn(original: bytes) -> tuple[bytes, bytes]:
    """The picture and its thumbnail."""
    picture = _decoded(original)
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    with warnings.catch_warnings(action="ignore"):
        ImageOps.exif_transpose(picture, in_place=True)
    return _pixels(picture), _pixels(ImageOps.fit(picture, THUMBNAIL))


def badge(original: bytes) -> bytes:
    """A small, square PNG with all of the picture on it, over white or black: whichever shows it better."""
    picture = _decoded(original)
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    with warnings.catch_warnings(action="ignore"):
        ImageOps.exif_transpose(picture, in_place=True)
    opacity = picture.getchannel("A")
    drawn = opacity.getbbox()
    if not drawn:
        raise Blank("the picture is wholly transparent")
    is_cut_out = opacity.histogram()[0] > 0
    is_pale = is_cut_out and ImageStat.Stat(picture.convert("L"), opacity).mean[0] > 190
    picture = picture.crop(drawn)
    width, height = (max(1, round(side * BADGE[0] / max(picture.size))) for side in picture.size)
    small = picture.resize((width, height), Image.Resampling.LANCZOS)
    square = Image.new("RGB", BADGE, "#222" if is_pale else "#fff")
    square.paste(small, ((BADGE[0] - width) // 2, (BADGE[1] - height) // 2), small)
    out = BytesIO()
    square.quantize(128).save(out, "PNG", optimize=True)
    return out.getvalue()


def _decoded(original: bytes) -> Image.Image:
    """Apart from `redrawn`, so that the decoder's memory is free before more is needed."""
    with opened(original) as source:
        scale = LONGEST_SIDE / max(source.size)
        source.draft("RGB", (ceil(source.width * scale), ceil(source.height * scale)))
        if source.mode.startswith("I"):  # Pillow would clip 16-bit greys to white
            return source.point(lambda tone: tone / 256).convert("L").convert("RGBA")
        return source.convert("RGBA")


def _pixels(image: Image.Image) -> bytes:
    out = BytesIO()
    Image.frombytes("RGBA", image.size, image.tobytes()).save(out, "WEBP", quality=80)
    return out.getvalue()
