"""The Almohad invasion, and the revolt that their first victory sets off."""

from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import Ask, Form, Marker, Order, Problem, ProvinceId, also, listed
from campaigner.rulesets.norman_africa.conquest import change_hands
from campaigner.rulesets.norman_africa.state import (
    ARABS,
    NORMANS,
    Africa,
    concerning,
    garrisoned,
    held_by_vassals,
)

FRONTIER = ("algiers", "tebessa", "gabes")


def invade(game: Africa) -> None:
    joined = tuple(city for city in FRONTIER if game.state.control[city] == "arab")
    for city in joined:
        game.state.control[city] = "almohad"
    for expedition in game.state.expeditions:
        # A Norman landing may have sailed from a port that has since been lost.
        if expedition.banner == "arab" and expedition.source in joined:
            expedition.banner = "almohad"
    submitted = f", and {listed(map(game.where, joined))} went over to them" if joined else ""
    text = f"The Almohads came out of the west{submitted}."
    game.announce("invasion", text, factions=concerning("almohad"), provinces=joined, headline=True)


def restless(game: Africa) -> list[str]:
    """Where the revolt marker may be placed now."""
    if game.state.unrest != "offered" or game.protected(NORMANS):
        return []
    return [city for city in game.state.control if held_by_vassals(game, city)]


def offer_revolt(game: Africa) -> None:
    if game.state.unrest != "offered":
        return
    places = restless(game)
    if places:
        sequel = f"and {listed(map(game.where, places), 'or')} could be stirred to revolt"
    else:
        sequel = "but no vassal city was there to rise"
        game.state.unrest = "spent"
    game.announce(
        "unrest", f"Word of the first Almohad victory spread, {sequel}.", factions=concerning("almohad")
    )


_NOWHERE = "It is offered once, after the first Almohad victory, if vassals hold a city."


class Revolt(Order, tag="revolt"):
    """Stirs a city of the Normans' vassals to revolt, so that it is yours unless a Norman army comes."""

    target: Annotated[
        ProvinceId, also("province", "city"), Ask("City", lambda game, by: restless(game), none=_NOWHERE)
    ]

    heading = "Stir up a revolt"
    sentence = "{by} will stir up a revolt in {target}."
    phases = ("diplomacy",)
    rule = "The Almohads"

    @classmethod
    def forms(cls, game: Africa, by: str) -> list[Form]:
        return [cls.form(reply=True)] if by == ARABS else []

    def check(self, game: Africa, by: str) -> Iterator[Problem]:
        if by != ARABS:
            yield Problem("order", "the revolt is the Almohad player's to place; use `diplomacy` or `done`")
        elif game.state.unrest != "offered":
            wrong = "the revolt is offered once, after the first Almohad victory"
            yield Problem("order", f"{wrong}; use `diplomacy` or `done`")
        elif self.target not in (places := restless(game)):
            advice = f"use {listed(map(game.where, places), 'or')}" if places else "no city is"
            yield Problem("target", f"{game.where(self.target)} is not held by vassals alone; {advice}")

    def marks(self, game: Africa, by: str) -> list[Marker]:
        return [Marker("revolt", self.target, "Stirring up a revolt", by)]

    def effect(self, game: Africa, by: str) -> None:
        game.state.revolt = self.target
        game.state.unrest = "spent"
        text = f"{game.where(self.target)} rose in revolt, and only a Norman army could keep it."
        game.announce(
            "revolt",
            text,
            factions=concerning("arab"),
            provinces=(self.target,),
            headline=True,
            notify=(NORMANS,),
        )


def settle_revolt(game: Africa) -> None:
    city = game.state.revolt
    if not city:
        return
    game.state.revolt = None
    quelled = garrisoned(game, city)
    where = game.where(city)
    text = f"The Normans put down the revolt in {where}." if quelled else f"{where} threw off Norman rule."
    game.announce(
        "revolt", text, factions=concerning("norman" if quelled else "arab"), provinces=(city,), headline=True
    )
    if not quelled:
        change_hands(game, city, "arab")
