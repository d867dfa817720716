"""Turns templates into the files of a site."""

import operator
import re
import traceback
from collections.abc import Callable, Hashable, Iterable, MutableMapping
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
from markupsafe import Markup

from campaigner.atlas import Chart
from campaigner.atlas.drawing.pieces import letter
from campaigner.atlas.style.colours import deepened
from campaigner.core.problems import BadInput
from campaigner.core.time import say_day, say_time
from campaigner.core.words import capitalised, counted, listed
from campaigner.publish import addresses, phrases
from campaigner.publish.badges import Badge
from campaigner.publish.compiled import COMPILED
from campaigner.publish.folder import layered, own_file
from campaigner.publish.prose import markdown
from campaigner.publish.standings import say_merit, target_fact
from campaigner.record.campaign import Record
from campaigner.record.store import add_file

TEMPLATES = "templates/site"
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
ROOT = "\x01"
"""Stands for the way up, in what is rendered for pages at any depth."""


class Tab(NamedTuple):
    """An entry in the bar at the top of every page."""

    label: str
    address: str


class _Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """No template has globals of its own, and Jinja's layering of them is slow for every page."""
        return self.globals


class Renderer:
    """Every template is given `root`, the way up to the top of the site, and the globals set here."""

    def __init__(self, record: Record, chart: Chart, folder: Path, last_site: Path) -> None:
        self.record = record
        self.chart = chart
        self.folder = folder
        self.last_site = last_site
        self.notes: list[str] = []
        self.badges: dict[str, Badge] = {}
        self._rendered: dict[tuple[Hashable, ...], str] = {}
        self._templates = layered(record.root, TEMPLATES)
        self._jinja = _Environment(
            loader=jinja2.FunctionLoader(self._source),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,
            bytecode_cache=COMPILED,
        )
        board = record.board
        settings = record.settings
        self._jinja.filters |= {
            "markdown": markdown, "time": say_time, "day": say_day, "iso": _iso, "listed": listed,
            "capitalised": capitalised, "counted": counted, "number": phrases.say_number,
            "label": phrases.say_key, "figure_columns": phrases.figure_columns, "letter": letter,
            "roll": phrases.say_roll, "unbroken": phrases.unbroken,
            "by_side": phrases.by_side, "deepened": deepened, "who": board.who, "where": board.where,
            "linked": partial(phrases.linked, board=board),
            "fact": partial(phrases.say_fact, board=board),
            "battle_name": partial(phrases.say_battle, board=board),
            "sides": partial(phrases.battle_sides, board=board),
            "merit": partial(say_merit, target=target_fact(record.ruleset)),
            "subject": partial(phrases.subject, board=board),
            "account": partial(phrases.say_account, board=board),
        }  # fmt: skip
        self._jinja.tests["contains"] = operator.contains
        self.share(settings=settings, board=board, view=record.view, at=addresses, once=self._once)
        self.share(badges=self.badges)
        self.share(home=addresses.home(settings), step=record.position.step, as_of=record.position.time)

    def share(self, **values: object) -> None:
        """Gives values to every template. Call it before the first page."""
        self._jinja.globals |= values

    def _source(self, name: str) -> tuple[str, str, None] | None:
        path = self._templates.get(name)
        return (path.read_text(encoding="utf-8", errors="replace"), str(path), None) if path else None

    def write(self, address: str, content: str | bytes) -> None:
        add_file(f"{self.folder}/{address}", content.encode() if isinstance(content, str) else content)

    def write_all(self, files: Iterable[tuple[str, bytes]]) -> None:
        for address, content in files:
            self.write(address, content)

    def earlier(self, address: str) -> bytes | None:
        """The file as the last build left it."""
        path = own_file(self.last_site, address)
        return path.read_bytes() if path else None

    def page(self, address: str, template: str, **context: Any) -> None:
        self.write(address, self.render(address, template, **context))

    def render(self, address: str, template: str, **context: Any) -> str:
        try:
            text = self._jinja.get_template(template).render(
                context, root="../" * address.count("/"), address=address
            )
        except Exception as error:
            self._blame_template(error)
            raise
        return _UNPRINTABLE.sub("", text)

    def _blame_template(self, error: Exception) -> None:
        """A fault in a campaign's own template is the umpire's to mend. One in ours is a bug."""
        root = self.record.root.resolve()
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            path = Path(frame.filename)
            if path.is_relative_to(root / TEMPLATES):
                where = f"{path.relative_to(root).as_posix()}:{frame.lineno}"
                raise BadInput(f"{where}: {error}; mend this template, or delete it to use ours") from None

    def _once(self, macro: Callable[..., str], subject: Hashable, root: str, *more: Hashable) -> Markup:
        """`macro(subject, root, *more)`, rendered the first time and remembered."""
        key = macro, subject, *more
        html = self._rendered.get(key)
        if html is None:
            html = self._rendered[key] = str(macro(subject, ROOT, *more))
        return Markup(html.replace(ROOT, root))


def _iso(moment: datetime) -> str:
    return f"{moment:%Y-%m-%dT%H:%M:%SZ}"
