"""Works out everything about a map that the rules depend on, before any of it is drawn."""

from dataclasses import dataclass
from pathlib import Path

from campaigner.atlas import (
    checks,
    grid,
    kinds,
    linked,
    links,
    outlined,
    pictured,
    provinces,
)
from campaigner.atlas.cell_routing import GridRouter
from campaigner.atlas.cells import Cell, Mesh
from campaigner.atlas.chart import XY, Backdrop
from campaigner.atlas.framing import frame
from campaigner.atlas.geometry import Figure
from campaigner.atlas.ground import Ground, astray, explore
from campaigner.atlas.partition import Link, touching
from campaigner.atlas.places import BadPlaces, Places
from campaigner.atlas.routing import Router
from campaigner.atlas.site import Site
from campaigner.reading.tidy import MAX_FAULTS


@dataclass(frozen=True)
class Survey:
    places: Places
    ground: Ground
    lands: dict[str, provinces.Territory]
    seas: dict[str, Figure]
    edges: dict[Link, Figure]
    """The lines along which provinces touch, whether or not they may be crossed."""
    links: links.Links
    router: Router
    cartouche: XY
    cells: tuple[Cell, ...] = ()
    """Of a grid."""
    picture: Backdrop | None = None
    notes: tuple[str, ...] = ()

    @property
    def is_bare(self) -> bool:
        """Whether it is a network with no land or water to draw."""
        return self.places.style == "network" and not (self.places.seas or self.picture)


def survey(places: Places, folder: Path = Path()) -> Survey:
    kind = kinds.kind_of(places)
    faults = list(kinds.misfits(places, kind))
    if faults:
        # On a grid or from outlines, the names are not all known yet.
        named = kind in ("anchors", "links", "picture") and places.provinces
        raise BadPlaces([*faults[:MAX_FAULTS], *(checks.misnamed(places) if named else ())])
    if places.picture:
        return _of_site(pictured.site(places, places.picture, folder))
    if places.outlines:
        with outlined.blamed(places):
            return _of_site(outlined.site(places, places.outlines, folder))
    if kind == "grid":
        return _of_grid(places)
    if kind == "links":
        return _of_links(places)
    return _of_site(_of_anchors(places))


def _of_grid(written: Places) -> Survey:
    places, plan = grid.read_grid(written)
    mesh = Mesh(places, plan)
    places = mesh.places
    lands = mesh.lands()
    seas = mesh.seas()
    edges = mesh.edges()
    router = GridRouter(mesh, lands)
    joined = links.decide(places, mesh.ground, lands, seas, edges, router.crossings(), exact=True)
    faults = list(grid.in_rows(links.cut_off(places, joined), written, places, plan))
    if faults:
        raise BadPlaces(faults)
    return Survey(places, mesh.ground, lands, seas, edges, joined, router, mesh.cartouche, cells=mesh.cells())


def _of_links(written: Places) -> Survey:
    joined = linked.given_links(written)
    places, ground, lands, cartouche, *_ = linked.site(written, joined)
    seas = provinces.waters(places, ground, lands)
    edges = touching({key: land.body for key, land in lands.items() if land.shape == "area"})
    return Survey(places, ground, lands, seas, edges, joined, linked.LinkRouter(ground, lands), cartouche)


def _of_anchors(places: Places) -> Site:
    misnamed = list(checks.misnamed(places))
    misplaced = list(checks.misplaced(places))
    if misplaced:
        raise BadPlaces(misnamed + misplaced)
    ground = explore(places)
    faults = misnamed + list(astray(places, ground))
    if faults:
        raise BadPlaces(faults)
    bounds, cartouche = frame(places, ground)
    ground = ground.cropped(bounds)
    return Site(places, ground, provinces.territories(places, ground), cartouche)


def _of_site(site: Site) -> Survey:
    places, ground, lands, cartouche, picture, notes = site
    seas = provinces.waters(places, ground, lands)
    edges = touching({key: land.body for key, land in lands.items() if land.shape == "area"})
    router = Router(ground, lands)
    crossings = router.crossings() if links.finds_routes(places) else {}
    joined = links.decide(places, ground, lands, seas, edges, crossings)
    faults = list(links.cut_off(places, joined))
    if faults:
        raise BadPlaces(faults)
    return Survey(places, ground, lands, seas, edges, joined, router, cartouche, picture=picture, notes=notes)
