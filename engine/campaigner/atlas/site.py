"""What each kind of map supplies to the survey."""

from typing import NamedTuple

from campaigner.atlas.chart import XY, Backdrop
from campaigner.atlas.ground import Ground
from campaigner.atlas.places import Places
from campaigner.atlas.provinces import Territory


class Site(NamedTuple):
    places: Places
    """With every province listed and anchored."""
    ground: Ground
    lands: dict[str, Territory]
    cartouche: XY
    picture: Backdrop | None = None
    notes: tuple[str, ...] = ()
