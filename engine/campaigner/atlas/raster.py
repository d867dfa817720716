"""A map as a PNG, for forums and link previews."""

from io import BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL import Image

DARK = 64


class NoCairo(Exception):
    def __init__(self) -> None:
        super().__init__(
            "PNG maps need the Cairo library: apt install libcairo2, brew install cairo, or GTK on Windows."
        )


def rasterised(svg: str, width: int | None = None) -> "Image.Image":
    """In full colour, with its opacity."""
    try:
        import cairosvg  # noqa: F401
    except (ImportError, OSError) as error:
        raise NoCairo from error
    from campaigner.atlas.painter import paint

    return paint(svg, width)


def png(svg: str, width: int | None = None) -> bytes:
    """In 256 colours, which makes it a third of the size, unless it is dark or has a picture."""
    picture = rasterised(svg, width).convert("RGB")
    from PIL import ImageStat

    from campaigner.atlas.palette import indexed, sampled

    # A painting or a night sky would break into bands.
    if "<image data-picture" not in svg and ImageStat.Stat(sampled(picture).convert("L")).median[0] >= DARK:
        picture = indexed(picture)
    out = BytesIO()
    picture.save(out, "PNG")
    return out.getvalue()
