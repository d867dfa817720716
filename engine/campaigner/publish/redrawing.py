"""Redraws a picture from its pixels, so that nothing else in its file is published."""

import warnings
from io import BytesIO
from math import ceil

from PIL import Image, ImageOps

from campaigner.reading.pictures import opened

LONGEST_SIDE = 1400
THUMBNAIL = (560, 220)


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


def _decoded(original: bytes) -> Image.Image:
    """Apart from `redrawn`, so that the decoder's memory is free before more is needed."""
    with opened(original) as source:
        scale = LONGEST_SIDE / max(source.size)
        source.draft("RGB", (ceil(source.width * scale), ceil(source.height * scale)))
        return source.convert("RGBA")


def _pixels(image: Image.Image) -> bytes:
    out = BytesIO()
    Image.frombytes("RGBA", image.size, image.tobytes()).save(out, "WEBP", quality=80)
    return out.getvalue()
