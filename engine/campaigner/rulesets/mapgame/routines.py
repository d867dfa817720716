"""The standing orders that this game offers. None ends the move, so a player may still add to them."""

from collections.abc import Iterable, Iterator

from campaigner.contract import Caution, Order
from campaigner.rulesets.kit.turns import Routine
from campaigner.rulesets.mapgame.building import Upgrade
from campaigner.rulesets.mapgame.catalogue import TREES
from campaigner.rulesets.mapgame.economy import settlements
from campaigner.rulesets.mapgame.nations import gold_for, lands
from campaigner.rulesets.mapgame.research import BuyPerk, Research
from campaigner.rulesets.mapgame.state import Realm


def _stands(game: Realm, by: str, order: Order) -> bool:
    return all(isinstance(problem, Caution) for problem in order.check(game, by))


def _possible(game: Realm, by: str, orders: Iterable[Order]) -> Iterator[Order]:
    """Those that could be carried out and paid for together, after the orders that are already waiting."""
    waiting = (game.ruleset.read_order(held.order) for held in game.position.held if held.by == by)
    gold = game.purse(by) - sum(gold_for(game, by, each) for each in waiting if _stands(game, by, each))
    for order in orders:
        if not _stands(game, by, order):
            continue
        price = gold_for(game, by, order)
        if price <= gold:
            gold -= price
            yield order


def _research(game: Realm, by: str) -> list[Order]:
    levels = game.state.nations[by].research
    return list(_possible(game, by, map(Research, sorted(TREES, key=lambda tree: levels.get(tree, 0)))))


def _perks(game: Realm, by: str) -> list[Order]:
    ideas = game.state.nations[by].ideas
    return list(_possible(game, by, map(BuyPerk, sorted(ideas, key=lambda group: (ideas[group], group)))))[:1]


def _settlements(game: Realm, by: str) -> list[Order]:
    smallest = sorted(lands(game, by), key=lambda id: (settlements(game, id)[0].manpower, id))
    return list(_possible(game, by, map(Upgrade, smallest)))


ROUTINES = (
    Routine(
        id="research",
        title="Research every turn",
        phases=("orders",),
        orders=_research,
        ends_move=False,
        hint="A level of each tree, the lowest first, from the gold that your other orders leave.",
    ),
    Routine(
        id="perks",
        title="Buy a perk whenever I can",
        phases=("orders",),
        orders=_perks,
        ends_move=False,
        hint="The cheapest next perk of your idea groups, in any turn in which you have the Regal Points.",
    ),
    Routine(
        id="grow",
        title="Spend what is left on my settlements",
        phases=("orders",),
        orders=_settlements,
        ends_move=False,
        hint="Upgrades as many as your other orders leave gold for, the smallest first.",
    ),
)
