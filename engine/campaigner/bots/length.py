"""How long a game takes people, and how much it asks of them."""

import statistics
from collections.abc import Sequence
from datetime import timedelta

from campaigner.bots.match import Match
from campaigner.core.data import Data
from campaigner.core.orders import Order
from campaigner.core.settings import UMPIRE
from campaigner.core.visibility import seen_by
from campaigner.core.words import counted
from campaigner.rulesets.kit.phases import PASS
from campaigner.rulesets.kit.turns import Done, Standing


class Length(Data):
    """Of one game."""

    weeks: float
    turns: int | None
    files: int
    """That players sent."""
    bare_files: int
    battles: float
    """Fought on the table by the average player."""


class Lengths(Data, omit_defaults=False, kw_only=True):
    """Of many. Each is None if no game was measured."""

    weeks_at_deadlines: float | None = None
    bare_done_share: float | None = None
    median_turns: float | None = None
    battles_a_player: float | None = None


def is_bare(order: Order) -> bool:
    """Whether it only passes, now or later."""
    return isinstance(order, Done) or (isinstance(order, Standing) and order.do == PASS.id)


def length_of(match: Match) -> Length:
    """Of a match that has been played."""
    end = match.position
    game = seen_by(match.ruleset, end, UMPIRE)
    seats = game.board.seats
    files = [sent.orders for sent in match.sent if sent.sender in seats]
    return Length(
        weeks=(end.time - end.settings.start) / timedelta(weeks=1),
        turns=match.ruleset.pace.turn(game),
        files=len(files),
        bare_files=sum(all(map(is_bare, orders)) for orders in files),
        battles=sum(sender in seats for _, sender in match.summoned) / len(seats),
    )


def typical(lengths: Sequence[Length]) -> Lengths:
    if not lengths:
        return Lengths()
    turns = [length.turns for length in lengths if length.turns is not None]
    files = sum(length.files for length in lengths)
    return Lengths(
        weeks_at_deadlines=round(statistics.median(length.weeks for length in lengths), 1),
        bare_done_share=round(sum(length.bare_files for length in lengths) / max(files, 1), 3),
        median_turns=statistics.median(turns) if turns else None,
        battles_a_player=round(statistics.median(length.battles for length in lengths), 1),
    )


def in_words(lengths: Lengths) -> list[str]:
    if lengths.weeks_at_deadlines is None:
        return []
    weeks = counted(round(lengths.weeks_at_deadlines), "week")
    if lengths.median_turns is None:
        lasts = f"It is played in real time, and lasts {weeks}."
    else:
        turns = counted(round(lengths.median_turns), "turn")
        lasts = f"If every player takes the whole of every deadline, it lasts {weeks}, over {turns}."
    return [
        lasts,
        f"Tabletop battles a player: {lengths.battles_a_player:g}.",
        f"Players' files that say only `done`: {lengths.bare_done_share:.0%}.",
    ]
