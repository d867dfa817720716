"""Puts a formula into words as a claim, such as "the land is yours", or as its denial."""

import ast
import calendar
from dataclasses import replace

from campaigner.core.words import a, listed
from campaigner.rulebook.formulas import only_where
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.prose.phrases import NOBODY, YOU, Phrase, it, joined, plural
from campaigner.rulebook.prose.quantities import GAP, Comprehension, Quantities, loop_name, tree_of, uses
from campaigner.rulebook.rules import spaced

_OPPOSITE: dict[type, type] = {ast.Eq: ast.NotEq, ast.Lt: ast.GtE, ast.Gt: ast.LtE, ast.In: ast.NotIn}
_OPPOSITE |= {other: one for one, other in _OPPOSITE.items()}
_DEGREES: dict[type, str] = {
    ast.Eq: "exactly",
    ast.NotEq: "other than",
    ast.Lt: "less than",
    ast.LtE: "at most",
    ast.Gt: "more than",
    ast.GtE: "at least",
}


class Speaker(Quantities):
    def clause(self, node: ast.expr, denied: bool = False) -> str:
        node = self.unfolded(node)
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                return self.clause(operand, not denied)
            case ast.BoolOp(op, values):
                return self._joined(values, isinstance(op, ast.And) != denied, denied)
            case ast.Compare(left, [op], [right]):
                return self._comparison(left, _OPPOSITE[type(op)] if denied else type(op), right)
            case ast.Compare(left, ops, rights):
                pairs = zip([left, *rights], ops, rights, strict=False)
                return self._joined([ast.Compare(x, [op], [y]) for x, op, y in pairs], not denied, denied)
            case ast.Call(ast.Name("any" | "all" as name), [items]):
                return self._quantified(name, self.unfolded(items), denied)
            case ast.Call(ast.Name("linked"), [start, goal, *through], keywords):
                through += [keyword.value for keyword in keywords]
                way = "".join(f" through {self.phrase(each)}" for each in through)
                verb = f"is {'not ' * denied}linked to {self.phrase(goal)}{way}"
                return self.phrase(start).does(verb)
            case ast.Call(ast.Name("sum"), [items]) if self.phrase(items).each:
                return self._quantified("any", self.unfolded(items), denied)
            case ast.Call(ast.Name("count"), [items]):
                return _there_are(self.phrase(items), denied)
        return self._truth(self.phrase(node), denied)

    def _joined(self, values: list[ast.expr], all_hold: bool, denied: bool) -> str:
        said = [
            f"({self.clause(each, denied)})" if self._is_compound(each) else self.clause(each, denied)
            for each in values
        ]
        return joined(said, "and" if all_hold else "or")

    def _is_compound(self, node: ast.expr) -> bool:
        node = self.unfolded(node)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return self._is_compound(node.operand)
        return isinstance(node, ast.BoolOp)

    def requirement(self, formula: Formula) -> str:
        """As `claim`, but `not A or B` is told as "if A, B"."""
        match tree_of(formula, self):
            case ast.BoolOp(ast.Or(), [ast.UnaryOp(ast.Not()) | ast.Compare(_, [ast.NotEq()]) as one, other]):
                return f"if {self.clause(one, denied=True)}, {self.clause(other)}"
        return self.claim(formula)

    def _truth(self, found: Phrase, denied: bool) -> str:
        """That it is something, and not 0, nobody or an empty list."""
        holder = found.holder
        word = self.called(holder, found.name) if holder else ""
        if found.many:
            return _there_are(found, denied)
        if holder is None and found.name and found.kind in ("flag", "any"):
            if found.text.startswith("“"):
                return _exists(found, denied)
            return f"{found} is {'no' if denied else 'yes'}"
        if holder is None and found.kind == "number":
            return found.does("is 0" if denied else "is not 0")
        if holder is None:
            return _exists(found, denied)
        if holder.kind == "game":
            return f"there is {'no ' * denied}{word}"
        state = self.state(holder, found.name)
        if state:
            return holder.does(f"is {'not ' * denied}{state}")
        if denied:
            return holder.does(f"has no {word}")
        one = self.is_countable(holder, found.name) or found.kind in ("faction", "place", "piece", "team")
        return holder.does(f"has {_a(word)}" if one else f"has some {word}")

    def state(self, holder: Phrase, name: str) -> str | None:
        """What follows "is", for a name that describes its holder and is not something that it has."""
        counter = self.counter(holder, name)
        if name in ("coastal", "out") or (name.endswith("ed") and not (counter and counter.holds)):
            return spaced(name)
        if (holder.kind, name) == ("place", "capital"):
            return "a capital"
        is_label = self.is_flag(holder, name) and not (self.is_countable(holder, name) or name.endswith("s"))
        return f"marked “{spaced(name)}”" if is_label else None

    def _quantified(self, name: str, node: ast.expr, denied: bool) -> str:
        quantity = {"any": ("at least one", "none"), "all": ("each", "not every one")}[name][denied]
        if isinstance(node, ast.Attribute) and self.phrase(node.value).many:
            items = self.phrase(node.value)
            return self._truth(self.dot(Phrase(f"{quantity} of {items}", items.kind), node.attr), False)
        if not (isinstance(node, Comprehension) and len(node.generators) == 1):
            items = self.phrase(node)
            return _there_are(items, denied) if name == "any" else f"{quantity} of {items} holds"
        loop = node.generators[0]
        items = self.among(loop)
        if uses(node.elt, loop_name(loop)) == 1 and not isinstance(node.elt, ast.BoolOp) and not loop.ifs:
            said = self.adding({loop_name(loop): Phrase(GAP, items.kind)}).clause(node.elt)
            if said.startswith(GAP) or not denied:
                return said.replace(GAP, f"{quantity} of {items}")
        if name == "any":
            return _there_are(self.among(only_where(loop, node.elt)), denied)
        said = self.adding({loop_name(loop): it(items.kind)}).clause(node.elt)
        return f"for {quantity} of {items}, {said}"

    def _comparison(self, left_node: ast.expr, op: type, right_node: ast.expr) -> str:
        left = self.phrase(left_node)
        right = self.phrase(right_node)
        no = "not " * (op in (ast.NotEq, ast.NotIn))
        if op in (ast.In, ast.NotIn):
            return left.does(f"is {no}{self._one_of(left, self.unfolded(right_node), right)}")
        if op in (ast.Eq, ast.NotEq) and (right.figure is None or left.kind == "month"):
            return _sameness(left, right, no)
        if right.figure == 0 and op in (ast.Eq, ast.NotEq, ast.Gt) and (left.each or left.kind == "flag"):
            return self.clause(left_node, denied=op is ast.Eq)
        degree = _DEGREES[op]
        if left.each.startswith("of your ") and right.figure not in (None, 1):
            return f"you have {degree.replace('less', 'fewer')} {right} {left.each.removeprefix('of your ')}"
        holder = left.holder
        if holder and right.figure is not None and self._is_possessed(holder, left):
            word = self.called(holder, left.name)
            several = self.is_countable(holder, left.name) and right.figure != 1
            degree = degree.replace("less", "fewer") if several or left.plural else degree
            return holder.does(f"has {degree} {right} {plural(word) if several else word}")
        degree = no if op in (ast.Eq, ast.NotEq) else f"{degree} "
        return replace(left, text=left.tight).does(f"is {degree}{right}")

    def _is_possessed(self, holder: Phrase, found: Phrase) -> bool:
        return not found.many and holder.kind != "game" and self.counter(holder, found.name) is not None

    def _one_of(self, item: Phrase, node: ast.expr, items: Phrase) -> str:
        if isinstance(node, ast.List):
            return listed((_as_kind_of(item, self.phrase(each)) for each in node.elts), "or")
        if items.roster:
            return f"on {items.roster}"
        if items.name in ("frontier", "neighbours") and "next to" in items.text:
            beside = items.text[items.text.index("next to") :]
            return beside.replace("yours", f"one of your {self.noun('places')}")
        return f"{'among' if item.plural and item != YOU else 'one of'} {items}"


