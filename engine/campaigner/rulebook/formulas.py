"""Parses formulas: a small part of Python's expressions, with dice. Nothing here runs one."""

import ast
import keyword
import re
import warnings
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache

from campaigner.core.words import slug
from campaigner.rulebook import formula_advice
from campaigner.rulebook.values import LARGEST

LONGEST = 1000
"""Characters."""
DEEPEST = 40
"""Of parts inside each other. Each sign of a long sum is one more."""
THROW = "throw"
"""`2d6` is parsed as a call of this, with 2 and 6."""
RANKING = ("highest", "lowest", "ranked")
"""The functions that take a name in quotes, as `by`."""
DIE = re.compile(r"(?<![\w.])(\d*)d(\d+)\b")

_GRAMMAR = frozenset({"and", "or", "not", "in", "if", "else", "for", "is"})
_TEXT = re.compile(r"""("[^"]*"|'[^']*')""")
_SIGNS = str.maketrans(
    {"“": '"', "”": '"', "‘": "'", "’": "'", "×": "*", "÷": "/", "−": "-", "–": "-"}
    | {"≥": ">=", "≤": "<=", "≠": "!="}
)
_ALLOWED = (
    ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.List, ast.Call, ast.keyword, ast.IfExp,
    ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.USub, ast.UAdd,
    ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow,
    ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn,
    ast.GeneratorExp, ast.ListComp, ast.comprehension, ast.Load, ast.Store,
)  # fmt: skip


class BadFormula(Exception):
    """Says what is wrong, and what would work."""

    def __init__(self, text: str, about: str = "") -> None:
        super().__init__(text)
        self.about = about
        """The name at the root of it, which other formulas may stumble on too."""


def is_cut_short(text: str) -> bool:
    bare = _TEXT.sub("", text)
    return bare.count("(") > bare.count(")") or bare.count("[") > bare.count("]")


@lru_cache(maxsize=4096)
def bare_word(text: str) -> str | None:
    """The name that a formula spells, if it is no more than that, as `north-march` and `High Summer` are."""
    if len(text) > LONGEST or not re.fullmatch(r"[^\W\d_]\w*([ '’-]\w+)*", text):
        return None
    is_a_formula = DIE.search(text.lower()) or not _GRAMMAR.isdisjoint(text.lower().split())
    return None if is_a_formula else slug(text)


def subtracts(word: str, is_known: Callable[[str], object]) -> bool:
    """Whether a bare word is a sum after all, as `total-1` is."""
    terms = word.split("-")
    return len(terms) > 1 and all(term.isdecimal() or is_known(slug(term)) for term in terms)


@lru_cache(maxsize=4096)
def parse(text: str) -> ast.expr:
    """Names come out in lower case, with hyphens, and numbers exact."""
    if len(text) > LONGEST:
        raise BadFormula(f"it is over {LONGEST} characters long; move parts of it to `formulas`")
    parts = _TEXT.split(text.translate(_SIGNS))
    bare = '""'.join(parts[::2]).lower()
    misread = formula_advice.misreading(bare)
    if misread:
        raise BadFormula(misread)
    # A backslash in text is only a backslash.
    code = "".join(
        part.replace("\\", "\\\\") if nth % 2 else _as_python(part) for nth, part in enumerate(parts)
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(f"({code}\n)", mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        raise BadFormula(formula_advice.why_unreadable(bare)) from None
    _tidy(tree, 1)
    return tree


@lru_cache(maxsize=4096)
def depth_of(node: ast.AST) -> int:
    return isinstance(node, ast.expr) + max(map(depth_of, ast.iter_child_nodes(node)), default=0)


def only_where(loop: ast.comprehension, test: ast.expr) -> ast.comprehension:
    """The same loop, with one more `if`."""
    return ast.comprehension(loop.target, loop.iter, [*loop.ifs, test], is_async=0)


def is_readable(text: str) -> bool:
    try:
        parse(text)
    except BadFormula:
        return False
    return True


def _as_python(code: str) -> str:
    def dodge(word: re.Match[str]) -> str:
        return f"{word[0]}_" if keyword.iskeyword(word[0]) and word[0] not in _GRAMMAR else word[0]

    dice = DIE.sub(lambda die: f"{THROW}({die[1].lstrip('0') or 1}, {die[2]})", code.lower())
    return re.sub(r"[a-z_]\w*", dodge, dice).replace("#", "?")


def _tidy(node: ast.AST, depth: int) -> None:
    """Refuses all that is not of the language."""
    if depth > DEEPEST:
        raise BadFormula("it has too many parts inside each other; move some to `formulas`")
    if not isinstance(node, _ALLOWED):
        raise BadFormula(
            formula_advice.INSTEAD.get(type(node), "it uses something that formulas do not have; simplify it")
        )
    match node:
        case ast.Name():
            node.id = slug(node.id)
        case ast.Attribute():
            node.attr = slug(node.attr)
        case ast.Constant():
            node.value = _constant(node.value)
        case ast.Call(func=ast.Constant() | ast.BinOp() | ast.Call()):
            raise BadFormula(formula_advice.TIMES)
        case ast.Call() if not isinstance(node.func, ast.Name):
            raise BadFormula("a function goes first, with its list in brackets, as in `count(me.places)`")
        case ast.comprehension() if not isinstance(node.target, ast.Name):
            raise BadFormula("`for` takes one name, as in `p for p in places`")
    for child in ast.iter_child_nodes(node):
        _tidy(child, depth + 1)


def _constant(value: object) -> str | int:
    if isinstance(value, str):
        return value
    if not isinstance(value, int | float) or not abs(value) < LARGEST:
        raise BadFormula("it has a number that is too large, or no number at all; use one under a trillion")
    return Fraction(str(value)) if isinstance(value, float) else value  # type: ignore[return-value]


@lru_cache(maxsize=4096)
def mentions(text: str, revealed: bool = True) -> frozenset[str]:
    """Every name in a formula, before a dot or after one. Those inside `reveal` may be left out."""
    word = bare_word(text)
    try:
        nodes = list(_walk(parse(text), revealed))
    except BadFormula:
        nodes = []
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    names |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    ranked = (node for node in nodes if _is_call(node, *RANKING))
    by = (inner for node in ranked for inner in ast.walk(node) if isinstance(inner, ast.Constant))
    names |= {slug(str(constant.value)) for constant in by}
    return frozenset(names | ({word} if word else set()))


def _walk(node: ast.AST, revealed: bool) -> Iterator[ast.AST]:
    if revealed or not _is_call(node, "reveal"):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _walk(child, revealed)


def _is_call(node: ast.AST, *names: str) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in names


@lru_cache(maxsize=4096)
def blanks(wording: str) -> tuple[str, ...]:
    """Text and formulas by turns, starting with text."""
    return tuple(
        part.strip() if nth % 2 else part for nth, part in enumerate(re.split(r"\{([^{}]*)\}", wording))
    )


def constant(text: str) -> int | None:
    """The whole number that a formula is, if it is no more than that."""
    return int(text) if re.fullmatch(r"-?\d{1,12}", text) else None


def ranking(text: str) -> tuple[str | None, str]:
    """Splits `lowest me.score` into its first word and its formula."""
    way, _, rest = text.partition(" ")
    return (way.lower(), rest) if way.lower() in ("lowest", "highest") and rest else (None, text)


def target(text: str) -> tuple[str, str]:
    """Splits `land.owner` into its holder's formula, which may be empty, and what is to be changed."""
    holder, _, name = text.rpartition(".")
    return holder.strip(), slug(name)
