"""Opens an address in our own name, with the system's certificates: a Mac's Python may have none."""

import ssl
from http.client import HTTPResponse
from typing import Any
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, HTTPSHandler, Request, build_opener

import truststore

from campaigner.version import __version__


class _Redirects(HTTPRedirectHandler):
    def redirect_request(self, req: Request, *reply: Any, **named: Any) -> Request | None:
        """A token follows a redirect within its own host, as to a renamed repository, and no other."""
        following = super().redirect_request(req, *reply, **named)
        token = req.get_header("Authorization")
        if following and token and urlsplit(following.full_url)[:2] == urlsplit(req.full_url)[:2]:
            following.add_unredirected_header("Authorization", token)
        return following


def open_url(request: Request, timeout: float) -> HTTPResponse:
    request.add_header("User-Agent", f"campaigner/{__version__}")
    certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    opener = build_opener(HTTPSHandler(context=certificates), _Redirects)
    reply: HTTPResponse = opener.open(request, timeout=timeout)
    return reply
