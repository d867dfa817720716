"""A nation joins the campaign, or retires from it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from campaigner.contract import AdmitNewcomer, Field, Json, Problem, ProvinceId, about, pick, places, words
from campaigner.rulesets.mediterranean import conquest, field, opening, realm
from campaigner.rulesets.mediterranean.state import Med


class Admit(AdmitNewcomer, tag="admit"):
    """Brings in a new nation, with the opening treasury and figures. Its first province is its capital."""

    faith: Literal["christian", "muslim"] = "christian"
    capital: Annotated[ProvinceId | None, about("If not the first of its provinces")] = None

    heading = "Admit a new nation"
    sentence = (
        "The umpire will admit {name}[, a {faith} nation][, holding {provinces}][, ruled from {capital}]."
    )
    rule = "Winning"

    @classmethod
    def own_fields(cls, game: Med) -> Iterator[Field]:
        yield from super().own_fields(game)
        yield pick("capital", "Its capital, of those", places(game.board, cls.on_offer(game)), optional=True)
        yield pick("faith", "Faith", words(realm.HOUSES))

    @classmethod
    def on_offer(cls, game: Med) -> list[str]:
        return [province for province in game.board.province if realm.rank(game, province) != "capital"]

    def traits(self) -> dict[str, Json]:
        return {"faith": self.faith, realm.NEW_CAPITAL: self.capital or self.provinces[0]}

    def check(self, game: Med, by: str) -> Iterator[Problem]:
        yield from super().check(game, by)
        if game.state.settling:
            yield Problem("order", "time has run out, and only the last battles go on")
        if self.capital and self.capital not in self.provinces:
            yield Problem("capital", f"{game.where(self.capital)} is not one of its `provinces`; add it")
        for province in self.provinces:
            if realm.rank(game, province) == "capital":
                whose = f"the capital of {game.who(game.state.owners[province])}"
                yield Problem("provinces", f"{game.where(province)} is {whose}; choose another")

    def settle_in(self, game: Med, faction: str) -> None:
        game.state.nations[faction] = opening.found(game, game.board.faction[faction])
        for province in self.provinces:
            conquest.grant(game, province, faction)


def retire(game: Med, nation: str, to: str | None) -> bool:
    for battle in field.independents_battles(game):
        if battle.defender == nation:
            field.relieve(game, battle)
    lands = realm.holdings(game, nation)
    for province in lands:
        conquest.grant(game, province, to)
    conquest.wind_up(game, nation, "retired")
    text = f"The provinces of {game.who(nation)} {f'went to {game.who(to)}' if to else 'became independent'}."
    game.announce("grant", text, factions=(nation, to) if to else (nation,), provinces=tuple(lands))
    return True
