import textwrap

import click

from campaigner.cli.terminal import tell

WIDTH = 100


@click.command()
def games() -> None:
    """List the games that --ruleset can name."""
    from campaigner.core.settings import RULES
    from campaigner.reading.document import parse_one
    from campaigner.rulebook import bundled
    from campaigner.rulebook.model import Rulebook
    from campaigner.rulebook.reader import Reader
    from campaigner.rulesets import load_ruleset, ruleset_names

    tell("Rulebooks. `init` copies one into the campaign as rules.yaml, for you to change.")
    for name in bundled.bundled_rulebooks():
        top, _ = parse_one((bundled.FOLDER / name / RULES).read_bytes(), RULES)
        _entry(name, (Reader().part(top, Rulebook, "a rulebook") or Rulebook()).summary)
    tell()
    tell("Games written in Python. --rules FILE adds house rules to one.")
    for ruleset in map(load_ruleset, ruleset_names()):
        _entry(ruleset.id, f"{ruleset.title}. {ruleset.credit}")


def _entry(name: str, about: str) -> None:
    opening = f"  {name:<14} "
    for line in textwrap.wrap(about, WIDTH, initial_indent=opening, subsequent_indent=" " * len(opening)):
        tell(line)
