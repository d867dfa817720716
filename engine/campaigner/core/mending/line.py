"""Finds the steps that lead to the present position, through any earlier rewinds and overturns."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby

from campaigner.core.data import Json
from campaigner.core.inputs import OrderFile
from campaigner.core.past import Past, PastStep
from campaigner.core.position import Struck

MENDED = "mended"
"""The kind of event by which a step says that it went back."""


def order_of(step: PastStep) -> Json:
    """That of a step with one open order."""
    given = step.input
    return given.orders[0].order if isinstance(given, OrderFile) and not step.private else None


def goes_back(step: PastStep) -> bool:
    """Whether its order was a `rewind` or an `overturn`. One that was refused is never tried again."""
    return (order_of(step) or {}).get("order") in ("rewind", "overturn")


def mend_of(step: PastStep) -> Json:
    """Its `rewind` or `overturn`, if it had one that stood."""
    return order_of(step) if any(event.kind == MENDED for event in step.events) else None


@dataclass
class Line:
    """What an overturn goes through."""

    start: int
    """The last step whose position it can take as it is."""
    steps: list[PastStep] = field(default_factory=list)
    """Those after it, in order, but for any that a rewind has left behind."""
    left_out: dict[int, Json] = field(default_factory=dict)
    """The overturned among them, each with the order in its place, or None."""


def line_without(past: Past, last: int, number: int, instead: Json) -> Line:
    line = Line(number - 1, left_out={number: instead})
    while last > line.start:
        step = past.step(last)
        line.steps.append(step)
        mend = None if last in line.left_out else mend_of(step)
        last -= 1
        if mend and mend["order"] == "rewind":
            last = mend["to"]
        elif mend:
            line.left_out.setdefault(mend["step"], mend.get("instead"))
            line.start = min(line.start, mend["step"] - 1)
    line.steps.reverse()
    return line


def struck_by(spans: Iterable[Struck]) -> dict[int, int]:
    """Each struck step, with the one that struck it."""
    return {number: span.by for span in spans for number in range(span.first, span.last + 1)}


def as_spans(struck: Mapping[int, int]) -> tuple[Struck, ...]:
    runs = groupby(enumerate(sorted(struck)), key=lambda each: (each[1] - each[0], struck[each[1]]))
    numbers = ([number for _, number in run] for _, run in runs)
    return tuple(Struck(run[0], run[-1], struck[run[0]]) for run in numbers)
