from pathlib import Path

import click

from campaigner.cli.terminal import campaign_root, tell

FILE = click.Path(path_type=Path, dir_okay=False)


@click.command()
@click.option("--out", metavar="FILE", type=FILE, help="Where to put it, if not book.html.")
@click.option("--gif", metavar="FILE", type=FILE, help="Also make an animated map of the war, to share.")
def book(out: Path | None, gif: Path | None) -> None:
    """Make the campaign into a book: one HTML file, to keep or print."""
    from campaigner.publish.build import make_book

    out = out or Path("book.html")
    for note in make_book(campaign_root(), out, gif):
        tell(note)
    tell(f"The book is in {out}. Open it in a browser, and print it from there.")
    if gif:
        tell(f"The animated map is in {gif}.")
