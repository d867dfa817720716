"""The contract between the engine and a game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from pathlib import Path
from random import Random
from typing import Any, Generic, Literal, TypeVar

import msgspec

from campaigner.core.board import Board
from campaigner.core.common import COMMON_ORDERS
from campaigner.core.data import Json, plain
from campaigner.core.dice_orders import DICE_ORDERS
from campaigner.core.forms import Form
from campaigner.core.game import AnyGame, Game, P, S
from campaigner.core.lotto.draws import Draw
from campaigner.core.lotto.order import LottoResult
from campaigner.core.mending.orders import MENDS
from campaigner.core.orders import ANY_PHASE, Order, order_name
from campaigner.core.position import Kept
from campaigner.core.problems import Problem
from campaigner.core.seats.admitting import Admit
from campaigner.core.seats.retiring import Retire
from campaigner.core.settings import Settings
from campaigner.core.umpire import RULINGS
from campaigner.core.view import Allowance, Table, View
from campaigner.core.wiring import WiringError, missing_headings, miswirings

UMPIRE_ORDERS: tuple[type[Order], ...] = (*RULINGS, Retire, Admit, *MENDS, *DICE_ORDERS, LottoResult)

T = TypeVar("T")
Ring = Callable[[AnyGame, str], None]
"""What a timer does. It is given the subject: the part of the timer's name after the slash."""


class Mechanism:
    """Rules that several games share. A ruleset lists those it uses, and they bring their own orders."""

    def orders(self) -> Sequence[type[Order]]:
        return ()

    def timers(self) -> Mapping[str, Ring]:
        return {}

    def begin(self, game: AnyGame) -> None:
        """Called once, after the ruleset's set-up."""

    def review(self, game: AnyGame) -> None:
        """Called at the end of every step."""

    def choices(self, game: AnyGame, sender: str) -> Iterable[Form]:
        """Release 1's way to offer its orders. It is asked only in a ruleset that has `choices` too."""
        return ()

    def miswirings(self, kinds: Collection[type[Order]]) -> Iterable[str]:
        """What is wrong with how a ruleset's orders fit it."""
        return ()


class Pace(Mechanism):
    """When orders are taken. This one is real time: any order, at once."""

    def phase(self, game: AnyGame) -> str | None:
        return None

    def turn(self, game: AnyGame) -> int | None:
        return None

    def passing(self, game: AnyGame, by: str) -> Iterable[Order]:
        """What a bot sends when it has nothing to say, so that nobody waits for it."""
        return ()

    def for_now(self, game: AnyGame, by: str, orders: list[Order]) -> list[Order]:
        """What a bot's orders come to at this moment, with nothing left to be kept for later."""
        return orders

    def caption(self, game: AnyGame) -> str:
        return ""

    def admit(self, game: AnyGame, order: Order, by: str) -> Iterable[Problem]:
        """Why this is not the moment for an order."""
        if order.for_phase:
            return [Problem("for-phase", "this game has no phases; leave `for-phase` out")]
        return ()

    def keeps(self, game: AnyGame, order: Order) -> str | None:
        """If an order is to be kept and judged later, the words that its sentence gains."""
        return None

    def keep(self, game: AnyGame, kept: Kept, order: Order) -> None:
        raise NotImplementedError

    def is_timeless(self, order: Json) -> bool:
        """Whether a written order means the same whichever phase is open when it comes."""
        return False

    def defers(self, game: AnyGame, order: Order) -> bool:
        """Whether the order is held until its phase closes."""
        return False

    def miswirings(self, kinds: Collection[type[Order]]) -> Iterable[str]:
        timed = (kind for kind in kinds if kind.held or kind.phases not in ((), ANY_PHASE))
        return [f"`{order_name(kind)}` waits for a phase, and this game has none" for kind in timed]

    def heard(self, game: AnyGame, by: str, order: Order) -> None:
        """Called after each order that stands."""

    def mark(self, game: AnyGame, sender: str, status: Literal["acted", "refused"]) -> None:
        """Called for a refusal, and for a sealed file, which counts as acting whatever it holds."""

    def offer(self, game: AnyGame, by: str, form: Form) -> Form | None:
        """The form as it stands at this moment, or None to leave it out."""
        return form

    def extend(self, game: AnyGame, days: int) -> None:
        game.delay(["end"], timedelta(days))

    def skip(self, game: AnyGame, timer: str) -> None:
        """Goes on without a timer whose step failed."""
        game.stop_timer(timer)

    def reopen(self, game: AnyGame, faction: str) -> None:
        """Called when a faction's waiting orders have been dropped, so that it may give others."""


