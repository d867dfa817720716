"""Redraws a picture from its pixels, so that nothing else in its file is published."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from math import ceil
from pathlib import Path

from PIL import Image, ImageOps, ImageStat

from campaigner.reading.pictures import TooLarge, opened

MAX_BYTES = 25_000_000
LONGEST_SIDE = 1400
THUMBNAIL = (560, 220)
BADGE = (96, 96)


class Unusable(Exception):
    """Says why a picture cannot be shown."""


@contextmanager
def reading(path: Path) -> Iterator[bytes]:
    """Gives the file's content. Whatever is wrong with it, now or as it is redrawn, raises Unusable."""
    if path.stat().st_size > MAX_BYTES:
        raise Unusable(f"the picture is over {MAX_BYTES // 10**6} MB")
    original = path.read_bytes()
    try:
        yield original
    except (TooLarge, Unusable) as error:
        raise Unusable(str(error)) from None
    except Exception:  # Pillow's decoders raise errors of every kind on a damaged file
        raise Unusable("this is not a whole PNG, JPEG or WebP picture") from None


def size(picture: bytes) -> tuple[int, int]:
    with opened(picture) as found:
        return found.size


def redrawn(original: bytes) -> tuple[bytes, bytes]:
    """The picture and its thumbnail."""
    picture = _upright(original)
    return _pixels(picture), _pixels(ImageOps.fit(picture, THUMBNAIL))


def badge(original: bytes) -> bytes:
    """A small, square PNG with all of the picture on it, over white or black: whichever shows it better."""
    picture = _upright(original)
    opacity = picture.getchannel("A")
    drawn = opacity.getbbox()
    if not drawn:
        raise Unusable("the picture is wholly transparent")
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


def _upright(original: bytes) -> Image.Image:
    """And no larger than the site shows."""
    picture = _decoded(original)
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    with warnings.catch_warnings(action="ignore"):
        ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _decoded(original: bytes) -> Image.Image:
    """Apart from `_upright`, so that the decoder's memory is free before more is needed."""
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
