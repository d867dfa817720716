"""The four looks that a map can have. A chart names one, and all that is drawn on it later follows.

What needs geometry, such as a theme's border and title block, is in `background`.
"""

from dataclasses import dataclass, field
from typing import Literal

from campaigner.atlas.style import colours
from campaigner.atlas.style.lettering import Font, Style

ThemeName = Literal["parchment", "stars", "city", "staff"]


@dataclass(frozen=True, eq=False, kw_only=True)
class Theme:
    name: ThemeName
    font: Font
    capitals: bool = False
    """Whether places are named in capital letters."""
    night: bool = False
    """Whether the ink is paler than the paper."""
    shield: float = 1.2
    """How large a shield is drawn."""
    outline: int = 5
    """The width of a line round a chosen province, which must show from under its borders."""
    ink: str
    paper: str
    accent: str
    faint: str
    sea: str
    shallows: str
    sea_ink: str
    river: str
    wilds: str
    """Land that is out of play."""
    board: str
    """Land between cities."""
    independent: str
    ripples: dict[float, str]
    """Strokes of the shore by their width, widest first."""
    wash: dict[float, float]
    """How much paper is laid over a province's colour, from each depth inwards."""
    terrain_wash: float
    """How much paper is mixed into the colour of a terrain."""
    halo: str
    """What is laid round a name. This and the rest are attributes of strokes."""
    coast: str
    graticule: str
    rulings: str
    """Between the cells of a grid."""
    borders: tuple[str, ...]
    frontier: str
    """A border between two owners."""
    strokes: dict[str, str]
    """Of each sign, on the map and in its key."""
    casings: dict[str, str]
    """What lies under some of those."""
    words: dict[str, str] = field(default_factory=dict)
    """What the key calls a sign, where that is not the usual word."""

    @property
    def dark(self) -> str:
        """Counters and shields are dark on light, even by night."""
        return self.paper if self.night else self.ink

    @property
    def light(self) -> str:
        return self.ink if self.night else self.paper

    @property
    def neutral(self) -> str:
        """The colour of a counter that is nobody's."""
        return self.faint if self.night else self.independent

    @property
    def css(self) -> str:
        """The site's own inks, for what a page draws over the map."""
        return f"--ink:{self.ink};--paper:{self.paper};--red:{self.accent};--outline:{self.outline}"

    def set(self, style: Style) -> Style:
        return style._replace(font=self.font)


def _stroke(ink: str, width: float, dashes: str = "", opacity: float = 1) -> str:
    dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
    faded = f' stroke-opacity="{opacity:g}"'.replace('"0.', '".') if opacity < 1 else ""
    return f'stroke="{ink}" stroke-width="{width:g}"{dashed}{faded}'


