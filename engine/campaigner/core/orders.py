"""The base of every order, and the one sentence that reads it back."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import cache
from types import NoneType
from typing import ClassVar, Literal, NamedTuple, TypedDict, TypeVar, Unpack

from msgspec import inspect

from campaigner.core.board import Board
from campaigner.core.data import Data, Json, fields_of, plain, unwrap
from campaigner.core.fields import FactionId, Moment, Name, Prose
from campaigner.core.forms import Field, Form
from campaigner.core.game import AnyGame
from campaigner.core.ledger import Cost
from campaigner.core.problems import Problem
from campaigner.core.time import say_time
from campaigner.core.view import Arrow, Marker
from campaigner.core.words import capitalised


class FormNotes(TypedDict, total=False):
    hint: str
    reply: bool
    completes: datetime | None
    figures: dict[str, int | float]
    fields: tuple[Field, ...]
    """Only for figures that no search could find, such as a battle's scores. They are offered untried."""


Senders = Literal["factions", "anyone", "umpire"]


ANY_PHASE = ("*",)
"""For an order that may be given whichever phase is open."""


class Order(Data, tag_field="order", kw_only=True):
    """Says all there is to say about one kind of order. Its schema, its forms and its manual are derived.

    A subclass has a `tag`, a docstring for players, fields, a `heading`, a `sentence`, and its `check` beside
    its `effect`. `by` is the faction that the order is for, which is its sender unless it says `as`.
    """

    note: Prose | None = None
    as_: FactionId | None = None
    phase: Name | None = None
    for_phase: Name | None = None
    sent: Moment | None = None

    heading: ClassVar[str] = ""
    """The title of its form."""
    sentence: ClassVar[str]
    """Such as "{by} will march to {target}[ with {guns} guns]."; brackets drop out with an unset field."""
    senders: ClassVar[Senders] = "factions"
    phases: ClassVar[tuple[str, ...]] = ()
    """In a game with turns, the ids of those in which a faction may give it."""
    held: ClassVar[bool | None] = None
    """Whether it waits for its phase to close. An order of a simultaneous phase must say."""
    step: ClassVar[str] = ""
    """The step of that close which carries it out."""
    asked: ClassVar[tuple[str, ...] | None] = None
    """The fields that its form asks for, if not all of them in the order in which they stand."""
    any_time: ClassVar[bool] = False
    """Whether it is taken during a pause and after the end."""
    sealable: ClassVar[bool] = True
    at_the_table: ClassVar[bool] = False
    """Whether it tells of a game between people. A bot never gives it, and a stand-in may, `as` the bot."""
    about_orders: ClassVar[bool] = False
    """Whether it only leaves other orders standing or takes them back, and so is no move in the game."""
    needs_secrets: ClassVar[bool] = True
    """False if its effect can be previewed with the secrets taken out. A subclass must say so for itself."""
    rule: ClassVar[str] = ""
    """The heading, in its ruleset's `summary`, under which its rule is told."""
    first_counts: ClassVar[bool] = False
    """Of two waiting orders with one `subject`, whether the first counts and not the last."""

    def check(self, game: AnyGame, by: str) -> Iterable[Problem]:
        """Why it cannot be given. Changes nothing, rolls nothing, and works without the secrets too."""
        return ()

    def cost(self, game: AnyGame, by: str) -> Iterable[Cost]:
        """What the engine checks, shows, sets aside and charges. Asked only if `check` finds it possible."""
        return ()

    def effect(self, game: AnyGame, by: str) -> None:
        """Called only when `check` found no problem, and after its cost is paid."""
        raise NotImplementedError

    def dry_effect(self, game: AnyGame, by: str) -> None:
        """The part of its effect that is certain, whatever the dice say. Play itself never calls it."""

    @classmethod
    def dry_game(cls, game: AnyGame, by: str) -> AnyGame:
        """The game as an order of this kind will find it, in which its form looks for candidates."""
        return game

    def dry_check(self, game: AnyGame, by: str, problems: list[Problem]) -> list[Problem]:
        """What will stand in its way when its turn comes, given what does as things stand."""
        return problems

    def subject(self, game: AnyGame, by: str) -> str | None:
        """What it settles while it waits, such as "the move of the First Army", if only one order can."""
        return None

    @classmethod
    def spoken(cls, field: str, value: Json, board: Board) -> str | None:
        """A field in its sentence, where only the game knows the words, as for the name of a corps."""
        return None

    def worded(self, game: AnyGame, by: str) -> str | None:
        """Its whole sentence, where that takes the position to write. `sentence` stands in elsewhere."""
        return None

    def outlook(self, game: AnyGame, by: str) -> Iterable[str]:
        """Sentences on its odds, or on whatever else trying it out cannot show."""
        return ()

    def marks(self, game: AnyGame, by: str) -> Iterable[Arrow | Marker]:
        """How it is drawn on the map while it is only a draft."""
        return ()

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> Iterable[Form]:
        """The forms that offer it: one, unless it has one for each army, say, or none for this sender."""
        return [cls.form()]

    @classmethod
    def form(
        cls, title: str = "", given: Mapping[str, Json] | None = None, **more: Unpack[FormNotes]
    ) -> Form:
        """A form for `forms` to return. The engine adds the fields that are not `given`, and the cost."""
        return Form(order_name(cls), title or cls.heading, dict(given or {}), **more)


