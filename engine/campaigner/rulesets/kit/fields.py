"""The kinds of field that most forms need, besides the contract's `pick`."""

from collections.abc import Iterable

from campaigner.core.forms import Choice, Field


def many(name: str, label: str, choices: Iterable[Choice], optional: bool = False, most: int = 0) -> Field:
    """Several of the choices: up to `most`, or else all."""
    offered = tuple(choices)
    least = int(not optional)
    return Field(name, label, "many", optional, choices=offered, least=least, most=most or len(offered))


def number(
    name: str, label: str, most: int, least: int = 1, unit_cost: float = 0, optional: bool = False
) -> Field:
    return Field(name, label, "number", optional, least=least, most=most, unit_cost=unit_cost)


def flag(name: str, label: str) -> Field:
    return Field(name, label, "flag", optional=True)
