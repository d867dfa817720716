"""Opens a picture that a person sent, if it is within the limits."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

FORMATS = ("PNG", "JPEG", "WEBP")
# These keep a build within 500 MB. A JPEG is decoded at a fraction of its size, so a phone's largest will do.
MAX_PIXELS = 20_000_000
MAX_JPEG_PIXELS = 52_000_000
MAX_SIDE = 65_535


class TooLarge(Exception):
    """Says which limit the picture is over."""


@contextmanager
def opened(data: bytes, formats: Sequence[str] = FORMATS) -> Iterator[Image.Image]:
    """The picture, not yet decoded. One that would cost too much to decode is refused by its dimensions."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            picture = Image.open(BytesIO(data), formats=tuple(formats))
        except Image.DecompressionBombError:
            raise TooLarge(
                f"the picture has far more than {MAX_JPEG_PIXELS // 10**6} million pixels"
            ) from None
        is_photograph = isinstance(picture, JpegImageFile) and picture.mode != "CMYK"
        limit = MAX_JPEG_PIXELS if is_photograph else MAX_PIXELS
        measures = f"the picture is {picture.width:,} by {picture.height:,}"
        if picture.width * picture.height > limit:
            raise TooLarge(f"{measures}, and the limit is {limit // 10**6} million pixels")
        if max(picture.size) > MAX_SIDE:
            raise TooLarge(f"{measures}, and the limit is {MAX_SIDE:,} pixels a side")
        yield picture
