"""One bot's turn in the making: the orders so far, and the gold that they leave."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from campaigner.contract import Order
from campaigner.rulesets.kit.bots import legal
from campaigner.rulesets.mapgame import economy
from campaigner.rulesets.mapgame.forces import forces_of, size
from campaigner.rulesets.mapgame.nations import lands
from campaigner.rulesets.mapgame.state import Realm

T = TypeVar("T")


class Draft:
    def __init__(self, game: Realm, by: str, rng: Random) -> None:
        self.game = game
        self.by = by
        self.rng = rng
        self.orders: list[Order] = []
        self.nation = game.state.nations[by]
        self.lands = lands(game, by)
        self.enemies = game.state.relations.partners(by, "war")
        own = sorted(forces_of(game, by), key=lambda force: (-size(game, force), force.id))
        self.armies = [force for force in own if force.branch == "army"]
        self.fleets = [force for force in own if force.branch == "fleet"]
        self.gold = int(game.purse(by))
        self.income = sum(gold for _, gold in economy.income(game, by))
        self.upkeep = economy.upkeep(game, by)
        self.bound_for: dict[str, str] = {}
        """Where each force that has been given a move will end the turn."""

    def send(self, order: Order, keeping: int = 0) -> bool:
        """Adds the order if it is legal, new, and leaves so much gold."""
        if order in self.orders or not legal(self.game, order, self.by):
            return False
        cost = int(sum(cost.amount for cost in order.cost(self.game, self.by)))
        if cost and cost + keeping > self.gold:
            return False
        self.gold -= cost
        self.orders.append(order)
        return True

    def sometimes(self, share: float) -> bool:
        return self.rng.random() < share

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.rng.sample(items, len(items))
