"""The Normans' few armies, and how they move between attacks."""

from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import Arrow, Ask, Form, Order, Problem, ProvinceId, also, listed
from campaigner.rulesets.norman_africa.state import (
    NORMANS,
    SICILY,
    Africa,
    Army,
    cities,
    idle_armies,
    siege_of,
)

NAMES = tuple(f"{nth} Army" for nth in ("First", "Second", "Third", "Fourth", "Fifth", "Sixth"))


def raise_armies(armies: list[Army], count: int) -> None:
    spare = [name for name in NAMES if all(army.name != name for army in armies)]
    armies += [Army(name, SICILY) for name in spare[:count]]


def bases(game: Africa) -> list[str]:
    """Where there is an army that is free to move."""
    return sorted({army.at for army in idle_armies(game) if not siege_of(game, army.at)})


def no_army(game: Africa, place: str) -> Problem:
    here = game.where(place)
    busy = any(army.at == place for army in game.state.armies)
    wrong = f"every army of {here} is out on an attack" if busy else f"there is no Norman army in {here}"
    free = [game.where(base) for base in bases(game)]
    advice = f"you have one free in {listed(free)}" if free else "none is free"
    return Problem("from", f"{wrong}; {advice}")


def quarters(game: Africa) -> list[str]:
    """Where an army may be placed."""
    return [city for city in cities(game, NORMANS) if not siege_of(game, city)]


def can_redeploy(game: Africa) -> bool:
    return any(base != city for base in bases(game) for city in quarters(game))


class Redeploy(Order, tag="redeploy"):
    """Moves an army, at no cost, to a city of yours that it can then defend or attack from."""

    from_: Annotated[
        ProvinceId, also("source"), Ask("From", lambda game, by: bases(game), none="No army is free.")
    ]
    to: Annotated[
        ProvinceId, also("target"), Ask("To", lambda game, by: quarters(game), none="You hold no city.")
    ]

    heading = "Move an army"
    sentence = "{by} will move an army from {from} to {to}."
    phases = (NORMANS,)
    rule = "Attacks"

    @classmethod
    def forms(cls, game: Africa, by: str) -> list[Form]:
        hint = "Move first: your last attack ends the phase."
        return [cls.form(hint=hint, reply=True)] if by == NORMANS else []

    def marks(self, game: Africa, by: str) -> list[Arrow]:
        return [Arrow(self.from_, self.to, "Redeploying", by)]

    def check(self, game: Africa, by: str) -> Iterator[Problem]:
        if not idle_armies(game, self.from_):
            yield no_army(game, self.from_)
        elif siege_of(game, self.from_):
            text = f"{game.where(self.from_)} is besieged; its army stays until the siege ends"
            yield Problem("from", text)
        if self.to == self.from_:
            yield Problem("to", f"the army is in {game.where(self.to)} already; name another Norman city")
        elif self.to not in quarters(game):
            wrong = "is besieged" if self.to in cities(game, NORMANS) else "is not a Norman city"
            others = [game.where(city) for city in quarters(game) if city != self.from_]
            advice = f"use {listed(others, 'or')}" if others else "no city is open to this army"
            yield Problem("to", f"{game.where(self.to)} {wrong}; {advice}")

    def effect(self, game: Africa, by: str) -> None:
        army = idle_armies(game, self.from_)[0]
        army.at = self.to
        text = f"The Normans' {army.name} moved from {game.where(self.from_)} to {game.where(self.to)}."
        game.announce("redeploy", text, factions=(by,), provinces=(self.to, self.from_))
