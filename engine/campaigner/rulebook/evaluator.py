"""Works formulas out, within a budget. It reaches nothing but what a subclass hands it."""

import ast
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from simpleeval import SimpleEval

from campaigner.rulebook.formulas import BadFormula, bare_word, blanks, depth_of, parse, subtracts
from campaigner.rulebook.parts import Formula, Wording
from campaigner.rulebook.values import (
    Mistake,
    Number,
    Thing,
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
"""Of parts inside each other, with those of the formulas that they use."""
HIGHEST_POWER = 40
LONGEST_TEXT = 2000
"""A sentence is cut off here."""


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


@dataclass(frozen=True, slots=True)
class _Prepared:
    """A formula is charged for whole as it starts, which is quicker than counting at each part."""

    word: str | None
    tree: ast.expr | None
    """None if it can only be a word."""
    steps: int
    depth: int


@lru_cache(maxsize=4096)
def _prepared(text: str) -> _Prepared:
    try:
        tree = parse(text)
    except BadFormula:
        return _Prepared(bare_word(text), None, 1, 1)
    return _Prepared(bare_word(text), tree, _steps_in(tree), depth_of(tree))


@lru_cache(maxsize=4096)
def _steps_in(node: ast.expr) -> int:
    return sum(isinstance(part, ast.expr) for part in ast.walk(node))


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


_OPERATORS: dict[type, Callable[..., Value]] = {
    ast.Mult: _arithmetic(operator.mul),
    ast.Div: _arithmetic(Fraction),
    ast.FloorDiv: _arithmetic(operator.floordiv),
    ast.Mod: _arithmetic(operator.mod),
    ast.Pow: _arithmetic(_power),
    ast.USub: lambda value: -as_number(value),
    ast.UAdd: as_number,
    ast.Not: operator.not_,
    ast.Lt: _ordering(operator.lt),
    ast.LtE: _ordering(operator.le),
    ast.Gt: _ordering(operator.gt),
    ast.GtE: _ordering(operator.ge),
}


class Evaluator(SimpleEval):  # type: ignore[misc]
    """The library's walk, with our own names, dots, lists and calls in place of Python's."""

    def __init__(self) -> None:
        of_lists = {
            ast.Add: self._plus,
            ast.Sub: self.minus,
            ast.In: self.is_in,
            ast.NotIn: lambda item, items: not self.is_in(item, items),
            ast.Eq: self._same,
            ast.NotEq: lambda left, right: not self._same(left, right),
        }
        super().__init__(_OPERATORS | of_lists, {}, {})
        self.nodes |= {
            ast.Constant: operator.attrgetter("value"),
            ast.Name: self._name,
            ast.Attribute: self._attribute,
            ast.Subscript: self._item,
            ast.Call: self._call,
            ast.List: lambda node: self._joined(map(self._eval, node.elts)),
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
        """Only formulas and effects are charged. A view that looks a piece up has no line to blame."""
        if not (self.depth or self.in_effects):
            return
        self.spent += steps
        if self.spent > self.limit:
            raise Mistake("it takes too many steps, as a loop or a chain of triggers that never ends would")

    # Formulas

    def value(self, formula: Formula, scope: Scope, word: bool = False) -> Value:
        """If `word`, a bare word that names nothing stands for itself."""
        if not (self.depth or self.in_effects):
            self.allow()
        prepared = _prepared(formula.text)
        outer = self.scope
        self.scope = scope
        self.depth += prepared.depth
        try:
            self.spend(prepared.steps)
            if self.depth > DEEPEST:
                raise Mistake("its formulas go round in a circle")
            found = self._word(prepared.word, formula.text, word) if prepared.word else None
            if found is not None:
                return found
            if prepared.tree is None:
                raise Mistake("it names something that is not there")
            return self._eval(prepared.tree)
        except Mistake as mistake:
            mistake.line = mistake.line or formula.line
            raise
        finally:
            self.scope = outer
            self.depth -= prepared.depth

    def _word(self, name: str, text: str, may_be_itself: bool) -> Value | None:
        found = self.lookup(name)
        if found is None and may_be_itself:
            return None if subtracts(text, lambda term: self.lookup(term) is not None) else text
        return found

    def whole(self, formula: Formula, scope: Scope) -> int:
        try:
            return as_whole(self.value(formula, scope))
        except Mistake as mistake:
            mistake.line = mistake.line or formula.line
            raise

    def words(self, wording: Wording, scope: Scope) -> str:
        said = ""
        for nth, part in enumerate(blanks(wording.text)):
            said += in_words(self.value(Formula(part, line=wording.line), scope)) if nth % 2 else part
            if len(said) > LONGEST_TEXT:
                break
        return said[:LONGEST_TEXT]

    # Lists, which are charged for by their length

    def dot(self, holder: Value, name: str) -> Value:
        if not isinstance(holder, list):
            return self.attribute(holder, name)
        self.spend(len(holder))
        return self._joined(self.attribute(item, name) for item in holder)

    def is_in(self, item: Value, items: Value) -> bool:
        listed = as_list(items)
        self.spend(len(listed) // (8 if type(item) is Thing else 2))
        return among(item, listed)

    def minus(self, left: Value, right: Value) -> Value:
        if not isinstance(left, list):
            return _difference(left, right)
        self.spend(len(left))
        return [item for item in left if not self.is_in(item, right)]

    def _plus(self, left: Value, right: Value) -> Value:
        if isinstance(left, list) or isinstance(right, list):
            return self._joined([as_list(left), as_list(right)])
        return _sum(left, right)

    def _same(self, left: Value, right: Value) -> bool:
        if isinstance(left, list):
            self.spend(len(left))
        return same(left, right)

    def _joined(self, items: Iterable[Value]) -> list[Value]:
        joined = flattened(items)
        self.spend(len(joined) // 4)
        return joined

    # The parts of a formula

    def _eval(self, node: ast.AST) -> Value:
        return self.nodes[type(node)](node)  # type: ignore[no-any-return]

    def _attribute(self, node: ast.Attribute) -> Value:
        holder = self._eval(node.value)
        return self.dot(holder, node.attr) if type(holder) is list else self.attribute(holder, node.attr)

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
            return self._joined(self._eval(node.elt) for _ in self._turns(node.generators, _steps_in(node)))
        finally:
            self.scope = outer

    def _turns(self, loops: list[ast.comprehension], steps: int) -> Iterator[None]:
        loop, *inner = loops
        assert isinstance(loop.target, ast.Name)
        items = as_list(self._eval(loop.iter))
        self.spend(len(items) * steps)
        for item in items:
            self.scope.names[loop.target.id] = item
            if all(map(self._eval, loop.ifs)):
                yield from self._turns(inner, steps) if inner else (None,)
