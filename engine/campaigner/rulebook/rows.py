"""Which totals a table's rows stand for."""

import re
from collections.abc import Sequence

from campaigner.rulebook.model import Row

OPEN_END = 10**6
D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


def spans(label: str) -> list[tuple[int, int]]:
    """The least and the most of each range in `2-4`, `5, 6`, `11+` or `1 or less`. Empty for other text."""
    found = []
    for part in re.sub("[–−]", "-", label.lower()).split(","):
        ends = r"(?:(?:-|to|\.\.) ?(-?\d{1,5})|(\+|or more|or higher)|(or less|or lower))?"
        read = re.fullmatch(rf"(-?\d{{1,5}}) ?{ends}", part.strip())
        if read is None:
            return []
        first, last, upwards, downwards = read.groups()
        found.append((-OPEN_END if downwards else int(first), OPEN_END if upwards else int(last or first)))
    return found


def row_for(rows: Sequence[Row], total: int) -> int:
    """Its index. A total off either end takes the end row."""
    starts = sorted((least, nth) for nth, row in enumerate(rows) for least, _ in spans(row.label))
    _, nth = max((start for start in starts if start[0] <= total), default=starts[0])
    return nth
