"""The diplomacy roll that a conquest earns on a neighbouring city."""

from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import Arrow, Ask, Choice, Form, Order, Problem, ProvinceId, about, also, listed
from campaigner.rulesets.norman_africa.conquest import change_hands
from campaigner.rulesets.norman_africa.sieges import chance, roll_against
from campaigner.rulesets.norman_africa.state import (
    NORMANS,
    Africa,
    Embassy,
    called,
    concerning,
    enemy,
    held_by_vassals,
    neighbours,
    side_of,
    under_attack,
)


def closed_to_envoys(game: Africa, side: str, city: str) -> str | None:
    """Why a city will not hear a side's envoys."""
    if game.protected(enemy(side)):
        return "has no player to defend it"
    if side == NORMANS and game.state.control.get(city) != "arab":
        return "is not an Arab city"
    if side != NORMANS and not held_by_vassals(game, city):
        return "is not held by vassals alone"
    return "is under attack or siege" if under_attack(game, city) else None


def needed(game: Africa, side: str) -> int:
    """The highest roll with which a side wins a city over."""
    bonus = game.options.norman_diplomacy if side == NORMANS else 0
    return game.options.diplomacy_roll + bonus


def open_cities(game: Africa, embassy: Embassy) -> list[str]:
    """Those on which this roll may be used."""
    side = side_of(embassy.banner)
    return [city for city in neighbours(game, embassy.city) if not closed_to_envoys(game, side, city)]


def embassies(game: Africa, side: str) -> list[Embassy]:
    """A side's rolls that have a city to be used on."""
    return [e for e in game.state.embassies if side_of(e.banner) == side and open_cities(game, e)]


def offer_rolls(game: Africa) -> None:
    for embassy in list(game.state.embassies):
        who = called(game, embassy.banner)
        fall = f"the fall of {game.where(embassy.city)}"
        near = open_cities(game, embassy)
        if near:
            text = f"{fall} earned {who} a diplomacy roll on {listed(map(game.where, near), 'or')}."
        else:
            text = f"No neighbour could be overawed by {fall}, so {who} forfeited their diplomacy roll."
            game.state.embassies.remove(embassy)
        game.announce("embassy", text, factions=(side_of(embassy.banner),), provinces=(embassy.city,))


def _targets(game: Africa, by: str) -> list[Choice]:
    near = sorted({city for embassy in embassies(game, by) for city in open_cities(game, embassy)})
    return [Choice(c, game.where(c), hint=f"Chance: {chance(c, needed(game, by))}") for c in near]


_CITY = Ask("City", _targets, none="A roll is earned by taking a city, and needs a neighbour to be used on.")


class Diplomacy(Order, tag="diplomacy"):
    """Rolls to win over a city next to one that you took this turn."""

    target: Annotated[ProvinceId, also("to", "province", "city"), _CITY]
    from_: Annotated[ProvinceId | None, about("Which conquest's roll, if two would do")] = None

    heading = "Make a diplomacy roll"
    sentence = "{by} will call on {target} to open its gates[, with envoys from {from}]."
    phases = ("diplomacy",)
    asked = ("target",)
    rule = "Sieges and diplomacy"

    @classmethod
    def forms(cls, game: Africa, by: str) -> list[Form]:
        return [cls.form(reply=True)]

    def _usable(self, game: Africa, by: str) -> list[Embassy]:
        mine = embassies(game, by)
        return [e for e in mine if self.from_ in (None, e.city) and self.target in open_cities(game, e)]

    def check(self, game: Africa, by: str) -> Iterator[Problem]:
        mine = embassies(game, by)
        if not mine:
            yield Problem("order", "you have no diplomacy roll; one is earned by taking a city")
        elif not self._usable(game, by):
            origin = f"from {game.where(self.from_)}" if self.from_ else "from this turn's conquests"
            wrong = closed_to_envoys(game, by, self.target) or f"is not open to envoys {origin}"
            would = [f"{game.where(c)} from {game.where(e.city)}" for e in mine for c in open_cities(game, e)]
            yield Problem("target", f"{game.where(self.target)} {wrong}; try {listed(would, 'or')}")

    def outlook(self, game: Africa, by: str) -> Iterator[str]:
        yield f"The chance is {chance(self.target, needed(game, by))}."

    def _spent(self, game: Africa, by: str) -> Embassy:
        """Of two rolls, the one with fewer other uses."""
        return min(self._usable(game, by), key=lambda e: len(open_cities(game, e)))

    def marks(self, game: Africa, by: str) -> list[Arrow]:
        return [Arrow(self._spent(game, by).city, self.target, "Sending envoys", by)]

    def dry_effect(self, game: Africa, by: str) -> None:
        game.state.embassies.remove(self._spent(game, by))

    def effect(self, game: Africa, by: str) -> None:
        embassy = self._spent(game, by)
        game.state.embassies.remove(embassy)
        where = game.where(self.target)
        who = called(game, embassy.banner)
        won, details = roll_against(game, self.target, needed(game, by), f"diplomacy at {where}")
        text = f"{where} opened its gates to {who}." if won else f"{where} sent away the envoys of {who}."
        game.announce(
            "diplomacy",
            text,
            factions=concerning(embassy.banner),
            provinces=(self.target,),
            headline=won,
            details=details,
        )
        if won:
            change_hands(game, self.target, embassy.banner)
