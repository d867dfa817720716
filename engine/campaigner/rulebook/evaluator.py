"""Works formulas out, within a budget. It reaches nothing but what a subclass hands it."""

import ast
import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from simpleeval import SimpleEval

from campaigner.rulebook.formulas import BadFormula, bare_word, blanks, parse, subtracts
from campaigner.rulebook.parts import Formula, Wording
from campaigner.rulebook.values import (
    Mistake,
    Number,
    Value,
    among,
    as_list,
    as_number,
    as_whole,
    checked,
    flattened,
    in_words,
    same,
)

BUDGET = 300_000
"""For one order, trigger or lone formula: a step for each name, sign and item of a list."""
WHOLE_BUDGET = 5_000_000
"""For all of those in one step of the record, or in one sender's forms."""
DEEPEST = 100
HIGHEST_POWER = 40
LONGEST_TEXT = 2000


@dataclass(slots=True)
class Scope:
    """The names at hand, and what a roll or a payment here would be for."""

    names: dict[str, Value] = field(default_factory=dict)
    reason: str = ""
    """Empty outside effects, where there are no dice."""
    secret: set[str] = field(default_factory=set)
    """The names that were worked out from a secret."""
    hushed: bool = False
    """Whether rolls here are secret."""

    def adding(self, names: Mapping[str, Value]) -> "Scope":
        return replace(self, names={**self.names, **names})


def _arithmetic(work: Callable[[Any, Any], Number]) -> Callable[[Value, Value], Number]:
    def operation(left: Value, right: Value) -> Number:
        try:
            return checked(work(as_number(left), as_number(right)))
        except ZeroDivisionError:
            raise Mistake("it divides by 0") from None

    return operation


def _power(base: Number, exponent: Number) -> Number:
    if exponent.denominator != 1 or not -HIGHEST_POWER <= exponent <= HIGHEST_POWER:
        raise Mistake(f"a power must be a whole number up to {HIGHEST_POWER}")
    return Fraction(base) ** int(exponent)


def _ordering(compare: Callable[[Any, Any], bool]) -> Callable[[Value, Value], bool]:
    return lambda left, right: compare(as_number(left), as_number(right))


_sum = _arithmetic(operator.add)
_difference = _arithmetic(operator.sub)


def _plus(left: Value, right: Value) -> Value:
    if isinstance(left, list) or isinstance(right, list):
        return flattened([as_list(left), as_list(right)])
    return _sum(left, right)


_OPERATORS: dict[type, Callable[..., Value]] = {
    ast.Add: _plus,
    ast.Mult: _arithmetic(operator.mul),
    ast.Div: _arithmetic(Fraction),
    ast.FloorDiv: _arithmetic(operator.floordiv),
    ast.Mod: _arithmetic(operator.mod),
    ast.Pow: _arithmetic(_power),
    ast.USub: lambda value: -as_number(value),
    ast.UAdd: as_number,
    ast.Not: operator.not_,
    ast.Eq: same,
    ast.NotEq: lambda left, right: not same(left, right),
    ast.Lt: _ordering(operator.lt),
    ast.LtE: _ordering(operator.le),
    ast.Gt: _ordering(operator.gt),
    ast.GtE: _ordering(operator.ge),
}


