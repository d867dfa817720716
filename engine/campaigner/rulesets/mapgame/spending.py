"""What the orders that cost gold have in common."""

from collections.abc import Iterable, Iterator

from campaigner.contract import Caution, Doubt, Order, Problem
from campaigner.rulesets.kit.money import unaffordable
from campaigner.rulesets.mapgame.nations import owner, spend
from campaigner.rulesets.mapgame.state import Realm


class Purchase(Order, kw_only=True):
    """A subclass says what stands in its way, what it costs and what it brings."""

    def obstacles(self, game: Realm, by: str) -> Iterable[Problem]:
        return ()

    def cost(self, game: Realm, by: str) -> int:
        """Asked only when the purchase is `possible`."""
        raise NotImplementedError

    def deliver(self, game: Realm, by: str) -> str:
        """Returns what was bought, for the ledger."""
        raise NotImplementedError

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        obstacles = list(self.obstacles(game, by))
        yield from obstacles
        if possible(obstacles):
            yield from unaffordable(game, by, self.cost(game, by), "order")

    def effect(self, game: Realm, by: str) -> None:
        cost = self.cost(game, by)
        spend(game, by, cost, self.deliver(game, by))

    def outlook(self, game: Realm, by: str) -> Iterator[str]:
        yield f"It costs {self.cost(game, by)} gold."


def possible(problems: Iterable[Problem]) -> bool:
    """Whether none of them is certain to refuse the order."""
    return all(isinstance(problem, Doubt | Caution) for problem in problems)


def not_yours(game: Realm, by: str, province: str) -> Iterator[Problem]:
    if owner(game, province) != by:
        holder = game.who(owner(game, province))
        yield Problem("province", f"{game.where(province)} belongs to {holder}; name a province of your own")


def not_free(game: Realm, by: str, province: str) -> Iterator[Problem]:
    yield from not_yours(game, by, province)
    if owner(game, province) == by and game.state.provinces[province].siege:
        yield Doubt("province", f"{game.where(province)} is besieged; break the siege first")
