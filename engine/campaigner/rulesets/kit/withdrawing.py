"""Takes back an order that is waiting or kept, named in a player's own words."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import Meta

from campaigner.core.fields import about, also
from campaigner.core.forms import Choice, Form, pick
from campaigner.core.game import AnyGame
from campaigner.core.judge import is_private
from campaigner.core.orders import ANY_PHASE, Order
from campaigner.core.position import Held, HeldT
from campaigner.core.problems import Caution, Problem
from campaigner.core.questions import Ask
from campaigner.core.sentences import worded
from campaigner.core.settings import UMPIRE
from campaigner.core.words import capitalised, listed, slug
from campaigner.rulesets.kit.dry_run import withdrawal_cautions
from campaigner.rulesets.kit.turn_state import turn_of

MOST_LISTED = 12
LABEL = "Order to withdraw"
Words = Annotated[str, Meta(min_length=1, extra_json_schema={"x-text": "prose"})]
"""With no limit but the file's, since a sentence has none."""
Waiting = list[tuple[Held, str]]
"""Orders with their sentences, oldest first."""


def _is_open(game: AnyGame, held: Held) -> bool:
    return not (held.sealed or game.foggy)


def _own(game: AnyGame, by: str, orders: Iterable[HeldT]) -> list[HeldT]:
    """Whoever controls a faction does not thereby learn of what it has ordered for itself in secret."""
    sender = game.order_file.sender if game.order_file else by
    own = (held for held in orders if held.by == by)
    return [held for held in own if sender in (by, held.sender, UMPIRE) or _is_open(game, held)]


def _waiting(game: AnyGame, by: str) -> Waiting:
    own = _own(game, by, game.position.held)
    return [(held, worded(game, game.ruleset.read_order(held.order), by)) for held in own]


def _kept(game: AnyGame, by: str) -> Waiting:
    return [(kept, kept.sentence) for kept in _own(game, by, game.position.ahead)]


def _as_choices(orders: Waiting) -> list[Choice]:
    return [Choice(sentence, sentence) for sentence in dict.fromkeys(said for _, said in orders)]


def _choices(game: AnyGame, by: str) -> list[Choice]:
    return _as_choices(_waiting(game, by))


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


def _misfits(game: AnyGame, what: str, waiting: Waiting) -> Iterator[Problem]:
    fitting = _fitting(what, waiting)
    if len({said for _, said in fitting}) > 1:
        yield Problem("what", f"this fits more than one waiting order; {_listing(game, fitting)}")
    elif not fitting and game.held_hidden:
        yield Caution("what", "this fits no order in sight; it is refused unless it fits one secret order")
    elif not fitting:
        yield Problem("what", f"this fits no waiting order of yours; {_listing(game, waiting)}")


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
    about_orders = True
    needs_secrets = False

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        # Offered untried: each would be tried against all the others, and there may be thousands.
        choices = _choices(game, by)
        return [cls.form(fields=(pick("what", LABEL, choices),))] if choices else []

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        waiting = _waiting(game, by)
        misfits = list(_misfits(game, self.what, waiting))
        yield from misfits
        if game.previewing and not misfits:
            latest, _ = _fitting(self.what, waiting)[-1]
            yield from withdrawal_cautions(game, latest)

    def effect(self, game: AnyGame, by: str) -> None:
        for latest, _ in _fitting(self.what, _waiting(game, by))[-1:]:
            game.position.held = [held for held in game.position.held if held is not latest]


class Countermand(Order, tag="countermand"):
    """Takes back a standing order, or one that you sent ahead. Without `what`, it takes back them all."""

    what: Annotated[
        Words | None, about("Its whole sentence, or any words of it that fit no other"), also("which")
    ] = None

    heading = "Take back a standing or later order"
    sentence = "{by} will take back standing orders and orders sent ahead[ (only “{what}”)]."
    phases = ANY_PHASE
    about_orders = True
    needs_secrets = False

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        choices = _as_choices(_kept(game, by))
        which = pick("what", "Order to take back", choices, optional=True)
        hint = "Choose none to take back them all."
        return [cls.form(fields=(which,), hint=hint)] if choices else []

    def worded(self, game: AnyGame, by: str) -> str:
        what = (
            f"one order (“{self.what}”)" if self.what else "all standing orders, and all that were sent ahead"
        )
        return capitalised(f"{game.who(by)} will take back {what}.")

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        if self.what:
            yield from _misfits(game, self.what, _kept(game, by))

    def effect(self, game: AnyGame, by: str) -> None:
        own = _kept(game, by)
        taken_back = {held.id for held, _ in (_fitting(self.what, own)[-1:] if self.what else own)}
        ahead = game.position.ahead
        game.position.ahead = [kept for kept in ahead if kept.id not in taken_back]
        if any(kept.id in taken_back and kept.used == turn_of(game).name for kept in ahead):
            game.ruleset.pace.reopen(game, by)
