"""The artwork of shields, counters and buildings, in a theme's inks."""

import re
from functools import cache

from campaigner.atlas.drawing.pieces import COUNTERS, CRESTS, LETTERED
from campaigner.atlas.style.colours import INK, PAPER
from campaigner.atlas.style.themes import Theme
from campaigner.bundle import bundled

_SYMBOL = re.compile(r'^  <\w+ id="m-([\w-]+)".*(?:\n    .*)*(?:\n  </g>)?', re.MULTILINE)
_UNBACKED = {*COUNTERS, *CRESTS, *LETTERED, "port", "escutcheon", "tile", "battle", "siege"}


def _sheet(name: str) -> dict[str, str]:
    text = (bundled("templates") / "map" / f"{name}.svg").read_text(encoding="utf-8")
    return {found[1]: "".join(map(str.strip, found[0].splitlines())) for found in _SYMBOL.finditer(text)}


@cache
def symbols(theme: Theme) -> str:
    """All of them, since a page may add any counter later. A theme's own sheet replaces some."""
    drawn = _sheet("symbols")
    if theme.name != "parchment":
        drawn |= _sheet(theme.name)
    if theme.night:
        # Masts and spires are dark lines, which need something pale behind them.
        disc = f'><circle r="14.5" fill="#b9c6e4" stroke="{INK}" stroke-width="1"/>'
        drawn |= {name: art.replace(">", disc, 1) for name, art in drawn.items() if name not in _UNBACKED}
    return "".join(drawn.values()).replace(INK, theme.dark).replace(PAPER, theme.light)
