"""A rulebook as the record stores it. Mappings are kept as lists, since their order matters."""

from decimal import Decimal
from typing import Annotated, Literal

from campaigner.core.fields import Days
from campaigner.core.fields import about as described
from campaigner.rulebook.effects import Each, Effects, If
from campaigner.rulebook.parts import (
    Asked,
    Definition,
    Formula,
    Label,
    Loop,
    Name,
    Need,
    Note,
    Part,
    Prose,
    Word,
    Wording,
)

Holds = Literal["faction", "place", "piece", "word", "factions", "places", "pieces", "words"]
ANY = "any"
"""As an order's phase."""


class Words(Part):
    """What this game calls things."""

    place: Annotated[Label, described("Such as system, or street")] = "place"
    places: Annotated[Label, described("If not the same with an s")] = ""
    faction: Annotated[Label, described("Such as fleet, or gang")] = "faction"
    factions: Annotated[Label, described("If not the same with an s")] = ""
    round: Annotated[Label, described("Such as year")] = "round"


class Number(Part):
    name: Name
    value: Annotated[Decimal, described("A plain number")]
    about: Note = ""

    key = "name"
    bare = "value"


class Counter(Part):
    """A figure that is kept on each faction, place or piece, or for the whole game."""

    name: Name
    start: Annotated[Formula | None, described("A trait of the same name in the map overrides it")] = None
    least: Annotated[Formula | None, described("The lowest that it can be. It is 0 unless given")] = None
    most: Annotated[
        Formula | None, described("The highest that it can be, or the longest that its list can be")
    ] = None
    resets: Annotated[Literal["round"] | None, described("It goes back to its start with each round")] = None
    secret: Annotated[bool, described("Only its owner and the umpire see it")] = False
    money: Annotated[bool, described("Keep it in the ledger. The first is the treasury")] = False
    is_: Annotated[Formula | None, described("Work it out, and do not keep it")] = None
    holds: Annotated[
        Holds | None, described("It keeps one of these in place of a number, or in the plural a list")
    ] = None
    sign: Annotated[Word, described("Of a mark: one of the map's signs, or none")] = ""
    captured: Annotated[Literal["kept", "lost"], described("Of a mark: when its place changes hands")] = (
        "kept"
    )
    quiet: Annotated[bool, described("Leave it out of the chronicle and the standings")] = False
    about: Note = ""

    key = "name"
    bare = "start"

    @property
    def is_list(self) -> bool:
        return self.holds is not None and self.holds.endswith("s")

    @property
    def item(self) -> str:
        """The kind of thing that it holds one or a list of. Empty for a number."""
        return (self.holds or "").removesuffix("s")


class PieceKind(Part):
    name: Name
    sign: Annotated[Word, described("One of the map's signs")] = ""
    counters: Annotated[tuple[Counter, ...], described("On each piece of this kind")] = ()
    about: Note = ""

    key = "name"


class Team(Part):
    name: Label
    factions: Annotated[tuple[Word, ...], described("They share a victory, and do not fight")]

    key = "name"
    bare = "factions"


class Phase(Part):
    name: Name
    orders: Annotated[
        Literal["at-once", "together", "in-turn"] | None,
        described("How orders are carried out. Without it, the phase takes none"),
    ] = None
    first: Annotated[Formula | None, described("lowest FORMULA, or highest FORMULA")] = None
    each_turn: Annotated[Effects, described("As each faction's turn begins")] = ()
    who: Annotated[Formula | None, described("A list of factions, or what must hold of `me`")] = None
    when: Annotated[Formula | None, described("The phase is skipped unless this holds")] = None
    days: Annotated[Days | None, described("How long players have")] = None
    silence: Annotated[Effects, described("For a faction that sends nothing")] = ()
    secret: Annotated[bool, described("Whether players seal their orders")] = False
    about: Prose = ""

    key = "name"
    bare = "orders"


class Limit(Part):
    most: Annotated[Formula, described("How often it may be given")]
    per: Annotated[Word, described("phase, round, game, day, week, month, or one of the order's fields")] = (
        "round"
    )
    group: Annotated[Word, described("Orders of one group share the count")] = ""

    bare = "most"


class OrderRule(Part):
    name: Name
    title: Annotated[Label, described("Its heading on the desk")] = ""
    phase: Annotated[tuple[Word, ...], described("One, several, or any")] = ()
    ask: Annotated[tuple[Asked, ...], described("Its fields, each with a type")] = ()
    says: Annotated[Wording | None, described("How it is read back. Each {FORMULA} is filled in")] = None
    needs: Annotated[tuple[Need, ...], described("What must hold, and what a player is told if not")] = ()
    cost: Annotated[tuple[Definition, ...], described("Counters, and how much of each is paid")] = ()
    do: Annotated[Effects, described("Its effects")] = ()
    limit: Annotated[Limit | None, described("How often a round, or with `per` in another time")] = None
    takes: Annotated[Formula | None, described("Days before `do`. The cost is paid at once")] = None
    bots: Annotated[Formula | None, described("How much bots like it, against 1 for others")] = None
    about: Prose = ""

    key = "name"


class Line(Part):
    """Of a battle's card, or among the awards."""

    label: Label
    value: Annotated[Formula, described("A formula")]

    key = "label"
    bare = "value"

    @property
    def wording(self) -> Wording | None:
        """On a card, a value with braces is a sentence."""
        return Wording(self.value.text, line=self.line) if "{" in self.value.text else None


