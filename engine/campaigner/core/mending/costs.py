"""Says what a mending cannot make good: the rolls that it discards, and the secrets that are out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from campaigner.core.dice import Roll
from campaigner.core.game import AnyGame
from campaigner.core.past import PastStep
from campaigner.core.words import counted, listed

MOST_LISTED = 12
Lines = list[tuple[str, str]]


def unused(had: Iterable[Roll], kept: Iterable[Roll]) -> Iterator[Roll]:
    left = Counter((roll.label, roll.sides) for roll in kept)
    for roll in had:
        left[roll.label, roll.sides] -= 1
        if left[roll.label, roll.sides] < 0:
            yield roll


def discarded(rolls: Iterable[tuple[int, Roll]]) -> Lines:
    """The public ones, each with its step."""
    said = [f"{r.result} on a d{r.sides} for {r.label}, at step {step}" for step, r in rolls if not r.secret]
    more = [f"and {len(said) - MOST_LISTED} more"] if len(said) > MOST_LISTED else []
    return [("Rolls discarded", "; ".join([*said[:MOST_LISTED], *more]) or "none that were public")]


def secrets_out(game: AnyGame, undone: Sequence[PastStep], was_over: bool) -> Lines:
    """From public facts alone: who sent something in secret, and never what."""
    senders = sorted({step.sender for step in undone if step.private and step.sender})
    said = []
    if was_over:
        said.append("every secret up to the end, when the whole record was opened")
    elif senders:
        files = counted(sum(step.private for step in undone), "secret file")
        said.append(f"whatever has been seen of {files} from {listed(map(game.who, senders))}")
    if game.foggy and not was_over:
        said.append("all that the struck steps showed on the map, or told in dispatches")
    return [("Secrets already out", "; ".join(said) or "none")]
