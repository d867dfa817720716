"""Redraws the pictures in docs/maps.md: the four themes, and every sign.

python tools/map_pictures.py
"""

import re
from io import BytesIO
from pathlib import Path
from typing import get_args

from PIL import Image

from campaigner import atlas
from campaigner.atlas.drawing.pieces import COUNTERS, heraldry, piece
from campaigner.atlas.drawing.symbols import symbols
from campaigner.atlas.style.lettering import Style, definitions, letters_in
from campaigner.atlas.style.themes import PARCHMENT, Theme, ThemeName
from campaigner.core.board import Faction
from campaigner.core.view import Arrow, Glyph, Marker

ROOT = Path(__file__).parent.parent
EXAMPLES: dict[ThemeName, str] = {
    "parchment": "maps/hexes.yaml",
    "stars": "maps/network.yaml",
    "city": "maps/links.yaml",
    "staff": "britain.yaml",
}
FORCES: dict[ThemeName, Glyph] = {
    "parchment": "cavalry",
    "stars": "starship",
    "city": "gang",
    "staff": "armour",
}
WIDTH = 1600
GAP = 8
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


def themed(name: str, theme: ThemeName) -> Image.Image:
    """An example in a theme, with some counters and an attack."""
    file = ROOT / "examples" / name
    text = re.sub(r"(?m)^theme:.*", "", file.read_text(encoding="utf-8")) + f"\ntheme: {theme}\n"
    board, chart = atlas.compile_file(text.encode(), str(file))
    view = atlas.opening(board)
    for faction in board.factions:
        home = next(each for each in reversed(board.provinces) if each.owner == faction.id)
        view.markers.append(Marker(FORCES[theme], home.id, "A force", faction.id))
        abroad = [key for key in home.borders if board.province[key].owner != faction.id]
        view.arrows += [Arrow(home.id, key, "An attack", faction.id) for key in abroad[:1]]
    return Image.open(BytesIO(atlas.png(atlas.draw(chart, board, view), width=1400))).convert("RGB")


def contact_sheet() -> Image.Image:
    """Two to a row, each row as wide as the other."""
    maps = [themed(name, theme) for theme, name in EXAMPLES.items()]
    sheet = Image.new("RGB", (WIDTH, 2 * WIDTH), "#777")
    top = 0
    for row in (maps[:2], maps[2:]):
        height = round((WIDTH - GAP) / sum(each.width / each.height for each in row))
        left = 0
        for each in row:
            width = round(height * each.width / each.height)
            sheet.paste(each.resize((width, height), Image.Resampling.LANCZOS), (left, top))
            left += width + GAP
        top += height + GAP
    return sheet.crop((0, 0, WIDTH, top - GAP))


if __name__ == "__main__":
    (ROOT / "docs/images/signs.png").write_bytes(atlas.png(signs(PARCHMENT), width=2 * ACROSS * CELL[0]))
    contact_sheet().save(ROOT / "docs/images/themes.webp", quality=88)
