"""What GitHub has made of the order files that are not folded yet."""

from campaigner.publish.hiding import EventFilter
from campaigner.record.campaign import Record
from campaigner.record.proposed import ProposedFile, read_proposed


def shown(record: Record, event_filter: EventFilter) -> list[ProposedFile]:
    listed = read_proposed(record.store)
    # An `advance` on the umpire's own machine leaves the list as it was.
    folded = {line.file for line in record.store.folded(record.head.step)} if listed else set()
    return [each for each in listed if each.file not in folded and not event_filter.hides(each.file)]
