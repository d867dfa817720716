"""Puts the console's pages together behind the guard."""

from starlette.applications import Starlette
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp

from campaigner.console import progress, start
from campaigner.console.assets import asset
from campaigner.console.guard import HOME, Guard, Pass
from campaigner.console.routes import Call, page
from campaigner.console.state import Console

SECTIONS = (
    progress,
    start,
)


def _tray(call: Call) -> Response:
    return call.render_inside("base.html")


def _file(call: Call) -> Response:
    return asset(call.request.path_params["name"]) or Response(status_code=404)


def application(console: Console, wanted: Pass) -> ASGIApp:
    routes = [route for section in SECTIONS for route in section.ROUTES]
    first = page("/", lambda call: RedirectResponse(HOME, 303))
    app = Starlette(routes=[first, *routes, page(HOME, _tray), page("/{name:path}", _file)])
    app.state.console = console
    return Guard(app, wanted)
