"""Each theme's own ground, border, compass and title block. Its inks are in `themes`."""

from collections.abc import Callable
from typing import NamedTuple

from campaigner.atlas import ornament
from campaigner.atlas.chart import XY
from campaigner.atlas.decor import city, staff, stars
from campaigner.atlas.ground import Ground
from campaigner.atlas.places import Places
from campaigner.atlas.survey import Survey


class Decor(NamedTuple):
    """Functions that give SVG."""

    sea: Callable[[Ground, XY | None], str]
    """What lies on the water, given where the compass is."""
    land: Callable[[Survey], str]
    """What lies over the provinces' colours, where no grid or picture shows the ground."""
    frame: Callable[[Ground], str]
    rose: Callable[[XY, Ground], str]
    cartouche: Callable[[Places, Ground, XY], str]


def _rhumbs(ground: Ground, rose: XY | None) -> str:
    return ornament.rhumbs(rose, ground) if rose else ""


def _nothing(*given: object) -> str:
    return ""


DECOR = {
    "parchment": Decor(_rhumbs, _nothing, ornament.frame, ornament.rose, ornament.cartouche),
    "stars": Decor(stars.sky, stars.dust, stars.frame, stars.rose, stars.cartouche),
    "city": Decor(city.waves, city.streets, city.frame, city.rose, city.cartouche),
    "staff": Decor(_nothing, staff.survey_lines, staff.frame, staff.rose, staff.cartouche),
}
