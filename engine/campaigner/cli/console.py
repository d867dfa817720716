from contextlib import suppress
from pathlib import Path

import click

from campaigner.cli.terminal import campaign_root, tell
from campaigner.core.problems import BadInput

USUAL_PORT = 8642
"""A browser keeps the desk's drafts by port, so the same one is used whenever it is free."""


@click.command()
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    help=f"By default {USUAL_PORT}, or any if that is taken.",
)
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
def console(folder: Path | None, port: int | None, no_open: bool) -> None:
    """Run a campaign, or start one, in the browser.

    DIR is a campaign, or a folder to keep campaigns in. By default it is the current one.
    """
    import multiprocessing
    import webbrowser

    try:
        from campaigner.console.server import running
    except ModuleNotFoundError as error:
        raise BadInput(f"the console needs {error.name}; run `pip install starlette uvicorn`") from None

    multiprocessing.set_start_method("spawn", force=True)  # a fork would copy other threads' locks
    ports = (USUAL_PORT, 0) if port is None else (port,)
    with running(folder or campaign_root(), ports) as served, suppress(KeyboardInterrupt):
        tell(f"The console is at {served.access.address}")
        tell("Keep that address to yourself, and this window open. Ctrl+C stops it.")
        if not no_open:
            webbrowser.open(served.access.address)
        while served.thread.is_alive():
            served.thread.join(0.5)  # Windows does not interrupt an endless wait
