"""The files under `state/`.

`position.json` is replaced after the steps, in one rename. Whatever lies beyond the step that it names was
left by an interrupted run: readers never look at it, and the next `advance` clears it away.
"""

import io
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from campaigner.core.data import Data, Json, digest
from campaigner.core.problems import BadInput
from campaigner.record.steps import FORMAT, Hidden, Step, hash_of
from campaigner.trust.sealing import Unopened, open_json
from campaigner.trust.secret import Keyring

HEAD = "state/position.json"
FOLDED = "state/folded.jsonl"
BOOKMARK = "state/bookmark.txt"
WAITING = "state/waiting.txt"
PROPOSED = "state/proposed.json"
REVEALED = "state/secret.txt"
DISPATCHES = "state/dispatches"
BASE = "state/dispatch-base.json"
NEWS = "state/news"
SEALED = "state/sealed"


class Head(Data):
    format: int
    step: int
    hash: str
    recipients: list[str]
    """Every key that the campaign has had, the present one last."""
    position: Json
    view: Json
    digest: str
    """The hash of those two, by which damage is noticed without going through the steps."""

    @property
    def public(self) -> Json:
        return {"position": self.position, "view": self.view}


class Folded(msgspec.Struct, array_like=True, forbid_unknown_fields=True, frozen=True, gc=False):
    """A line of the index that keeps a file from being folded twice. Every run reads them all."""

    step: int
    file: str
    digest: str
    part: int
    parts: int


class NewsFile(NamedTuple):
    """The private news of the steps from `first` to `last`."""

    last: int
    first: int
    folder: str

    @property
    def path(self) -> str:
        return f"{self.folder}/{self.first:06}-{self.last:06}.json"


def step_path(number: int, ending: str = "json") -> str:
    return f"state/steps/{number // 1000:03}/{number:06}.{ending}"


def whole_path(number: int) -> str:
    return f"{SEALED}/position-{number:06}.age"


def damaged(path: str, how: str) -> BadInput:
    return BadInput(
        f"{path}: {how}. State files are written by `advance` alone. Restore it with `git restore state` or, "
        "if the damage was committed, `git revert`; then mend the game with the umpire's orders."
    )


def has_conflict(data: bytes) -> bool:
    return b"\n<<<<<<< " in b"\n" + data


def _unreadable(path: str, data: bytes) -> BadInput:
    if has_conflict(data):
        return BadInput(
            f"{path}: two clones have both advanced. Run `campaigner repair`, which loses no order. "
            "If no pull or merge did this, run `git restore state`."
        )
    return damaged(path, "the file is damaged")


def pretty(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value, order="deterministic"), indent=1) + b"\n"


def write_file(path: str, data: bytes) -> None:
    with io.BufferedWriter(io.FileIO(path, "w")) as file:
        file.write(data)


def add_file(path: str, data: bytes) -> None:
    """Makes its folder if need be. The path is text: there are thousands, and a `Path` is slow to make."""
    try:
        write_file(path, data)
    except FileNotFoundError:
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        write_file(path, data)


