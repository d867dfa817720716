"""Works out the type of each part of a formula, and whether it fits where it stands."""

import ast
import re
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from campaigner.core.words import slug
from campaigner.rulebook import evaluator
from campaigner.rulebook.checking import advice
from campaigner.rulebook.checking.findings import Findings
from campaigner.rulebook.checking.types import ANY, LIST, NUMBER, THINGS, Secret, Site, Type
from campaigner.rulebook.formulas import RANKING, THROW, BadFormula, depth_of, only_where
from campaigner.rulebook.functions import FUNCTIONS, MOST_DICE, MOST_SIDES, Function
from campaigner.rulebook.spelling import hint

DEEPEST = evaluator.DEEPEST - 30
"""Of parts inside each other, with those of the formulas that they use. The rest is for play's own."""


class ExpressionChecker:
    """A subclass says what names mean."""

    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self._secret = Secret()
        self._site = Site({}, "")
        self._depth = 0

    def _name(self, name: str) -> Type:
        raise NotImplementedError

    def attribute(self, holder: Type, name: str, written: str) -> Type:
        raise NotImplementedError

    def _names_of(self, kind: str) -> frozenset[str]:
        raise NotImplementedError

    # What fits

    def _fit(self, found: Type, want: Type, part: ast.expr | str) -> None:
        if "any" in (found.kind, want.kind) and want != LIST:
            return
        if want.kind == "any":
            fits = found.many or found.kind in (*THINGS, "any")
        else:
            named = found.kind == "text" and want.kind in THINGS
            fits = (found.kind == want.kind or named) and (want.many or not found.many)
        if not fits:
            raise BadFormula(advice.misfit(_written(part), found, want))
        self._is_one_of(found, want)

    def _fitting(self, node: ast.expr, want: Type) -> Type:
        found = self._type(node)
        self._fit(found, want, node)
        return found

    def _is_one_of(self, word: Type, other: Type) -> None:
        """Text that is written out must be something that the other side can be."""
        known = other.among or self._names_of(other.kind)
        if word.literal and known and word.literal not in (*known, "nobody", "none"):
            what = "one of the words that fit here" if other.among else f"a {other.kind} of this campaign"
            raise BadFormula(f"“{word.literal}” is not {what}; {hint(word.literal, known)}", word.literal)

    def _alike(self, one: Type, other: Type) -> None:
        kinds = {one.kind, other.kind}
        named = "text" in kinds and not kinds.isdisjoint(THINGS)
        if "any" not in kinds and (one.many != other.many or not (len(kinds) == 1 or named)):
            raise BadFormula(advice.never_the_same(one, other))
        self._is_one_of(one, other)
        self._is_one_of(other, one)

    # The parts of a formula

    def _tree(self, tree: ast.expr) -> Type:
        self._depth += depth_of(tree)
        try:
            if self._depth > DEEPEST:
                raise BadFormula("with the formulas that it uses, it has too many parts; simplify them")
            return self._type(tree)
        finally:
            self._depth -= depth_of(tree)

    def _type(self, node: ast.expr) -> Type:
        self.findings.step()
        match node:
            case ast.Constant():
                return Type("text", literal=slug(node.value)) if isinstance(node.value, str) else NUMBER
            case ast.Name():
                return self._name(node.id)
            case ast.Attribute():
                return self.attribute(self._type(node.value), node.attr, _written(node.value))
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
                return self._either_or_both(node)
            case ast.IfExp():
                self._type(node.test)
                return _common([self._type(node.body), self._type(node.orelse)])
            case ast.Subscript():
                items = self._fitting(node.value, LIST)
                self._fitting(node.slice, NUMBER)
                return items.item
        assert isinstance(node, ast.UnaryOp)
        self._fitting(node.operand, ANY if isinstance(node.op, ast.Not) else NUMBER)
        return NUMBER

    def _either_or_both(self, node: ast.BoolOp) -> Type:
        types = [self._type(each) for each in node.values]
        for before, each, found in zip(node.values, node.values[1:], types[1:], strict=False):
            if isinstance(before, ast.Compare) and (isinstance(each, ast.Constant) or found.literal):
                whole = _written(ast.Compare(before.left, before.ops[:1], [each]))
                raise BadFormula(f"`{_written(each)}` is compared with nothing; write it in full: `{whole}`")
        may_be_the_result = types if isinstance(node.op, ast.And) else types[-1:]
        return replace(_common(types), zero_for_no=any(each.zero_for_no for each in may_be_the_result))

    def _arithmetic(self, node: ast.BinOp) -> Type:
        left = self._type(node.left)
        right = self._type(node.right)
        adds = isinstance(node.op, ast.Add)
        if adds and left.kind == right.kind and left.kind in THINGS and right.many:
            return replace(_common([left.item, right.item]), many=True)
        if adds or isinstance(node.op, ast.Sub):
            if left.many and "number" not in (left.kind, right.kind):
                self._fit(right, replace(left, among=frozenset()), node.right)
                return replace(_common([left.item, right.item]), many=True)
            if "any" in (left.kind, right.kind) or (left.many and right.many):
                return left if left.many else ANY
        if adds and "text" in (left.kind, right.kind):
            raise BadFormula("`+` does not join text; write the words in the sentence, outside the `{ }`")
        self._fit(left, NUMBER, node.left)
        self._fit(right, NUMBER, node.right)
        divides = isinstance(node.op, ast.Div | ast.FloorDiv | ast.Mod)
        if divides and isinstance(node.right, ast.Constant) and node.right.value == 0:
            raise BadFormula("it divides by 0; divide by something else")
        return NUMBER

    def _comparison(self, node: ast.Compare) -> Type:
        sides = [(side, self._type(side)) for side in (node.left, *node.comparators)]
        for sign, (first, left), (second, right) in zip(node.ops, sides, sides[1:], strict=False):
            if isinstance(sign, ast.In | ast.NotIn):
                if left.many and left.kind != "any" and right.kind != "any":
                    raise BadFormula(
                        f"`{_written(first)}` is a list; put one item before `in`, and the list after"
                    )
                self._fit(right, LIST, second)
                self._alike(left, right.item)
            elif isinstance(sign, ast.Eq | ast.NotEq):
                self._alike(left, right)
            else:
                self._fit(left, NUMBER, first)
                self._fit(right, NUMBER, second)
        return NUMBER

    def _gathering(self, node: ast.ListComp | ast.GeneratorExp) -> Type:
        outer = self._site
        try:
            for loop in node.generators:
                assert isinstance(loop.target, ast.Name)
                self._site = self._site.adding({loop.target.id: self._fitting(loop.iter, LIST).item})
                for test in loop.ifs:
                    self._type(test)
            return replace(self._type(node.elt), many=True, literal=None)
        finally:
            self._site = outer

    # Functions

    def _call(self, node: ast.Call) -> Type:
        assert isinstance(node.func, ast.Name)
        name = node.func.id
        function = FUNCTIONS.get(name)
        if function is None:
            raise BadFormula(advice.not_a_function(name))
        if function.rolls and not self._site.dice:
            cure = self._site.instead_of_dice
            raise BadFormula(f"{self._site.what} cannot use dice or lots; {cure}")
        before = self._secret
        given = self._arguments(node, function)
        if name == "reveal":
            self._secret = before
        if name in RANKING:
            self._ranked_by(given, node.args[0])
        if name == "next-in":
            self._alike(given[1], given[0].item)
        if name in (THROW, "dice"):
            _are_dice(node.args)
        if name == "count" and given[0].zero_for_no:
            _refuse_to_count(node.args[0])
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
            excess = "too much" if too_many else "the wrong things"
            amiss = "too little" if len(nodes) < needed else excess
            raise BadFormula(f"`{_written(node.func)}` is given {amiss}; write it like `{function.example}`")
        if takes[-1] == "text?" and nodes[1:] and not isinstance(nodes[1], ast.Constant):
            name = _written(nodes[1]).rpartition(".")[2]
            raise BadFormula(f'`by` takes a name in quotes; write `by="{name}"`')
        wanted = (takes[min(nth, len(takes) - 1)].rstrip("…?") for nth in range(len(nodes)))
        return [
            self._fitting(each, LIST if name == "list" else Type.named(name))
            for each, name in zip(nodes, wanted, strict=True)
        ]

    def _ranked_by(self, given: list[Type], items: ast.expr) -> None:
        if len(given) == 1 and given[0].kind not in ("number", "any"):
            raise BadFormula(f'`{_written(items)}` is {given[0]}; say what to rank it by, as in `by="gold"`')
        if len(given) > 1:
            name = given[1].literal or ""
            found = self.attribute(given[0].item, name, _written(items))
            self._fit(found, ANY if found.many else NUMBER, name)


