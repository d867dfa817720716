import time
from contextlib import suppress
from pathlib import Path

import click

from campaigner.cli.terminal import campaign_root, complain, tell
from campaigner.core.problems import BadInput

POLL_SECONDS = 0.5


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any.")
def serve(port: int) -> None:
    """Show the site on this computer alone, and build it again whenever the campaign changes."""
    from campaigner.publish.preview import fingerprint, serving

    root = campaign_root()
    seen = fingerprint(root)
    _build(root)
    with serving(root / "_site", port) as address, suppress(KeyboardInterrupt):
        tell(f"The site is at {address} (Ctrl+C stops it).")
        while True:
            time.sleep(POLL_SECONDS)
            if (now := fingerprint(root)) != seen:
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