class Store:
    def __init__(self, root: Path, read: Callable[[str], bytes | None] | None = None) -> None:
        """`read` takes the files from somewhere other than the folder, such as a commit."""
        self.root = root
        self.read = read or self._from_disk

    def _from_disk(self, path: str) -> bytes | None:
        try:
            with io.FileIO(f"{self.root}/{path}") as file:
                return file.readall()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def text(self, path: str) -> str:
        return (self.read(path) or b"").decode("utf-8", "replace").strip()

    def json(self, path: str) -> Json:
        data = self.read(path)
        if data is None:
            raise damaged(path, "the file is missing")
        try:
            stored = msgspec.json.decode(data, type=dict[str, Any])
        except (msgspec.MsgspecError, UnicodeDecodeError):
            raise _unreadable(path, data) from None
        if isinstance(stored.get("format"), int) and stored["format"] > FORMAT:
            raise BadInput(
                f"{path}: written in format {stored['format']} by a newer Campaigner; upgrade to open it"
            )
        return stored

    def head(self) -> Head:
        if self.read(HEAD) is None and self.read("campaign.yaml") is None:
            raise BadInput(
                "there is no campaign in this folder; go to one, or start one with `campaigner init`"
            )
        try:
            return msgspec.convert(self.json(HEAD), Head)
        except msgspec.ValidationError:
            raise damaged(HEAD, "the file is damaged") from None

    def step(self, number: int) -> Step:
        stored = self.json(step_path(number))
        if stored.get("hash") != hash_of(stored) or stored.get("number") != number:
            raise damaged(step_path(number), f"step {number} does not match its hash")
        try:
            return msgspec.convert(stored, Step)
        except msgspec.ValidationError:
            raise damaged(step_path(number), f"step {number} is damaged") from None

    def hidden(self, step: Step, keyring: Keyring) -> Hidden | None:
        """None if the step has no sealed part, or these secrets do not open it."""
        stored = self.unsealed(step_path(step.number, "age"), keyring) if step.hidden else None
        if stored is not None and digest(stored) != step.hidden:
            raise damaged(step_path(step.number, "age"), f"step {step.number} does not match its hash")
        return None if stored is None else msgspec.convert(stored, Hidden)

    def unsealed(self, path: str, keyring: Keyring) -> Json:
        data = self.read(path)
        if data is None:
            raise damaged(path, "the file is missing")
        try:
            return msgspec.json.decode(open_json(data, keyring.secrets)) if keyring.secrets else None
        except (Unopened, msgspec.DecodeError):
            return None

    def folded(self, through: int) -> list[Folded]:
        data = self.read(FOLDED)
        if data is None:
            raise damaged(FOLDED, "the file is missing")
        try:
            lines = msgspec.json.Decoder(Folded).decode_lines(data)
        except (msgspec.MsgspecError, UnicodeDecodeError):
            raise _unreadable(FOLDED, data) from None
        return [line for line in lines if line.step <= through]

    def bookmark(self, step: int) -> str:
        """The commit to resume from, unless it was noted for another step. It only ever saves time."""
        noted, _, commit = self.text(BOOKMARK).partition(" ")
        return commit if noted == str(step) else ""

    def news_files(self) -> list[NewsFile]:
        """Those on disk, oldest first. Of two that end together, the longer comes last."""
        files = [
            NewsFile(int(steps[2]), int(steps[1]), f"{NEWS}/{path.parent.name}")
            for path in (self.root / NEWS).glob("*/*.json")
            if (steps := re.fullmatch(r"([0-9]{6})-([0-9]{6})", path.stem))
        ]
        return sorted(files, key=lambda file: (file.last, -file.first))

    # Writing

    def set_bookmark(self, step: int, commit: str) -> None:
        self.replace(BOOKMARK, f"{step} {commit}\n".encode() if commit else None)

    def add(self, path: str, data: bytes) -> None:
        """For a file that no reader looks at until the head names it."""
        add_file(f"{self.root}/{path}", data)

    def replace(self, path: str, data: bytes | None) -> None:
        """Swaps a file whole, or with None removes it. An unchanged file is not touched."""
        target = self.root / path
        old = self._from_disk(path)
        if data is None:
            target.unlink(missing_ok=True)
        elif old is None or old.replace(b"\r\n", b"\n") != data:
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = self.root / "state/.draft"
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)

    def set_folded(self, lines: Iterable[Folded]) -> None:
        self.replace(FOLDED, msgspec.json.Encoder().encode_lines(lines))

    def keep_news(self, kept: Iterable[NewsFile]) -> None:
        for file in set(self.news_files()).difference(kept):
            (self.root / file.path).unlink()

    def sweep(self, last: int) -> None:
        """Clears what an interrupted run left. Newest first, so that a second interruption leaves no gap."""
        beyond = last + 1
        while (self.root / step_path(beyond)).exists():
            beyond += 1
        for number in range(beyond - 1, last, -1):
            (self.root / step_path(number, "age")).unlink(missing_ok=True)
            (self.root / step_path(number)).unlink()
        for path in (self.root / SEALED).glob("position-*.age"):
            if path != self.root / whole_path(last):
                path.unlink()
        # `git restore` leaves later news behind when an advance is thrown away.
        self.keep_news(file for file in self.news_files() if file.last <= last)
        (self.root / "state/.draft").unlink(missing_ok=True)
