"""Answers the desk: a question as JSON text, and `preview`'s answer likewise.

Each question is whole, so the desk keeps no state here. But it mostly repeats the one before and adds an
order, so what has been worked out is remembered.
"""

from datetime import datetime
from functools import lru_cache

import msgspec

from campaigner.core.data import Data, plain
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.stored import typed_position
from campaigner.preview import Draft


class Question(Data):
    position: msgspec.Raw
    """As it is stored."""
    state_version: int
    viewer: str | None
    sender: str
    now: datetime
    orders: list[msgspec.Raw]
    what_next: bool = False
    """Whether the forms and the rest are wanted too, which take far longer than the verdicts."""


def answer(ruleset: AnyRuleset, text: str) -> str:
    question = msgspec.json.decode(text, type=Question)
    stored = bytes(question.position)
    draft = _begin(ruleset, stored, question.state_version, question.viewer, question.sender, question.now)
    for order in question.orders:
        draft = _after(draft, bytes(order))
    return msgspec.json.encode(draft.verdicts() | (_what_next(draft) if question.what_next else {})).decode()


def warm_up(ruleset: AnyRuleset) -> None:
    """Does the slow things that the first question would otherwise wait for."""
    for table in ruleset.tables:
        table.default()


@lru_cache(maxsize=4)
def _begin(
    ruleset: AnyRuleset, stored: bytes, version: int, viewer: str | None, sender: str, now: datetime
) -> Draft:
    # A browser puts keys in an order of its own, and rules may go through them in turn.
    position = typed_position(ruleset, plain(msgspec.json.decode(stored)), version)
    return Draft.begin(ruleset, position, viewer, sender, now)


@lru_cache(maxsize=256)
def _after(draft: Draft, order: bytes) -> Draft:
    return draft.after(msgspec.json.decode(order))


_what_next = lru_cache(maxsize=16)(Draft.what_next)
