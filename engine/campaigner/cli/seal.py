from pathlib import Path

import click

from campaigner.cli.terminal import campaign_root, tell, warn
from campaigner.commands.clock import wall_clock
from campaigner.commands.seal import seal_file
from campaigner.record.campaign import Record


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def seal(file: Path) -> None:
    """Seal an order file in place. Do this before you commit it; only the engine can read it then."""
    record = Record(campaign_root())
    path = seal_file(record, file, wall_clock(), warn)
    phase = f" for the phase {record.view.phase}" if record.view.phase else ""
    tell(f"{path} is sealed{phase}. You cannot open it again; commit it as it is.")