PARCHMENT = Theme(
    name="parchment",
    font="eb-garamond",
    shield=1,
    outline=2,
    ink=colours.INK,
    paper=colours.PAPER,
    accent=colours.RED_INK,
    faint=colours.BROWN_INK,
    sea=colours.SEA,
    shallows="#dcebe3",
    sea_ink=colours.SEA_INK,
    river="#5f8f9f",
    wilds="#d5c9ab",
    board="#e2d4af",
    independent=colours.INDEPENDENT,
    # Each ripple is a dark stroke with a slightly narrower pale one on top.
    ripples={40: "#9dbec4", 38: "#afcccf", 23: "#97b9c0", 21: "#b9d3d3", 10: "#92b4bc", 8.2: "#c8ddd8"},
    wash={3.5: 0.18, 8: 0.18},
    terrain_wash=0.1,
    rulings=_stroke(colours.INK, 0.8, opacity=0.35),
    halo=_stroke(colours.PAPER, 64, opacity=0.5),
    graticule=f'stroke="{colours.BROWN_INK}" stroke-opacity=".2" stroke-width=".7"',
    coast='stroke="#45463c" stroke-width=".9"',
    borders=(f'stroke="{colours.INK}" stroke-opacity=".8" stroke-width="1.2" stroke-dasharray="4.5 2.5"',),
    frontier=_stroke(colours.INK, 1.8),
    strokes={
        "route": _stroke(colours.SEA_INK, 1.6, "6 5"),
        "strait": _stroke(colours.RED_INK, 3.4),
        "road": _stroke(colours.RED_INK, 2.6, "9 5"),
        "barrier": _stroke(colours.BROWN_INK, 7, "2 2.2"),
        "limit": _stroke(colours.SEA_INK, 2, "2 4", 0.8),
    },
    casings={
        "road": _stroke(colours.PAPER, 5.6, opacity=0.8),
        "strait": _stroke(colours.PAPER, 6, opacity=0.8),
        "barrier": _stroke(colours.PAPER, 7, opacity=0.8),
    },
)
STARS = Theme(
    name="stars",
    font="exo-2",
    night=True,
    ink="#eef4ff",
    paper="#080d1f",
    accent="#ffc857",
    faint="#93a7d1",
    sea="#0b1229",
    shallows="#1b3563",
    sea_ink="#7fd0ec",
    river="#4f9fc4",
    wilds="#151d36",
    board="#151d36",
    independent="#3a476b",
    ripples={44: "#0d1631", 28: "#101c3b", 15: "#142549", 6: "#1b3563"},
    wash={2.5: 0.3, 6: 0.22, 11: 0.16},
    terrain_wash=0.52,
    rulings=_stroke("#9bdcf2", 0.8, opacity=0.35),
    halo=_stroke("#080d1f", 80, opacity=0.7),
    graticule=_stroke("#7fd0ec", 0.8, opacity=0.2),
    coast=_stroke("#9bdcf2", 1.1),
    borders=(_stroke("#080d1f", 3, opacity=0.7), _stroke("#c3d2f2", 1.1, "5 3")),
    frontier=_stroke("#eef4ff", 2.4),
    strokes={
        "route": _stroke("#7fd0ec", 1.8, "7 5"),
        "strait": _stroke("#ffc857", 3.4),
        "road": _stroke("#a9dff5", 2),
        "barrier": _stroke("#ff7a6b", 7, "2 2.6"),
        "limit": _stroke("#7fd0ec", 2, "2 5", 0.8),
    },
    casings={
        "road": _stroke("#3d8fd6", 8, opacity=0.3),
        "strait": _stroke("#080d1f", 6, opacity=0.8),
        "barrier": _stroke("#080d1f", 7, opacity=0.8),
    },
    words={"road": "Lane", "route": "Jump route", "strait": "Gate", "limit": "Zone"},
)
CITY = Theme(
    name="city",
    font="oswald",
    outline=11,
    capitals=True,
    ink="#1d2129",
    paper="#fbf9f3",
    accent="#c62f2a",
    faint="#5c6068",
    sea="#c3e0e8",
    shallows="#a3cbd9",
    sea_ink="#17476e",
    river="#5b9cc4",
    wilds="#cfccc4",
    board="#dfdacd",
    independent="#dfd8c6",
    ripples={9: "#b3d6e1"},
    wash={0: 0.1, 9: 0.26},
    terrain_wash=0.15,
    rulings=_stroke("#fbf9f3", 4),
    halo=_stroke("#fbf9f3", 95),
    graticule=_stroke("#17476e", 0.7, opacity=0.2),
    coast=_stroke("#39434f", 1.6),
    borders=(_stroke("#4a4d55", 8), _stroke("#ffe9a3", 6)),
    frontier=_stroke("#1d2129", 2.8),
    strokes={
        "route": _stroke("#17476e", 2, "8 5"),
        "strait": _stroke("#fbf9f3", 4.4),
        "road": _stroke("#ffd75e", 6),
        "barrier": _stroke("#c62f2a", 7, "5 4"),
        "limit": _stroke("#17476e", 2, "2 4", 0.8),
    },
    casings={
        "road": _stroke("#33373f", 9),
        "strait": _stroke("#1d2129", 8.4),
        "barrier": _stroke("#fbf9f3", 8),
    },
    words={"road": "Main road", "route": "Ferry", "strait": "Bridge", "limit": "Waters"},
)
STAFF = Theme(
    name="staff",
    font="fira-sans-condensed",
    capitals=True,
    ink="#1b1f1c",
    paper="#f7f7f0",
    accent="#b3261e",
    faint="#8a5a2b",
    sea="#c9e1ee",
    shallows="#e2f0f6",
    sea_ink="#1c5f94",
    river="#2f83c0",
    wilds="#dcddd2",
    board="#eeefdc",
    independent="#ecedd9",
    ripples={46: "#b3d3e6", 44.4: "#d3e7f1", 18: "#b3d3e6", 16.4: "#e2f0f6"},
    wash={6: 0.52},
    terrain_wash=0.35,
    rulings=_stroke("#1b1f1c", 0.8, opacity=0.4),
    halo=_stroke("#f7f7f0", 70, opacity=0.8),
    graticule=_stroke("#1c5f94", 0.8, opacity=0.4),
    coast=_stroke("#1c5f94", 1.1),
    borders=(_stroke("#1b1f1c", 1.3, "9 3 2 3"),),
    frontier=_stroke("#1b1f1c", 3),
    strokes={
        "route": _stroke("#1c5f94", 1.8, "8 4"),
        "strait": _stroke("#1b1f1c", 3.6),
        "road": _stroke("#d8452f", 3.4),
        "barrier": _stroke("#1b1f1c", 8, "1.8 3.2"),
        "limit": _stroke("#1c5f94", 2, "2 4", 0.8),
    },
    casings={
        "road": _stroke("#1b1f1c", 5.4),
        "strait": _stroke("#f7f7f0", 6.4),
        "barrier": _stroke("#f7f7f0", 8, opacity=0.8),
    },
    words={"strait": "Crossing"},
)
THEMES: dict[str, Theme] = {theme.name: theme for theme in (PARCHMENT, STARS, CITY, STAFF)}
