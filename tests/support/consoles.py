"""A console on a free port of this computer, and a visitor who has opened its address."""

import json
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from campaigner.console.guard import Access
from campaigner.console.server import running
from support.killing import KILLED, SCRIPT


@dataclass
class Reply:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)


class Visitor:
    def __init__(self, served):
        self.console = served.console
        self.access = served.access

    def send(self, method, path, body=None, **headers):
        """A header that is given as None is left out."""
        usual = {"Cookie": f"{self.access.cookie}={self.access.token}", "Origin": self.access.origin}
        given = usual | {name.replace("_", "-"): value for name, value in headers.items()}
        connection = HTTPConnection(self.access.host, timeout=300)
        try:
            connection.request(method, path, body, {name: value for name, value in given.items() if value})
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def get(self, path, **headers):
        return self.send("GET", path, **{"Origin": None} | headers)

    def post(self, path, fields=None, **headers):
        """The answer, once any job has ended."""
        body = fields if isinstance(fields, bytes) else json.dumps(fields or {}).encode()
        answer = self.send("POST", path, body, **headers).json
        while "job" in answer:
            answer = self.send("POST", f"/console/jobs/{answer['job']}").json
        return answer


@contextmanager
def visiting(folder):
    with running(folder) as served:
        yield Visitor(served)


@contextmanager
def browsing(browser, visitor, **options):
    """A page that has opened the printed address. An error in a script fails the test."""
    context = browser.new_context(base_url=visitor.access.origin, **options)
    context.set_default_timeout(60_000)
    page = context.new_page()
    faults = []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    try:
        page.goto(visitor.access.address)
        yield page
    finally:
        context.close()
    assert faults == []


def killed_while_applying(folder, order, at):
    """A console in a process of its own, which dies on calling the function `at`."""
    command = [sys.executable, "-c", SCRIPT, at, "", "console", "--no-open", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = urlsplit(process.stdout.readline().split()[-1])
            access = Access(address.port)
            access.token = address.query.removeprefix("token=")
            with pytest.raises(ConnectionError):
                Visitor(SimpleNamespace(console=None, access=access)).post("/console/apply", order)
            assert process.wait() == KILLED
        finally:
            process.kill()