class HouseRules(Mechanism):
    """What a campaign's own rulebook adds to a game. The engine puts it among the ruleset's mechanisms."""

    def objections(self, game: AnyGame, order: Order, by: str) -> Iterable[Problem]:
        raise NotImplementedError

    def bonus(self, game: AnyGame, faction: str) -> int:
        raise NotImplementedError

    def welcome(self, game: AnyGame, faction: str) -> None:
        """Called for a faction that has just been admitted."""
        raise NotImplementedError

    def ending(self, game: AnyGame) -> None:
        """Called before the scores are taken at the end, and again as the game finishes."""
        raise NotImplementedError


class Rulebooks:
    """Gives a game as a campaign's rulebook makes it, and carries it over when that is edited."""

    def ruleset(self, settings: Settings) -> AnyRuleset:
        raise NotImplementedError

    def objections(self, game: AnyGame, new: Settings) -> Iterable[Problem]:
        raise NotImplementedError

    def carry_over(self, game: AnyGame, old: AnyRuleset) -> None:
        raise NotImplementedError

    def differences(self, old: Settings, new: Settings) -> Iterable[tuple[str, str]]:
        """Each section that an edit changed, and how."""
        raise NotImplementedError


@dataclass(frozen=True)
class DataTable(Generic[T]):
    """Figures that a campaign may change in `tables/NAME.yaml`."""

    name: str
    kind: Any
    default: Callable[[], T]


@dataclass(frozen=True)
class Map:
    """A game's board, and where its drawing is."""

    board: Board
    chart: Path
    """The compiled geometry, which only the site reads."""


@dataclass(frozen=True)
class Secrets(Generic[S, P]):
    """What a viewer may know: a faction, or None for the public."""

    state: Callable[[Game[S, P], str | None], S]
    """Builds a new state from the parts that may be seen, so that anything left unnamed stays hidden."""
    treasuries: Callable[[Game[S, P], str | None], Collection[str]]
    """Whose treasuries may be seen. It must give the same answer with the secrets taken out."""


@dataclass(frozen=True)
class Draws(Generic[S, P]):
    """For a game that reads Lotto wheels. Without `lotto` dice, the engine holds draws of its own."""

    wheels: Callable[[Game[S, P]], Collection[str]]
    wanted: Callable[[Game[S, P]], datetime | None]
    """The earliest time after which something waits for a draw."""
    hold: Callable[[Game[S, P], Draw], None]


@dataclass(frozen=True)
class Scoring:
    """What a game's score means."""

    sentence: str
    rule: str
    """The heading, in the ruleset's `summary`, under which it is told in full."""
    takes_bonus: bool = False
    """Whether the score includes `game.bonus`, which house rules may give."""
    target: str = ""
    """The fact that gives each faction a target of its own, if the best share of that wins."""


