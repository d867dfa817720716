"""Our short cuts through CairoSVG draw what CairoSVG draws by itself."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from campaigner.atlas.pixels.raster import Stills, rasterised
from campaigner.atlas.style.lettering import Style, definitions, letters_in

WORD = Style(30).write("Quay 8", 60, 30, angle=10)
DEFINED = (
    '<path id="bare" d="M5 5l40 0 0 30z"/><path id="inked" d="M5 40h60" stroke="red" stroke-width="4"/>'
    '<path id="turned" d="M0 0h30v9z" transform="rotate(20)"/><g id="pair"><use href="#bare" x="9"/></g>'
    '<clipPath id="clip"><path d="M0 0l90 0-60 50z"/></clipPath>'
    '<linearGradient id="fade"><stop stop-color="#000"/><stop offset="1" stop-color="red"/></linearGradient>'
)
DRAWINGS = {
    "lines": '<path d="M10 10 30 12l.5 20-14.5.5-3-9zm50 0 9 30h20v-25" fill="teal" stroke="#000"/>',
    "curves": '<path d="M10 30q10-30 20 0t20 0 20 0m9 9q5-9 9 0 5 9 9 0" stroke="#000" stroke-width="3"/>',
    "other commands": '<path d="M10 30a20 20 0 0 1 40 0L30 50C20 50 10 40 10 30" fill="teal"/>',
    "a moved path": '<path d="M0 0h30v20z" transform="translate(40 9)" fill="teal"/>',
    "uses": '<g fill="teal"><use href="#bare" x="50%" y="9"/><use href="#inked" stroke="blue"/></g>',
    "moved uses": '<g fill="teal"><use href="#turned" y="30"/><use href="#bare" transform="scale(2 1)"/></g>',
    "a symbol twice": '<use href="#pair" fill="red"/><use href="#pair" x="50" fill="blue"/>',
    "groups": '<g transform="translate(30 9)" fill="teal"><title>A</title><g><use href="#pair"/></g></g>',
    "a faint group": '<g opacity=".7" fill="#000"><use href="#pair"/><use href="#pair" x="9" y="9"/></g>',
    "a clip": '<g clip-path="url(#clip)"><use href="#bare" x="20" y="9" fill="teal"/></g>',
    "a gradient": '<path d="M10 10h90v40z" fill="url(#fade)"/>',
    "a word": f'<g fill="#000">{WORD}</g>',
}


@pytest.mark.parametrize("drawing", DRAWINGS.values(), ids=DRAWINGS)
def test_it_is_drawn_as_cairosvg_draws_it(drawing):
    cairosvg = pytest.importorskip("cairosvg", exc_type=(ImportError, OSError))
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="120" height="60" fill="none">'
        f"<defs>{DEFINED}{definitions(letters_in(WORD), 'eb-garamond')}</defs>"
        f'<rect width="120" height="60" fill="#fff"/>{drawing}</svg>'
    )
    theirs = Image.open(BytesIO(cairosvg.svg2png(svg.encode(), output_width=240))).convert("RGB")
    gaps = ImageChops.difference(rasterised(svg, 240).convert("RGB"), theirs)
    assert theirs.convert("L").getextrema()[0] < 128
    assert max(most for _, most in gaps.getextrema()) < 40


def test_still_parts_are_drawn_once_and_keep_their_place_in_a_taller_picture():
    pytest.importorskip("cairosvg", exc_type=(ImportError, OSError))
    parts = {
        "below": '<rect width="40" height="10" fill="#f00"/>',
        "above": '<rect x="20" width="20" height="10" fill="#00f" fill-opacity=".6"/>',
    }

    def colours(tint, height, pixels):
        between = f'<rect x="10" width="20" height="10" fill="{tint}"/>'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="40" height="{height}">'
        svg += f"{between.join(parts.values())}</svg>"
        picture = rasterised(svg, 80, Stills(parts, pixels))
        return [picture.getpixel((x, 19))[:3] for x in (10, 30, 50, 70)]

    kept = {}
    assert colours("#000", 10, kept) == [(255, 0, 0), (0, 0, 0), (0, 0, 153), (102, 0, 153)]
    parts["below"] = parts["below"].replace("#f00", "#ff0")  # not drawn, so it cannot show
    assert colours("#0f0", 30, kept) == [(255, 0, 0), (0, 255, 0), (0, 102, 153), (102, 0, 153)]
