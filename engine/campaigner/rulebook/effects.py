"""The effects that a rulebook can have, as they are stored. `performing.py` carries them out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar, get_args

from campaigner.core.fields import about as described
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
    of: Annotated[Formula | None, described("Whose counters they are, if the keys do not say")] = None

    rest = "changes"


class Add(Change, tag="add"):
    """Adds to a counter, a mark or a list."""


class Set(Change, tag="set"):
    """Sets a counter, a mark, a place's owner or a piece's place."""


class Take(Change, tag="take"):
    """Takes from a counter, a mark or a list."""


class Pay(Effect, tag="pay"):
    """Moves as much of a counter as there is."""

    from_: Annotated[Formula, described("Who pays. Nobody is the bank")]
    to: Annotated[Formula, described("Who is paid. Nobody is the bank")]
    amounts: tuple[Definition, ...]

    rest = "amounts"


class Raise(Effect, tag="raise"):
    """Puts a new piece on the map. Later effects know it as `raised`."""

    kind: Annotated[Formula, described("One of the `pieces`")]
    for_: Annotated[Formula, described("The faction that will own it")]
    at: Annotated[Formula | None, described("A place")] = None


class Remove(Effect, tag="remove"):
    """Takes a piece, or several, off the map."""

    piece: Annotated[Formula, described("A piece, or a list of them")]

    bare = "piece"


class Move(Effect, tag="move"):
    """Moves a piece along a path, until it meets a rival."""

    piece: Annotated[Formula, described("A piece, or a list of them")]
    along: Annotated[Formula, described("A path, or one place")]


class Fight(Effect, tag="battle"):
    """Draws up a battle's card."""

    attacker: Annotated[Formula, described("A faction")]
    defender: Annotated[Formula, described("A faction, or nobody")]
    at: Annotated[Formula | None, described("A place")] = None
    helpers: Annotated[Formula | None, described("Further factions")] = None
    with_: Annotated[tuple[Definition, ...], described("Named values, for the card and the results")] = ()


class Roll(Effect, tag="roll"):
    """Carries out a row of a table, or a card of a deck."""

    table: Annotated[Word, described("One of the `tables`")]
    plus: Annotated[Formula | None, described("Added to the dice")] = None

    bare = "table"


class If(Effect, tag="if"):
    """Carries out `then` if this holds, and `else` if not."""

    test: Formula
    then: Annotated[Effects, described("If it holds")] = ()
    else_: Annotated[Effects, described("If it does not hold")] = ()

    bare = "test"
    beside = True


class Each(Effect, tag="each"):
    """Carries out `do` for each item of a list."""

    loop: Loop
    do: Annotated[Effects, described("The effects to repeat")]

    bare = "loop"
    beside = True


class Repeat(Effect, tag="repeat"):
    """Carries out `do` so many times, or until something holds after one of them."""

    times: Formula
    do: Annotated[Effects, described("The effects to repeat")]
    until: Annotated[Formula | None, described("It stops early when this holds")] = None

    bare = "times"
    beside = True


class Pair(Effect, tag="pair"):
    """Takes a list two at a time, from the top, and carries out `do` for `one` and `other`."""

    among: Formula
    do: Annotated[Effects, described("The effects to repeat")]
    avoid: Annotated[Formula | None, described("`one` passes over such an `other`, if it can")] = None
    bye: Annotated[Effects, described("For `one` that is left over")] = ()

    bare = "among"
    beside = True


class Let(Effect, tag="let"):
    """Names values for the effects that follow."""

    values: tuple[Definition, ...]

    rest = "values"


class Use(Effect, tag="use"):
    """Carries out a procedure."""

    procedure: Annotated[Name, described("One of the `procedures`")]

    bare = "procedure"


class Question(Effect, tag="question"):
    """Asks a player for an `answer`."""

    to: Annotated[Formula, described("A faction, or a list of them")]
    says: Annotated[Wording, described("The question. Each {FORMULA} is filled in")]
    ask: Annotated[tuple[Asked, ...], described("The answer's type, or several fields")] = ()
    needs: Annotated[tuple[Need, ...], described("What must hold of the answer")] = ()
    do: Annotated[Effects, described("When it is answered")] = ()
    otherwise: Annotated[Effects, described("If no answer comes in time")] = ()


class Later(Effect, tag="later"):
    """Carries out `do` after so many days, or as the round so many rounds on begins."""

    do: Annotated[Effects, described("The effects that wait")]
    days: Annotated[Formula | None, described("How many days to wait")] = None
    rounds: Annotated[Formula | None, described("How many rounds to wait")] = None


class Say(Effect, tag="say"):
    """Adds to the chronicle."""

    text: Annotated[Wording, described("Each {FORMULA} is filled in")]

    bare = "text"


class Tell(Effect, tag="tell"):
    """Tells one faction."""

    to: Annotated[Formula, described("A faction, or a list of them")]
    text: Annotated[Wording, described("Each {FORMULA} is filled in")]


class Job(Effect, tag="umpire"):
    """Puts a job in the umpire's tray."""

    text: Annotated[Wording, described("Each {FORMULA} is filled in")]

    bare = "text"


class Out(Effect, tag="out"):
    """Eliminates a faction."""

    faction: Annotated[Formula, described("A faction, or a list of them")]

    bare = "faction"


class End(Effect, tag="end"):
    """Ends the campaign, with these winners."""

    winners: Annotated[Formula, described("Factions, a team, or nobody")]

    bare = "winners"


AnyEffect = (
    Add | Set | Take | Pay | Raise | Remove | Move | Fight | Roll | If | Each | Repeat | Pair
    | Let | Use | Question | Later | Say | Tell | Job | Out | End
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
