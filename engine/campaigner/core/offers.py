"""Derives an order's form: its fields' candidates, each opened or closed by trying the order's own `check`.

A choice is open if some way of finishing the order is legal. Required picks are tried in every combination,
so that the desk can walk them alone. Each number and optional field is tried by itself.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from dataclasses import replace as changed
from datetime import timedelta
from functools import cached_property

import msgspec
from msgspec.structs import replace

from campaigner.core.costs import Shortfall, assess
from campaigner.core.data import Json, plain
from campaigner.core.forms import Choice, Field, Form
from campaigner.core.game import AnyGame
from campaigner.core.ledger import figure
from campaigner.core.orders import Order, order_name
from campaigner.core.problems import Caution, Doubt, Problem
from campaigner.core.questions import Answers, Ask, Question, as_order, questions
from campaigner.core.words import capitalised

WHOLE = 100
"""A depth that no form reaches."""
FIRST_NUMBERS = 20
"""How many of a range's lowest are tried, in search of one that is legal."""


class Untried(msgspec.Struct, frozen=True):
    """Stands for an answer that cannot be listed, such as a text or a path. What is said of it is ignored."""

    value: Json


class Offer(msgspec.Struct):
    """What can follow some answers."""

    answers: Answers
    """One legal way to finish, if there is any."""
    fields: tuple[Field, ...] = ()
    closed: str | None = None
    cost: int | float = 0
    hint: str = ""
    blamed: str = ""
    """The field at fault, if it is closed."""
    too_dear: bool = False


def closes(problem: Problem) -> bool:
    """A doubt that rests on hidden facts leaves a choice open."""
    return not (_warns(problem) or (isinstance(problem, Doubt) and problem.hidden))


def _warns(problem: Problem) -> bool:
    return isinstance(problem, Caution) or (isinstance(problem, Doubt) and problem.offered)


def fill_out(game: AnyGame, kind: type[Order], by: str, form: Form, depth: int = WHOLE) -> Form:
    """The form with the fields that follow what it has been given. A `depth` of 1 gives only the next."""
    if form.fields:
        return form
    unanswered = [question for question in questions(kind) if question.name not in form.given]
    offer = _Search(game, kind, by).rest(form.given, unanswered, depth)
    hint = " ".join(filter(None, (offer.hint, form.hint)))
    given = fields_given(kind, form.given)
    return replace(form, given=given, fields=offer.fields, closed=offer.closed, cost=offer.cost, hint=hint)


