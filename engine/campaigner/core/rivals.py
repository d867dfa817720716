"""Two waiting orders may settle the same thing, such as one army's move. Only one of them then counts."""

from collections.abc import Iterable, Iterator

from campaigner.core.game import AnyGame
from campaigner.core.orders import Order, is_declared
from campaigner.core.position import Held
from campaigner.core.problems import Caution
from campaigner.core.sentences import worded


def has_subject(kind: type[Order] | None) -> bool:
    return kind is not None and is_declared(kind) and kind.subject is not Order.subject


def subject_of(game: AnyGame, held: Held) -> str | None:
    if not has_subject(game.ruleset.order_types.get(held.order["order"])):
        return None
    return game.ruleset.read_order(held.order).subject(game, held.by)


def rivals_of(game: AnyGame, order: Order, by: str) -> list[Held]:
    """The waiting orders that settle what this one would."""
    subject = order.subject(game, by) if has_subject(type(order)) else None
    if subject is None:
        return []
    return [held for held in game.position.held if held.by == by and subject_of(game, held) == subject]


def which_counts(game: AnyGame, order: Order, by: str, rivals: Iterable[Held]) -> Iterator[Caution]:
    for held in rivals:
        earlier = worded(game, game.ruleset.read_order(held.order), by)
        counts = (
            "that one counts and this does not, unless you withdraw it"
            if order.first_counts
            else "this one counts in its place"
        )
        yield Caution("", f"an earlier order settles {order.subject(game, by)} (“{earlier}”); {counts}")
