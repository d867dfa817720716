"""The base of every order."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import ClassVar, Literal, TypedDict, TypeVar, Unpack

from campaigner.core.board import Board
from campaigner.core.data import Data, Json
from campaigner.core.fields import FactionId, Moment, Name, Prose
from campaigner.core.forms import Field, Form
from campaigner.core.game import AnyGame
from campaigner.core.ledger import Cost
from campaigner.core.problems import Problem
from campaigner.core.view import Arrow, Marker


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


def order_name(order: Order | type[Order]) -> str:
    """Its tag, which players write after `order:`."""
    return str(order.__struct_config__.tag)
