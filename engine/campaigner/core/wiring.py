"""Finds the mistakes in how a ruleset's orders are declared, so that it fails as it loads and says why."""

import re
from collections.abc import Iterable, Iterator

from campaigner.core.orders import Order
from campaigner.core.questions import asks


class WiringError(Exception):
    """A ruleset's orders and phases do not fit together."""


def missing_headings(summary: str, rules: Iterable[str]) -> Iterator[str]:
    headings = re.findall(r"^#+ +(.*?) *$", summary, re.MULTILINE)
    for rule in dict.fromkeys(rules):
        if rule and rule not in headings:
            yield f"the summary has no heading “{rule}”, which is named as a rule"


def miswirings(kind: type[Order]) -> Iterator[str]:
    """Each follows the order's name."""
    fields = set(kind.__struct_encode_fields__)
    lacking = [name for name in ("heading", "sentence", "__doc__") if not getattr(kind, name, None)]
    yield from (f"has no {name.replace('__doc__', 'docstring')}" for name in lacking)
    for slot in re.findall(r"\{([\w-]+)\}", getattr(kind, "sentence", "")):
        if slot not in (*fields, "by"):
            yield f"has no field `{slot}`, which its sentence names"
    if kind.effect is Order.effect and not kind.held:
        yield "has no effect"
    unknown = [name for name in kind.asked or () if name not in fields]
    if unknown:
        yield f"has no field `{unknown[0]}`, which it lists in `asked`"
        return
    asked = asks(kind)
    later = list(asked)
    for field, ask in asked.items():
        for name, parameter in ask.parameters.items():
            if name not in fields and parameter.kind is not parameter.KEYWORD_ONLY:
                yield f"has no field `{name}`, which the candidates for `{field}` depend on"
            elif name in later and name in ask.needs:
                yield f"asks for `{field}` before `{name}`, which its candidates depend on"
        later.remove(field)
