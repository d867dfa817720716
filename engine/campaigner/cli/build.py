from pathlib import Path

import click

from campaigner.cli.terminal import campaign_root, tell


@click.command()
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), help="Where to put it, if not _site.")
def build(out: Path | None) -> None:
    """Build the site from the record as it stands."""
    from campaigner.publish.build import build as build_site

    root = campaign_root()
    out = out or root / "_site"
    for note in build_site(root, out):
        tell(note)
    tell(f"The site is in {out}.")
