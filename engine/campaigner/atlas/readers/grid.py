"""A map of hexes or squares."""

from campaigner.atlas.places.model import Places, refuse
from campaigner.atlas.readers.grid_mesh import Mesh
from campaigner.atlas.readers.grid_routing import GridRouter
from campaigner.atlas.readers.grid_rows import in_rows, read_grid
from campaigner.atlas.surveying.links import cut_off, decide
from campaigner.atlas.surveying.survey import Survey


def survey(written: Places) -> Survey:
    listed, plan = read_grid(written)
    mesh = Mesh(listed, plan)
    places = mesh.places
    lands = mesh.lands()
    seas = mesh.seas()
    edges = mesh.edges()
    router = GridRouter(mesh, lands)
    links = decide(places, mesh.ground, lands, seas, edges, router.crossings(), exact=True)
    refuse(in_rows(cut_off(places, links), written, places, plan))
    return Survey(places, mesh.ground, lands, seas, edges, links, router, mesh.cartouche, cells=mesh.cells())
