"""Turns the filled-in form into a campaign, by the steps that `init` takes."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time
from pathlib import Path
from typing import Literal

from msgspec import field

from campaigner.catalogue.choosing import Chosen, choose_game
from campaigner.catalogue.games import Game
from campaigner.commands.clock import wall_clock
from campaigner.commands.init import NewCampaign, create_campaign, draft_settings
from campaigner.console.maker.shelf import Shelf
from campaigner.console.new import choices
from campaigner.console.state import Console
from campaigner.core.data import Data, Json
from campaigner.core.problems import BadInput
from campaigner.core.settings import Person
from campaigner.core.time import DAY_END
from campaigner.github.workflows import github_files


class Form(Data):
    setup: str = ""
    map: str = choices.OWN
    title: str = ""
    factions: list[str] = field(default_factory=list)
    players: list[str] = field(default_factory=list)
    """One for each seat, in order. A blank is an empty seat."""
    empty: Literal["bots", "open"] = "bots"
    options: dict[str, str | bool] = field(default_factory=dict)
    start: str = ""
    end: str = ""
    dice: Literal["chain", "drand"] = "chain"


def options_of(game: Game, form: Form) -> dict[str, Json]:
    """What is neither changed nor in the set-up is left to the rules, so that an edit of those counts."""
    usual = {control.name: control.value for control in choices.controls_for(game, form.setup)}
    changed = {name: value for name, value in form.options.items() if value not in ("", usual.get(name))}
    return choices.options_for(game, form.setup, changed)


def _day(written: str, what: str) -> date | None:
    try:
        day = date.fromisoformat(written) if written else None
    except ValueError:
        raise BadInput(
            f"the {what} day is not a date; choose it from the calendar, or leave it blank"
        ) from None
    if day and day < wall_clock().date():
        raise BadInput(f"the {what} day has passed; choose a later one, or leave it blank")
    return day


def _dates(form: Form) -> tuple[datetime, datetime | None]:
    now = wall_clock().replace(second=0)
    first = _day(form.start, "first") or now.date()
    last = _day(form.end, "last")
    end = datetime.combine(last, DAY_END, UTC) if last else None
    return max(now, datetime.combine(first, time(), UTC)), end


def _chosen(game: Game, form: Form, shelf: Shelf) -> Chosen:
    choice = choices.map_called(form.map, game, shelf)
    seats = choices.seats_for(game, choice, options_of(game, form))
    factions = [name.strip() for name in form.factions] if seats.named_by_players else []
    if seats.named_by_players and not (factions and all(factions)):
        raise BadInput("a faction has no name; give it one, or choose fewer factions")
    if len(factions) > len(seats.names):
        raise BadInput(f"this map has room for {len(seats.names)} factions; choose fewer, or another map")
    nations = choices.places_in(choice.places).nations if choice.places else ()
    if factions == [nation.name for nation in nations]:
        factions = []  # so that they keep the map's own colours and short names
    try:
        return choose_game(game.id, None, choice.places, factions)
    except BadInput as error:
        if not error.faults:
            raise
        lines = ["This map does not suit the game as it stands", *(fault.text for fault in error.faults)]
        editing = "Press Edit under the map to put it right, or choose another."
        raise BadInput("\n".join([*lines, editing if choice.editor else "Choose another map."])) from None


def start_campaign(console: Console, game: Game, form: Form, tell: Callable[[str], None]) -> Path:
    start, end = _dates(form)
    chosen = _chosen(game, form, Shelf(console.home))
    tell("The map and the rules are ready")
    options = options_of(game, form)
    title = form.title.strip()
    new = NewCampaign(chosen.ruleset, start, title, end, form.dice, options=options, files=chosen.files)
    seats = chosen.ruleset.terms(draft_settings(new)).board.seats
    if form.players and len(form.players) != len(seats):
        raise BadInput("the map's factions have changed; reload the page, and check the players")
    # A bare name would be read as a GitHub login, and that account's owner could then give orders.
    named = {
        seat: Person(name.strip()) for seat, name in zip(seats, form.players, strict=False) if name.strip()
    }
    new.players = list(named.items())
    new.bots = [seat for seat in seats if seat not in named] if form.empty == "bots" else []
    if len(new.bots) == len(seats):
        raise BadInput(
            "nobody is playing; write a player's name beside a faction, or leave the empty seats open"
        )
    settings = draft_settings(new)
    root = console.new_folder(settings.title)
    create_campaign(root, chosen.ruleset, settings, chosen.files | github_files())
    tell("The campaign is written")
    return root
