"""Where each digest left off. It is kept in git's own folder, since it is no part of the game."""

from pathlib import Path

import msgspec

from campaigner.inbox.git import Git

FILE = "campaigner-digests.json"


class Span(msgspec.Struct):
    since: int
    through: int


class LastDigests:
    """Each reader and medium has its own place, so that a look at one costs the others nothing."""

    def __init__(self, root: Path, reader: str | None, medium: str) -> None:
        self._path = Git(root).folder() / FILE
        try:
            self._all = msgspec.json.decode(self._path.read_bytes(), type=dict[str, dict[str, Span]])
        except (FileNotFoundError, msgspec.MsgspecError, UnicodeDecodeError):
            self._all = {}  # the next digest then tells too much, which is no loss
        self._spans = self._all.setdefault(reader or "", {})
        self._medium = medium

    def since(self, step: int) -> int:
        """Until the record moves on from `step`, the last digest is given again."""
        last = self._spans.get(self._medium)
        if last is None:
            return min([step, *(span.since for span in self._spans.values())]) if self._spans else 0
        return last.through if last.through < step else min(last.since, step)

    def note(self, since: int, through: int) -> None:
        """One that skips some news does not count as the last."""
        due = self.since(through) if self._spans else since
        if since > due:
            return
        self._spans[self._medium] = Span(due, through)
        draft = self._path.with_suffix(".draft")
        draft.write_bytes(msgspec.json.encode(self._all))
        draft.replace(self._path)
