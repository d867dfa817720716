"""Each theme's own ground, border, compass and title block. Its inks are in `themes`."""

from collections.abc import Callable
from typing import NamedTuple

from campaigner.atlas.background import city, parchment, staff, stars
from campaigner.atlas.chart import XY
from campaigner.atlas.places.model import Places
from campaigner.atlas.surveying.ground import Ground
from campaigner.atlas.surveying.survey import Survey


class Decor(NamedTuple):
    """Functions that give SVG."""

    sea: Callable[[Ground, XY | None], str]
    """What lies on the water, given where the compass is."""
    land: Callable[[Survey], str]
    """What lies over the provinces' colours, where no grid or picture shows the ground."""
    frame: Callable[[Ground], str]
    rose: Callable[[XY, Ground], str]
    cartouche: Callable[[Places, Ground, XY], str]


def _nothing(*given: object) -> str:
    return ""


DECOR = {
    "parchment": Decor(parchment.rhumbs, _nothing, parchment.frame, parchment.rose, parchment.cartouche),
    "stars": Decor(stars.sky, stars.dust, stars.frame, stars.rose, stars.cartouche),
    "city": Decor(city.waves, city.streets, city.frame, city.rose, city.cartouche),
    "staff": Decor(_nothing, staff.survey_lines, staff.frame, staff.rose, staff.cartouche),
}
