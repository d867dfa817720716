from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import Ask, Cost, Doubt, Order, ProvinceId
from reivers.state import Border, dales


def neighbours(game: Border, family: str) -> set[str]:
    return {other for dale in dales(game, family) for other in game.board.province[dale].borders}


class Raid(Order, tag="raid"):
    """Takes a neighbouring dale on a roll of 4 or more."""

    target: Annotated[ProvinceId, Ask("Dale", lambda game, by: sorted(neighbours(game, by)))]

    heading = "Raid a dale"
    sentence = "{by} will raid {target}."
    phases = ("raids",)
    held = True

    def check(self, game: Border, by: str) -> Iterator[Doubt]:
        where = game.where(self.target)
        owner = game.state.owners[self.target]
        if owner == by:
            yield Doubt("target", f"{where} is your own; raid another dale")
        elif self.target not in neighbours(game, by):
            yield Doubt("target", f"{where} is out of reach; raid a dale next to one of yours")
        elif owner and game.protected(owner):
            yield Doubt("target", f"{game.who(owner)} have no player yet; raid another dale")

    def cost(self, game: Border, by: str) -> Iterator[Cost]:
        yield Cost(game.options.raid_cost, f"the raid on {game.where(self.target)}")

    def effect(self, game: Border, by: str) -> None:
        where = game.where(self.target)
        won = game.roll(6, f"the raid on {where}") >= 4
        if won:
            game.state.owners[self.target] = by
        text = f"{game.who(by)} {'seized' if won else 'were chased out of'} {where}."
        game.announce("raid", text, factions=(by,), provinces=(self.target,), headline=won)
