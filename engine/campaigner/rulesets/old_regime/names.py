"""Markers, leaders and privateers are all named by their nation first: `france-iv`, `austria-eugene`."""

from collections.abc import Iterable


def nationality(id: str) -> str:
    return id.partition("-")[0]


def leader_named(name: str | None, among: Iterable[str]) -> str | None:
    """An order may name him with or without his nation."""
    return next((id for id in among if name in (id, id.partition("-")[2])), None)
