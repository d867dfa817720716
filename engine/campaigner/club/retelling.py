"""The record's steps as the site tells them, for what is told somewhere else."""

from collections.abc import Iterator
from itertools import islice

from campaigner.publish.hiding import EventFilter
from campaigner.publish.pictures import Picture, PictureStore
from campaigner.publish.quotations import Quotations
from campaigner.record.campaign import Record
from campaigner.record.steps import Step
from campaigner.rulebook import has_rulebook


class _NoPictures(PictureStore):
    def add(self, name: str) -> Picture | None:
        return None


def filter_and_steps(record: Record, first: int) -> tuple[EventFilter, Iterator[Step]]:
    """The steps from `first`, and a filter that knows the hidden words of those before. Give it the rest."""
    hidden = record.position.hidden_files
    quotations = Quotations(record.ruleset, record.board) if has_rulebook(record.ruleset) else None
    event_filter = EventFilter(hidden, _NoPictures(record.root, record.root), quotations)
    for step in islice(record.steps(), first if hidden else 0):
        event_filter.passages(step)
    return event_filter, record.steps(first)
