import os
from pathlib import Path

import click

from campaigner.cli.terminal import campaign_root, tell
from campaigner.core.words import counted


@click.group()
def github() -> None:
    """Put the campaign on GitHub, and run it there."""


@github.command()
@click.argument("name", metavar="[[OWNER/]NAME]", required=False)
@click.option("--private", is_flag=True, help="Make a private repository. Its site needs a paid plan.")
def setup(name: str | None, private: bool) -> None:
    """Create the repository, store the secret and turn on Pages. It can be run again."""
    from campaigner.github.setup import Setup

    work = Setup(campaign_root(), name, private)
    for sentence in work.run():
        tell(sentence)
    for line in ("", "Send your players this:", "", *work.invitation()):
        tell(line)


@github.command()
def upgrade() -> None:
    """Move the workflows to this engine, and commit them."""
    from campaigner.github import workflows
    from campaigner.record.campaign import Record

    record = Record(campaign_root())  # an engine that cannot open the record must not be installed
    changed = workflows.upgrade(record.root)
    for path in changed:
        tell(path)
    tell("These are committed; run `git push`." if changed else "The workflows are up to date.")


@github.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--repository", metavar="OWNER/NAME", help="Where it will be, so that it can link to its page.")
def template(folder: Path, repository: str | None) -> None:
    """Write a template repository. Umpires start campaigns from it, with no install."""
    from campaigner.github.template.writing import how_to_publish, write_template
    from campaigner.rulebook.bundled import bundled_rulebooks
    from campaigner.rulesets import bundled_rulesets

    write_template(folder, [*bundled_rulebooks(), *bundled_rulesets()], repository)
    for line in how_to_publish(folder, repository):
        tell(line)


@github.command()
def start() -> None:
    """For the workflows: make a campaign from the Start form."""
    from campaigner.github.client import RepoClient
    from campaigner.github.template.starting import start_campaign

    for sentence in start_campaign(campaign_root(), RepoClient.of_workflow()):
        tell(sentence)


@github.command()
def verdict() -> None:
    """For the workflows: judge open pull requests and issues."""
    from campaigner.github.client import RepoClient
    from campaigner.github.verdict import Sweep, raise_troubles

    judging = Sweep(campaign_root(), RepoClient.of_workflow(), tell)
    judging.run()
    raise_troubles(judging.troubles)


@github.command()
def sweep() -> None:
    """For the workflows: give verdicts, and start Publish."""
    from campaigner.github.api import Refused, is_transient
    from campaigner.github.client import RepoClient
    from campaigner.github.verdict import Sweep, raise_troubles
    from campaigner.github.waking import awaits_start, stand_by, wake

    # A failed run sends the umpire an e-mail, and there is nothing that they can do about an outage.
    try:
        if awaits_start(campaign_root()):
            tell(stand_by(RepoClient.of_workflow()))
            return
        judging = Sweep(campaign_root(), RepoClient.of_workflow(), tell)
        judging.run()
        for sentence in wake(judging.host):
            tell(sentence)
    except Refused as refusal:
        if not refusal.transient:
            raise
        tell(f"Left for the next run. {refusal}")
        return
    for number, error in judging.troubles.items():
        if is_transient(error):
            tell(f"#{number}: Left for the next run. {error}")
    raise_troubles({number: error for number, error in judging.troubles.items() if not is_transient(error)})


@github.command()
def advance() -> None:
    """For the workflows: advance, and push the record."""
    from campaigner.cli.advance import report
    from campaigner.github.client import RepoClient
    from campaigner.github.publishing import advance_and_push

    report(advance_and_push(campaign_root(), RepoClient.of_workflow()))


@github.command()
def notify() -> None:
    """For the workflows: mention the players who are needed."""
    from campaigner.github import notices
    from campaigner.github.client import RepoClient

    tell(f"Sent {counted(notices.notify(campaign_root(), RepoClient.of_workflow()), 'notice')}.")


@github.command()
def announce() -> None:
    """For the workflows: send the digest to the chats. CAMPAIGNER_NOTIFY lists them."""
    from campaigner.club.delivery import VARIABLE
    from campaigner.github import announcing
    from campaigner.github.client import RepoClient
    from campaigner.record.campaign import Record

    addresses = os.environ.get(VARIABLE, "").strip()
    if not addresses:
        tell(f"{VARIABLE} is not set, so nothing is sent.")
        return
    for sentence in announcing.announce(Record(campaign_root()), RepoClient.of_workflow(), addresses):
        tell(sentence)
