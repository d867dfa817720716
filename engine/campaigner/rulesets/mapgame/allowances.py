"""What a nation has left to order with, besides gold."""

from collections.abc import Iterator

from campaigner.contract import Allowance
from campaigner.rulesets.kit.dry_run import after_waiting_orders
from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.catalogue import TREES
from campaigner.rulesets.mapgame.economy import manpower, manpower_spare
from campaigner.rulesets.mapgame.recruiting import companies
from campaigner.rulesets.mapgame.research import TOP_LEVEL
from campaigner.rulesets.mapgame.state import Realm


def allowances(game: Realm, by: str) -> Iterator[Allowance]:
    if game.state.turn.phase != "orders" or game.state.nations[by].out:
        return
    then: Realm = after_waiting_orders(game, by)
    nation = then.state.nations[by]
    if not forces.unseen(game, by):
        hint = "Each regiment of your own uses one, and recruits who take you past half of it may rebel."
        yield Allowance("Manpower", max(manpower_spare(then, by), 0), manpower(then, by), hint)
    hint = "They buy perks, and come from cities each turn, from victories and for gold."
    yield Allowance("Regal Points", nation.regal_points, hint=hint)
    trees = [tree for tree in TREES if game.state.nations[by].research.get(tree, 0) < TOP_LEVEL]
    if trees:
        left = sum(tree not in nation.deeds for tree in trees)
        yield Allowance("Research", left, len(trees), "You may buy one level of each tree a turn.")
    on_offer = companies(then, by)
    if on_offer is not None:
        hint = "The regiments that you can hire at an Inn, which are rolled afresh each turn."
        yield Allowance("Mercenaries", on_offer, companies(game, by), hint)
