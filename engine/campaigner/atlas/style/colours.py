"""Parchment's inks, and the arithmetic of colours."""

import colorsys
import re
from functools import cache

INK = "#33261a"
PAPER = "#f8f0da"
SEA = "#a9c8cc"
SEA_INK = "#2f5a68"
RED_INK = "#8e2f22"
BROWN_INK = "#6b5537"
INDEPENDENT = "#eddfb8"


def tones(colour: str) -> bytes:
    """The red, green and blue of "#abc" or "#aabbcc". Anything else counts as grey."""
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", colour):
        return b"\x80\x80\x80"
    return bytes.fromhex(colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:]))


def _brightness(colour: str) -> float:
    red, green, blue = tones(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue


def ink_on(colour: str, dark: str = INK, light: str = PAPER) -> str:
    """Whichever reads better on this colour."""
    return dark if _brightness(colour) > 125 else light


def mixed(colour: str, other: str, share: float) -> str:
    """A colour with a share of another in it."""
    pairs = zip(tones(colour), tones(other), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


@cache
def deepened(colour: str) -> str:
    """The same hue, dark enough to carry a pale letter."""
    grey = 0.45 * min(tones(colour))
    richer = [tone - grey for tone in tones(colour)]
    dimming = min(1, 105 / (_brightness(colour) - grey or 1))
    return "#" + bytes(round(tone * dimming) for tone in richer).hex()


def from_hls(hue: float, lightness: float, saturation: float) -> str:
    return "#" + bytes(round(share * 255) for share in colorsys.hls_to_rgb(hue, lightness, saturation)).hex()


def difference(one: str, other: str) -> int:
    """In red, green and blue together."""
    return sum(abs(a - b) for a, b in zip(tones(one), tones(other), strict=True))