def _a(noun: str) -> str:
    return f"{a(noun.strip('“')).partition(' ')[0]} {noun}"


def _there_are(items: Phrase, denied: bool) -> str:
    if items.roster:
        return f"{items.roster} is {'' if denied else 'not '}empty"
    if items.holder and items.holder.whose and items.text.startswith(f"{items.holder.whose} "):
        noun = items.text.removeprefix(f"{items.holder.whose} ")
        return items.holder.does(f"has {'no' if denied else 'any'} {noun}")
    if items.text.startswith("your "):
        return f"you have {'no ' * denied}{items.text.removeprefix('your ')}"
    if items.text.startswith("the ") and "’s " not in " ".join(items.text.split()[:3]) + " ":
        return f"there are {'no ' * denied}{items.text.removeprefix('the ')}"
    return f"there {'is none' if denied else 'is at least one'} of {items}"


def _exists(found: Phrase, denied: bool) -> str:
    if found.kind in ("faction", "place", "piece") and found.text.startswith("the "):
        noun = found.text.removeprefix("the ")
        return f"there is {f'no {noun}' if denied else a(noun)}"
    return f"{found.tight} {'does not hold' if denied else 'holds'}"


def _as_kind_of(subject: Phrase, value: Phrase) -> str:
    """A month by its name."""
    is_month = subject.kind == "month" and value.figure in range(1, 13)
    return calendar.month_name[int(value.figure or 0)] if is_month else value.text


def _sameness(left: Phrase, right: Phrase, no: str) -> str:
    if right.name == "owner" and left.name != "owner":
        return _sameness(right, left, no)
    if left.holder and left.name == "owner" and not left.many:
        if right == NOBODY:
            return left.holder.does("has an owner" if no else "has no owner")
        return left.holder.does(f"is {no}{'yours' if right == YOU else f'held by {right}'}")
    if left.holder and left.name == "kind" and right.kind == "word":
        return left.holder.does(f"is {no}{a(right.text)}")
    if left.holder and left.name == "place" and right != NOBODY:
        return left.holder.does(f"is {no}in {right}")
    if left == YOU:
        return right.does(f"is {no}you")
    return replace(left, text=left.tight).does(f"is {no}{_as_kind_of(left, right)}")
