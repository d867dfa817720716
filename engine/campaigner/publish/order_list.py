"""Every order of a game in a line, for the rules page and the desk."""

from dataclasses import dataclass
from inspect import cleandoc

from campaigner.core.orders import Order, is_declared
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.words import capitalised
from campaigner.publish import addresses


@dataclass(frozen=True)
class ListedOrder:
    name: str
    title: str
    about: str
    umpires: bool
    rule: str | None
    """The address of its rule, if it names one."""


def about(kind: type[Order]) -> str:
    """The first paragraph of its docstring, as plain text, unless that is only its heading again."""
    said = " ".join(cleandoc(kind.__doc__ or "").partition("\n\n")[0].replace("`", "").split())
    return "" if is_declared(kind) and said == f"{kind.heading}." else said


def listed_orders(ruleset: AnyRuleset) -> list[ListedOrder]:
    return [
        ListedOrder(
            name,
            kind.heading if is_declared(kind) else capitalised(name.replace("-", " ")),
            about(kind),
            kind.senders == "umpire",
            addresses.rule_of(kind) if is_declared(kind) and kind.rule else None,
        )
        for name, kind in ruleset.in_order.items()
    ]
