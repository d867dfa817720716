import os
import sys
import tempfile
from pathlib import Path

import click

from fuzz.readers import READERS, patience
from fuzz.running import Run, accepts

ADDRESS_SPACE = 6 * 2**30
ROW = "{:<12} {:>11} {:>8} {:>9} {:>9}"


@click.command()
@click.argument("readers", nargs=-1, type=click.Choice(list(READERS)))
@click.option(
    "--seconds", default=10.0, show_default=True, help="Of CPU for each, after loading its samples."
)
@click.option("--seed", default=1, show_default=True)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default=Path(tempfile.gettempdir(), "campaigner-fuzz"),
    show_default=True,
    help="Where each finding is saved, as `input` and `report.txt`.",
)
def main(readers, seconds, seed, out):
    """Feed the readers edited samples; with none named, all of them. Exits with 1 if it finds anything."""
    if sys.platform == "linux":  # so that a greedy input raises MemoryError, and spares the machine
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, resource.getrlimit(resource.RLIMIT_AS)[1]))
    click.echo(ROW.format("Reader", "CPU seconds", "Inputs", "Accepted", "Findings"))
    found = 0
    for name in readers or READERS:
        samples = list(READERS[name]())
        accepts(samples[0], samples[0].data)  # or the first input would be timed with the imports
        limit = patience(name) if os.name == "posix" else None
        run = Run(samples, limit, out / name)
        spent = run.explore(seed, seconds)
        share = f"{run.accepted / run.tried:.0%}"
        click.echo(ROW.format(name, f"{spent:.0f}", run.tried, share, len(run.findings)))
        for kind in run.findings:
            click.echo(f"  {kind}")
        found += len(run.findings)
    if found:
        raise click.ClickException(f"the findings are in {out}")


main()
