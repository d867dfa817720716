"""Lays steps out as a chronicle. `telling.html` words each event, once for all the pages that tell it.

A step is told in up to five chronicles, and a template is slow to repeat its frame so often.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from html import escape

from markupsafe import Markup

from campaigner.core.board import Board
from campaigner.core.time import say_day, say_time
from campaigner.core.words import counted, listed
from campaigner.publish import addresses
from campaigner.publish.accounts import Accounts
from campaigner.publish.chronicle import Entry, ShownEvent
from campaigner.publish.renderer import ROOT

Macro = Callable[..., str]
ONLY_THE_BOOKS = '<div class="passage quiet"><p>Only the books were kept.</p></div>'


class Telling:
    def __init__(self, board: Board, dice_pages: dict[int, int]) -> None:
        self._board = board
        self._dice_pages = dice_pages
        self._beginnings: dict[int, str] = {}
        self._worded = cache(lambda macro, *arguments: str(macro(*arguments)).strip())

    def chronicle(
        self,
        entries: Iterable[Entry],
        passage: Macro,
        root: str,
        level: int,
        battle: bool,
        accounts: Accounts | None,
    ) -> Markup:
        """`passage` words an event. `battle` is false on a battle's page, which has no links to itself."""
        lines = []
        last = None
        for entry in entries:
            books = accounts.of(entry) if accounts and accounts.has(entry) else ""
            if not (entry.passages or books):
                lines.append(f'<span id="step-{entry.number}"></span>')
                continue
            if (entry.time.date(), entry.caption) != last:
                last = entry.time.date(), entry.caption
                lines.append(_heading(entry, level))
            told = "".join(self._passages(entry, passage, battle)) or ONLY_THE_BOOKS
            lines.append(f"{self._beginning(entry)}{told}{books}</div></div>")
        return Markup("\n".join(lines).replace(ROOT, root))

    def _passages(self, entry: Entry, passage: Macro, battle: bool) -> Iterator[str]:
        """Paperwork is folded away at the end, or a finished game's chronicle would be little else."""
        folded = {}
        for shown, repeats, named in entry.in_context:
            told = self._passage(passage, battle, shown, repeats, named)
            if shown.is_folded:
                folded[shown] = told
            else:
                yield told
        if folded:
            yield f'<details class="passage"><summary>{escape(_summary(folded, self._board))}</summary>'
            yield from folded.values()
            yield "</details>"

    def _passage(self, passage: Macro, battle: bool, shown: ShownEvent, repeats: bool, named: bool) -> str:
        kind = shown.event.kind
        folded = kind == "report" or (not battle and kind in ("battle", "result"))
        is_as_elsewhere = battle or not shown.leads_to_battle
        return self._worded(passage, shown, ROOT, is_as_elsewhere, folded, repeats, named)

    def _beginning(self, entry: Entry) -> str:
        """It leaves two elements open."""
        number = entry.number
        if number not in self._beginnings:
            links = f'<a href="{ROOT}{addresses.step(number)}" title="{say_time(entry.time)}">§{number}</a>'
            if self._board.provinces:
                links += f' <a href="{ROOT}{addresses.replay(number)}">map</a>'
            if entry.rolled:
                links += f' <a href="{ROOT}dice/{self._dice_pages[number]}.html#step-{number}">dice</a>'
            kind = "entry struck" if entry.struck_by else "entry"
            self._beginnings[number] = (
                f'<div class="{kind}" id="step-{number}"><p class="margin">{links}</p><div>{_strike(entry)}'
            )
        return self._beginnings[number]


def _summary(folded: Collection[ShownEvent], board: Board) -> str:
    events = [shown.event for shown in folded]
    noun = "order" if all(event.kind == "order" for event in events) else "secret"
    if any(event.audience is not None for event in events):
        return f"{counted(len(events), noun)}, now revealed"
    senders = dict.fromkeys(board.who(id) for event in events for id in event.factions)
    return f"{counted(len(events), noun)} left beforehand by {listed(senders)}"


def _heading(entry: Entry, level: int) -> str:
    day = say_day(entry.time)
    caption = f" <small>{escape(entry.caption)}</small>" if entry.caption not in ("", day) else ""
    return f'<h{level} class="day">{day}{caption}</h{level}>'


def _strike(entry: Entry) -> str:
    by = entry.struck_by
    if not by:
        return ""
    return f'<p class="strike"><a class="tag" href="{ROOT}{addresses.step(by)}">struck out by §{by}</a></p>'
