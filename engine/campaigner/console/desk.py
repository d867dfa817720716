"""The order desk: its page, its files, the engine that answers it, and Apply."""

from collections import defaultdict
from collections.abc import Callable
from threading import Lock
from typing import Annotated

from msgspec import Meta
from starlette.responses import Response

from campaigner import previewer
from campaigner.console.assets import as_file
from campaigner.console.campaign import OpenCampaign
from campaigner.console.desk_files import DeskFiles
from campaigner.console.past import chart_of
from campaigner.console.routes import Call, action, json_response, page
from campaigner.core.data import Data, Json
from campaigner.core.problems import BadInput
from campaigner.inbox.sent_files import ORDERS
from campaigner.publish import badges, maps, rules_text
from campaigner.publish.desk_scripts import MAIN, Scripts
from campaigner.reading.text import MAX_BYTES

LARGEST_QUESTION = 16 * 2**20
"""It holds the whole position."""
_previewing = Lock()


class Applying(Data):
    sender: str
    name: Annotated[str, Meta(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,80}\.yaml\Z")]
    text: str


class Waiting(Data):
    days: Annotated[int, Meta(ge=0, le=31)]


def show(call: Call) -> Response:
    record = call.campaign.record
    chart = chart_of(record)
    return call.render_inside(
        "desk.html",
        scripts=Scripts(MAIN, []),
        game_id=record.position.id,
        senders=[],
        dispatches=[],
        specimens=defaultdict(list),
        has_map=bool(record.board.provinces),
        ratio=round(chart.width / chart.height, 3),
        settings=record.settings,
        words=rules_text.words(record.ruleset),
        fog=False,
    )


def _known_sender(campaign: OpenCampaign, sender: str) -> str:
    if sender not in campaign.record.game().senders:
        raise BadInput("this campaign has no such seat; reload the page, and choose one")
    return sender


def _data(make: Callable[..., Json]) -> Callable[[Call], Response]:
    def fetch(call: Call) -> Response:
        campaign = call.campaign
        with campaign.lock:
            senders = [_known_sender(campaign, name) for name in call.request.path_params.values()]
            return json_response(make(DeskFiles(campaign), *senders))

    return fetch


def described(call: Call) -> Response:
    """The desk asks for this first, and again every minute."""
    call.campaign.keep_up()
    return _data(DeskFiles.desk)(call)


def present_map(call: Call) -> Response:
    with call.campaign.lock:
        return as_file("present.svg", DeskFiles(call.campaign).present_map().encode())


def badge_styles(call: Call) -> Response:
    with call.campaign.lock:
        files = dict(badges.files(DeskFiles(call.campaign).badges))
    return as_file("badges.css", files.get("badges.css", b""))


def map_picture(call: Call) -> Response:
    picture = chart_of(call.campaign.record).picture
    if picture is None or f"/{maps.picture_address(picture.webp)}" != call.request.url.path:
        return Response(status_code=404)
    return as_file("picture.webp", picture.webp)


def preview(call: Call) -> Response:
    ruleset = call.campaign.record.ruleset
    try:
        with _previewing:
            return Response(previewer.answer(ruleset, call.body.decode()), media_type="application/json")
    except ValueError:
        raise BadInput("the desk's question could not be read; reload the page") from None


def _outcome(campaign: OpenCampaign, since: int) -> Json:
    with campaign.lock:
        return {
            "since": since,
            "news": campaign.past.news(campaign.record, since),
            "errors": campaign.trouble,
        }


def apply(call: Call) -> Json:
    campaign = call.campaign
    given = call.fields(Applying)
    path = f"{ORDERS}/{_known_sender(campaign, given.sender)}/{given.name}"
    data = given.text.encode()
    if len(data) > MAX_BYTES:
        raise BadInput("these orders are too long for one file; take some out, and apply them separately")
    since = campaign.record.head.step
    is_new = campaign.send({path: data}, f"Send {path}")
    return _outcome(campaign, since) | {"kept": True, "again": not is_new}


def wait(call: Call) -> Json:
    campaign = call.campaign
    if not campaign.practice_seat:
        raise BadInput(
            "time can be made to pass only in a practice game; give an order as the umpire instead"
        )
    since = campaign.record.head.step
    campaign.wait(call.fields(Waiting).days)
    return _outcome(campaign, since)


ROUTES = [
    page("/desk/index.html", show),
    page("/desk/desk.json", described),
    page("/desk/position.json", _data(DeskFiles.position)),
    page("/desk/proposed.json", _data(DeskFiles.proposed)),
    page("/desk/spots.json", _data(DeskFiles.spots)),
    page("/desk/tray.json", _data(DeskFiles.tray)),
    page("/desk/forms/{sender}.json", _data(DeskFiles.forms)),
    page("/desk/sent/{sender}.json", _data(DeskFiles.sent)),
    page("/desk/own/{sender}.json", _data(DeskFiles.own)),
    page("/maps/present.svg", present_map),
    page("/maps/picture-{hash}.webp", map_picture),
    page("/badges.css", badge_styles),
    action("/console/preview", preview, LARGEST_QUESTION),
    action("/console/apply", apply),
    action("/console/wait", wait),
]
