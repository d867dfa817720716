"""One bot's turn in the making: the orders so far, and the gold that they leave."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import TypeVar

from campaigner.contract import Order
from campaigner.rulesets.kit.bots import legal
from campaigner.rulesets.mapgame import economy
from campaigner.rulesets.mapgame.forces import forces_of, pieces, size
from campaigner.rulesets.mapgame.nations import gold_for, lands, neighbours, played, turn
from campaigner.rulesets.mapgame.state import Realm
from campaigner.rulesets.mapgame.strength import terrain, worth_in

T = TypeVar("T")


class Draft:
    def __init__(self, game: Realm, by: str, rng: Random) -> None:
        self.game = game
        self.by = by
        self.rng = rng
        self.orders: list[Order] = []
        self.nation = game.state.nations[by]
        self.turns_left = game.options.turns - turn(game)
        """After this one."""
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
        self._mights: dict[tuple[str, str], float] = {}

    def might(self, nation: str, ground: str | None = None) -> float:
        """About what all its regiments that can be seen would be worth there, or on this bot's own land."""
        game = self.game
        ground = ground or self.lands[0]
        key = (nation, terrain(game, ground))
        if key not in self._mights:
            troops = (pair for force in forces_of(game, nation) for pair in pieces(game, force, "regiment"))
            worths = (count * worth_in(game, nation, unit, ground).total for unit, count in troops)
            self._mights[key] = float(sum(worths)) + game.state.nations[nation].research.get("military", 0)
        return self._mights[key]

    @cached_property
    def rivals(self) -> list[str]:
        """The players with whom it is at war."""
        return [nation for nation in played(self.game) if nation in self.enemies]

    @cached_property
    def is_in_danger(self) -> bool:
        """Whether it is at war with a player, or has a stronger one for a neighbour."""
        game = self.game
        friends = (self.by, *game.state.relations.partners(self.by, "alliance"))
        beside = [each for each in neighbours(game, self.by) if each in played(game) and each not in friends]
        return bool(self.rivals) or any(self.might(each) > self.might(self.by) for each in beside if each)

    def send(self, order: Order, keeping: int = 0) -> bool:
        """Adds the order if it is legal, new, and leaves so much gold."""
        if order in self.orders or not legal(self.game, order, self.by):
            return False
        cost = gold_for(self.game, self.by, order)
        if cost and cost + keeping > self.gold:
            return False
        self.gold -= cost
        self.orders.append(order)
        return True

    def send_first(self, orders: Iterable[Order]) -> bool:
        """Adds the first of these that `send` takes."""
        return any(map(self.send, orders))

    def sometimes(self, share: float) -> bool:
        return self.rng.random() < share

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.rng.sample(items, len(items))
