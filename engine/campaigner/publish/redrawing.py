"""Redraws a picture from its pixels, so that nothing else in its file is published."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps

LONGEST_SIDE = 1400
THUMBNAIL = (560, 220)
MAX_PIXELS = 60_000_000
TooLarge = Image.DecompressionBombError


def size(picture: bytes) -> tuple[int, int]:
    return Image.open(BytesIO(picture)).size


def redrawn(original: bytes) -> tuple[bytes, bytes]:
    """The picture and its thumbnail."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        source = Image.open(BytesIO(original), formats=("PNG", "JPEG", "WEBP"))
        if source.width * source.height > MAX_PIXELS:
            raise TooLarge
        source.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
        upright = (ImageOps.exif_transpose(source) or source).convert("RGBA")
    upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return _pixels(upright), _pixels(ImageOps.fit(upright, THUMBNAIL))


def _pixels(image: Image.Image) -> bytes:
    out = BytesIO()
    Image.frombytes("RGBA", image.size, image.tobytes()).save(out, "WEBP", quality=80)
    return out.getvalue()