class Evaluator(SimpleEval):  # type: ignore[misc]
    """The library's walk, with our own names, dots, lists and calls in place of Python's."""

    def __init__(self) -> None:
        searches = {ast.In: self.is_in, ast.NotIn: lambda *both: not self.is_in(*both), ast.Sub: self.minus}
        super().__init__(_OPERATORS | searches, {}, {})
        self.nodes |= {
            ast.Constant: operator.attrgetter("value"),
            ast.Name: self._name,
            ast.Attribute: lambda node: self.dot(self._eval(node.value), node.attr),
            ast.Subscript: self._item,
            ast.Call: self._call,
            ast.List: lambda node: flattened(map(self._eval, node.elts)),
            ast.ListComp: self._gather,
            ast.GeneratorExp: self._gather,
        }
        self.scope = Scope()
        self.spent = 0
        self.limit = 0
        self.depth = 0
        self.in_effects = False

    # What a subclass supplies

    def lookup(self, name: str) -> Value | None:
        raise NotImplementedError

    def attribute(self, holder: Value, name: str) -> Value:
        raise NotImplementedError

    def function(self, name: str, arguments: list[Value], by: Value | None) -> Value:
        raise NotImplementedError

    # The budget

    def allow(self) -> None:
        self.limit = min(self.spent + BUDGET, WHOLE_BUDGET)

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.limit:
            raise Mistake("it takes too many steps, as a loop or a chain of triggers that never ends would")

    # Formulas

    def value(self, formula: Formula, scope: Scope, word: bool = False) -> Value:
        """If `word`, a bare word that names nothing stands for itself."""
        if not (self.depth or self.in_effects):
            self.allow()
        outer = self.scope
        self.scope = scope
        self.depth += 1
        try:
            return self._whole(formula.text, word)
        except Mistake as mistake:
            mistake.line = mistake.line or formula.line
            raise
        finally:
            self.scope = outer
            self.depth -= 1

    def _whole(self, text: str, word: bool) -> Value:
        if self.depth > DEEPEST:
            raise Mistake("its formulas go round in a circle")
        name = bare_word(text)
        found = self.lookup(name) if name else None
        if found is not None:
            return found
        if name and word and not subtracts(text, lambda term: self.lookup(term) is not None):
            return text
        try:
            return self._eval(parse(text))
        except BadFormula:
            raise Mistake("it names something that is not there") from None

    def whole(self, formula: Formula, scope: Scope) -> int:
        try:
            return as_whole(self.value(formula, scope))
        except Mistake as mistake:
            mistake.line = mistake.line or formula.line
            raise

    def words(self, wording: Wording, scope: Scope) -> str:
        said = (
            in_words(self.value(Formula(part, line=wording.line), scope)) if nth % 2 else part
            for nth, part in enumerate(blanks(wording.text))
        )
        return "".join(said)[:LONGEST_TEXT]

    def dot(self, holder: Value, name: str) -> Value:
        if not isinstance(holder, list):
            return self.attribute(holder, name)
        self.spend(len(holder))
        found = flattened(self.attribute(item, name) for item in holder)
        self.spend(len(found))
        return found

    def is_in(self, item: Value, items: Value) -> bool:
        listed = as_list(items)
        self.spend(len(listed) // 8)
        return among(item, listed)

    def minus(self, left: Value, right: Value) -> Value:
        if not isinstance(left, list):
            return _difference(left, right)
        self.spend(len(left))
        return [item for item in left if not self.is_in(item, right)]

    def _eval(self, node: ast.AST) -> Value:
        self.spend(1)
        self.depth += 1
        try:
            if self.depth > DEEPEST:
                raise Mistake("its formulas go round in a circle")
            value: Value = self.nodes[type(node)](node)
        finally:
            self.depth -= 1
        if type(value) is list:
            self.spend(len(value) // 8)
        return value

    def _name(self, node: ast.Name) -> Value:
        found = self.lookup(node.id)
        if found is None:
            raise Mistake(f"`{node.id}` has no value here")
        return found

    def _item(self, node: ast.Subscript) -> Value:
        items = as_list(self._eval(node.value))
        place = as_whole(self._eval(node.slice))
        if not -len(items) <= place < len(items):
            raise Mistake("it asks for an item past the end of a list")
        return items[place]

    def _call(self, node: ast.Call) -> Value:
        assert isinstance(node.func, ast.Name)
        arguments = [self._eval(each) for each in node.args]
        by = self._eval(node.keywords[0].value) if node.keywords else None
        return self.function(node.func.id, arguments, by)

    def _gather(self, node: ast.ListComp | ast.GeneratorExp) -> Value:
        """The library's own would let a loop's name into every formula that this one uses."""
        outer = self.scope
        self.scope = outer.adding({})
        try:
            return flattened(self._eval(node.elt) for _ in self._turns(node.generators))
        finally:
            self.scope = outer

    def _turns(self, loops: list[ast.comprehension]) -> Iterator[None]:
        loop, *inner = loops
        assert isinstance(loop.target, ast.Name)
        for item in as_list(self._eval(loop.iter)):
            self.scope.names[loop.target.id] = item
            if all(map(self._eval, loop.ifs)):
                yield from self._turns(inner) if inner else (None,)
