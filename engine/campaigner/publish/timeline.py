"""The campaign as frames for the map. A frame holds only what changed, and never any geometry."""

from collections.abc import Iterator
from typing import get_type_hints

import msgspec

from campaigner.atlas import Chart, fills
from campaigner.atlas.drawing.marks import Marks, differences
from campaigner.atlas.drawing.pieces import kind_of
from campaigner.core.board import Board
from campaigner.core.data import Json
from campaigner.core.time import say_time
from campaigner.core.view import Marker, View
from campaigner.publish import addresses
from campaigner.publish.chronicle import Entry, ShownEvent
from campaigner.publish.standings import say_merit

FRAMES_A_CHUNK = 250
"""The first frame of a chunk is whole, so that any step needs only one file."""
_SHOWN = ("factions", "provinces", "markers", "arrows")
_TYPES = get_type_hints(View)


class Timeline:
    def __init__(self, chart: Chart, board: Board, target: str) -> None:
        self._target = target
        self.chart = chart
        self.board = board
        self.frames: list[Json] = []
        self.glyphs: set[tuple[str, str]] = set()
        """Every kind of marker that has stood on the map."""
        self._marks = Marks(chart, board)
        self._view: Json = {}
        self._seen = View({}, {})
        """The parts of the last view that a frame shows, typed."""
        self._scores: dict[str, str] = {}
        self._fills: dict[str, str] = {}

    def add(self, entry: Entry, view: Json) -> None:
        changes = self._follow(view)
        if entry.number % FRAMES_A_CHUNK == 0:
            changes = {"scores": self._scores, "fills": self._fills, "marks": self._marks.fragments}
        self.frames.append(
            {part: change for part, change in changes.items() if change}
            | {
                "when": say_time(entry.time),
                "caption": entry.caption or view.get("caption", ""),
                "address": addresses.step(entry.number),
                "lines": [(_weight(shown), shown.event.text) for shown in entry.by_weight],
            }
        )
        if entry.struck_by:
            self.frames[-1]["struck"] = (entry.struck_by, addresses.step(entry.struck_by))

    def _follow(self, view: Json) -> Json:
        """What a frame must change, to go from the last view to this."""
        # A step shares with the last whatever it left alone.
        changed = {part for part in _SHOWN if view.get(part) is not self._view.get(part)}
        if "markers" in changed:
            self._seen.markers = self._markers(view.get("markers", []))
        for part in changed - {"markers"}:
            setattr(self._seen, part, msgspec.convert(view.get(part, []), _TYPES[part]))
        self._view = view
        changes = {}
        if "factions" in changed:
            scores = {id: say_merit(seen, self._target) for id, seen in self._seen.factions.items()}
            changes["scores"] = differences(self._scores, scores)
            self._scores = scores
        if "provinces" in changed:
            colours = fills(self.board, self._seen, chart=self.chart)
            changes["fills"] = differences(self._fills, colours)
            self._fills = colours
        if changed - {"factions"}:
            changes["marks"] = self._marks.follow(self._seen)
        return changes

    def _markers(self, stored: list[Json]) -> list[Marker]:
        """Typed. Only those that the last view lacked are read afresh."""
        known = dict(zip(map(id, self._view.get("markers", [])), self._seen.markers, strict=True))
        return [known.get(id(marker)) or self._new_marker(marker) for marker in stored]

    def _new_marker(self, stored: Json) -> Marker:
        marker = msgspec.convert(stored, Marker)
        self.glyphs.add((marker.glyph, kind_of(marker)))
        return marker

    def chunks(self) -> Iterator[tuple[str, bytes]]:
        """Scripts, since a page opened from a disk may load those but may not fetch JSON."""
        for nth, start in enumerate(range(0, len(self.frames), FRAMES_A_CHUNK)):
            frames = msgspec.json.encode(self.frames[start : start + FRAMES_A_CHUNK], order="sorted")
            yield f"timeline/{nth}.js", b"document.currentScript.frames=" + frames + b";\n"


def _weight(shown: ShownEvent) -> str:
    if shown.event.headline:
        return "headline"
    return "quiet" if shown.quiet or shown.is_folded else ""
