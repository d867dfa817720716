"""Redraws the pictures in docs/maps.md: the four themes, and every sign.

python tools/map_pictures.py
"""

from pathlib import Path
from typing import get_args

from campaigner import atlas
from campaigner.atlas.lettering import Style, definitions, letters_in
from campaigner.atlas.marks import COUNTERS, heraldry, piece
from campaigner.atlas.symbols import symbols
from campaigner.atlas.themes import PARCHMENT, Theme
from campaigner.core.board import Faction
from campaigner.core.view import Glyph

ROOT = Path(__file__).parent.parent
ACROSS = 13
CELL = (62, 54)


def signs(theme: Theme) -> str:
    """Every glyph over its name, counters first."""
    faction = Faction("reds", "Reds", "#cf6a6a")
    glyphs = sorted(get_args(Glyph), key=lambda glyph: glyph not in COUNTERS)
    arms = heraldry(theme, faction.id, "R", faction.colour)
    body = ""
    for nth, glyph in enumerate(glyphs):
        row, column = divmod(nth, ACROSS)
        name = theme.set(Style(12)).write(glyph, 0, 24)
        body += (
            f'<g transform="translate({(column + 0.5) * CELL[0]} {row * CELL[1] + 24})">'
            f'{piece(theme, glyph, faction, None, "A")}<g fill="{theme.ink}">{name}</g></g>'
        )
    size = f'width="{ACROSS * CELL[0]}" height="{-(-len(glyphs) // ACROSS) * CELL[1] + 8}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} fill="none" stroke-linejoin="round">'
        f"<defs>{definitions(letters_in(arms + body), theme.font)}{symbols(theme)}{arms}</defs>"
        f'<rect {size} fill="{theme.paper}"/>{body}</svg>'
    )


if __name__ == "__main__":
    (ROOT / "docs/images/signs.png").write_bytes(atlas.png(signs(PARCHMENT), width=2 * ACROSS * CELL[0]))
