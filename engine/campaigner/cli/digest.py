import click

from campaigner.cli.terminal import campaign_root, complain, tell, warn
from campaigner.club.digest import faction_named, private_digest, public_digest
from campaigner.club.last_digest import LastDigests
from campaigner.club.media import MEDIA, messages
from campaigner.record.campaign import Record


@click.command()
@click.option(
    "--since",
    metavar="STEP",
    type=click.IntRange(0),
    help="Tell what followed this step, not the last digest.",
)
@click.option("--to", metavar="FACTION", help="Give this faction's private news. Needs the umpire's secret.")
@click.option(
    "--for",
    "medium",
    type=click.Choice(list(MEDIA)),
    default="text",
    show_default=True,
    help="Where it goes.",
)
def digest(since: int | None, to: str | None, medium: str) -> None:
    """Give the news, the standings and who is awaited. It is ready to paste into a chat."""
    record = Record(campaign_root())
    faction = faction_named(record, to) if to else None
    last = LastDigests(record.root, faction, medium)
    if since is None:
        since = last.since(record.head.step)
    made = private_digest(record, since, faction) if faction else public_digest(record, since)
    parts = messages(made, MEDIA[medium])
    for nth, part in enumerate(parts, 1):
        if len(parts) > 1:
            tell(f"-------- Message {nth} of {len(parts)} --------")
        for line in part.split("\n"):
            tell(line)
    last.note(since, made.through)
    warn(*record.warnings)
    complain(f"(That runs to step {made.through}. To tell it all again later, add --since {since}.)")