@dataclass
class _Search:
    game: AnyGame
    kind: type[Order]
    by: str

    @cached_property
    def _dry_game(self) -> AnyGame:
        """Where candidates are looked for."""
        return self.kind.dry_game(self.game, self.by)

    def rest(self, answers: Answers, left: Sequence[Question], depth: int) -> Offer:
        """With a `depth` of 0, says only whether the order can be finished."""
        for question in left:
            fields = self._fields(question, answers) if question.required else []
            if fields:
                return self._require(question, fields, answers, left, depth)
        offer = self._try(answers)
        if offer.closed:
            return self._mend(offer, left, depth)
        return replace(offer, fields=self._optional(answers, left, depth)) if depth else offer

    def _fields(self, question: Question, answers: Answers) -> list[Field]:
        fields = question.fields(self._dry_game, self.by, _values(answers))
        return [each for each in fields if each.name not in answers]

    def _try(self, answers: Answers) -> Offer:
        untried = {name for name, value in answers.items() if isinstance(value, Untried)}
        written = as_order(order_name(self.kind), fields_given(self.kind, _values(answers)))
        try:
            order = msgspec.convert(written, self.kind)
        except msgspec.ValidationError as error:
            return Offer(answers, closed=None if untried else f"{error}.")
        problems, costs = assess(self.game, order, self.by)
        offer = Offer(answers)
        if costs:
            currency = self.game.ruleset.currency
            offer.cost = figure(sum(cost.amount for cost in costs if cost.unit in ("", currency)))
        for problem in problems:
            if problem.field in untried:
                continue
            offer.too_dear |= isinstance(problem, Shortfall)
            if _warns(problem):
                offer.hint = f"{offer.hint} {_sentence(problem)}".lstrip()
            elif closes(problem) and not offer.closed:
                offer.closed = _sentence(problem)
                offer.blamed = problem.field
        return offer

    def _require(
        self, question: Question, fields: list[Field], answers: Answers, left: Sequence[Question], depth: int
    ) -> Offer:
        others = [other for other in left if other is not question]
        if len(fields) == 1 and fields[0].name == question.name:
            return self._ask(replace(fields[0], optional=False), question.ask, answers, others, depth)
        parts = [changed(question, name=each.name, settled=each) for each in fields]
        return self.rest({question.name: {}, **answers}, [*parts, *others], depth)

    def _mend(self, offer: Offer, left: Sequence[Question], depth: int) -> Offer:
        """An optional field becomes a required one, if the order is refused for want of it."""
        answers = offer.answers
        blamed = offer.blamed.partition(".")[0]
        wanted = [question for question in left if question.name.partition(".")[0] == blamed]
        fields = [(question, each) for question in wanted for each in self._fields(question, answers)]
        others = [other for other in left if other not in wanted]
        for question, each in fields:
            tried = self._ask(replace(each, optional=False), question.ask, answers, others, depth)
            if not tried.closed and len(fields) > 1:  # any one of them will do
                group = self._optional(answers, wanted, depth) if depth else ()
                return replace(tried, fields=(*group, *tried.fields[1:]), cost=0)
            if not tried.closed:
                return tried
        return offer

    def _optional(self, answers: Answers, left: Sequence[Question], depth: int) -> tuple[Field, ...]:
        offered: list[Field] = []
        for question in left:
            following = [other for other in left if question.name in other.needs]
            for each in self._fields(question, answers):
                if each.kind in ("text", "prose", "date", "path"):
                    sampled = {**answers, each.name: Untried(self._sample(each))}
                    offered += (each, *self._optional(sampled, following if depth > 1 else (), depth - 1))
                    continue
                offer = self._ask(replace(each, optional=True), question.ask, answers, following, depth)
                offered += () if offer.closed else offer.fields
        return tuple(offered)

    def _ask(self, asked: Field, ask: Ask, answers: Answers, left: Sequence[Question], depth: int) -> Offer:
        def after(value: Json, deeper: int = 0) -> Offer:
            return self.rest({**answers, asked.name: value}, left, deeper)

        if asked.optional and not ask.tried:
            return Offer(answers, fields=(asked,))

        if asked.kind in ("pick", "many") and not asked.choices:
            return Offer(answers, closed=ask.none or "There is nothing to choose from.")
        if asked.kind in ("pick", "many"):
            before = self._try(answers) if asked.optional else None
            return _choose(asked, after, depth, before, asked.kind == "pick" and not ask.independent)
        if asked.kind == "number":
            return _count(asked, ask.none, after, depth)
        value = True if asked.kind == "flag" and asked.optional else Untried(self._sample(asked))
        offer = after(value, max(depth - 1, 0))
        return offer if offer.closed else replace(offer, fields=(asked, *offer.fields))

    def _sample(self, asked: Field) -> Json:
        match asked.kind:
            case "path":
                return list(asked.graph.get(asked.start, ())[:1])
            case "date":
                return plain(self.game.now + timedelta(1))
            case "flag":
                return False
        return asked.example or "words"


Follow = Callable[[Json, int], Offer]


def _choose(asked: Field, after: Follow, depth: int, before: Offer | None, nests: bool) -> Offer:
    """`before` is the order without this field, if it may be left out. `nests` gives each choice its own."""
    tried: list[tuple[Choice, Offer]] = []
    for choice in asked.choices:
        offer = after(_answer(asked, choice), max(depth - 1, 0) if nests else 0)
        if not depth and not (offer.closed or choice.closed):
            return offer
        tried.append((choice, replace(offer, closed=choice.closed or offer.closed)))
    legal = [offer for _, offer in tried if not offer.closed]
    if not legal:
        # The commonest reason is the likeliest to be about the earlier answers, and not about one choice.
        reasons = Counter(offer.closed for _, offer in tried)
        typical = max((offer for _, offer in tried), key=lambda offer: (reasons[offer.closed], -offer.cost))
        too_dear = all(offer.too_dear for _, offer in tried)
        return replace(typical, fields=(), cost=min(offer.cost for _, offer in tried), too_dear=too_dear)
    # What follows every choice alike is said once, beside the field, unless the field may be left out.
    dearer = any(offer.closed and offer.cost not in (0, legal[0].cost) for _, offer in tried)
    shared = before or _shared(legal, nests and not dearer)
    following = shared.fields
    if not nests:
        first = after(legal[0].answers[asked.name], max(depth - 1, 0))
        following = first.fields
        shown_later = legal[0].cost - first.cost
        tried = [
            (choice, replace(offer, fields=(), cost=offer.cost - shown_later)) for choice, offer in tried
        ]
    choices = tuple(_worded(choice, offer, shared, before is not None) for choice, offer in tried)
    return replace(shared, fields=(replace(asked, choices=choices), *following), closed=None)


