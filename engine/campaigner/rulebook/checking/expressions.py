"""Works out the type of each part of a formula, and whether it fits where it stands."""

import ast
from collections.abc import Iterable
from dataclasses import replace

from campaigner.core.words import slug, suggest
from campaigner.rulebook.checking.advice import advice, spelt
from campaigner.rulebook.checking.types import (
    ANY,
    NUMBER,
    THINGS,
    Secrecy,
    Site,
    Type,
)
from campaigner.rulebook.formulas import THROW, BadFormula
from campaigner.rulebook.functions import FUNCTIONS, MOST_DICE, MOST_SIDES, Function

MOST_STEPS = 200_000
_OTHER_FUNCTIONS = {
    "len": "count", "size": "count", "floor": "down", "int": "down", "rounddown": "down", "round": "down",
    "ceil": "up", "ceiling": "up", "roundup": "up", "random": "one_of", "total": "sum",
}  # fmt: skip


class TooLarge(Exception):
    """Checking would take too long."""


class ExpressionChecker:
    """A subclass says what names mean."""

    def __init__(self) -> None:
        self._steps = 0
        self._secret: tuple[Secrecy, str] = (Secrecy.NONE, "")
        self._site = Site({}, "")

    def _name(self, name: str) -> Type:
        raise NotImplementedError

    def attribute(self, holder: Type, name: str) -> Type:
        raise NotImplementedError

    def _names_of(self, kind: str) -> frozenset[str]:
        raise NotImplementedError

    def step(self) -> None:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise TooLarge

    def _fit(self, found: Type, want: Type) -> None:
        if "any" in (found.kind, want.kind) and not (want.many and want.kind == "any"):
            return
        if want.kind == "any":
            fits = found.many or found.kind in (*THINGS, "any")
        else:
            named = found.kind == "text" and want.kind in THINGS
            fits = (found.kind == want.kind or named) and (want.many or not found.many)
        if not fits:
            cure = "use `count(…)` or `sum(…)`" if found.many and want == NUMBER else f"give {want}"
            raise BadFormula(f"{found} stands where {want} is wanted; {cure}")
        self._is_one_of(found, want)

    def _is_one_of(self, word: Type, other: Type) -> None:
        """Text that is written out must be something that the other side can be."""
        if word.literal is None or not word.literal:
            return
        known = other.among or self._names_of(other.kind)
        if known and word.literal not in known and word.literal not in ("nobody", "none"):
            what = "one of the words that it can be" if other.among else f"a {other.kind} of this campaign"
            raise BadFormula(f"“{word.literal}” is not {what}; {suggest(word.literal, known)}")

    def _type(self, node: ast.expr) -> Type:
        self.step()
        match node:
            case ast.Constant():
                return Type("text", literal=slug(node.value)) if isinstance(node.value, str) else NUMBER
            case ast.Name():
                return self._name(node.id)
            case ast.Attribute():
                return self.attribute(self._type(node.value), node.attr)
            case ast.Call():
                return self._call(node)
            case ast.BinOp():
                return self._arithmetic(node)
            case ast.Compare():
                return self._comparison(node)
            case ast.ListComp() | ast.GeneratorExp():
                return self._gathering(node)
        return self._other_part(node)

    def _other_part(self, node: ast.expr) -> Type:
        match node:
            case ast.List():
                return replace(_common(map(self._type, node.elts)), many=True)
            case ast.BoolOp():
                return _common(map(self._type, node.values))
            case ast.IfExp():
                self._type(node.test)
                return _common([self._type(node.body), self._type(node.orelse)])
            case ast.Subscript():
                items = self._type(node.value)
                self._fit(items, Type("any", many=True))
                self._fit(self._type(node.slice), NUMBER)
                return items.item
        assert isinstance(node, ast.UnaryOp)
        self._fit(self._type(node.operand), ANY if isinstance(node.op, ast.Not) else NUMBER)
        return NUMBER

    def _arithmetic(self, node: ast.BinOp) -> Type:
        left = self._type(node.left)
        right = self._type(node.right)
        if isinstance(node.op, ast.Add | ast.Sub):
            if left.many and left.kind != "number":
                self._fit(right, replace(left, among=frozenset()))
                return replace(_common([left.item, right.item]), many=True)
            if "any" in (left.kind, right.kind) or (left.many and right.many):
                return left if left.many else ANY
        self._fit(left, NUMBER)
        self._fit(right, NUMBER)
        divides = isinstance(node.op, ast.Div | ast.FloorDiv | ast.Mod)
        if divides and isinstance(node.right, ast.Constant) and node.right.value == 0:
            raise BadFormula("it divides by 0; divide by something else")
        return NUMBER

    def _comparison(self, node: ast.Compare) -> Type:
        sides = [self._type(side) for side in (node.left, *node.comparators)]
        for sign, left, right in zip(node.ops, sides, sides[1:], strict=False):
            if isinstance(sign, ast.In | ast.NotIn):
                self._fit(right, Type("any", many=True))
                self._alike(left, right.item)
            elif isinstance(sign, ast.Eq | ast.NotEq):
                self._alike(left, right)
            else:
                self._fit(left, NUMBER)
                self._fit(right, NUMBER)
        return NUMBER

    def _alike(self, one: Type, other: Type) -> None:
        kinds = {one.kind, other.kind}
        named = "text" in kinds and not kinds.isdisjoint(THINGS)
        if "any" not in kinds and (one.many != other.many or not (len(kinds) == 1 or named)):
            cure = "to look in a list, use `in`" if one.many != other.many else "compare like with like"
            raise BadFormula(f"{one} is never the same as {other}; {cure}")
        self._is_one_of(one, other)
        self._is_one_of(other, one)

    def _gathering(self, node: ast.ListComp | ast.GeneratorExp) -> Type:
        outer = self._site
        try:
            for loop in node.generators:
                items = self._type(loop.iter)
                self._fit(items, Type("any", many=True))
                assert isinstance(loop.target, ast.Name)
                self._site = self._site.adding({loop.target.id: items.item})
                for test in loop.ifs:
                    self._type(test)
            return replace(self._type(node.elt), many=True, literal=None)
        finally:
            self._site = outer

    def _call(self, node: ast.Call) -> Type:
        assert isinstance(node.func, ast.Name)
        name = node.func.id
        function = FUNCTIONS.get(name)
        if function is None:
            meant = _OTHER_FUNCTIONS.get(name)
            cure = f"use `{meant}`" if meant else advice(name, FUNCTIONS.keys() - {THROW})
            raise BadFormula(f"`{spelt(name)}` is not a function; {cure}")
        if function.rolls and not self._site.dice:
            raise BadFormula(
                f"{self._site.what} cannot use dice or lots; roll in an effect, and keep the result"
            )
        before = self._secret
        given = self._arguments(node, function)
        if name == "reveal":
            self._secret = before
        if name in ("highest", "lowest"):
            self._ranked_by(given)
        if name in (THROW, "dice"):
            _are_dice(node.args)
        first = replace(given[0], literal=None)
        results = {"item": first.item, "items": replace(first, many=True), "same": first}
        return results.get(function.gives) or Type.named(function.gives)

    def _arguments(self, node: ast.Call, function: Function) -> list[Type]:
        nodes = [*node.args, *(each.value for each in node.keywords)]
        takes = function.takes
        needed = sum(not each.endswith("?") for each in takes)
        names_allowed = [["by"], ["through"], []] if len(takes) > needed else [[]]
        too_many = len(nodes) > len(takes) and not takes[-1].endswith("…")
        if len(node.args) < needed or too_many or [each.arg for each in node.keywords] not in names_allowed:
            raise BadFormula(f"the function is given the wrong things; write it like `{function.example}`")
        given = [self._type(each) for each in nodes]
        for nth, found in enumerate(given):
            wanted = takes[min(nth, len(takes) - 1)].rstrip("…?")
            self._fit(found, Type("any", many=True) if wanted == "list" else Type.named(wanted))
        return given

    def _ranked_by(self, given: list[Type]) -> None:
        if len(given) == 1:
            self._fit(given[0].item, NUMBER)
        elif given[1].literal is None:
            raise BadFormula('`by` takes a name in quotes, as in `by="gold"`')
        else:
            found = self.attribute(given[0].item, given[1].literal)
            self._fit(found, ANY if found.many else NUMBER)


def _are_dice(arguments: list[ast.expr]) -> None:
    count, sides = (each.value if isinstance(each, ast.Constant) else 1 for each in arguments)
    if (
        isinstance(count, int)
        and isinstance(sides, int)
        and (count > MOST_DICE or not 1 <= sides <= MOST_SIDES)
    ):
        raise BadFormula(f"those dice are out of range; roll up to {MOST_DICE}, of 1 to {MOST_SIDES} sides")


def _common(types: Iterable[Type]) -> Type:
    """The type of what may be any of these."""
    seen = list(types)
    known = [each for each in seen if each.kind != "any"]
    if len({(each.kind, each.many) for each in known}) != 1:
        return ANY
    return Type(known[0].kind, known[0].many, own=all(each.own for each in seen))
