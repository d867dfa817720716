"""Every reader by name, with what yields its samples. The cheapest samples come first."""

from functools import partial

from fuzz import games, maps, messages

MAPS = ("anchors", "links", "grid", "picture", "outlines")
READERS = {
    "orders": games.orders,
    "settings": games.settings,
    "tables": games.tables,
    "rulebooks": games.rulebooks,
    "house-rules": games.house_rules,
    **{kind: partial(maps.places, kind) for kind in MAPS},
    "lotto": messages.lotto,
    "chat": messages.chat,
    "issues": messages.issues,
}


def patience(name):
    """CPU seconds for one input. Even a sound map takes a few."""
    return 20 if name in MAPS else 2
