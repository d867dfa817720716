"""How a page or an action is declared. Each is a plain function of a `Call`, run in a thread."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

import jinja2
import msgspec
from markupsafe import Markup
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from campaigner.atlas.drawing.pieces import letter
from campaigner.atlas.style.colours import deepened
from campaigner.bundle import bundled
from campaigner.console.campaign import OpenCampaign
from campaigner.console.jobs import Job
from campaigner.console.state import Console
from campaigner.console.troubles import explain
from campaigner.core.data import Json
from campaigner.core.problems import BadInput
from campaigner.core.time import say_time
from campaigner.core.words import capitalised, counted, listed

T = TypeVar("T")
USUAL_LIMIT = 2**20
START = "/console/start"
CAMPAIGN_HEADER = "X-Campaign"
"""Names the campaign that a page was made for, since another tab may have opened another."""


class NoCampaign(BadInput):
    def __init__(self) -> None:
        super().__init__("no campaign is open; go back to the start, and open one")


def _with_code(text: str) -> Markup:
    """The engine's sentences mark code as Markdown does."""
    parts = enumerate(text.split("`"))
    return Markup().join(Markup("<code>{}</code>").format(part) if nth % 2 else part for nth, part in parts)


@cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        # The desk is the site's own page, which here extends the console's `base.html`.
        loader=jinja2.FileSystemLoader([bundled("templates") / name for name in ("console", "site")]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "time": say_time, "counted": counted, "listed": listed, "capitalised": capitalised,
        "deepened": deepened, "letter": letter, "with_code": _with_code,
    }  # fmt: skip
    return environment


@dataclass
class Call:
    console: Console
    request: Request
    body: bytes = b""

    @property
    def campaign(self) -> OpenCampaign:
        campaign = self.console.campaign
        if campaign is None:
            raise NoCampaign
        meant = self.request.headers.get(CAMPAIGN_HEADER)
        if meant and meant != campaign.record.position.id:
            raise BadInput("another tab has opened another campaign; open this one again from All campaigns")
        return campaign

    def fields(self, kind: type[T]) -> T:
        """The body, as JSON of this shape. Text is taken for a number, since a form has only text."""
        try:
            return msgspec.json.decode(self.body, type=kind, strict=False)
        except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
            raise BadInput(f"the form could not be read ({error}); check it, or reload the page") from None

    def part(self, template: str, **values: Any) -> str:
        return templates().get_template(template).render(values, path=self.request.url.path)

    def render(self, template: str, **values: Any) -> HTMLResponse:
        """A page with no campaign in its masthead."""
        return HTMLResponse(self.part(template, **{"campaign": None} | values))

    def render_inside(self, template: str, **values: Any) -> HTMLResponse:
        """A page of the open campaign, with its tabs."""
        return self.render(template, campaign=self.campaign, record=self.campaign.record, **values)


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def page(path: str, show: Callable[[Call], Response]) -> Route:
    """Answers GET."""

    def endpoint(request: Request) -> Response:
        call = Call(request.app.state.console, request)
        try:
            return show(call)
        except NoCampaign:
            return RedirectResponse(START, 303)
        except Exception as error:
            trouble = call.render("trouble.html", errors=explain(error))
            trouble.status_code = _status(error)
            return trouble

    return Route(path, endpoint)


def action(path: str, act: Callable[[Call], Json | Job | Response], limit: int = USUAL_LIMIT) -> Route:
    """Answers POST. `site/console/actions.js` says what the page does with each kind of answer."""

    async def endpoint(request: Request) -> Response:
        body = await _body(request, limit)
        if body is None:
            too_large = f"That is over {limit // 2**20 or 1} MB, which is too large. Send something smaller."
            return json_response({"errors": [too_large]}, 413)
        try:
            answer = await run_in_threadpool(act, Call(request.app.state.console, request, body))
        except Exception as error:
            return json_response({"errors": explain(error)}, _status(error))
        if isinstance(answer, Response):
            return answer
        return json_response(answer.progress() if isinstance(answer, Job) else answer)

    return Route(path, endpoint, methods=["POST"])


def _status(error: Exception) -> int:
    return 422 if isinstance(error, BadInput) else 500


async def _body(request: Request, limit: int) -> bytes | None:
    """None if it is over the limit, whatever length it claims."""
    body = bytearray()
    async for piece in request.stream():
        body += piece
        if len(body) > limit:
            return None
    return bytes(body)
