"""Two pages: the games, and then everything else."""

from starlette.responses import Response

from campaigner.catalogue.games import Game, all_games, game_called
from campaigner.commands.clock import wall_clock
from campaigner.console import assets
from campaigner.console.guard import HOME
from campaigner.console.jobs import Job
from campaigner.console.maker.shelf import Shelf
from campaigner.console.new import choices
from campaigner.console.new.form import Form, options_of, start_campaign
from campaigner.console.routes import Call, action, page
from campaigner.core.data import Json, digest

BEGUN = (
    "Your campaign is open. Its dice depend on a secret that only this computer has, "
    "so keep a copy: it is at the foot of Settings."
)


def _game(call: Call) -> Game:
    return game_called(call.request.path_params["game"])


def show_games(call: Call) -> Response:
    games = all_games()
    pictured = {game.id for game in games if assets.asset(f"console/starting/games/{game.id}.webp")}
    map = call.request.query_params.get("map", "")
    offered = [game for game in games if not map or choices.takes_a_map(game)]
    return call.render("new/games.html", games=offered, pictured=pictured, map=map)


def show_form(call: Call) -> Response:
    game = _game(call)
    setup = call.request.query_params.get("setup", "")
    return call.render(
        "new/form.html",
        game=game,
        maps=list(choices.maps_for(game, Shelf(call.console.home))),
        takes_a_map=choices.takes_a_map(game),
        setup=game.about.setup(setup, {}),
        controls=choices.controls_for(game, setup),
        today=wall_clock().date(),
    )


def offer_seats(call: Call) -> Json:
    game = _game(call)
    form = call.fields(Form)
    choice = choices.map_called(form.map, game, Shelf(call.console.home))
    seats = choices.seats_for(game, choice, options_of(game, form))
    return {"html": call.part("new/seats.html", seats=seats)}


def begin(call: Call) -> Job:
    game = _game(call)
    form = call.fields(Form)

    def work(job: Job) -> Json:
        call.console.open(start_campaign(call.console, game, form, job.tell)).move_on()
        return {"go": HOME, "said": BEGUN}

    return call.console.jobs.start(f"new-{digest([game.id, form])[:12]}", "Setting up the campaign…", work)


ROUTES = [
    page("/console/new", show_games),
    page("/console/new/{game}", show_form),
    action("/console/new/{game}/seats", offer_seats),
    action("/console/new/{game}", begin),
]
