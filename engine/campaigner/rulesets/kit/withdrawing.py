"""Takes back one waiting order, named in a player's own words."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from campaigner.core.fields import about, also
from campaigner.core.forms import Choice, Form, pick
from campaigner.core.game import AnyGame
from campaigner.core.judge import is_private
from campaigner.core.orders import Order, worded
from campaigner.core.position import Held
from campaigner.core.problems import Caution, Problem
from campaigner.core.questions import Ask
from campaigner.core.settings import UMPIRE
from campaigner.core.words import listed, slug
from campaigner.rulesets.kit.dry_run import withdrawal_cautions

MOST_LISTED = 12
LABEL = "Order to withdraw"
Words = Annotated[str, Meta(min_length=1, extra_json_schema={"x-text": "prose"})]
"""With no limit but the file's, since a sentence has none."""
Waiting = list[tuple[Held, str]]
"""Orders with their sentences, oldest first."""


def _is_open(game: AnyGame, held: Held) -> bool:
    return not (held.sealed or game.foggy)


def _waiting(game: AnyGame, by: str) -> Waiting:
    """Whoever controls a faction does not thereby learn of what it has ordered for itself in secret."""
    sender = game.order_file.sender if game.order_file else by
    return [
        (held, worded(game, game.ruleset.read_order(held.order), by))
        for held in game.position.held
        if held.by == by and (sender in (by, held.sender, UMPIRE) or _is_open(game, held))
    ]


def _choices(game: AnyGame, by: str) -> list[Choice]:
    return [Choice(sentence, sentence) for sentence in dict.fromkeys(said for _, said in _waiting(game, by))]


def _fitting(what: str, waiting: Waiting) -> Waiting:
    """A whole sentence means that order, even if a longer one has all its words too."""
    typed = slug(what)
    words = set(typed.split("-"))
    return (
        [(held, said) for held, said in waiting if said == what.strip()]
        or [(held, said) for held, said in waiting if slug(said) == typed]
        or [(held, said) for held, said in waiting if words <= _words_of(held, said)]
    )


def _words_of(held: Held, sentence: str) -> set[str]:
    return {*slug(sentence).split("-"), *held.order["order"].split("-")}


def _listing(game: AnyGame, orders: Waiting) -> str:
    """A refusal is as public as the file that it answers, and so may have to leave some out."""
    sent = game.order_file
    private = game.viewer is not None or (sent is not None and is_private(game, sent.sender, sent.sealed))
    shown = list(dict.fromkeys(f"“{said}”" for held, said in orders if private or _is_open(game, held)))
    if len(shown) > MOST_LISTED:
        shown[MOST_LISTED:] = [f"{len(shown) - MOST_LISTED} more"]
    if private:
        return f"choose among {listed(shown)}" if shown else "there is none to withdraw"
    return (f"choose among {listed(shown)}; " if shown else "") + "secret orders are not listed in the open"


class Withdraw(Order, tag="withdraw"):
    """Withdraws one of your orders that wait for the phase to close. If you have said `done`, that stands."""

    what: Annotated[
        Words,
        about("Its whole sentence, or any words of it or of its order's name that fit no other"),
        also("which"),
        Ask(LABEL, _choices, none="No order of yours is waiting."),
    ]

    heading = "Withdraw one order"
    sentence = "{by} will withdraw one waiting order (“{what}”)."
    needs_secrets = False

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        # Offered untried: each would be tried against all the others, and there may be thousands.
        choices = _choices(game, by)
        return [cls.form(fields=(pick("what", LABEL, choices),))] if choices else []

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        waiting = _waiting(game, by)
        fitting = _fitting(self.what, waiting)
        if len({said for _, said in fitting}) > 1:
            yield Problem("what", f"this fits more than one waiting order; {_listing(game, fitting)}")
        elif not fitting and game.held_hidden:
            yield Caution(
                "what", "this fits no order in sight; it is refused unless it fits one secret order"
            )
        elif not fitting:
            yield Problem("what", f"this fits no waiting order of yours; {_listing(game, waiting)}")
        elif game.previewing:
            latest, _ = fitting[-1]
            yield from withdrawal_cautions(game, latest)

    def effect(self, game: AnyGame, by: str) -> None:
        for latest, _ in _fitting(self.what, _waiting(game, by))[-1:]:
            game.position.held = [held for held in game.position.held if held is not latest]
