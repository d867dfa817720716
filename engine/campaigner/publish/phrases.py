"""Puts the plain values of a view into words."""

import re
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise

from markupsafe import Markup, escape

from campaigner.core.board import Board
from campaigner.core.data import Json
from campaigner.core.events import Event
from campaigner.core.ledger import BANK
from campaigner.core.settings import UMPIRE
from campaigner.core.time import say_time
from campaigner.core.words import capitalised, ordinal
from campaigner.publish import addresses
from campaigner.publish.chronicle import Battle

Details = tuple[tuple[str, str], ...]
NOTHING = "—"
_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ")
_SLUG = re.compile(r"[a-z]+(-[a-z]+)+")
_NUMBERED = re.compile(r"\b[a-z]+((-[a-z]+)+-\d+|(-[a-z]+)*-garrison)\b")
_ORDINALS = ("", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_FIGURE = re.compile(r"[-+−]?[\d,.]+%?|[—–-]?")


@lru_cache(maxsize=4096)
def say_number(number: float | Decimal) -> str:
    return f"{number:,.4f}".rstrip("0").rstrip(".").replace("-", "−")


def say_key(key: str) -> str:
    return capitalised(key.replace("-", " ").replace("_", " "))


def say_fact(value: Json, board: Board) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case int() | float():
            return say_number(value)
        case str() if _MOMENT.fullmatch(value):
            return say_time(datetime.fromisoformat(value))
        case str():
            name = board.faction[value].name if value in board.faction else board.where(value)
            return name.replace("-", " ") if _SLUG.fullmatch(name) else name or NOTHING
        case dict():
            parts = [f"{say_fact(key, board)}: {say_fact(each, board)}" for key, each in value.items()]
            return "; ".join(parts) or NOTHING
    return ", ".join(say_fact(each, board) for each in value or ()) or NOTHING


def say_roll(label: str) -> str:
    """A roll is made from its label, which therefore keeps any id, such as `milan-pike-3`."""
    return capitalised(_NUMBERED.sub(lambda id: capitalised(id[0].replace("-", " ")), label))


def unbroken(label: str) -> str:
    """So that a narrow column does not part "Pike 1" from its number."""
    return re.sub(r" (?=\d+$)", "\N{NO-BREAK SPACE}", label)


def say_battle(battle: Battle, board: Board) -> str:
    if battle.place is None:
        names = [board.who(side) for side in battle_sides(battle, board)[:2]]
        return capitalised(" against ".join(names)) if len(names) == 2 else "A battle"
    nth = _ORDINALS[battle.nth - 1] if battle.nth <= len(_ORDINALS) else ordinal(battle.nth)
    where = board.where(battle.place)
    if battle.place in board.sea:
        where = f"the {where.removeprefix('The ')}"
    return " ".join(filter(None, ("The", nth, "battle of", where)))


def battle_sides(battle: Battle, board: Board) -> list[str]:
    """Where the umpire commands, the powers without a seat that the card names stand in that place."""
    commanders = [id for id in battle.sides if id != UMPIRE]
    if UMPIRE not in battle.sides:
        return commanders
    text = battle.card.event.text.casefold()
    powers = [f.id for f in board.factions if not f.playable and board.who(f.id).casefold() in text]
    return list(dict.fromkeys([*commanders, *powers])) if powers else list(battle.sides)


def by_side(details: Details) -> tuple[list[str], list[tuple[str, str, str]], Details]:
    """A rulebook's card has lines in pairs, such as `Points: Reds` and `Points: Blues`, which make a table.

    Gives the sides, the table's rows, and the lines that are left.
    """
    sides: list[str] = []
    rows = []
    rest = list(details)
    for one, other in pairwise(details):
        (label, _, attacker), (same, _, defender) = (line[0].rpartition(": ") for line in (one, other))
        if label and label == same and sides in ([], [attacker, defender]):
            sides = [attacker, defender]
            rows.append((label, one[1], other[1]))
            rest = [line for line in rest if line not in (one, other)]
    return sides, rows, tuple(rest)


def subject(event: Event, board: Board) -> str | None:
    """Whose shield goes beside a sentence: the first of its factions that it names."""
    if len(event.factions) < 2 and not event.battle:
        return next(iter(event.factions), None)
    text = event.text.casefold()
    # A power with no seat fights under some player's command, and the event may list only that player.
    sides = [*event.factions, *(f.id for f in board.factions if event.battle and not f.playable)]
    named = {id: at for id in sides if (at := text.find(board.who(id).casefold())) >= 0}
    return min(named, key=named.__getitem__) if named else next(iter(event.factions), None)


def linked(event: Event, root: str, board: Board) -> Markup:
    """An event's sentence, in which each of its places leads to that place's page."""
    places = {board.where(id): id for id in event.provinces if id in board.province or id in board.sea}
    if not places:
        return escape(event.text)
    names = "|".join(map(re.escape, sorted(places, key=len, reverse=True)))
    parts = re.split(rf"(?<!\w)({names})(?!\w)", event.text)
    html: list[str] = list(map(escape, parts))
    # Where a faction shares a place's name, the place tends to come last.
    for name, nth in {parts[nth]: nth for nth in range(1, len(parts), 2)}.items():
        html[nth] = f'<a class="place" href="{escape(root + addresses.place(places[name]))}">{html[nth]}</a>'
    return Markup("".join(html))


def say_account(account: str, board: Board) -> str:
    owner, _, which = account.partition("/")
    name = "" if owner == BANK else board.faction[owner].name if owner in board.faction else say_key(owner)
    return f"{name} ({which.replace('-', ' ')})" if which else name


def figure_columns(rows: list[tuple[str, ...]]) -> set[int]:
    """Which columns hold only figures, and so are set to the right."""
    return {
        nth
        for nth, cells in enumerate(zip(*rows, strict=False))
        if nth and all(map(_FIGURE.fullmatch, cells)) and any(cell[-1:].isdigit() for cell in cells)
    }