class Terms(msgspec.Struct, frozen=True):
    """A campaign's settings, read by its ruleset."""

    options: Any
    board: Board
    tables: Mapping[str, Any]


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset(Generic[S, P]):
    """One game, as one value: its state, orders, pace and view."""

    id: str
    title: str
    credit: str
    """Who designed the campaign, in a sentence."""
    summary: str = ""
    """The rules in brief, in Markdown, for the site."""
    scoring: Scoring | None = None
    revision: int = 1
    """Raised whenever the same input would give a different step. `verify` replays only its own."""
    migrations: Sequence[Callable[[Json], Json]] = ()
    """Each carries a stored state from one version to the next; the first starts from version 1."""

    state: type[S]
    options: type[P]
    map: Callable[[P], Map]
    tables: Sequence[DataTable[Any]] = ()
    currency: str = ""
    scenarios: Callable[[Board], Iterable[str]] | None = None
    """If the game can be played on an umpire's own map: says what a given board lacks."""
    default_end: Callable[[datetime], datetime] | None = None
    days: Callable[[P], int | None] = lambda options: None
    """How long it lasts, if fixed options say. They come before `default_end`, and a written `end` first."""

    setup: Callable[[Game[S, P]], S]
    """Makes the opening state. It may pay and set timers, but not roll."""
    orders: Sequence[type[Order]]
    timers: Mapping[str, Callable[[Game[S, P], str], None]] = field(default_factory=dict)
    """By kind. Timers due together ring in this order. `end` rings at the campaign's end date."""
    end: Callable[[Game[S, P]], None]
    """Ends the game as it stands, by calling `game.finish`."""
    retire: Callable[[Game[S, P], str, str | None], bool] | None = None
    """Closes a faction's affairs, and gives its lands to an heir or nobody. False means not yet."""
    pace: Pace = field(default_factory=Pace)
    mechanisms: Sequence[Mechanism] = ()
    draws: Draws[S, P] | None = None
    secrets: Secrets[S, P] | None = None
    controls: Callable[[Game[S, P], str], Collection[str]] = lambda game, faction: ()
    """The other factions that one may order with `as`."""

    view: Callable[[Game[S, P]], View]
    """Made and stored at every step, so it should be cheap."""
    sheets: Callable[[Game[S, P]], Iterable[Table]] = lambda game: ()
    """Tables that set the position out. They are made only when somebody looks."""
    allowances: Callable[[Game[S, P], str], Iterable[Allowance]] = lambda game, faction: ()
    """What a faction has left to order with, once its waiting orders are counted."""
    choices: Callable[[Game[S, P], str], Iterable[Form]] | None = None
    """Release 1's way to make the forms. Without it, they are derived from the orders."""
    bot: Callable[[Game[S, P], str, Random], Iterable[Order]] | None = None
    """The orders that a sender would send now, from what it may see. By default they are picked at random."""
    invariants: Callable[[Game[S, P]], Iterable[str]] = lambda game: ()
    """Says what is impossible about a position. Bot games and property tests call it."""
    showcase: bool = False
    """Whether `demo` plays this game when none is named."""
    open_ended: bool = False
    """Whether it may go on until the umpire ends it. Bots' games are then given an end."""
    words: Mapping[str, str] = field(default_factory=dict)
    """What it calls a `place`, `places`, a `faction` and `factions`, if not the usual."""
    rulebooks: Rulebooks | None = None
    """The engine fills this in."""

    def __post_init__(self) -> None:
        if self.choices is not None:
            return
        kinds = self.order_types.values()
        names = [order_name(kind) for kind in self.orders]
        faults = [f"two orders are called `{name}`" for name in dict.fromkeys(names) if names.count(name) > 1]
        own = [kind for kind in kinds if kind not in (*COMMON_ORDERS, *UMPIRE_ORDERS)]
        faults += [f"`{order_name(kind)}` {fault}" for kind in own for fault in miswirings(kind)]
        faults += [fault for part in self.parts for fault in part.miswirings(kinds)]
        rules = [kind.rule for kind in own] + [self.scoring.rule if self.scoring else ""]
        faults += missing_headings(self.summary, rules)
        if faults:
            raise WiringError(f"{self.id}: {'; '.join(faults)}")

    @property
    def state_version(self) -> int:
        return len(self.migrations) + 1

    @cached_property
    def parts(self) -> tuple[Mechanism, ...]:
        return (*self.mechanisms, self.pace)

    @cached_property
    def house(self) -> HouseRules | None:
        return next((part for part in self.mechanisms if isinstance(part, HouseRules)), None)

    @cached_property
    def order_types(self) -> dict[str, type[Order]]:
        """A ruleset's order replaces a shared one of the same name."""
        shared = [kind for part in self.parts for kind in part.orders()]
        return {order_name(kind): kind for kind in (*COMMON_ORDERS, *UMPIRE_ORDERS, *shared, *self.orders)}

    @cached_property
    def in_order(self) -> dict[str, type[Order]]:
        """The same, as the desk lists them: the game's own first."""
        shared = [kind for part in self.parts for kind in part.orders()]
        names = map(order_name, (*self.orders, *shared, *UMPIRE_ORDERS, *COMMON_ORDERS))
        return {name: self.order_types[name] for name in names}

    @cached_property
    def priced(self) -> frozenset[type[Order]]:
        """The orders that declare a cost."""
        kinds = self.order_types.values() if self.choices is None else ()
        return frozenset(kind for kind in kinds if kind.cost is not Order.cost)

    @cached_property
    def rings(self) -> dict[str, Ring]:
        rings: dict[str, Ring] = {kind: ring for part in self.parts for kind, ring in part.timers().items()}
        rings |= self.timers
        rings["end"] = rings.pop("end", lambda game, _: self.end(game))
        return rings

    def read_order(self, order: Json) -> Order:
        return msgspec.convert(order, self.order_types[order["order"]])

    def terms(self, settings: Settings) -> Terms:
        return _terms(self, settings)

    def under(self, settings: Settings) -> AnyRuleset:
        """The game as it is with these settings' rulebook, or with none."""
        return self.rulebooks.ruleset(settings) if self.rulebooks else self


AnyRuleset = Ruleset[Any, Any]
"""A `Ruleset`, in code that serves every game."""


@lru_cache(maxsize=16)
def _terms(ruleset: AnyRuleset, settings: Settings) -> Terms:
    ruleset = ruleset.under(settings)
    options = msgspec.convert(settings.options, ruleset.options)
    tables = {
        table.name: msgspec.convert(overlaid(plain(table.default()), settings.tables[table.name]), table.kind)
        for table in ruleset.tables
        if table.name in settings.tables
    }
    return Terms(options, settings.board or ruleset.map(options).board, tables)


def overlaid(base: Json, changes: Json) -> Json:
    """Mappings merge key by key; anything else is replaced."""
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: overlaid(base.get(key), value) for key, value in changes.items()}
