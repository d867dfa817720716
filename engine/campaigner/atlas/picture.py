"""A map as a PNG, for forums and link previews."""

from io import BytesIO


class NoCairo(Exception):
    def __init__(self) -> None:
        super().__init__(
            "PNG maps need the Cairo library: apt install libcairo2, brew install cairo, or GTK on Windows."
        )


def png(svg: str, width: int | None = None) -> bytes:
    """In 256 colours, which makes it a third of the size. Takes a few seconds."""
    try:
        import cairosvg
    except (ImportError, OSError) as error:
        raise NoCairo from error
    from PIL import Image

    full = Image.open(BytesIO(cairosvg.svg2png(svg.encode(), output_width=width))).convert("RGB")
    # Median cut would spend its colours on the sea, and lose those of a small nation.
    palette = full.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=0)
    out = BytesIO()
    palette.save(out, "PNG")
    return out.getvalue()
