import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

import click

from campaigner.cli.terminal import campaign_root, now_option, tell
from campaigner.commands.check import Finding, check_files
from campaigner.commands.clock import wall_clock
from campaigner.core.problems import BadInput
from campaigner.core.words import counted
from campaigner.inbox.sent_files import ORDERS
from campaigner.reading.settings import SETTINGS, SETTINGS_PATHS
from campaigner.reading.text import MAX_BYTES
from campaigner.record.store import HEAD

_SECTION = re.compile(rb"^(counters|marks|phases|orders|triggers|victory|restrict) *:", re.MULTILINE)


@click.command()
@click.argument("files", metavar="[FILE]...", nargs=-1, type=click.Path(path_type=Path))
@now_option
@click.option("--base", metavar="REF", help="With --head and --author: judge a proposed change instead.")
@click.option("--head", metavar="REF", help="The change's last commit.")
@click.option("--author", metavar="LOGIN", help="Who proposes it.")
@click.option(
    "--scenario", metavar="FILE", type=click.Path(path_type=Path), help="Check a rulebook on this map."
)
@click.option("--ruleset", metavar="NAME", help="Check a rulebook as house rules for this game.")
def check(
    files: tuple[Path, ...],
    now: datetime | None,
    base: str | None,
    head: str | None,
    author: str | None,
    scenario: Path | None,
    ruleset: str | None,
) -> None:
    """Say what orders would do, or what is wrong with them. It checks rulebooks too, and writes nothing."""
    if base and head and author and not files:
        from campaigner.github.proposal import check_proposal

        findings = check_proposal(campaign_root(), base, head, author, now or wall_clock())
    elif base or head or author:
        raise click.UsageError("--base, --head and --author go together, and without files")
    elif (ruleset or scenario) and not files:
        raise click.UsageError("--ruleset and --scenario are for checking a rulebook; name the rulebook too")
    elif ruleset or scenario or _are_loose_rulebooks(files):
        findings = [finding for file in files for finding in _check_rulebook(file, ruleset, scenario)]
    else:
        findings = check_files(campaign_root(), files, now or wall_clock())
    if not _report(findings):
        raise click.exceptions.Exit(1)


def _are_loose_rulebooks(files: Sequence[Path]) -> bool:
    """Outside a campaign there are no orders to check. Inside one, a draft is known by its sections."""
    root = campaign_root()
    if not files or any(ORDERS in file.parts for file in files):
        return False
    outside = not ((root / SETTINGS).exists() or (root / HEAD).exists())
    return outside or all(_is_a_draft(root, file) for file in files)


def _is_a_draft(root: Path, file: Path) -> bool:
    path = file.resolve()
    own = (root.resolve() / name for name in (ORDERS, *SETTINGS_PATHS))
    if not path.is_file() or any(map(path.is_relative_to, own)):
        return False
    with path.open("rb") as stream:
        return bool(_SECTION.search(stream.read(MAX_BYTES)))


def _check_rulebook(file: Path, ruleset: str | None, scenario: Path | None) -> list[Finding]:
    from campaigner.cli.choosing import choose_game
    from campaigner.reading.rulebooks import read_rulebook

    name = str(file)
    try:
        if ruleset or scenario:
            choose_game(ruleset, file, scenario, stand_ins=True)
            return [Finding(name, sentence="This rulebook is sound.")]
        _, warnings = read_rulebook(file.read_bytes(), name, None)
    except BadInput as error:
        if not error.faults:
            raise
        return [Finding(name, faults=list(error.faults))]
    sound = "This rulebook is sound. To check its names and traits against a map too, add --scenario FILE."
    return [Finding(name, sentence=sound, warnings=warnings)]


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
