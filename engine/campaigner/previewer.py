"""Answers the desk: a question as JSON text, and `preview`'s answer likewise.

Each question is whole, so the desk keeps no state here. But it mostly repeats the one before and adds an
order, so what has been worked out is remembered.
"""

from datetime import UTC, datetime
from functools import lru_cache

import msgspec

from campaigner.core.data import Data, fields_of, plain
from campaigner.core.fold import open_game
from campaigner.core.inputs import Opening
from campaigner.core.position import Commitment
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import UMPIRE, Settings
from campaigner.core.stored import typed_position
from campaigner.core.visibility import without_secrets
from campaigner.preview import Draft
from campaigner.rulebook import amendable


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
    for_phase: str | None = None
    """The later phase that those are wanted for."""


def answer(ruleset: AnyRuleset, text: str) -> str:
    question = msgspec.json.decode(text, type=Question)
    stored = bytes(question.position)
    draft = _begin(ruleset, stored, question.state_version, question.viewer, question.sender, question.now)
    for order in question.orders:
        draft = _after(draft, bytes(order))
    more = _what_next(draft, None, question.for_phase) if question.what_next else {}
    return msgspec.json.encode(draft.verdicts() | more).decode()


def warm_up(ruleset: AnyRuleset) -> None:
    """Judges an order in a new game, since much is loaded or worked out on first use."""
    for table in ruleset.tables:
        table.default()
    for kind in ruleset.order_types.values():
        fields_of(kind)
    now = datetime(2025, 1, 1, tzinfo=UTC)
    opening = Opening("warm-up", Settings("Warm-up", ruleset.id, now), Commitment("", ""))
    position = without_secrets(ruleset, open_game(ruleset, opening).position, None)
    draft = _begin(ruleset, msgspec.json.encode(position), ruleset.state_version, None, UMPIRE, now)
    draft.after({"order": "announce", "text": "Ready."})


@lru_cache(maxsize=4)
def _begin(
    ruleset: AnyRuleset, stored: bytes, version: int, viewer: str | None, sender: str, now: datetime
) -> Draft:
    # A browser puts keys in an order of its own, and rules may go through them in turn.
    position = typed_position(amendable(ruleset), plain(msgspec.json.decode(stored)), version)
    return Draft.begin(ruleset, position, viewer, sender, now)


@lru_cache(maxsize=256)
def _after(draft: Draft, order: bytes) -> Draft:
    return draft.after(msgspec.json.decode(order))


_what_next = lru_cache(maxsize=16)(Draft.what_next)
