from collections.abc import Iterator

from campaigner.contract import BANK, Doubt, Form, Order, ProvinceId, listed, pick, places
from reivers.state import Border, dales


def targets(game: Border, family: str) -> list[str]:
    near = {other for dale in dales(game, family) for other in game.board.province[dale].borders}
    return [
        dale
        for dale, owner in game.state.owners.items()
        if dale in near and owner != family and not (owner and game.protected(owner))
    ]


class Raid(Order, tag="raid"):
    """Takes a neighbouring dale on a roll of 4 or more."""

    target: ProvinceId

    sentence = "{by} will raid {target}."

    def check(self, game: Border, by: str) -> Iterator[Doubt]:
        if self.target not in (near := targets(game, by)):
            within = listed(map(game.where, near))
            yield Doubt("target", f"you cannot raid {game.where(self.target)}; within reach: {within}")
        if (herd := game.purse(by)) < game.options.raid_cost:
            yield Doubt("order", f"a raid costs {game.options.raid_cost} cattle; you have {herd}")

    def effect(self, game: Border, by: str) -> None:
        where = game.where(self.target)
        game.pay(by, BANK, game.options.raid_cost, f"the raid on {where}")
        if won := game.roll(6, f"the raid on {where}") >= 4:
            game.state.owners[self.target] = by
        text = f"{game.who(by)} {'seized' if won else 'were chased out of'} {where}."
        game.announce("raid", text, factions=(by,), provinces=(self.target,), headline=won)


def choices(game: Border, sender: str) -> Iterator[Form]:
    if sender in game.board.seats:
        near, cost = places(game.board, targets(game, sender)), game.options.raid_cost
        closed = None if near and game.purse(sender) >= cost else "You need cattle and a dale within reach."
        yield Form("raid", "Raid a dale", fields=(pick("target", "Dale", near),), cost=cost, closed=closed)
