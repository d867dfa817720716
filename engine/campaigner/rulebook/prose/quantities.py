"""Puts a formula's value into words, as in "10 for each of your places"."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import reduce

from campaigner.core.words import listed
from campaigner.rulebook.formulas import BadFormula, bare_word, blanks, only_where, parse
from campaigner.rulebook.parts import Formula, Wording
from campaigner.rulebook.prose.functions import called_with, quotient
from campaigner.rulebook.prose.names import Names
from campaigner.rulebook.prose.phrases import YOU, Phrase, constant, it, joined, plural, singular, the
from campaigner.rulebook.rules import spaced

Comprehension = ast.GeneratorExp | ast.ListComp
SHORT_TERM = 80
"""Characters. A named formula whose words are no longer is told wherever it is used."""
GAP = "\0"
"""Stands for a loop's item, to find where in a clause it comes."""
_ORDINALS: dict[object, str] = {0: "first", 1: "second", 2: "third", -1: "last"}


def tree_of(formula: Formula, names: Names) -> ast.expr:
    """A lone name may have hyphens or spaces, and so is not parsed."""
    word = bare_word(formula.text)
    if word and (names.known(word) or word in names.rules.formulas):
        return ast.Name(word)
    try:
        return parse(formula.text)
    except BadFormula:
        return ast.Constant(formula.text)


