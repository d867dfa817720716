"""The effects that a rulebook can have, as they are stored. `running.py` carries them out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import ClassVar, get_args

from campaigner.rulebook.parts import (
    Asked,
    Assignment,
    Definition,
    Formula,
    Loop,
    Name,
    Need,
    Part,
    Word,
    Wording,
)


class Effect(Part, tag_field="effect"):
    """It is written as a key, which is its tag."""

    beside: ClassVar[bool] = False
    """Whether its other fields stand beside that key, as `then` does beside `if`, and not under it."""

    @property
    def tag(self) -> str:
        return str(self.__struct_config__.tag)


class Change(Effect):
    changes: tuple[Assignment, ...]
    of: Formula | None = None
    """With this, the keys are bare counters."""

    rest = "changes"


class Add(Change, tag="add"):
    """Adds to a counter, a mark or a list."""


class Set(Change, tag="set"):
    """Sets a counter, a mark, a place's owner or a piece's place."""


class Take(Change, tag="take"):
    """Takes from a counter, a mark or a list."""


class Pay(Effect, tag="pay"):
    """Moves as much of a counter as there is."""

    from_: Formula
    to: Formula
    amounts: tuple[Definition, ...]

    rest = "amounts"


class Raise(Effect, tag="raise"):
    """Puts a new piece on the map. Later effects know it as `raised`."""

    kind: Formula
    for_: Formula
    at: Formula | None = None


class Remove(Effect, tag="remove"):
    """Takes a piece, or several, off the map."""

    piece: Formula

    bare = "piece"


class Move(Effect, tag="move"):
    """Moves a piece along a path, until it meets a rival."""

    piece: Formula
    along: Formula


class Fight(Effect, tag="battle"):
    """Draws up a battle's card."""

    attacker: Formula
    defender: Formula
    at: Formula | None = None
    helpers: Formula | None = None
    with_: tuple[Definition, ...] = ()


class Roll(Effect, tag="roll"):
    """Carries out a row of a table, or a card of a deck."""

    table: Word
    plus: Formula | None = None

    bare = "table"


class If(Effect, tag="if"):
    """Carries out `then` if this holds, and `else` if not."""

    test: Formula
    then: Effects = ()
    else_: Effects = ()

    bare = "test"
    beside = True


class Each(Effect, tag="each"):
    """Carries out `do` for each item of a list."""

    loop: Loop
    do: Effects

    bare = "loop"
    beside = True


class Repeat(Effect, tag="repeat"):
    """Carries out `do` so many times, or until something holds after one of them."""

    times: Formula
    do: Effects
    until: Formula | None = None

    bare = "times"
    beside = True


class Let(Effect, tag="let"):
    """Names values for the effects that follow."""

    values: tuple[Definition, ...]

    rest = "values"


class Use(Effect, tag="use"):
    """Carries out a procedure."""

    procedure: Name

    bare = "procedure"


class Question(Effect, tag="question"):
    """Asks a player for an `answer`."""

    to: Formula
    says: Wording
    ask: tuple[Asked, ...] = ()
    needs: tuple[Need, ...] = ()
    do: Effects = ()
    otherwise: Effects = ()


class Later(Effect, tag="later"):
    """Carries out `do` after so many days, or as the round so many rounds on begins."""

    do: Effects
    days: Formula | None = None
    rounds: Formula | None = None


class Say(Effect, tag="say"):
    """Adds to the chronicle."""

    text: Wording

    bare = "text"


class Tell(Effect, tag="tell"):
    """Tells one faction."""

    to: Formula
    text: Wording


class Job(Effect, tag="umpire"):
    """Puts a job in the umpire's tray."""

    text: Wording

    bare = "text"


class Out(Effect, tag="out"):
    """Eliminates a faction."""

    faction: Formula

    bare = "faction"


class End(Effect, tag="end"):
    """Ends the campaign, with these winners."""

    winners: Formula

    bare = "winners"


AnyEffect = (
    Add | Set | Take | Pay | Raise | Remove | Move | Fight | Roll | If | Each | Repeat | Let | Use
    | Question | Later | Say | Tell | Job | Out | End
)  # fmt: skip
Effects = tuple[AnyEffect, ...]
KINDS: dict[str, type[Effect]] = {str(kind.__struct_config__.tag): kind for kind in get_args(AnyEffect)}


def parts_in(parts: Iterable[Part]) -> Iterator[Part]:
    """These, and all that they hold."""
    for part in parts:
        yield part
        for name in part.__struct_fields__:
            value = getattr(part, name)
            inner = value if isinstance(value, tuple) else (value,)
            yield from parts_in(each for each in inner if isinstance(each, Part))
