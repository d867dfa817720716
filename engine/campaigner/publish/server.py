"""Serves a built site to this computer, and notices when it is out of date."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from campaigner.core.problems import BadInput
from campaigner.publish.folder import files_in
from campaigner.record.store import HEAD, REVEALED, WAITING

LOOPBACK = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    # Windows may have registered other types for these, and browsers are strict about them.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".webp": "image/webp",
        ".json": "application/json",
        ".bin": "application/octet-stream",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line each."""


def _listen(folder: Path, ports: Sequence[int]) -> ThreadingHTTPServer:
    for port in ports:
        try:
            return ThreadingHTTPServer((LOOPBACK, port), partial(_Handler, directory=str(folder)))
        except OSError as error:
            why = error.strerror
    raise BadInput(f"port {port} cannot be used ({why}); choose another with --port")


@contextmanager
def serving(folder: Path, ports: Sequence[int] = (0,)) -> Iterator[str]:
    """Gives the address at which the folder is served: on the first port that is free, where 0 is any."""
    server = _listen(folder, ports)
    with server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()


def fingerprint(root: Path) -> dict[Path, tuple[int, int]]:
    """Changes whenever anything that a build reads does."""
    stamps = {}
    with suppress(FileNotFoundError):  # something is being saved; the next look will differ
        folders = (files_in(root / folder).values() for folder in ("templates", "site", "media", "map"))
        for path in (root / HEAD, root / WAITING, root / REVEALED, *(p for each in folders for p in each)):
            if path.exists():
                stamps[path] = path.stat().st_mtime_ns, path.stat().st_size
    return stamps
