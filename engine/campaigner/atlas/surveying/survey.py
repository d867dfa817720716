"""Everything about a map that the rules depend on, worked out before any of it is drawn."""

from dataclasses import dataclass

from campaigner.atlas.chart import XY, Backdrop
from campaigner.atlas.geometry.figures import Figure
from campaigner.atlas.geometry.graph import Link
from campaigner.atlas.places.kinds import is_bare
from campaigner.atlas.places.model import Places, refuse
from campaigner.atlas.surveying.ground import Ground
from campaigner.atlas.surveying.links import Links, cut_off, decide, finds_routes
from campaigner.atlas.surveying.provinces import Territory, shared_edges, waters
from campaigner.atlas.surveying.routing import CoastRouter, Router


@dataclass(frozen=True)
class Cell:
    """A hex or a square, of land or of sea. A blank in the rows has none."""

    name: str
    figure: Figure
    centre: XY
    terrain: str | None
    """None for sea."""
    province: str | None


@dataclass(frozen=True)
class Survey:
    places: Places
    """With every province listed and anchored."""
    ground: Ground
    lands: dict[str, Territory]
    seas: dict[str, Figure]
    edges: dict[Link, Figure]
    """The lines along which provinces touch, whether or not they may be crossed."""
    links: Links
    router: Router
    cartouche: XY
    """The middle of the title's box."""
    cells: tuple[Cell, ...] = ()
    """Of a grid."""
    picture: Backdrop | None = None
    notes: tuple[str, ...] = ()

    @property
    def is_bare(self) -> bool:
        return is_bare(self.places)


def survey_from_shapes(places: Places, ground: Ground, lands: dict[str, Territory], cartouche: XY) -> Survey:
    """For a map whose links are read from its provinces' shapes. Raises BadPlaces."""
    seas = waters(places, ground, lands)
    edges = shared_edges(lands)
    router = CoastRouter(ground, lands)
    crossings = router.crossings() if finds_routes(places) else {}
    links = decide(places, ground, lands, seas, edges, crossings)
    refuse(cut_off(places, links))
    return Survey(places, ground, lands, seas, edges, links, router, cartouche)
