"""All that the order desk is told. The page holds no rules: it offers these forms, and fills these slots."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, Literal

from msgspec import NODEFAULT, UNSET, inspect

from campaigner.atlas.drawing.pieces import letter
from campaigner.atlas.style.colours import INK, deepened
from campaigner.core.choices import side_of
from campaigner.core.common import Announce, Key, Story
from campaigner.core.data import Data, Json, fields_of, plain, unwrap
from campaigner.core.fold import next_due
from campaigner.core.game import AnyGame
from campaigner.core.lotto.timer import DRAW
from campaigner.core.orders import Order
from campaigner.core.sentences import wording
from campaigner.core.settings import UMPIRE
from campaigner.core.view import View, Wait
from campaigner.core.words import capitalised
from campaigner.publish import addresses, rules_text
from campaigner.publish.order_list import about
from campaigner.rulesets.kit.agenda import Agenda, agendas
from campaigner.rulesets.kit.turns import Clear, Countermand, Done, Standing, Turns, Withdraw

BRANCH = "main"
REMEMBERED_FILES = 20
Role = Literal["first", "last", "withdraw", "standing", "countermand", "words", "key"]
ROLES: dict[type[Order], Role] = {
    Clear: "first",
    Done: "last",
    Withdraw: "withdraw",
    Standing: "standing",
    Countermand: "countermand",
    Announce: "words",
    Story: "words",
    Key: "key",
}


class Slot(Data):
    """How one field of an order is read, and read back."""

    style: str
    unset: Json = UNSET
    """Its default, if it has one."""
    list: bool = False
    whole: bool = False
    named: bool = False
    pattern: str | None = None
    longest: int | None = None
    hour: str | None = None
    """The time of day that a bare date stands for."""


class Kind(Data):
    sentence: str
    slots: dict[str, Slot]
    sealable: bool
    role: Role | None
    about: str
    rule: str
    """Its address, from the desk."""


class Score(Data):
    about: str
    rule: str


class Sender(Data):
    id: str
    side: str
    """Whose purse and lands it plays with: its own id, or the faction that a stand-in has taken up."""
    name: str
    letter: str
    colour: str
    players: list[str]
    umpire: bool
    vacant: bool
    hidden: bool
    """Whether it has secrets, so that its files are sealed and its dispatch knows more than the site."""
    treasury: int | float | None
    score: int | float | None
    holdings: list[str]
    keys: tuple[str, ...]
    received: list[str]
    """Its latest folded files."""
    agenda: Agenda | None = None


class InConsole(Data):
    practice: str | None
    """The player's seat, in a game against bots."""


class Desk(Data):
    game: str
    recipient: str
    step: int
    time: datetime
    due: datetime | None
    """When the next timer rings."""
    phase: str | None
    caption: str
    turns: bool
    paused: bool
    finished: bool
    repository: str | None
    branch: str
    currency: str
    scoring: Score | None
    waiting: list[Wait]
    senders: list[Sender]
    names: dict[str, Json]
    orders: dict[str, Kind]
    console: InConsole | None = None
    relays: bool = False
    """Whether the umpire may say when an order was really sent."""


def describe(game: AnyGame, view: View, folded: Sequence[str]) -> Desk:
    board = game.board
    ruleset = game.ruleset
    scoring = rules_text.scoring(game)
    agenda_of = agendas(game)
    return Desk(
        game=game.position.id,
        recipient=game.position.lock.recipient,
        step=game.position.step,
        time=game.now,
        due=next_due(game.position),
        phase=view.phase,
        caption=view.caption,
        turns=isinstance(ruleset.pace, Turns),
        relays=game.settings.relay_hours > 0,
        paused=view.paused,
        finished=view.finished,
        repository=game.settings.repository,
        branch=BRANCH,
        currency=ruleset.currency,
        scoring=Score(scoring.sentence, f"../{addresses.rule(scoring.rule)}") if scoring else None,
        waiting=[] if view.paused else [*_draw_awaited(game), *view.waiting],
        senders=[_sender(game, view, id, folded, agenda_of.get(id)) for id in game.senders],
        names={
            "faction": {id: board.who(id) for id in (*board.faction, *game.senders)},
            "place": {id: board.where(id) for id in (*board.province, *board.sea)},
            "nobody": board.who(None),
        },
        orders={
            name: _kind(kind, game.position.lock.has_secret) for name, kind in ruleset.order_types.items()
        },
    )


def _draw_awaited(game: AnyGame) -> Iterator[Wait]:
    """A draw that the engine holds awaits nobody, so the view leaves it out, though orders hang on it."""
    due = game.due(DRAW)
    wanted = game.ruleset.draws.wanted(game) if due and game.ruleset.draws else None
    if wanted and wanted <= game.now:
        yield Wait((), "for the next Lotto draw", due)


def _sender(game: AnyGame, view: View, id: str, folded: Sequence[str], agenda: Agenda | None) -> Sender:
    faction = game.board.faction.get(id)
    side = side_of(game, id)
    seen = view.factions.get(side)
    players = [person.called for person in game.settings.people(id)]
    if faction:
        name = faction.name
    elif id == UMPIRE:
        name = capitalised(game.who(id))
    else:
        name = players[0]
        players = ["Stand-in commander" if side == id else f"Plays {game.who(side)}"]
    initial = "U" if id == UMPIRE else name[0].upper()
    return Sender(
        id=id,
        side=side,
        name=name,
        letter=letter(faction) if faction else initial,
        colour=deepened(faction.colour) if faction else INK,
        players=players,
        umpire=id == UMPIRE,
        vacant=faction is not None and game.vacant(id),
        hidden=game.secrets_hidden,
        treasury=seen.treasury if seen else None,
        score=seen.score if seen else None,
        holdings=[place for place, held in view.provinces.items() if held.owner == side],
        keys=game.position.keys.get(id, ()),
        received=[file for file in folded if file.startswith(f"orders/{id}/")][-REMEMBERED_FILES:],
        agenda=agenda,
    )


def _kind(kind: type[Order], can_seal: bool) -> Kind:
    styles = wording(kind)
    slots = dict(
        pair for name, field in fields_of(kind).items() for pair in _slots(name, field, styles[name])
    )
    role = next((role for base, role in ROLES.items() if issubclass(kind, base)), None)
    return Kind(
        kind.sentence, slots, can_seal and kind.sealable, role, about(kind), f"../{addresses.rule_of(kind)}"
    )


def _slots(name: str, field: inspect.Field, style: str) -> Iterator[tuple[str, Slot]]:
    """The field's own, and under dotted names those of the fields inside it."""
    slot = Slot(style)
    if not field.required:
        slot.unset = plain(field.default_factory() if field.default is NODEFAULT else field.default)
    kind, notes = unwrap(field.type)
    while isinstance(kind, inspect.DictType | inspect.CollectionType):
        slot.list = isinstance(kind, inspect.CollectionType)
        kind, notes = unwrap(kind.value_type if isinstance(kind, inspect.DictType) else kind.item_type)
    yield name, _described(slot, kind, notes)
    for inner in kind.fields if isinstance(kind, inspect.StructType) else ():
        yield from _slots(f"{name}.{inner.encode_name}", inner, style)


def _described(slot: Slot, kind: inspect.Type, notes: dict[str, Any]) -> Slot:
    slot.whole = isinstance(kind, inspect.IntType)
    slot.named = "x-names" in notes
    if isinstance(kind, inspect.StrType):
        slot.pattern = kind.pattern
        slot.longest = kind.max_length
    if isinstance(kind, inspect.DateTimeType):
        slot.hour = notes.get("x-bare-date", "00:00")
    return slot
