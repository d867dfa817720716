"""A campaign from Python: the same four things that the commands do."""

import os
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from campaigner.commands.advance import Progress, advance
from campaigner.commands.check import Finding, check_files
from campaigner.commands.clock import wall_clock
from campaigner.commands.show import public_snapshot
from campaigner.core.problems import BadInput, Fault
from campaigner.record.campaign import Record

__all__ = ["BadInput", "Campaign", "Fault", "Finding", "Progress"]

AnyPath = str | os.PathLike[str]


def _utc(now: datetime | None) -> datetime:
    return wall_clock() if now is None else now.replace(tzinfo=now.tzinfo or UTC).astimezone(UTC)


class Campaign:
    """Each call reads the folder afresh. Paths are relative to it, and a time with no zone is UTC."""

    def __init__(self, folder: AnyPath = ".") -> None:
        self.folder = Path(folder).resolve()
        Record(self.folder)

    def show(self, *, step: int | None = None) -> dict[str, Any]:
        """The public position, as `show --json` prints it."""
        return public_snapshot(Record(self.folder), step).summary

    def check(self, files: Iterable[AnyPath] = (), *, now: datetime | None = None) -> list[Finding]:
        return check_files(self.folder, [self.folder / file for file in files], _utc(now))

    def advance(self, *, now: datetime | None = None, commit: bool = False) -> Progress:
        return advance(self.folder, _utc(now), commit)

    def build(self, out: AnyPath = "_site") -> list[str]:
        """Builds the site, and returns any notes on it."""
        from campaigner.publish.build import build

        return build(self.folder, self.folder / out)
