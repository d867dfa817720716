"""Shields, counters and buildings, each drawn about the origin."""

from functools import lru_cache

from campaigner.atlas.drawing.shields import field
from campaigner.atlas.style.colours import deepened, ink_on
from campaigner.atlas.style.lettering import Style, self_contained
from campaigner.atlas.style.svg import escape, number
from campaigner.atlas.style.themes import Theme
from campaigner.core.board import Faction
from campaigner.core.view import Marker

COUNTERS = {
    "army", "fleet", "garrison", "leader", "depot", "engine", "infantry", "cavalry", "artillery", "armour",
    "aircraft", "warship", "submarine", "starship", "gang", "hero", "monster", "spy", "piece",
}  # fmt: skip
"""Glyphs that are printed on a counter. The rest stand on the map by themselves."""
CRESTS = {"capital", "core"}
"""Glyphs that sit on top of the province's shield."""
LETTERED = {"initial", "piece"}
"""Glyphs that show the first letter of what they stand for."""
SYMBOLS = {"port": "harbour"}
"""Glyphs whose symbol has another name: stored charts know the end of a sea route as `port`."""


def letter(faction: Faction) -> str:
    return faction.letter or faction.name[:1].upper()


def kind_of(marker: Marker) -> str:
    """What the key calls a marker, if not by its glyph. A letter means nothing by itself."""
    return marker.kind or (marker.label if marker.glyph in LETTERED else "")


@lru_cache(maxsize=256)
def heraldry(theme: Theme, key: str, initials: str, colour: str, badge: str = "", division: str = "") -> str:
    """Defines a faction's shield, or the badge at an address, and its counter."""
    key = escape(key)
    paint = escape(colour)
    ink = ink_on(colour, theme.dark, theme.light)
    if badge:
        shield = (
            f'<rect x="-12.5" y="-11.5" width="25" height="25" rx="2" fill="{deepened(colour)}" '
            f'stroke="{theme.light}"/><image href="{escape(badge)}" x="-11" y="-10" width="22" height="22"/>'
        )
    else:
        written = theme.set(Style(13)).fitted(initials, 12.5).write(initials, 0, -0.8)
        shield = f'{field(key, colour, division)}<g fill="{theme.light}">{written}</g>'
        if theme.shield != 1:
            shield = f'<g transform="scale({theme.shield})">{shield}</g>'
    corner = theme.set(Style(9.5)).fitted(initials, 10).write(initials, -10.6, -7.4, align=0)
    return (
        f'<g id="m-shield-{key}">{shield}</g>'
        f'<g id="m-counter-{key}"><use href="#m-tile" fill="{paint}"/><g fill="{ink}">{corner}</g></g>'
    )


@lru_cache(maxsize=256)
def _count(theme: Theme, count: int) -> str:
    figures = str(count)
    style = theme.set(Style(11.5))
    width = max(12, style.width(figures) + 5)
    return (
        f'<rect x="{number(15 - width)}" y="3.5" width="{number(width)}" height="12" rx="6" '
        f'fill="{theme.light}" stroke="{theme.dark}" stroke-width=".9"/>'
        f'<g fill="{theme.dark}">{style.write(figures, 15 - width / 2, 9.5)}</g>'
    )


@lru_cache(maxsize=256)
def _initial(theme: Theme, glyph: str, kind: str) -> str:
    first = next((each for each in kind if each.isalnum()), "?").upper()
    middle = 2.5 if glyph in COUNTERS else 0
    written = theme.set(Style(14)).fitted(first, 12).write(first, middle, middle)
    return f'<g fill="{theme.dark}">{self_contained(written, theme.font)}</g>'


def piece(theme: Theme, glyph: str, faction: Faction | None, count: int | None = None, kind: str = "") -> str:
    """A counter or a building, centred on the origin."""
    colour = escape(faction.colour) if faction else theme.neutral
    body = f'<use href="#m-{SYMBOLS.get(glyph, glyph)}" fill="{colour}"/>'
    if glyph in COUNTERS:
        tile = f"counter-{escape(faction.id)}" if faction else "tile"
        body = f'<use href="#m-{tile}" fill="{colour}"/>{body}'
    if glyph in LETTERED:
        body += _initial(theme, glyph, kind)
    return body if count is None else body + _count(theme, count)
