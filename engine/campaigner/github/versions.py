"""Chooses between versions of one order file that are open at the same time. Only one can ever be merged."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from campaigner.commands.check import Finding
from campaigner.core.problems import Fault
from campaigner.github.judging import Submission


class Replaced(NamedTuple):
    loser: Submission
    winner: Submission
    path: str
    same: bool
    """Whether the two are alike, byte for byte, and so cannot conflict."""

    @property
    def finding(self) -> Finding:
        text = f"you sent this file again in #{self.winner.thread}, which takes its place; delete it here"
        return Finding(self.path, faults=[Fault(self.path, 1, text)])


def rivals(submissions: Iterable[Submission]) -> dict[str, list[Submission]]:
    """By the path that more than one of them sends."""
    by_path = defaultdict(list)
    for submission in submissions:
        for edit in submission.files:
            by_path[edit.path].append(submission)
    return {path: versions for path, versions in by_path.items() if len(versions) > 1}


def replaced(path: str, versions: Sequence[Submission]) -> Iterator[Replaced]:
    """The latest counts. But a repeat leaves a sound original in place, so that resending costs no time."""
    versions = sorted(versions, key=lambda each: each.turn)
    blobs = {each.thread: edit.blob for each in versions for edit in each.files if edit.path == path}
    latest = versions[-1]
    same = [each for each in versions if blobs[each.thread] == blobs[latest.thread]]
    unchanged = list(takewhile(same.__contains__, reversed(versions[:-1])))
    winner = next((each for each in reversed(unchanged) if each.verdict.state == "sound"), latest)
    return (Replaced(each, winner, path, each in same) for each in versions if each is not winner)
