"""A map as a PNG, for forums and link previews."""

from io import BytesIO
from typing import cast

DARK = 64
SPARE = 20
"""Entries kept for broad tints that are so like another that they would be lost in it."""


class NoCairo(Exception):
    def __init__(self) -> None:
        super().__init__(
            "PNG maps need the Cairo library: apt install libcairo2, brew install cairo, or GTK on Windows."
        )


def rasterised(svg: str, width: int | None = None) -> bytes:
    """A PNG in full colour."""
    try:
        import cairosvg
    except (ImportError, OSError) as error:
        raise NoCairo from error
    # Unless it is told to be unsafe, CairoSVG reads no address but `data:`.
    drawn: bytes = cairosvg.svg2png(svg.encode(), output_width=width, unsafe=False)
    return drawn


def png(svg: str, width: int | None = None) -> bytes:
    """In 256 colours, which makes it a third of the size, unless it is dark or has a picture."""
    drawn = rasterised(svg, width)
    from PIL import Image, ImageChops, ImageStat

    full = Image.open(BytesIO(drawn)).convert("RGB")
    # A painting or a night sky would break into bands.
    if "<image data-picture" in svg or ImageStat.Stat(full.convert("L")).median[0] < DARK:
        return drawn
    # Median cut would spend its colours on the sea, and lose those of a small nation.
    picture = full.quantize(256 - SPARE, Image.Quantize.MAXCOVERAGE)
    # Each entry becomes the commonest colour that it stands for, so that flat tints stay exact.
    indexed = Image.merge("RGBA", (*full.split(), Image.frombytes("L", full.size, picture.tobytes())))
    counts = cast("list[tuple[int, tuple[int, ...]]]", indexed.getcolors(full.width * full.height))
    counts.sort()
    commonest = {colour[3]: colour[:3] for _, colour in counts}
    broad = (colour for count, colour in reversed(counts) if count > full.width * full.height / 2000)
    lost = (colour[:3] for colour in broad if commonest[colour[3]] != colour[:3])
    for entry, tint in zip(range(256 - SPARE, 256), list(lost), strict=False):
        gaps = ImageChops.difference(full, Image.new("RGB", full.size, tint)).point(
            lambda gap: 255 * bool(gap)
        )
        picture.paste(entry, mask=gaps.convert("L").point(lambda gap: 255 * (not gap)))
        commonest[entry] = tint
    picture.putpalette([tone for entry in range(256) for tone in commonest.get(entry, (0, 0, 0))])
    out = BytesIO()
    picture.save(out, "PNG")
    return out.getvalue()
