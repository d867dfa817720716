"""Tells the desk what GitHub has made of the order files that are not folded yet."""

import msgspec

from campaigner.publish.history import History
from campaigner.publish.renderer import Renderer
from campaigner.record.proposed import read_proposed


def publish(renderer: Renderer, history: History) -> None:
    record = renderer.record
    listed = read_proposed(record.store)
    # An `advance` on the umpire's own machine leaves the list as it was.
    folded = {line.file for line in record.store.folded(record.head.step)} if listed else set()
    shown = [each for each in listed if each.file not in folded and not history.event_filter.hides(each.file)]
    renderer.write("desk/proposed.json", msgspec.json.encode(shown))