class Result(Part):
    name: Name
    do: Annotated[Effects, described("Its effects, which know the `winner` and the `loser`")] = ()
    drawn: Annotated[bool, described("Nobody wins it")] = False
    needs: Annotated[tuple[Need, ...], described("What must hold of a report of it")] = ()
    weight: Annotated[Formula | None, described("How likely the dice make it, against 1 for others")] = None
    about: Note = ""

    key = "name"
    bare = "do"

    @property
    def is_drawn(self) -> bool:
        return self.drawn or self.name == "draw"


class BattleRules(Part):
    card: Annotated[tuple[Line, ...], described("Worked out for each `side`")] = ()
    notes: Annotated[str, described("Printed on each card")] = ""
    report: Annotated[tuple[Asked, ...], described("Further fields of a report, as in an order's `ask`")] = ()
    results: Annotated[tuple[Result, ...], described("The ways in which a battle can end")] = (
        Result("victory"),
        Result("draw"),
    )
    unplayed: Annotated[
        Word, described("What settles a battle that is not reported in time: umpire, dice, or a drawn result")
    ] = "umpire"
    strength: Annotated[Formula | None, described("For each `side`. The dice favour it in proportion")] = None

    @property
    def unplayed_result(self) -> Result | None:
        """Where no result is called `draw`, that word means the first drawn one."""
        if self.unplayed in ("umpire", "dice"):
            return None
        drawn = [result for result in self.results if result.is_drawn]
        named = [result for result in drawn if result.name == self.unplayed]
        return next(iter(named or (drawn if self.unplayed == "draw" else ())), None)


class Row(Part):
    """Of a table, where its label is a number or a range; or a card of a deck."""

    label: Label
    do: Annotated[Effects, described("Its effects")] = ()

    key = "label"
    bare = "do"


class DiceTable(Part):
    name: Name
    dice: Annotated[Formula | None, described("Such as 2d6")] = None
    rows: Annotated[tuple[Row, ...], described("Effects by roll, such as 7, 2-4 or 11+")] = ()
    deck: Annotated[
        tuple[Row, ...], described("Effects by card. None is drawn twice until all have been")
    ] = ()
    about: Prose = ""

    key = "name"


class Trigger(Part):
    on: Annotated[
        Label,
        described(
            "start, end, round, turn, a phase, end of PHASE, capture, meeting, battle, "
            "ORDER given, every week, every month, or a date"
        ),
    ]
    do: Annotated[Effects, described("Its effects")]
    each: Annotated[Loop | None, described("Such as `me in factions`")] = None
    if_: Annotated[Formula | None, described("It fires only if this holds")] = None
    about: Note = ""

    @property
    def effects(self) -> Effects:
        """Its `do`, inside its `if`, inside its `each`."""
        effects: Effects = (If(self.if_, self.do, line=self.line),) if self.if_ else self.do
        return (Each(self.each, effects, line=self.line),) if self.each else effects


class Procedure(Part):
    name: Name
    do: Annotated[Effects, described("Its effects")]
    about: Note = ""

    key = "name"
    bare = "do"


class Victory(Part):
    score: Annotated[Formula | None, described("A formula for `me`")] = None
    when: Annotated[Formula | None, described("The game ends when this holds of some faction")] = None
    ties: Annotated[tuple[Formula, ...], described("Formulas that break a tie, in order")] = ()
    awards: Annotated[tuple[Line, ...], described("Titles, each with a formula")] = ()
    bonus: Annotated[Formula | None, described("In house rules: added to the game's own score")] = None


class Restriction(Part):
    order: Word
    needs: tuple[Need, ...]

    key = "order"
    rest = "needs"


class Rulebook(Part):
    """A whole game, or house rules for one."""

    title: Annotated[Label, described("The game's name")] = ""
    credit: Annotated[str, described("Who wrote it")] = ""
    summary: Annotated[str, described("A sentence or two, for the site")] = ""
    words: Annotated[Words | None, described("What this game calls things")] = None
    numbers: Annotated[tuple[Number, ...], described("Constants, which become the campaign's options")] = ()
    formulas: Annotated[tuple[Definition, ...], described("Named formulas, for use in others")] = ()
    counters: Annotated[tuple[Counter, ...], described("On each faction")] = ()
    marks: Annotated[tuple[Counter, ...], described("On each place")] = ()
    globals: Annotated[tuple[Counter, ...], described("For the whole game")] = ()
    pieces: Annotated[tuple[PieceKind, ...], described("Kinds of force")] = ()
    teams: Annotated[tuple[Team, ...], described("Names, each with its factions")] = ()
    phases: Annotated[tuple[Phase, ...], described("With none, the game runs in real time")] = ()
    rounds: Annotated[Formula | None, described("The last round")] = None
    days: Annotated[Days | None, described("How long a new campaign is set to last")] = None
    orders: Annotated[
        tuple[OrderRule, ...], described("What players can do. With none, they write in plain words")
    ] = ()
    battles: Annotated[BattleRules | None, described("Cards, reports and results")] = None
    tables: Annotated[tuple[DiceTable, ...], described("Dice tables and decks, for `roll`")] = ()
    triggers: Annotated[
        tuple[Trigger, ...], described("Effects that happen by themselves, in the order written")
    ] = ()
    procedures: Annotated[tuple[Procedure, ...], described("Named lists of effects, for `use`")] = ()
    victory: Annotated[Victory | None, described("How the game is won")] = None
    restrict: Annotated[
        tuple[Restriction, ...], described("In house rules: needs for the game's orders")
    ] = ()
