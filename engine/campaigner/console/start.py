"""The first page outside a campaign: play now, start one, or open one."""

from dataclasses import dataclass
from pathlib import Path

from starlette.responses import Response

from campaigner.console.guard import HOME
from campaigner.console.routes import START, Call, action, page
from campaigner.core.data import Data, Json
from campaigner.core.problems import BadInput
from campaigner.record.store import HEAD, Store

MOST_LISTED = 50


@dataclass
class Listed:
    folder: str
    title: str
    standing: str


class Opening(Data):
    folder: str


def _campaigns(home: Path) -> list[Path]:
    """The one last played comes first."""
    found = [path.parents[1] for path in home.glob(f"*/{HEAD}")]
    return sorted(found, key=lambda folder: (folder / HEAD).stat().st_mtime, reverse=True)


def _listed(folder: Path) -> Listed:
    try:
        head = Store(folder).head()
        standing = "Finished" if head.view.get("finished") else head.view.get("caption", "")
        return Listed(folder.name, head.position["settings"]["title"], standing)
    except (BadInput, LookupError):
        return Listed(folder.name, folder.name, "Its record cannot be read")


def show(call: Call) -> Response:
    home = call.console.home
    campaigns = [_listed(folder) for folder in _campaigns(home)[:MOST_LISTED]]
    return call.render("start.html", campaigns=campaigns, home=home)


def open_campaign(call: Call) -> Json:
    name = call.fields(Opening).folder
    folder = next((each for each in _campaigns(call.console.home) if each.name == name), None)
    if folder is None:
        raise BadInput("that campaign is no longer there; reload the page")
    seat = call.console.open(folder).practice_seat
    return {"go": f"/desk/index.html#{seat}" if seat else HOME}


ROUTES = [page(START, show), action("/console/open", open_campaign)]
