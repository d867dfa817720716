from pathlib import Path

import click

from campaigner.cli.terminal import campaign_root, tell, warn
from campaigner.commands.draws import enter_draws
from campaigner.core.words import counted
from campaigner.record.campaign import Record


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
def draws(files: tuple[Path, ...]) -> None:
    """Write Italian Lotto results into orders/umpire/ as draw orders."""
    entered = enter_draws(Record(campaign_root()), {str(file): file.read_bytes() for file in files})
    warn(*entered.warnings)
    days = entered.written
    if days:
        tell(
            f"Wrote {counted(len(days), 'draw')}, {days[0]} to {days[-1]}, into orders/umpire/. Commit them."
        )
    else:
        tell("There is no new draw for this campaign.")
    for count, why in ((entered.known, "already entered"), (entered.outside, "outside the campaign's dates")):
        if count:
            tell(f"Left out: {count} {why}.")