def _written(part: ast.expr | str) -> str:
    """Much as the umpire wrote it."""
    if isinstance(part, str):
        return part
    if isinstance(part, ast.Name):
        return advice.spelt(part.id)
    text = re.sub(rf"{THROW}\((\d+), (\d+)\)", r"\1d\2", ast.unparse(part))
    text = re.sub(r"Fraction\((\d+), (\d+)\)", lambda n: str(float(Fraction(int(n[1]), int(n[2])))), text)
    return advice.spelt(text).replace("'", '"')


def _refuse_to_count(items: ast.expr) -> None:
    if isinstance(items, ast.Attribute):
        raise BadFormula(f"`count` counts the 0s too; add them up: `sum({_written(items)})`")
    if isinstance(items, ast.GeneratorExp | ast.ListComp):
        *outer, loop = items.generators
        meant = ast.GeneratorExp(loop.target, [*outer, only_where(loop, items.elt)])
        raise BadFormula(f"`count` counts the 0s too; write `count{_written(meant)}`")


def _are_dice(arguments: list[ast.expr]) -> None:
    count, sides = (each.value if isinstance(each, ast.Constant) else 1 for each in arguments)
    whole = isinstance(count, int) and isinstance(sides, int)
    if not (whole and count <= MOST_DICE and 1 <= sides <= MOST_SIDES):  # type: ignore[operator]
        raise BadFormula(f"those dice are out of range; roll up to {MOST_DICE}, of 1 to {MOST_SIDES} sides")


def _common(types: Iterable[Type]) -> Type:
    """The type of what may be any of these."""
    seen = list(types)
    known = [each for each in seen if each.kind != "any"]
    if len({(each.kind, each.many) for each in known}) != 1:
        return ANY
    return Type(known[0].kind, known[0].many, own=all(each.own for each in seen))
