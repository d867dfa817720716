"""Lets each stage of a long run do many steps at a stretch.

Folding, encoding and writing do not fit in the processor's caches together. Taking turns at every step makes
each of them half as slow again.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

BATCH = 64
T = TypeVar("T")


def in_batches(items: Iterable[T], size: int = BATCH) -> Iterator[T]:
    """The same items, made `size` at a time. An error is raised only after the items that came before it."""
    rest = iter(items)
    while True:
        batch: list[T] = []
        try:
            batch.extend(islice(rest, size))
        except Exception:
            yield from batch
            raise
        if not batch:
            return
        yield from batch
