"""Tells the club's chat the news, and of a deadline a day ahead.

How far it has got is noted in a git reference of its own, which moves no branch. The note is pushed before
anything is sent, and git lets only one run push it. So a message may be lost, but never goes twice.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from secrets import token_hex

import msgspec

from campaigner.core.data import digest
from campaigner.github.client import RepoClient
from campaigner.github.clone import AS_THE_BOT, Clone
from campaigner.github.notices import WARNING, near_deadlines
from campaigner.record.campaign import Record

REFERENCE = "refs/campaigner/announced"


class Announced(msgspec.Struct):
    step: int = 0
    reminded: list[str] = []


def wants_reminder(record: Record, clone: Clone, now: datetime, last_run: datetime) -> bool:
    """Whether a deadline has come within a day since Publish last ran, in a campaign that has a chat."""
    fresh = any(last_run < until - WARNING for _, until in near_deadlines(record, now))
    return fresh and bool(clone.commit_at(REFERENCE))


def announce(record: Record, client: RepoClient, addresses: str) -> Iterator[str]:
    """Yields a sentence on each thing that it does."""
    from campaigner.club.delivery import Chats, map_picture  # a sweep imports this module, and needs neither
    from campaigner.club.digest import public_digest

    chats = Chats(addresses)
    yield from chats.warnings
    if not chats:
        return
    clone = Clone(record.root, client)
    commit, last = _last(clone)
    news = public_digest(record, min(last.step, record.head.step))
    # By its time and not by who is awaited, or each player who answered would set off another.
    near = sorted({digest([wait.what, until])[:12] for wait, until in near_deadlines(record, client.now())})
    news.reminds = not set(near) <= set(last.reminded)
    if not (news.has_news or news.reminds):
        yield "There is nothing to tell the club."
        return
    png = map_picture(record) if news.has_news else None
    _note(clone, commit, Announced(record.head.step, near))
    for service, sent in chats.send(news if news.has_news else replace(news, standings=[]), png):
        yield (
            f"Sent to {service}." if sent else f"{service} did not take all of it, and it is not sent again."
        )


def _last(clone: Clone) -> tuple[str, Announced]:
    if not clone.commit_at(REFERENCE):
        return "", Announced()
    clone.remote("fetch", "--quiet", "--no-tags", clone.url, f"+{REFERENCE}:{REFERENCE}")
    commit = clone.run("rev-parse", REFERENCE).decode().strip()
    try:
        return commit, msgspec.json.decode(clone.message(commit), type=Announced)
    except msgspec.MsgspecError:
        return commit, Announced()


def _note(clone: Clone, parent: str, announced: Announced) -> None:
    """Raises if another run has got there first."""
    tree = clone.run("mktree").decode().strip()
    parents = ("-p", parent) if parent else ()
    # Without the random word, two runs in one second would make the same commit, and both push it.
    note = msgspec.json.encode(msgspec.to_builtins(announced) | {"run": token_hex(8)})
    commit = clone.run("commit-tree", tree, *parents, feed=note, env=AS_THE_BOT).decode().strip()
    clone.remote("push", "--quiet", clone.url, f"{commit}:{REFERENCE}")
