"""A rulebook, with its parts looked up by name."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

import msgspec

from campaigner.core.ruleset import AnyRuleset
from campaigner.core.scalars import Unreadable
from campaigner.core.words import capitalised, slug
from campaigner.rulebook.effects import Fight, Job, Question, Roll, Tell, Use, parts_in
from campaigner.rulebook.formulas import blanks, mentions, ranking, target
from campaigner.rulebook.house.figures import TREASURY, hides_treasuries
from campaigner.rulebook.model import BattleRules, Counter, OrderRule, Rulebook, Trigger, Victory, Words
from campaigner.rulebook.occasions import occasion
from campaigner.rulebook.parts import Asked, Assignment, Formula, Part, Wording

ACT = OrderRule(
    "act",
    title="Give an order in your own words",
    phase=("any",),
    ask=(Asked("text", ("text",), about="What you want to do"),),
    says=Wording("{me} will act: {text}"),
    do=(Job(Wording("{me} ordered: {text}")),),
    about="Says in plain words what you want to do. The umpire decides what comes of it.",
)
"""The one order of a game that has none."""


def spaced(name: str) -> str:
    return name.replace("-", " ")


def titled(name: str) -> str:
    return capitalised(spaced(name))


def formulas_in(parts: Iterable[Part]) -> list[str]:
    found: list[str] = []
    for part in parts_in(parts):
        if isinstance(part, Formula):
            found.append(part.text)
        elif isinstance(part, Wording):
            found += blanks(part.text)[1::2]
        elif isinstance(part, Assignment):  # as a whole, `near-land.hit points` is no formula
            found.append(target(part.what.text)[0])
    return found


class Rules:
    def __init__(self, book: Rulebook, base: AnyRuleset | None = None) -> None:
        self.book = book
        self.base = base
        """The Python game that it adds to, if it is house rules."""
        self.house = base is not None
        self.free_form = not (self.house or book.orders)
        self.orders = {order.name: order for order in ((ACT,) if self.free_form else book.orders)}
        self.numbers = {number.name: number for number in book.numbers}
        self.formulas = {formula.name: formula.value for formula in book.formulas}
        self.phases = {phase.name: phase for phase in book.phases}
        self.pieces = {kind.name: kind for kind in book.pieces}
        self.tables = {table.name: table for table in book.tables}
        self.procedures = {procedure.name: procedure for procedure in book.procedures}
        self.teams = {slug(team.name): team for team in book.teams}
        self.battles = book.battles or BattleRules()
        self.results = {result.name: result for result in self.battles.results}
        self.victory = book.victory or Victory()
        self.words = book.words or Words()
        declared = {"faction": book.counters, "place": book.marks, "game": book.globals}
        declared |= {f"piece/{kind.name}": kind.counters for kind in book.pieces}
        self.counters = {holder: {each.name: each for each in some} for holder, some in declared.items()}
        """By `faction`, `place`, `game` or `piece/KIND`."""
        self._used: dict[bytes, frozenset[str]] = {}
        self.money = [counter.name for counter in book.counters if counter.money]
        self.amounts = [counter for counter in book.counters if not (counter.is_ or counter.holds)]
        """The factions' counters that can be paid or adjusted."""

    @cached_property
    def parts(self) -> list[Part]:
        return list(parts_in([self.book]))

    @cached_property
    def triggers(self) -> dict[str, list[Trigger]]:
        found: dict[str, list[Trigger]] = {}
        for trigger in self.book.triggers:
            try:
                found.setdefault(occasion(trigger.on), []).append(trigger)
            except Unreadable:
                continue  # `check` reports it
        return found

    @cached_property
    def questions(self) -> list[Question]:
        return [part for part in self.parts if isinstance(part, Question)]

    @cached_property
    def answer_names(self) -> tuple[str, ...]:
        return tuple(
            dict.fromkeys([*(field.name for each in self.questions for field in each.ask), "answer"])
        )

    @cached_property
    def fights(self) -> list[Fight]:
        return [part for part in self.parts if isinstance(part, Fight)]

    @cached_property
    def withs(self) -> dict[str, Formula]:
        """What any battle is drawn up `with`."""
        return {each.name: each.value for fight in self.fights for each in fight.with_}

    @property
    def has_battles(self) -> bool:
        return bool(self.book.battles or self.fights or self.free_form)

    @property
    def has_questions(self) -> bool:
        return bool(self.questions or self.free_form)

    @cached_property
    def bare_words(self) -> frozenset[str]:
        """Those that need no quotes, since the rulebook itself has named them."""
        choices = (part.type for part in self.parts if isinstance(part, Asked) and part.kind == "choice")
        return frozenset({*self.pieces, *self.phases, *self.results}.union(*choices))

    @cached_property
    def all_counters(self) -> list[Counter]:
        return [counter for some in self.counters.values() for counter in some.values()]

    @cached_property
    def secrets(self) -> frozenset[str]:
        """The names of the secret counters, and of all that is worked out from one without `reveal`."""
        return self.worked_out_from(self._kept_secrets, revealed=False)

    @cached_property
    def resting_on_secrets(self) -> frozenset[str]:
        """With those that reveal something, and so cannot be worked out from what the public has."""
        return self.worked_out_from(self._kept_secrets, revealed=True)

    @cached_property
    def _kept_secrets(self) -> frozenset[str]:
        found = {counter.name for counter in self.all_counters if counter.secret}
        if self.money[:1] and self.money[0] in found and not self.house:
            found.add(TREASURY)
        if self.base and hides_treasuries(self.base):
            found.add(TREASURY)
        return frozenset(found)

    def worked_out_from(self, names: Iterable[str], revealed: bool) -> frozenset[str]:
        """These, and each named formula, counter or score that uses one, at any remove."""
        return _worked_out_from(self, frozenset(names), revealed)

    @property
    def has_fog(self) -> bool:
        tells = any(isinstance(part, Tell) for part in self.parts)
        return bool(self.secrets) or tells or any(phase.secret for phase in self.book.phases)

    def names_used(self, parts: Iterable[Part]) -> frozenset[str]:
        """All that these mention, with all that their formulas, tables and procedures do."""
        some = list(parts)
        key = msgspec.json.encode([(type(part).__name__, part) for part in some])
        if key not in self._used:
            self._used[key] = self._follow(some)
        return self._used[key]

    def _follow(self, parts: Iterable[Part]) -> frozenset[str]:
        found: set[str] = set()
        texts = formulas_in(self.with_called(parts))
        while texts:
            new = mentions(texts.pop()) - found
            found |= new
            texts += [self.formulas[name].text for name in new if name in self.formulas]
        return frozenset(found)

    def with_called(self, parts: Iterable[Part]) -> list[Part]:
        """These, and the tables and procedures that they call, at any remove."""
        tables = dict(self.tables)
        procedures = dict(self.procedures)
        found = list(parts)
        for part in parts_in(found):  # it goes on to those that are appended
            if isinstance(part, Roll) and part.table in tables:
                found.append(tables.pop(part.table))
            elif isinstance(part, Use) and part.procedure in procedures:
                found.append(procedures.pop(part.procedure))
        return found

    def is_measure(self, award: Formula) -> bool:
        """Whether an award goes to the best by this figure, and not to whoever the formula names."""
        return ranking(award.text)[0] is not None or "me" in self.names_used([award])

    def purse_for(self, name: str) -> str:
        """`treasury` is another name for the first money, unless the Python game has its own."""
        return self.money[0] if name == "treasury" and self.money and not self.house else name

    def noun(self, word: str) -> str:
        """What this game calls a `place`, `places`, a `faction`, `factions` or a `round`."""
        return str(getattr(self.words, word) or f"{getattr(self.words, word.removesuffix('s'))}s")


@lru_cache(maxsize=256)
def _worked_out_from(rules: Rules, names: frozenset[str], revealed: bool) -> frozenset[str]:
    derived = [*rules.formulas.items(), *((each.name, each.is_) for each in rules.all_counters if each.is_)]
    derived += [("score", formula) for formula in (rules.victory.score, rules.victory.bonus) if formula]
    while True:
        more = {name for name, formula in derived if names & mentions(formula.text, revealed)}
        if more <= names:
            return names
        names |= more
