"""Runs the console on this computer alone."""

import socket
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Thread

import uvicorn

from campaigner.console.app import application
from campaigner.console.guard import Access
from campaigner.console.state import Console
from campaigner.core.problems import BadInput
from campaigner.publish.server import LOOPBACK

MOST_CONNECTIONS = 100
SECONDS_TO_FINISH = 10


@dataclass
class Running:
    console: Console
    access: Access
    thread: Thread


def _listen(ports: Sequence[int]) -> socket.socket:
    for port in ports:
        try:
            listener = socket.create_server((LOOPBACK, port))
        except OSError as error:
            why = error.strerror
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise BadInput(f"port {port} cannot be used ({why}); choose another with --port")


@contextmanager
def running(folder: Path, ports: Sequence[int] = (0,)) -> Iterator[Running]:
    """On the first of the ports that is free, where 0 is any."""
    scratch = tempfile.TemporaryDirectory(prefix="campaigner-console-", ignore_cleanup_errors=True)
    with scratch, _listen(ports) as listener:
        console = Console(folder, Path(scratch.name))
        access = Access(listener.getsockname()[1])
        config = uvicorn.Config(
            application(console, access),
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            access_log=False,  # it would hold the token
            log_config=None,
            limit_concurrency=MOST_CONNECTIONS,
            timeout_graceful_shutdown=SECONDS_TO_FINISH,
        )
        server = uvicorn.Server(config)
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield Running(console, access, thread)
        finally:
            console.jobs.stop_all()
            server.should_exit = True
            thread.join()
