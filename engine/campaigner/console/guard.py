"""Lets in only the browser that was given the printed address, and only from the console's own pages."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from campaigner.publish.server import LOOPBACK

HOME = "/console/"
PAGE_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
FILE_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; font-src data:"
"""For all that is not a page, since a browser runs the scripts in an SVG or a feed that it is shown."""
HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
USE_THE_ADDRESS = "Open the whole address that the console printed when it started. It is new each time."


class Access:
    """What a request must show."""

    def __init__(self, port: int) -> None:
        self.host = f"{LOOPBACK}:{port}"
        self.origin = f"http://{self.host}"
        self.token = secrets.token_urlsafe(32)
        # A browser sends a cookie to every port, so two consoles must not share a name.
        self.cookie = f"campaigner-{port}"

    @property
    def address(self) -> str:
        return f"{self.origin}/?token={self.token}"

    def accepts(self, shown: str | None) -> bool:
        return secrets.compare_digest((shown or "").encode(errors="replace"), self.token.encode())


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self.app = app
        self.access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                is_page = headers.get("Content-Type", "").startswith("text/html")
                headers.update(HEADERS | {"Content-Security-Policy": PAGE_POLICY if is_page else FILE_POLICY})
            await send(message)

        answer = self._turn_away(Request(scope)) or self.app
        await answer(scope, receive, send_with_policy)

    def _turn_away(self, request: Request) -> Response | None:
        access = self.access
        reads = request.method in ("GET", "HEAD")
        if request.headers.getlist("Host") != [access.host]:
            return _refusal("That is not the console's name.")
        if request.headers.get("Origin", access.origin if reads else None) != access.origin:
            return _refusal("That did not come from the console's own pages.")
        if reads and access.accepts(request.query_params.get("token")):
            welcome = RedirectResponse(HOME, 303)
            welcome.set_cookie(access.cookie, access.token, httponly=True, samesite="strict")
            return welcome
        # A page on another port of this computer is the same site, and so is sent the cookie.
        if request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin"):
            return _refusal("That did not come from the console's own pages.")
        if not access.accepts(request.cookies.get(access.cookie)):
            return _refusal("The console does not know this browser.")
        return None


def _refusal(why: str) -> Response:
    return PlainTextResponse(f"{why} {USE_THE_ADDRESS}", 403)
