"""The one bot that plays every rulebook."""

from collections import Counter
from random import Random

from campaigner.bots.simulate import play_one
from campaigner.core.orders import order_name
from campaigner.core.settings import RULES
from campaigner.reading.rulebooks import read_rulebook
from campaigner.rulebook.bot import bot
from support.rulebook_cases import RulebookTable, board_of

MAP = {"factions": {"red": {}, "blue": {}}, "places": {"ash": {"owner": "red"}, "elm": {}, "oak": {}}}
OPENING = """
title: A game
counters: {gold: 5, glory: 5}
phases: {deeds: at-once}
rounds: 2
victory: {score: me.glory}
orders:
"""


def visits(orders, count=30):
    """What the bot would send for Red, with each of so many seeds."""
    table = RulebookTable(OPENING + orders, MAP)
    table.run()
    game = table.game("red")
    return [bot(game, "red", Random(seed)) for seed in range(count)]


def tally(sent):
    return Counter(order_name(type(order)) for orders in sent for order in orders)


def test_with_no_weights_it_prefers_what_raises_its_score():
    given = tally(
        visits("""
  build: {phase: deeds, limit: {most: 1, group: deed}, do: [add: {me.glory: 1}]}
  wreck: {phase: deeds, limit: {most: 1, group: deed}, do: [take: {me.glory: 1}]}
""")
    )
    assert given["build"] > 5 * given["wreck"]


def test_it_never_gives_an_order_of_no_weight():
    given = tally(
        visits("""
  build: {phase: deeds, limit: 1, bots: me.gold < 5, do: [add: {me.glory: 1}]}
  wreck: {phase: deeds, limit: 1, do: [take: {me.glory: 1}]}
""")
    )
    assert given["build"] == 0
    assert given["wreck"] > 20


def test_it_spends_no_more_than_it_has():
    sent = visits("  build: {phase: deeds, cost: {gold: 2}, do: [add: {me.glory: 1}]}\n", count=10)
    assert max(tally([orders])["build"] for orders in sent) == 2


def test_it_finds_the_one_place_that_will_do():
    sent = visits(
        """
  build:
    phase: deeds
    ask: {land: place}
    limit: 1
    needs: {land.owner == me: that is not yours}
    do: [add: {me.glory: 1}]
""",
        count=10,
    )
    assert {order.given()["land"] for orders in sent for order in orders[:-1]} == {"ash"}


def test_a_bots_game_fails_on_a_rule_that_goes_wrong():
    board = board_of(MAP)
    rulebook = OPENING + "  build: {phase: deeds, bots: 100, do: [add: {me.glory: 1 / (me.gold - 5)}]}\n"
    rules, _ = read_rulebook(rulebook.encode(), RULES, board)
    assert f"{RULES}:8" in play_one("rulebook", {}, 1, board, rules).failure
