"""Play now: one seat for a person, and bots in all the others."""

from functools import lru_cache
from typing import Any

from starlette.responses import Response

from campaigner.catalogue.choosing import Chosen, choose_game
from campaigner.catalogue.games import all_games, game_called
from campaigner.commands.clock import wall_clock
from campaigner.commands.init import NewCampaign, create_campaign, draft_settings
from campaigner.console import practice
from campaigner.console.jobs import Job
from campaigner.console.routes import Call, action, page
from campaigner.core.board import Board
from campaigner.core.data import Data, Json, fields_of
from campaigner.core.problems import BadInput


class Choice(Data):
    game: str
    seat: str = ""


@lru_cache(maxsize=4)
def _prepared(id: str) -> tuple[Chosen, Board]:
    chosen = choose_game(id, stand_ins=True)
    settings = draft_settings(
        NewCampaign(chosen.ruleset, wall_clock(), options=chosen.options(), files=chosen.files)
    )
    return chosen, chosen.ruleset.terms(settings).board


def show(call: Call) -> Response:
    return call.render("play.html", games=all_games())


def offer_seats(call: Call) -> Job:
    game = game_called(call.fields(Choice).game)

    def work(job: Job) -> Json:
        _, board = _prepared(game.id)
        return {"html": call.part("play-seats.html", seats=[board.faction[id] for id in board.seats])}

    return call.console.jobs.start(f"seats-{game.id}", "Drawing the map…", work)


def begin(call: Call) -> Job:
    choice = call.fields(Choice)
    game = game_called(choice.game)
    console = call.console

    def work(job: Job) -> Json:
        chosen, board = _prepared(game.id)
        if choice.seat not in board.seats:
            raise BadInput("this game has no such seat; choose another")
        start = practice.start(wall_clock())
        title = f"{game.title}: practice"
        files = chosen.files | {practice.MARK: practice.ABOUT}
        options: Any = chosen.ruleset.options
        new = NewCampaign(chosen.ruleset, start, title, files=files)
        new.players = [(choice.seat, "The player")]
        new.bots = [seat for seat in board.seats if seat != choice.seat]
        # A battle against a neutral has no bot in it, and would otherwise wait for a table.
        new.options = chosen.options(given={"battles": "auto"} if "battles" in fields_of(options) else {})
        root = console.new_folder(title)
        create_campaign(root, chosen.ruleset, draft_settings(new), files, when=start)
        console.open(root).move_on()
        return {"go": f"/desk/index.html#{choice.seat}"}

    return console.jobs.start("play", "Setting up the game…", work)


ROUTES = [
    page("/console/play", show),
    action("/console/play/seats", offer_seats),
    action("/console/play/begin", begin),
]
