import time
from contextlib import suppress
from pathlib import Path

import click

from campaigner.cli.terminal import campaign_root, complain, tell
from campaigner.core.problems import BadInput

POLL_SECONDS = 0.5
USUAL_PORT = 8000


@click.command()
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    help=f"By default {USUAL_PORT}, or any if that is taken.",
)
def serve(port: int | None) -> None:
    """Show the site on this computer. It is built again whenever the campaign changes."""
    from campaigner.publish.server import fingerprint, serving

    root = campaign_root()
    seen = fingerprint(root)
    _build(root)
    ports = (USUAL_PORT, 0) if port is None else (port,)
    with serving(root / "_site", ports) as address, suppress(KeyboardInterrupt):
        tell(f"The site is at {address} (Ctrl+C stops it).")
        while True:
            time.sleep(POLL_SECONDS)
            now = fingerprint(root)
            if now != seen:
                seen = now
                try:
                    _build(root)
                    tell("Built again.")
                except (BadInput, OSError) as error:
                    complain(f"The last site is still shown. {error}")


def _build(root: Path) -> None:
    from campaigner.publish.build import build

    for note in build(root, root / "_site"):
        tell(note)