def _answer(asked: Field, choice: Choice) -> Json:
    if asked.kind == "pick":
        return choice.value
    others = (other.value for other in asked.choices if other is not choice)
    return [choice.value, *(next(others, choice.value) for _ in range(int(asked.least) - 1))]


def _shared(offers: Sequence[Offer], same_cost: bool) -> Offer:
    first = offers[0]
    return Offer(
        first.answers,
        tuple(each for each in first.fields if all(each in offer.fields for offer in offers[1:])),
        cost=first.cost if same_cost and all(offer.cost == first.cost for offer in offers) else 0,
        hint=first.hint if all(offer.hint == first.hint for offer in offers) else "",
    )


def _worded(choice: Choice, offer: Offer, shared: Offer, optional: bool) -> Choice:
    own = () if offer.closed else (each for each in offer.fields if optional or each not in shared.fields)
    return replace(
        choice,
        closed=offer.closed,
        cost=max(offer.cost - shared.cost, 0),
        hint=" ".join(filter(None, (choice.hint, offer.hint if offer.hint != shared.hint else ""))),
        fields=(*choice.fields, *own),
    )


def _count(asked: Field, none: str, after: Follow, depth: int) -> Offer:
    """Narrows a number to what is legal, which is taken to be one unbroken range."""
    least = math.ceil(asked.least)
    most = math.floor(asked.most)
    refusal = None
    ceiling = most
    for start in _likely(least, most, asked.optional):
        if start > ceiling:
            continue
        offer = after(start, 0)
        if not offer.closed:
            break
        refusal = refusal or offer
        if offer.too_dear and start > 0:  # more would cost no less
            ceiling = start
    else:
        return refusal or Offer({}, closed=none)
    if not depth:
        return offer
    low = _furthest(start, least, lambda number: not after(number, 0).closed)
    high = _furthest(start, most, lambda number: not after(number, 0).closed)
    each = asked.unit_cost
    if not each and start < high:
        each = after(start + 1, 0).cost - offer.cost
    elif not each and start:
        each = offer.cost / start
    narrowed = replace(asked, least=low, most=high, unit_cost=figure(each))
    following = after(start, depth - 1)
    return replace(
        following, fields=(narrowed, *following.fields), cost=figure(following.cost - each * start)
    )


def _likely(least: int, most: int, optional: bool) -> Iterable[int]:
    """An optional number that can only be 0 is not worth asking for."""
    lowest = range(max(least, 0), max(least, 0) + FIRST_NUMBERS)
    numbers = dict.fromkeys((1, *lowest, -1, most))
    return [number for number in numbers if least <= number <= most and (number or not optional)]


def _furthest(legal: int, bound: int, is_legal: Callable[[int], bool]) -> int:
    """The last legal number on the way to `bound`. Most are near, so strides double until one fails."""
    if legal == bound or is_legal(bound):
        return bound
    stride = 1 if bound > legal else -1
    while abs(bound - legal) > 1:
        trial = legal + stride if abs(stride) < abs(bound - legal) / 2 else (legal + bound) // 2
        if is_legal(trial):
            legal = trial
            stride *= 2
        else:
            bound = trial
    return legal


def fields_given(kind: type[Order], answers: Answers) -> dict[str, Json]:
    """Leaves out what a form was given only to narrow its candidates."""
    fields = kind.__struct_encode_fields__
    return {name: value for name, value in answers.items() if name.partition(".")[0] in fields}


def _values(answers: Answers) -> Answers:
    return {name: value.value if isinstance(value, Untried) else value for name, value in answers.items()}


def _sentence(problem: Problem) -> str:
    return f"{capitalised(problem.text)}."
