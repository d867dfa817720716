"""What a step says happened."""

from campaigner.core.data import Data


class Event(Data):
    kind: str
    text: str
    """A whole sentence for the chronicle."""
    audience: tuple[str, ...] | None
    """Who may see it besides the umpire. None is everyone."""
    factions: tuple[str, ...] = ()
    provinces: tuple[str, ...] = ()
    headline: bool = False
    notify: tuple[str, ...] = ()
    """Senders who should be told at once, since they are attacked, asked or refused."""
    battle: str | None = None
    """Events with the same id make one battle's page."""
    details: tuple[tuple[str, str], ...] = ()
    """Labelled lines: a battle card, or a sum."""

    # A player's own words and pictures, which the umpire can hide.
    title: str | None = None
    prose: str | None = None
    images: tuple[str, ...] = ()
    file: str | None = None
    """Where an order came from, if not from the step's own file: it was held, or is a default."""
