"""Requests, against servers on the loopback."""

import ssl
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from unittest.mock import Mock
from urllib.error import URLError
from urllib.request import Request

import pytest
import truststore

from campaigner.trust.web import open_url


class Echo(BaseHTTPRequestHandler):
    """Answers with the token that it was sent. `/to/PORT` redirects."""

    def do_GET(self):
        port = self.path.partition("/to/")[2]
        self.send_response_only(301 if port else 200)
        if port:
            self.send_header("Location", f"http://127.0.0.1:{port}/")
        self.end_headers()
        self.wfile.write(self.headers.get("Authorization", "none").encode())


@contextmanager
def serving():
    with HTTPServer(("127.0.0.1", 0), Echo) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def test_a_token_follows_a_redirect_only_within_its_own_server():
    with serving() as home, serving() as other:
        for port, heard in ((home, b"Bearer t"), (other, b"none")):
            request = Request(f"http://127.0.0.1:{home}/to/{port}")
            request.add_unredirected_header("Authorization", "Bearer t")
            with open_url(request, 5) as reply:
                assert reply.read() == heard


def test_certificates_are_left_to_the_system(monkeypatch):
    handshake = Mock(side_effect=ssl.SSLCertVerificationError("the system does not trust it"))
    monkeypatch.setattr(truststore.SSLContext, "wrap_socket", handshake)
    with serving() as port, pytest.raises(URLError, match="the system does not trust it"):
        open_url(Request(f"https://127.0.0.1:{port}/"), 5)
