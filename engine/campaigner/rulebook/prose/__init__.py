"""Tells a rulebook in sentences that a player can read.

The compiler needs only the headings, which are here. The site asks `page.py` for the rest, so that neither
a step nor the desk's engine spends time on it.
"""

from campaigner.core.ruleset import Scoring
from campaigner.rulebook.orders import heading_of
from campaigner.rulebook.rules import Rules

BATTLES = "Battles"
VICTORY = "Victory"
SCORING = Scoring("The rulebook says how points are scored.", VICTORY)


def outline(rules: Rules) -> str:
    """The headings that orders link to, as a ruleset's `summary`."""
    headings = [*map(heading_of, rules.orders.values()), BATTLES, VICTORY]
    return "\n\n".join(f"## {heading}" for heading in headings)