OrderT = TypeVar("OrderT", bound=Order)


def is_declared(kind: type[Order]) -> bool:
    """False for an order written in release 1's way, whose form and phases its ruleset gives."""
    return isinstance(kind.heading, str) and bool(kind.heading)


@cache
def has_own_words(kind: type[Order]) -> bool:
    """Whether it has a `spoken` of its own."""
    return is_declared(kind) and next(base for base in kind.__mro__ if "spoken" in vars(base)) is not Order


@cache
def _has_own_sentence(kind: type[Order]) -> bool:
    return is_declared(kind) and kind.worded is not Order.worded


def order_name(order: Order | type[Order]) -> str:
    """Its tag, which players write after `order:`."""
    return str(order.__struct_config__.tag)


@cache
def wording(kind: type[Order]) -> dict[str, str]:
    """How each field is read back: as a `faction`, `place`, `proper` name, `text`, `time` or `word`."""

    def style(of: inspect.Type) -> str:
        bare, notes = unwrap(of)
        if isinstance(bare, inspect.CollectionType):
            return style(bare.item_type)
        if isinstance(bare, inspect.DictType) and style(bare.key_type) == style(bare.value_type) == "faction":
            return "faction"
        if notes.get("x-names") in ("province", "sea", "place"):
            return "place"
        named = notes.get("x-names")
        if named in ("faction", "proper"):
            return str(named)
        if isinstance(bare, inspect.DateTimeType):
            return "time"
        verbatim = isinstance(bare, inspect.StrType | inspect.DateType) and named != "other"
        return "text" if verbatim else "word"

    return {name: style(field.type) for name, field in fields_of(kind).items()}


def _spoken_text(text: str, style: str, board: Board) -> str:
    match style:
        case "faction":
            return board.who(text)
        case "place":
            return board.where(text)
        case "word":
            return text.replace("-", " ")
        case "proper":
            known = board.who(text) if text in board.faction else board.where(text)
            return known if known != text else " ".join(map(capitalised, text.split("-")))
        case "time":
            return say_time(datetime.fromisoformat(text))
    return text


def _spoken(value: Json, style: str, board: Board) -> str:
    if isinstance(value, str):
        return _spoken_text(value, style, board)
    match value, style:
        case None, "faction":
            return board.who(None)
        case True, _:
            return ""
        case list(), _:
            return ", ".join(_spoken(item, style, board) for item in value) or "none"
        case dict(), "faction":
            return ", ".join(f"{board.who(one)} with {board.who(other)}" for one, other in value.items())
        case dict(), _:
            return ", ".join(
                f"{key.replace('-', ' ')} {_spoken(v, style, board)}" for key, v in value.items()
            )
    return str(value)


_WRITTEN_AS_THEY_ARE = frozenset({str, int, bool, NoneType})


class _Slot(NamedTuple):
    name: str
    attribute: str
    """Empty for `by`, which is no field."""
    default: Json
    style: str
    after: str
    """The words up to the next slot."""


@cache
def _clauses(kind: type[Order]) -> list[tuple[bool, str, list[_Slot]]]:
    """A sentence cut at its brackets: whether each part may drop out, its first words, and its slots."""
    fields = fields_of(kind)
    attributes = {name: field.name for name, field in fields.items()} | {"by": ""}
    defaults = {name: field.default for name, field in fields.items()}
    styles = wording(kind) | {"by": "faction"}
    clauses = []
    for nth, clause in enumerate(re.split(r"\[(.*?)\]", kind.sentence)):
        first, *rest = re.split(r"\{([\w-]+)\}", clause)
        named = zip(rest[::2], rest[1::2], strict=True)
        slots = [
            _Slot(name, attributes[name], defaults.get(name), styles[name], after) for name, after in named
        ]
        clauses.append((nth % 2 == 1, first, slots))
    return clauses


def worded(game: AnyGame, order: Order, by: str) -> str:
    return (order.worded(game, by) if _has_own_sentence(type(order)) else None) or say(order, by, game.board)


def say(order: Order, by: str, board: Board) -> str:
    """The order in plain words: the same on the desk, in the verdict and in the chronicle."""
    sentence = ""
    speaks = has_own_words(type(order))
    for optional, words, slots in _clauses(type(order)):
        for name, attribute, default, style, after in slots:
            value = getattr(order, attribute) if attribute else by
            if type(value) not in _WRITTEN_AS_THEY_ARE:
                value = plain(order).get(name, default)
            if optional and (value is False or value == default):
                break
            own = order.spoken(name, value, board) if speaks else None
            words += (own or _spoken(value, style, board)) + after
        else:
            sentence += words
    return capitalised(sentence)