class Quantities(Names):
    """Values hold claims, as in "1 if the land is yours", so `Speaker` completes this."""

    def clause(self, node: ast.expr, denied: bool = False) -> str:
        raise NotImplementedError

    def value(self, formula: Formula, word: bool = False) -> Phrase:
        """If `word`, a bare word that names nothing stands for itself."""
        name = bare_word(formula.text)
        if word and name and not self.known(name) and not self.is_made_up(name):
            return Phrase(formula.text, "word")
        return self.phrase(tree_of(formula, self))

    def claim(self, formula: Formula, denied: bool = False) -> str:
        return self.clause(tree_of(formula, self), denied)

    def amount(self, formula: Formula, unit: str, units: str = "") -> str:
        """`3 gold`, `10 gold for each of your places`, `gold equal to your score`."""
        return self._amount(tree_of(formula, self), unit, units or unit)

    def quoted(self, wording: Wording) -> str:
        """With each blank named in square brackets."""
        parts = enumerate(blanks(" ".join(wording.text.split())))
        return "“" + "".join(self._blank(part) if nth % 2 else part for nth, part in parts) + "”"

    def _blank(self, text: str) -> str:
        found = self.value(Formula(text))
        if found.figure is not None:
            return found.text
        return f"[your {self.noun('faction')}]" if found == YOU else f"[{found}]"

    def is_told_apart(self, name: str) -> bool:
        """Whether a named formula is too long to tell at each use."""
        return len(self._term_named(name).text) > SHORT_TERM

    def _term_named(self, name: str) -> Phrase:
        if name not in self.terms:
            self.terms[name] = Phrase(spaced(name) * SHORT_TERM)  # in case it leads back to itself
            self.terms[name] = replace(self, bound={"me": YOU}).value(self.rules.formulas[name])
        return self.terms[name]

    def in_full(self, formula: Formula) -> Phrase:
        """As `value`, but a formula that is only the name of another is told as that one."""
        return self.value(self.rules.formulas.get(bare_word(formula.text) or "", formula), word=True)

    def unfolded(self, node: ast.expr) -> ast.expr:
        """Without `reveal`, and with a short named formula in place of its name."""
        match node:
            case ast.Call(ast.Name("reveal"), [inner]):
                return self.unfolded(inner)
            case ast.Name(name) if name in self.rules.formulas and name not in self.bound:
                if not self.is_told_apart(name):
                    return self.unfolded(tree_of(self.rules.formulas[name], self))
        return node

    # Values

    def phrase(self, node: ast.expr) -> Phrase:
        if node not in self.said:
            self.said[node] = self._phrase(self.unfolded(node))
        return self.said[node]

    def _phrase(self, node: ast.expr) -> Phrase:
        match node:
            case ast.Constant(""):
                return Phrase("blank", "word")
            case ast.Constant(str(text)):
                return self.proper(text) or Phrase(spaced(text) if text.islower() else text, "word")
            case ast.Constant(number):
                return constant(Fraction(str(number)))
            case ast.Name(name):
                return self._named(name)
            case ast.Attribute(holder, name):
                return self.dot(self.phrase(holder), name)
            case ast.Call(ast.Name(name)):
                return self._call(name, node)
            case ast.BinOp() | ast.UnaryOp(ast.USub() | ast.UAdd()):
                return self._arithmetic(node)
            case ast.GeneratorExp() | ast.ListComp():
                return self._comprehension(node)
        return self._compound(node)

    def _compound(self, node: ast.expr) -> Phrase:
        match node:
            case ast.List(items):
                found = [self.phrase(item) for item in items]
                kind = found[0].kind if found else "any"
                return Phrase(listed(each.tight for each in found), kind, many=True)
            case ast.Subscript(items, index):
                return self._item(self.phrase(items), self.phrase(index))
            case ast.IfExp(test, one, other):
                return self._choice(test, self.phrase(one), self.phrase(other))
            case ast.BoolOp(ast.Or(), [first, *rest]) if self._is_fallback(rest[-1]):
                others = ", or else ".join(self.phrase(each).text for each in rest)
                head = self.phrase(first)
                return Phrase(f"{head}, or else {others}", self.phrase(rest[-1]).kind, head.many, loose=True)
        return Phrase(f"1 if {self.clause(node)}", "flag", loose=True)

    def _is_fallback(self, node: ast.expr) -> bool:
        """Whether an `or` that ends so chooses a value, and does not join claims."""
        return self.phrase(node).kind in ("faction", "place", "piece", "word")

    def _named(self, name: str) -> Phrase:
        if name in self.rules.formulas and name not in self.bound:
            term = self._term_named(name)
            several = f"the {self.noun(f'{term.kind}s')} in " if term.many and term.kind != "any" else ""
            return Phrase(f"{several}“{spaced(name)}”", term.kind, term.many, name=name)
        return self.known(name) or self.local(name, "any")

    def _item(self, items: Phrase, index: Phrase) -> Phrase:
        nth = _ORDINALS.get(index.figure)
        whole = f"on {items.roster}" if items.roster else f"of {items}"
        text = f"the {nth} {whole}" if nth else f"entry {index.tight} of {items}, counting from 0"
        return Phrase(text, items.kind, loose=not nth)

    def _choice(self, test: ast.expr, one: Phrase, other: Phrase) -> Phrase:
        rest = "" if other.figure == 0 else f", and otherwise {other}"
        return Phrase(f"{one.tight} if {self.clause(test)}{rest}", one.kind, one.many, loose=True)

    # Arithmetic

    def _terms(self, node: ast.expr, sign: int = 1) -> Iterator[tuple[int, ast.expr]]:
        node = self.unfolded(node)
        match node:
            case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
                yield from self._terms(left, sign)
                yield from self._terms(right, -sign if isinstance(op, ast.Sub) else sign)
            case _:
                yield sign, node

    def _amount(self, node: ast.expr, unit: str, units: str) -> str:
        (_, first), *rest = self._terms(node)
        lead = self._term(first) if rest or self.phrase(first).each else self.phrase(first).text
        figure = re.match(r"−?[\d,.]*d?\d+(?= (?:for each|if) |$)", lead)
        if figure is None:
            return f"{units} equal to {self.phrase(node)}"
        counted = f"{figure[0]} {singular(unit) if figure[0] == '1' else units}{lead[figure.end() :]}"
        return counted + self._further(rest)

    def _term(self, node: ast.expr, times: str = "1") -> str:
        """One part of a sum: so much for each of something, or if something holds."""
        found = self.phrase(node)
        is_a_flag = found.holder and not found.many and self.is_flag(found.holder, found.name)
        if found.kind == "flag" or is_a_flag:
            return f"{times} if {self.clause(node)}"
        if found.each:
            return f"{times} for each {found.each}"
        if times == "1":
            return found.tight if ", " in _outside_brackets(found.text) else found.text
        return f"twice {found.tight}" if times == "2" else f"{times} times {found.tight}"

    def _further(self, terms: list[tuple[int, ast.expr]]) -> str:
        return "".join(f", {'plus' if sign > 0 else 'less'} {self._term(term)}" for sign, term in terms)

    def _arithmetic(self, node: ast.expr) -> Phrase:
        match node:
            case ast.UnaryOp(ast.USub(), operand):
                inner = self.phrase(operand)
                if inner.figure is None:
                    return Phrase(f"minus {inner.tight}", "number")
                return constant(-inner.figure)
            case ast.UnaryOp(_, operand):
                return self.phrase(operand)
            case ast.BinOp(_, ast.Add() | ast.Sub()):
                return self._sum(node)
            case ast.BinOp(left, ast.Mult(), right):
                return self._product(left, right)
        assert isinstance(node, ast.BinOp)
        divisor = self.phrase(node.right)
        if isinstance(node.right, ast.BinOp) and divisor.figure is None:
            divisor = replace(divisor, loose=True)  # or `a / (b * c)` would read as `a / b * c`
        return quotient(self.phrase(node.left), node.op, divisor)

    def _sum(self, node: ast.expr) -> Phrase:
        terms = list(self._terms(node))
        found = [(sign, self.phrase(term)) for sign, term in terms]
        head = found[0][1]
        if head.many or head.kind in ("faction", "place", "piece"):
            rest = "".join(f" {'and' if sign > 0 else 'other than'} {each.tight}" for sign, each in found[1:])
            return Phrase(f"{head.tight}{rest}", head.kind, many=True)
        if all(each.figure is not None for _, each in found):
            return constant(sum(sign * (each.figure or 0) for sign, each in found))
        text = self._term(terms[0][1]) + self._further(terms[1:])
        brief = len(terms) == 2 and " for each " not in text and " if " not in text
        return Phrase(re.sub(r", (plus|less) ", r" \1 ", text) if brief else text, "number", loose=True)

    def _product(self, left: ast.expr, right: ast.expr) -> Phrase:
        one = self.phrase(left)
        other = self.phrase(right)
        if one.figure is not None and other.figure is not None:
            return constant(one.figure * other.figure)
        if other.figure is not None or (one.each and not other.each):
            return self._times(other, left)
        return self._times(one, right)

    def _times(self, factor: Phrase, node: ast.expr) -> Phrase:
        text = self.phrase(node).text if factor.figure == 1 else self._term(node, factor.tight)
        return Phrase(text, "number", loose=" for each " in text or " if " in text)

    # Functions

    def _call(self, name: str, node: ast.Call) -> Phrase:
        given = [self.phrase(each) for each in (*node.args, *(each.value for each in node.keywords))]
        if name in ("any", "all", "linked"):
            return Phrase(f"1 if {self.clause(node)}", "flag", loose=True)
        if name in ("count", "sum") and len(given) == 1:
            return self._total(name, self.unfolded(node.args[0]), given[0])
        return called_with(name, given)

    def _total(self, name: str, node: ast.expr, items: Phrase) -> Phrase:
        if isinstance(node, Comprehension) and items.kind == "flag":
            loop = node.generators[0]
            return self._total("count", loop.iter, self.among(only_where(loop, node.elt)))
        if isinstance(node, ast.List) and items.kind == "flag":
            claims = f"of these that holds ({'; '.join(map(self.clause, node.elts))})"
            return Phrase(f"the number {claims.replace('holds', 'hold', 1)}", "number", each=claims)
        if name == "sum" and items.each:
            return Phrase(f"the number of {items.text.removeprefix('the ')}", "number", each=items.each)
        if name == "sum" and items.name and items.text.startswith("the "):
            return Phrase(f"the total {items.text.removeprefix('the ')}", "number")
        if name == "sum":
            return Phrase(f"the total of {items}", "number")
        return Phrase(f"the number of {items.text.removeprefix('the ')}", "number", each=f"of {items}")

    def _comprehension(self, node: Comprehension) -> Phrase:
        speaker = self
        lists = []
        for loop in node.generators:
            items = speaker.among(loop)
            lists.append(items)
            item = self.item(loop_name(loop), items) if node.generators[1:] else it(items.kind)
            speaker = speaker.adding({loop_name(loop): item})
        path = _path(node.elt, loop_name(node.generators[0]))
        if len(lists) == 1 and path is not None:
            return reduce(self.dot, path, lists[0])
        each = speaker.phrase(node.elt)
        over = " and each of ".join(each.text for each in lists)
        return Phrase(f"{each.tight}, for each of {over}", each.kind, many=True, loose=True)

    def item(self, name: str, items: Phrase) -> Phrase:
        """What a loop's name is called."""
        if len(name) < 3 or name in ("each", "one", "other"):
            noun = "one" if items.kind == "any" else self.noun(items.kind)
            taken = any(each.text == f"that {noun}" for each in self.bound.values())
            return the(noun, items.kind, "that other" if taken else "that")
        return self.local(name, items.kind, article="that")

    def among(self, loop: ast.comprehension) -> Phrase:
        """`your places that have a castle`."""
        items = self.phrase(loop.iter)
        name = loop_name(loop)
        tests = [part for test in loop.ifs for part in _conjuncts(test)]
        kinds = list(filter(None, (self._kind_tested(test, name) for test in tests)))
        text = items.tight
        if len(kinds) == 1 and text.count("pieces") == 1:
            text = text.replace("pieces", plural(kinds[0]))
            tests = [test for test in tests if not self._kind_tested(test, name)]
        conditions = [self._relative(test, name, items.kind) for test in tests]
        return Phrase(f"{text} {joined(conditions)}" if tests else text, items.kind, many=True)

    def _kind_tested(self, test: ast.expr, name: str) -> str | None:
        match test:
            case ast.Compare(ast.Attribute(ast.Name(piece), "kind"), [ast.Eq()], [kind]) if piece == name:
                said = self.phrase(kind).text
                return said if said in map(spaced, self.rules.pieces) else None
        return None

    def _relative(self, test: ast.expr, name: str, kind: str) -> str:
        if uses(test, name) == 1:
            said = self.adding({name: Phrase(GAP, kind, whose=f"{GAP}s", plural=True)}).clause(test)
            if said.startswith(GAP):
                said = said.replace(f"{GAP}s", "whose").replace(GAP, "that")
                return said.replace("that are not you", "other than you")
            if said.endswith(f" {GAP}") and not isinstance(test, ast.BoolOp):
                return f"that {said.removesuffix(f' {GAP}')}"
        return f"for which {self.adding({name: it(kind)}).clause(test)}"


def loop_name(loop: ast.comprehension) -> str:
    assert isinstance(loop.target, ast.Name)
    return loop.target.id


def uses(node: ast.expr, name: str) -> int:
    return sum(isinstance(each, ast.Name) and each.id == name for each in ast.walk(node))


def _path(node: ast.expr, name: str) -> list[str] | None:
    """What follows the name, if the formula is no more than the name and dots."""
    if isinstance(node, ast.Attribute):
        before = _path(node.value, name)
        return None if before is None else [*before, node.attr]
    return [] if isinstance(node, ast.Name) and node.id == name else None


def _outside_brackets(text: str) -> str:
    inner = re.sub(r"\([^()]*\)", "", text)
    return text if inner == text else _outside_brackets(inner)


def _conjuncts(node: ast.expr) -> list[ast.expr]:
    return node.values if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And) else [node]
