from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

import click

from campaigner.cli.terminal import campaign_root, now_option, tell
from campaigner.commands.check import Finding, check_files
from campaigner.commands.clock import wall_clock
from campaigner.core.words import counted


@click.command()
@click.argument("files", metavar="[FILE]...", nargs=-1, type=click.Path(path_type=Path))
@now_option
@click.option("--base", metavar="REF", help="With --head and --author: judge a proposed change instead.")
@click.option("--head", metavar="REF", help="The change's last commit.")
@click.option("--author", metavar="LOGIN", help="Who proposes it.")
def check(
    files: tuple[Path, ...], now: datetime | None, base: str | None, head: str | None, author: str | None
) -> None:
    """Say what orders would do, or what is wrong with them. Writes nothing."""
    if base and head and author and not files:
        from campaigner.github.proposal import check_proposal

        findings = check_proposal(campaign_root(), base, head, author, now or wall_clock())
    elif base or head or author:
        raise click.UsageError("--base, --head and --author go together, and without files")
    else:
        findings = check_files(campaign_root(), files, now or wall_clock())
    if not _report(findings):
        raise click.exceptions.Exit(1)


def _report(findings: Sequence[Finding]) -> bool:
    """Prints the findings, and says whether all is well."""
    for finding in findings:
        if finding.sentence and not finding.faults:
            tell(f"{finding.file}:{finding.line}: {finding.sentence}")
        for consequence in finding.consequences:
            tell(f"    {consequence}")
        for fault in finding.faults:
            tell(str(fault))
        for warning in finding.warnings:
            tell(f"{warning.file}:{warning.line}: warning: {warning.text}")
    faults = sum(len(finding.faults) for finding in findings)
    if faults:
        tell(f"{counted(faults, 'problem')} to put right.")
    else:
        tell("All is well." if findings else "Nothing is new.")
    return not faults
