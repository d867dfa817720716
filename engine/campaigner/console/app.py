"""Puts the console's pages together behind the guard."""

from starlette.applications import Starlette
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp

from campaigner.console import (
    chat,
    desk,
    github,
    play,
    progress,
    rules,
    settings,
    simulate,
    site,
    start,
    tray,
)
from campaigner.console.guard import HOME, Access, Guard
from campaigner.console.maker import pages as map_maker
from campaigner.console.new import pages as new_campaign
from campaigner.console.routes import page
from campaigner.console.state import Console

SECTIONS = (
    progress,
    start,
    play,
    new_campaign,
    map_maker,
    tray,
    chat,
    desk,
    settings,
    rules,
    simulate,
    github,
)


def application(console: Console, access: Access) -> ASGIApp:
    routes = [route for section in SECTIONS for route in section.ROUTES]
    app = Starlette(routes=[page("/", lambda call: RedirectResponse(HOME, 303)), *routes, *site.ROUTES])
    app.state.console = console
    return Guard(app, access)
