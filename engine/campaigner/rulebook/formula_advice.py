"""Why a formula cannot be read. Each pattern sees it in lower case, with its texts left empty."""

import ast
import re

_NAME = r"[^\W\d][\w.]*"
_CHOICE = "write `A if CONDITION else B`, as in `3 if land.castle else 2`"
_PERCENT = "there are no percentages; write 10% of the gold as `me.gold * 10 / 100`"
TIMES = "a sign is missing; write `*` to multiply"
OF_DAYS = "compare `today.year`, `today.month` or `today.day`"

INSTEAD: dict[type, str] = {
    ast.BitXor: "`^` is not a power here; write `**`, or multiply",
    ast.BitAnd: "`&` is not used here; write `and`",
    ast.BitOr: "`|` is not used here; write `or`",
    ast.Is: "`is` is not used here; write `==`",
    ast.IsNot: "`is not` is not used here; write `!=`",
    ast.Tuple: "a comma stands outside any bracket; write a half as 0.5, and a list as [a, b]",
    ast.Set: "`{ }` is only for formulas inside text; leave it out here",
    ast.Slice: "a part of a list cannot be taken with `:`; write `x for x in LIST if …`",
}
"""For what Python has, and formulas do not."""

_MISREAD = (
    (r"\b\d{4}-\d\d-\d\d\b", f"a formula has no dates; {OF_DAYS}"),
    (r"^\s*$", "there is no formula; write one, or leave it out"),
    (r"\d%(?! *[\d(])|\d +% *(of\b|$|[)*])", _PERCENT),
    (r"(?<![\w.])(\d{1,3}),(0\d\d)\b", r"a comma splits a number in two; write \1\2"),
    (
        r"(?<![\w.])(\d{1,3}),(\d{3})\b(?=.*, |[^()\[\]]*($|\())",
        r"a comma splits a number in two; write \1\2",
    ),
    (r"(?<![\w.])([1-9]\d{0,2})\.(\d)00\b", r"\1.\g<2>00 could be two numbers; write \1\g<2>00, or \1.\2"),
)
_UNREADABLE = (
    (r"^[\s=]*if *\(|\bif *\([^()]*[,;]", f"there is no `IF( )`; {_CHOICE}"),
    (r"^\s*=[^=]", "a formula does not start with `=`; leave it out"),
    (r"(?:^|[(,=]) *(and|or) *\(", r"`\1` is not a function; put it between the two, as in `A \1 B`"),
    (r"\w['’]s (\w+)", r"`'s` is not used here; write a dot, as in `me.\1`"),
    (r"=[<>]", "the signs are the wrong way round; write `>=` or `<=`"),
    (r"([<>!=]) +=", r"there is a space inside `\1=`; take it out"),
    (r"<>", "`<>` is not used here; write `!=`"),
    (r"([!=])==", r"there is one `=` too many; write `\1=`"),
    (r"[-+*/]=", "a formula changes nothing; give only the amount, under `add`, `take` or `set`"),
    (r"(?<![=!<>])(?<!\bby)=(?!=)", "`=` does not compare; write `==`"),
    (r"&&", "`&&` is not used here; write `and`"),
    (r"\|\|", "`||` is not used here; write `or`"),
    (r"!(?!=)", "`!` is not used here; write `not`"),
    (r";", "`;` is not used here; put a comma between a function's values"),
    (r"[$£€]", "money takes no sign; write the number alone"),
    (r"// *[^\W\d]\w* +\w|#", "a comment starts with a space and `#`, outside any quotes; write it so"),
    (r"\bthen\b|^\s*if\b|\?.*:", f"a choice has its condition in the middle; {_CHOICE}"),
    (r"^(?!.*\b(for|else)\b).*\bif\b", "`if` needs an `else`; write `A if CONDITION else B`"),
    (r"(?:^|\b(?:and|or)) *([<>]=?|[=!]=)", r"nothing stands before `\1`; write each comparison in full"),
    (r"\b(at (?:least|most)|\w+ than|equals)\b", r"`\1` is not a sign; write >=, <=, >, < or =="),
    (r"(?<![\"'])[\"'](?![\"'])", "a quotation mark is never closed; add the closing one"),
    (
        r"\b(\w+) *\([^(),]* for \w+ in (?:[^(),]|\([^()]*\))*,",
        r"a list made with `for` needs brackets of its own here; write `\1([x for x in LIST], …)`",
    ),
    (r"[\w)](?<!\bfor)(?<!\bif) +x +(?!(?:in|for|if)\b)[\w(]|\dx\d", "`x` does not multiply; write `*`"),
    (r"\b(\d+) +(d\d+)\b", r"dice have no space inside; write `\1\2`"),
    (r"\) *d(\d+)\b", r"only a plain number can stand before a die; write `sum(dice(HOW_MANY, \1))`"),
    (r"\b\d+ to \d+\b", "there are no ranges; roll a die, such as `d6`, or compare with `>=` and `<=`"),
    (r"^(\d+) (?:per|a|each) (\w+)$", r"a formula has no `per`; for a limit, write `{most: \1, per: \2}`"),
    (r"^([\d.]+) *[^\W\d]+$", r"a number takes no unit; write \1 alone, or `*` to multiply"),
    (r"(?<![\w.])0+(\d+)", r"a number cannot start with 0; write \1"),
    (rf"\b(count|sum|min|max|any|all) +(?:of +)?({_NAME})", r"a function needs brackets; write `\1(\2)`"),
    (r"\.\s*$", "a formula has no full stop; leave it out"),
    (r"([-+*/<>=]|\band|\bor|\bnot|\bin)\s*$", r"nothing follows the last `\1`; finish it, or take it out"),
    (r"\d *\(|\) *[\d(]|\d(?! *(?:and|or|if|else|for|in|not)\b) *(?!d\d)[^\W\d]", TIMES),
    (
        r"\b(?!(?:and|or|not|if|else|for|in)\b)(\w+) +(?!(?:and|or|not|if|else|for|in)\b)(\w+)",
        r"`\1` and `\2` stand side by side; put a sign between them, or write one name as `\1_\2`",
    ),
)  # fmt: skip


def misreading(code: str) -> str | None:
    """Of what Python would take, but not as it was meant."""
    return _first(_MISREAD, code)


def why_unreadable(code: str) -> str:
    for opening, closing in ("()", "[]"):
        if code.count(opening) > code.count(closing):
            return f"a `{opening}` is never closed; add the `{closing}`"
        if code.count(opening) < code.count(closing):
            return f"there is a `{closing}` too many; take it out, or add its `{opening}`"
    return _first(_UNREADABLE, code) or "it cannot be read; look for a sign with nothing before or after it"


def _first(patterns: tuple[tuple[str, str], ...], code: str) -> str | None:
    for pattern, advice in patterns:
        found = re.search(pattern, code)
        if found:
            return found.expand(advice)
    return None
