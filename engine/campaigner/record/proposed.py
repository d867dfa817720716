"""The verdicts on order files that GitHub has and the record does not have yet. They are no part of it."""

from datetime import datetime
from typing import Literal

import msgspec

from campaigner.core.data import Json
from campaigner.record.store import PROPOSED, Store


class ProposedOrder(msgspec.Struct):
    line: int
    sentence: str
    order: Json
    problems: list[str]


class ProposedFile(msgspec.Struct):
    file: str
    sender: str
    digest: str
    thread: int
    sent: datetime
    state: Literal["sound", "faulty", "stale"]
    sealed: bool
    problems: list[str]
    orders: list[ProposedOrder]
    merged: bool = False
    """Whether it only waits for the clock, and can no longer be changed."""


def read_proposed(store: Store) -> list[ProposedFile]:
    """A damaged list counts as empty, and so the workflows write it again."""
    try:
        return msgspec.json.decode(store.read(PROPOSED) or b"[]", type=list[ProposedFile])
    except (msgspec.MsgspecError, UnicodeDecodeError):
        return []
