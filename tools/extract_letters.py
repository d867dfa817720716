"""Regenerates the outlines of the letters that maps are set in. Needs fonttools and brotli.

    python tools/extract_letters.py FOLDER

FOLDER is `node_modules/@fontsource`, after `npm install` of @fontsource/NAME for each NAME in FONTS.
All are under the SIL Open Font License. A font that is not there is left as it is.
"""

import json
import lzma
import sys
from collections.abc import Iterator
from pathlib import Path
from string import ascii_letters
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from campaigner.atlas.style.lettering import EM, Font, outlines_file

FONTS: dict[Font, dict[str, str]] = {
    "eb-garamond": {"roman": "600-normal", "italic": "400-italic"},
    "exo-2": {"roman": "600-normal", "italic": "400-italic"},
    "oswald": {"roman": "500-normal", "italic": "400-normal"},
    "fira-sans-condensed": {"roman": "600-normal", "italic": "400-italic"},
}
SPARE = "fira-sans-condensed"
"""Lends its Greek to the fonts that have none."""
CAPITALS = 0.7
"""The most of an em that a capital may stand, so that every font fits the room kept for a name."""
SUBSETS = ("cyrillic", "greek", "vietnamese", "latin-ext", "latin")
WANTED = {
    *range(0x20, 0x250),
    *range(0x2BB, 0x2C0),
    *range(0x384, 0x492),
    *range(0x1E00, 0x1F00),
    *range(0x2010, 0x2027),
    0x2212,
}


class RelativePen(BasePen):
    """Writes an SVG path in whole, relative steps, with y downwards."""

    def __init__(self, glyphs: Any, scale: float) -> None:
        super().__init__(glyphs)
        self.scale, self.path = scale, ""
        self.at = self.start = (0, 0)

    def step(self, command: str, *points: tuple[float, float]) -> None:
        whole = [(round(x * self.scale), round(-y * self.scale)) for x, y in points]
        self.path += command + " ".join(f"{x - self.at[0]} {y - self.at[1]}" for x, y in whole).replace(
            " -", "-"
        )
        self.at = whole[-1]

    def _moveTo(self, point: Any) -> None:  # noqa: N802
        self.step("m", point)
        self.start = self.at

    def _lineTo(self, point: Any) -> None:  # noqa: N802
        self.step("l", point)

    def _qCurveToOne(self, *points: Any) -> None:  # noqa: N802
        self.step("q", *points)

    def _closePath(self) -> None:  # noqa: N802
        self.path += "z"
        self.at = self.start


def lookups(font: TTFont, table: str, feature: str) -> Iterator[Any]:
    layout = font[table].table
    records = [record for record in layout.FeatureList.FeatureRecord if record.FeatureTag == feature]
    for index in sorted({index for record in records for index in record.Feature.LookupListIndex}):
        for part in layout.LookupList.Lookup[index].SubTable:
            yield getattr(part, "ExtSubTable", part)


def kern(parts: list[Any], left: str, right: str) -> int:
    for part in parts:
        if left not in part.Coverage.glyphs:
            continue
        if part.Format == 2:
            row = part.Class1Record[part.ClassDef1.classDefs.get(left, 0)]
            return getattr(row.Class2Record[part.ClassDef2.classDefs.get(right, 0)].Value1, "XAdvance", 0)
        for pair in part.PairSet[part.Coverage.glyphs.index(left)].PairValueRecord:
            if pair.SecondGlyph == right:
                return getattr(pair.Value1, "XAdvance", 0)
    return 0


def face(folder: Path, name: str, style: str) -> dict[str, Any]:
    letters = {}
    for subset in SUBSETS:
        own, spare = (folder / each / "files" / f"{each}-{subset}-{style}.woff2" for each in (name, SPARE))
        font = TTFont(own if own.exists() else spare)
        glyphs = font.getGlyphSet()
        names = font.getBestCmap()
        scale = EM / max(font["head"].unitsPerEm, font["OS/2"].sCapHeight / CAPITALS)
        for code in sorted(WANTED & names.keys()):
            pen = RelativePen(glyphs, scale)
            glyphs[names[code]].draw(pen)
            letters[chr(code)] = [round(glyphs[names[code]].width * scale), pen.path]
    parts = list(lookups(font, "GPOS", "kern"))  # the last subset is the basic alphabet
    pairs = {
        a + b: round(kern(parts, names[ord(a)], names[ord(b)]) * scale)
        for a in ascii_letters
        for b in ascii_letters
    }
    return {"letters": letters, "kerning": {pair: gap for pair, gap in pairs.items() if abs(gap) > 2}}


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for font, styles in FONTS.items():
        if (folder / font).is_dir():
            faces = {name: face(folder, font, style) for name, style in styles.items()}
            text = json.dumps(faces, separators=(",", ":"))
            outlines_file(font).write_bytes(lzma.compress(text.encode(), preset=9))
            licence = outlines_file(font).with_name(f"{font}-OFL.txt")
            licence.write_bytes((folder / font / "LICENSE").read_bytes())
