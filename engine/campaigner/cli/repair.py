import click

from campaigner.cli.advance import report
from campaigner.cli.terminal import campaign_root, tell
from campaigner.commands import repair as command
from campaigner.commands.advance import advance
from campaigner.record.campaign import Record


@click.command()
def repair() -> None:
    """Mend the record after two clones have both advanced."""
    root = campaign_root()
    if not command.repair(root):
        tell("There is no clash to mend.")
        return
    tell("The record that was pulled stands. Orders that only this clone had are folded after it.")
    if Record(root).settings.repository:
        tell("Run `git push`, and the workflow will fold them.")
    else:
        report(advance(root, commit=True))
