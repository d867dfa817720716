"""The first page inside a campaign: what needs the umpire."""

from itertools import groupby

from starlette.responses import Response

from campaigner.club.tray import read_tray
from campaigner.console.guard import HOME
from campaigner.console.routes import Call, action, page
from campaigner.core.data import Json
from campaigner.publish.tray.items import HEADINGS, Item

BEHIND = "GitHub sees to that by itself, usually within the hour. If it does not, look at its Actions tab."


def _items(call: Call, secret: bool) -> list[tuple[str, list[Item]]]:
    campaign = call.campaign
    with campaign.lock:
        items = read_tray(campaign.record, campaign.now()).items
    for item in items:
        if item.kind == "behind":
            item.details = [BEHIND] if campaign.repository else []
    wanted = (item for item in items if item.secret == secret)
    return [(HEADINGS[urgency], list(alike)) for urgency, alike in groupby(wanted, lambda item: item.urgency)]


def show(call: Call) -> Response:
    campaign = call.campaign
    campaign.keep_up()
    game = campaign.record.game()
    return call.render_inside("tray.html", groups=_items(call, secret=False), game=game)


def show_secrets(call: Call) -> Json:
    groups = _items(call, secret=True)
    if not groups:
        return {"said": "Nothing secret needs you."}
    return {"html": call.part("tray-items.html", groups=groups, address="?secrets#umpire")}


ROUTES = [page(HOME, show), action("/console/tray/secrets", show_secrets)]
