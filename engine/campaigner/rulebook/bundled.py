"""The rulebooks that come with Campaigner, each in a folder with its scenario."""

from pathlib import Path

from campaigner.core.settings import RULES
from campaigner.core.words import slug
from campaigner.rulebook import OWN

FOLDER = Path(__file__).with_name("library")
SCENARIO = "places.yaml"


def bundled_rulebooks() -> list[str]:
    return sorted(file.parent.name for file in FOLDER.glob(f"*/{RULES}"))


def is_rulebook(ruleset: str) -> bool:
    """Whether a campaign of this `ruleset` has its whole game in its rulebook."""
    return slug(ruleset) in (OWN, *bundled_rulebooks())
