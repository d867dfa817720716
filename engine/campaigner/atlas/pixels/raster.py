"""A map as a PNG, for forums and link previews."""

from collections.abc import Mapping
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL import Image

DARK = 64


class NoCairo(Exception):
    def __init__(self) -> None:
        super().__init__(
            "PNG maps need the Cairo library: apt install libcairo2, brew install cairo, or GTK on Windows."
        )


class Stills(NamedTuple):
    """Parts of an SVG that are the same in every position."""

    markup: Mapping[str, str]
    pixels: dict[str, bytes]
    """By the same names. Those that it lacks are drawn, and added."""


def rasterised(svg: str, width: int | None = None, stills: Stills | None = None) -> "Image.Image":
    """In full colour, with its opacity."""
    try:
        import cairosvg  # noqa: F401
    except (ImportError, OSError) as error:
        raise NoCairo from error
    from campaigner.atlas.pixels.painter import STILL, paint

    markup, pixels = stills or Stills({}, {})
    for name, part in markup.items():
        svg = svg.replace(part, f'<g {STILL}="{name}">{"" if name in pixels else part}</g>', 1)
    return paint(svg, width, pixels)


def png(svg: str, width: int | None = None, stills: Stills | None = None) -> bytes:
    """In 256 colours, which makes it a third of the size, unless it is dark or has a picture."""
    picture = rasterised(svg, width, stills).convert("RGB")
    from PIL import ImageStat

    from campaigner.atlas.pixels.palette import indexed, sampled

    # A painting or a night sky would break into bands.
    if "<image data-picture" not in svg and ImageStat.Stat(sampled(picture).convert("L")).median[0] >= DARK:
        picture = indexed(picture)
    out = BytesIO()
    picture.save(out, "PNG")
    return out.getvalue()
