"""A rulebook as the record stores it. Mappings are kept as lists, since their order matters."""

from decimal import Decimal
from typing import Annotated, Literal

from campaigner.core.fields import Days
from campaigner.core.fields import about as described  # `about` is a field here
from campaigner.rulebook.effects import Effects
from campaigner.rulebook.parts import Asked, Definition, Formula, Label, Loop, Name, Need, Part, Word, Wording

Holds = Literal["faction", "place", "piece", "word", "factions", "places", "pieces", "words"]
ANY = "any"
"""As an order's phase."""


class Words(Part):
    """What this game calls things."""

    place: Label = "place"
    places: Label = ""
    faction: Label = "faction"
    factions: Label = ""
    round: Label = "round"


class Number(Part):
    name: Name
    value: Decimal
    about: Label = ""

    key = "name"
    bare = "value"


class Counter(Part):
    """A figure that is kept on each faction, place or piece, or for the whole game."""

    name: Name
    start: Annotated[Formula | None, described("A trait of the same name in the map overrides it")] = None
    least: Formula | None = None
    most: Formula | None = None
    resets: Literal["round"] | None = None
    secret: bool = False
    money: Annotated[bool, described("Keep it in the ledger. The first is the treasury")] = False
    is_: Annotated[Formula | None, described("Work it out, and do not keep it")] = None
    holds: Holds | None = None
    sign: Annotated[Word, described("Of a mark: one of the map's signs, or none")] = ""
    captured: Annotated[Literal["kept", "lost"], described("Of a mark: when its place changes hands")] = (
        "kept"
    )
    quiet: Annotated[bool, described("Leave it out of the chronicle and the standings")] = False
    about: Label = ""

    key = "name"
    bare = "start"

    @property
    def is_list(self) -> bool:
        return self.holds is not None and self.holds.endswith("s")


class PieceKind(Part):
    name: Name
    sign: Word = ""
    counters: tuple[Counter, ...] = ()
    about: Label = ""

    key = "name"


class Team(Part):
    name: Label
    factions: tuple[Word, ...]

    key = "name"
    bare = "factions"


class Phase(Part):
    name: Name
    orders: Literal["at-once", "together", "in-turn"] | None = None
    first: Annotated[Formula | None, described("lowest FORMULA, or highest FORMULA")] = None
    each_turn: Effects = ()
    who: Annotated[Formula | None, described("A list of factions, or what must hold of `me`")] = None
    when: Annotated[Formula | None, described("The phase is skipped unless this holds")] = None
    days: Days | None = None
    silence: Annotated[Effects, described("For a faction that sends nothing")] = ()
    secret: Annotated[bool, described("Whether players seal their orders")] = False
    about: str = ""

    key = "name"
    bare = "orders"


class Limit(Part):
    most: Formula
    per: Annotated[Word, described("phase, round, game, day, week, month, or one of the order's fields")] = (
        "round"
    )
    group: Annotated[Word, described("Orders of one group share the count")] = ""

    bare = "most"


class OrderRule(Part):
    name: Name
    title: Label = ""
    phase: Annotated[tuple[Word, ...], described("One, several, or any")] = ()
    ask: tuple[Asked, ...] = ()
    says: Wording | None = None
    needs: Annotated[tuple[Need, ...], described("What must hold, and what a player is told if not")] = ()
    cost: tuple[Definition, ...] = ()
    do: Effects = ()
    limit: Limit | None = None
    takes: Annotated[Formula | None, described("Days before `do`. The cost is paid at once")] = None
    bots: Annotated[Formula | None, described("How much bots like it, against 1 for others")] = None
    about: str = ""

    key = "name"


class Line(Part):
    """Of a battle's card, or among the awards."""

    label: Label
    value: Formula

    key = "label"
    bare = "value"


class Result(Part):
    name: Name
    do: Effects = ()
    drawn: bool = False
    needs: tuple[Need, ...] = ()
    weight: Annotated[Formula | None, described("How likely the dice make it, against 1 for others")] = None
    about: Label = ""

    key = "name"
    bare = "do"

    @property
    def is_drawn(self) -> bool:
        return self.drawn or self.name == "draw"


class BattleRules(Part):
    card: Annotated[tuple[Line, ...], described("Worked out for each `side`")] = ()
    notes: str = ""
    report: tuple[Asked, ...] = ()
    results: tuple[Result, ...] = (Result("victory"), Result("draw"))
    unplayed: Literal["umpire", "dice", "draw"] = "umpire"
    strength: Annotated[Formula | None, described("For each `side`. The dice favour it in proportion")] = None


class Row(Part):
    """Of a table, where its label is a number or a range; or a card of a deck."""

    label: Label
    do: Effects = ()

    key = "label"
    bare = "do"


class DiceTable(Part):
    name: Name
    dice: Formula | None = None
    rows: tuple[Row, ...] = ()
    deck: tuple[Row, ...] = ()
    about: str = ""

    key = "name"


class Trigger(Part):
    on: Label
    do: Effects
    each: Loop | None = None
    if_: Formula | None = None
    about: Label = ""


class Procedure(Part):
    name: Name
    do: Effects

    key = "name"
    bare = "do"


class Victory(Part):
    score: Formula | None = None
    when: Formula | None = None
    ties: tuple[Formula, ...] = ()
    awards: tuple[Line, ...] = ()
    bonus: Annotated[Formula | None, described("In house rules: added to the game's own score")] = None


class Restriction(Part):
    order: Word
    needs: tuple[Need, ...]

    key = "order"
    rest = "needs"


class Rulebook(Part):
    """A whole game, or house rules for one."""

    title: Label = ""
    credit: str = ""
    summary: str = ""
    words: Words | None = None
    numbers: Annotated[tuple[Number, ...], described("Constants, which become the campaign's options")] = ()
    formulas: tuple[Definition, ...] = ()
    counters: Annotated[tuple[Counter, ...], described("On each faction")] = ()
    marks: Annotated[tuple[Counter, ...], described("On each place")] = ()
    globals: Annotated[tuple[Counter, ...], described("For the whole game")] = ()
    pieces: tuple[PieceKind, ...] = ()
    teams: tuple[Team, ...] = ()
    phases: Annotated[tuple[Phase, ...], described("With none, the game runs in real time")] = ()
    rounds: Annotated[Formula | None, described("The last round")] = None
    days: Annotated[Days | None, described("How long a new campaign is set to last")] = None
    orders: tuple[OrderRule, ...] = ()
    battles: BattleRules | None = None
    tables: tuple[DiceTable, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    procedures: tuple[Procedure, ...] = ()
    victory: Victory | None = None
    restrict: Annotated[
        tuple[Restriction, ...], described("In house rules: needs for the game's orders")
    ] = ()
