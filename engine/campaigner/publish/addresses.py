"""Where each thing is, from the top of the site. People keep these links, so they must not change."""

from urllib.parse import quote

from campaigner.core.orders import Order, is_declared, order_name
from campaigner.core.settings import Settings
from campaigner.core.words import slug

STEPS_A_PAGE = 50
RULE = "rule-"
"""Begins the id of each heading of a game's summary."""


def faction(id: str) -> str:
    return f"faction/{slug(id)}.html"


def place(id: str) -> str:
    return f"province/{slug(id)}.html"


def battle(id: str) -> str:
    return f"battle/{slug(id)}.html"


def chronicle(faction: str) -> str:
    return f"chronicle/{slug(faction)}/index.html"


def place_chronicle(id: str) -> str:
    return f"province/{slug(id)}/index.html"


def ledger(holder: str) -> str:
    return f"ledgers/{slug(holder)}/index.html"


def ledger_csv(holder: str) -> str:
    return f"ledgers/{slug(holder)}.csv"


def step(number: int) -> str:
    return f"chronicle/{number // STEPS_A_PAGE + 1}.html#step-{number}"


def story(number: int, fingerprint: str) -> str:
    """A step may tell several, and its secret ones join them only at the end, so they are not counted."""
    return f"story/{number}-{fingerprint}.html"


def replay(number: int) -> str:
    return f"timeline.html#step-{number}"


def rule(heading: str) -> str:
    return f"rules.html#{RULE}{slug(heading)}"


def rule_of(kind: type[Order]) -> str:
    """An order that names no rule has only its line in the list of orders."""
    return rule(kind.rule) if is_declared(kind) and kind.rule else f"rules.html#order-{order_name(kind)}"


def on_github(settings: Settings, file: str) -> str | None:
    return settings.repository and f"https://github.com/{settings.repository}/blob/HEAD/{quote(file)}"


def home(settings: Settings) -> str:
    """The site's address on GitHub Pages, for feeds and link previews. Empty if it is not known."""
    return pages_of(settings.repository) if settings.repository else ""


def pages_of(repository: str) -> str:
    owner, name = repository.split("/")
    host = f"{owner.lower()}.github.io"
    return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"
