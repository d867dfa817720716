"""The map maker's pages. The browser holds the file's text, and each request brings it."""

from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import Annotated, get_args

from msgspec import Meta
from starlette.responses import Response

from campaigner import atlas
from campaigner.atlas.places import attachments, kinds
from campaigner.atlas.places.model import BadPlaces, Picture
from campaigner.atlas.style.themes import ThemeName
from campaigner.catalogue.games import all_games, game_called
from campaigner.catalogue.scenario import PLACES
from campaigner.console import assets, editing
from campaigner.console.jobs import Job
from campaigner.console.maker import sheet
from campaigner.console.maker.drawing import drawn
from campaigner.console.maker.edits import AnyEdit, edited
from campaigner.console.maker.places_file import places_of
from campaigner.console.maker.shelf import OwnMap, Shelf
from campaigner.console.routes import Call, action, page
from campaigner.core.data import Data, Json
from campaigner.core.problems import BadInput
from campaigner.core.words import capitalised
from campaigner.reading.settings import BOARD
from campaigner.reading.text import MAX_BYTES, decode
from campaigner.rulebook.bundled import SCENARIO

IN_PLAY = "/console/map"
IN_CAMPAIGN = f"map/{PLACES}"
CHANGED_ELSEWHERE = (
    "this map has been changed since this page was opened, so nothing was saved. "
    "Copy the file's text if you want to keep it, and reload the page"
)
Side = Annotated[int, Meta(ge=4, le=40)]
_saving = Lock()


class Hexes(Data):
    columns: Side
    rows: Side


class Copy(Data):
    game: str


class Draft(Data):
    text: str
    edit: AnyEdit | None = None
    was: str = ""
    """The text that is thought to be on disk."""

    def check_against(self, on_disk: str) -> None:
        if on_disk not in (decode(self.was.encode()), decode(self.text.encode())):
            raise BadInput(CHANGED_ELSEWHERE)


@dataclass
class Subject:
    """The map that a request is about: one of the umpire's own, or else the open campaign's."""

    folder: Path
    own: OwnMap | None


def _shelf(call: Call) -> Shelf:
    return Shelf(call.console.home)


def _subject(call: Call) -> Subject:
    name = call.request.path_params.get("name")
    if name is None:
        return Subject(call.campaign.root / "map", None)
    own = _shelf(call).find(name)
    return Subject(own.folder, own)


def _opened(own: OwnMap) -> Json:
    return {"go": own.address, "name": own.name}


def show_shelf(call: Call) -> Response:
    ours = [game for game in all_games() if game.is_rulebook]
    return call.render("maker/shelf.html", maps=_shelf(call).maps(), ours=ours)


def from_picture(call: Call) -> Json:
    title = Path(call.request.query_params.get("file", "")).stem.replace("_", " ").replace("-", " ")
    return _opened(_shelf(call).add_picture(capitalised(" ".join(title.split()))[:80] or "My map", call.body))


def from_hexes(call: Call) -> Json:
    size = call.fields(Hexes)
    return _opened(_shelf(call).add_hexes("My map", size.columns, size.rows))


def from_file(call: Call) -> Json:
    """The body is the places file, of `length` bytes, and then any file that it names."""
    given = call.request.query_params.get("length", "")
    length = int(given) if given.isdecimal() else len(call.body)
    return _opened(_shelf(call).add_file(call.body[:length], call.body[length:]))


def from_ours(call: Call) -> Json:
    game = game_called(call.fields(Copy).game)
    if not game.is_rulebook:
        raise BadInput("that game's map cannot be copied; choose another")
    return _opened(_shelf(call).add_copy(game.folder / SCENARIO))


def show_own(call: Call) -> Response:
    own = _shelf(call).find(call.request.path_params["name"])
    return call.render(
        "maker/maker.html", own=own, address=own.address, text=own.text, themes=get_args(ThemeName)
    )


def show_in_play(call: Call) -> Response:
    text = editing.text_of(call.campaign, IN_CAMPAIGN)
    if not (text and call.campaign.record.board.provinces):
        return call.render_inside("maker/fixed.html")
    return call.render_inside(
        "maker/maker.html", own=None, address=IN_PLAY, text=text, themes=get_args(ThemeName)
    )


def show_picture(call: Call) -> Response:
    picture = Picture(call.request.query_params.get("file", ""))
    return assets.as_file("picture.webp", sheet.picture_in(_subject(call).folder, picture)[0])


def edit(call: Call) -> Json:
    """With no edit, it gives the sheet for the text as it stands."""
    subject = _subject(call)
    draft = call.fields(Draft)
    try:
        text, chosen = edited(draft.text, draft.edit, not subject.own) if draft.edit else (draft.text, None)
        places = places_of(text)
        sketch = sheet.sketched(places, subject.folder)
    except BadPlaces as bad:
        raise BadInput("\n".join(fault.text for fault in bad.faults)) from None
    look = {"title": places.title, "theme": places.theme, "names": places.lettered}
    picture = places.picture.file if places.picture else ""
    return {"text": text, "chosen": chosen, "sheet": sketch, "look": look, "picture": picture}


def draw(call: Call) -> Json:
    subject = _subject(call)
    text = call.fields(Draft).text
    places = places_of(text)
    drawing = drawn(text, subject.folder)
    is_sketched = kinds.kind_of(places) in ("picture", "grid")
    return {
        "svg": drawing.svg() if drawing.compiled else "",
        "links": list(drawing.links()) if drawing.compiled else None,
        "sheet": None if is_sketched else sheet.of_drawing(places, drawing),
        "html": call.part("maker/verdict.html", drawing=drawing, places=places),
    }


def save_own(call: Call) -> Json:
    """Mistakes and all, since it is work in hand."""
    own = _shelf(call).find(call.request.path_params["name"])
    draft = call.fields(Draft)
    places_of(draft.text)
    with _saving:
        draft.check_against(own.text)
        own.write(draft.text)
    return {}


def save_in_play(call: Call) -> Job:
    campaign = call.campaign
    draft = call.fields(Draft)

    def work(job: Job) -> Json:
        board, chart = atlas.compile_file(draft.text.encode(), PLACES, folder=campaign.root / "map")
        files = {f"map/{name}": data for name, data in atlas.files(board, chart).items()}

        def check() -> None:
            draft.check_against(editing.text_of(campaign, IN_CAMPAIGN))
            faults = editing.judge(campaign, BOARD, files[BOARD].decode()).faults
            if faults:
                raise BadInput("\n".join(fault.text for fault in faults))

        campaign.change(files | {IN_CAMPAIGN: draft.text.encode()}, "Change the map", check)
        return editing.saved(campaign, IN_PLAY)

    return call.console.jobs.start("map", "Saving the map…", work)


ROUTES = [
    page("/console/maps", show_shelf),
    action("/console/new-map/picture", from_picture, attachments.MAX_BYTES["picture"]),
    action("/console/new-map/hexes", from_hexes),
    action("/console/new-map/file", from_file, attachments.MAX_BYTES["outlines"] + MAX_BYTES),
    action("/console/new-map/copy", from_ours),
    page("/console/maps/{name}", show_own),
    action("/console/maps/{name}/save", save_own),
    page(IN_PLAY, show_in_play),
    action(f"{IN_PLAY}/save", save_in_play),
    *(
        route
        for address in ("/console/maps/{name}", IN_PLAY)
        for route in (
            page(f"{address}/picture", show_picture),
            action(f"{address}/edit", edit),
            action(f"{address}/draw", draw),
        )
    ),
]
