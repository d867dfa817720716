"""Random play from the forms alone, the umpire's among them, on a rulebook that has every kind of field."""

import os
from datetime import timedelta
from random import Random

import pytest

from campaigner.core.choices import choices
from campaigner.core.questions import as_order
from campaigner.core.settings import UMPIRE
from campaigner.preview import preview
from support.forms import walk
from support.rulebook_cases import RulebookTable

SEEDS = range(int(os.environ.get("FORM_SEEDS", 1)))
# One place is named like a die, and one like a faction.
MAP = {
    "factions": {"red": {}, "blue": {}, "green": {}},
    "places": {
        "ash": {"owner": "red", "pieces": ["army"]},
        "d4": {},
        "red": {},
        "oak": {"owner": "blue", "pieces": ["army"]},
        "yew": {"owner": "green"},
    },
    "roads": ["ash d4 oak red yew ash"],
}
RULEBOOK = """\
title: Everything
counters:
  gold: {start: 20, money: yes}
  spies: {start: 2, secret: yes}
  liege: {holds: faction}
  claims: {holds: places}
  creed: {holds: word}
marks: {tower: {most: 2}}
globals: {year: 0}
pieces: {army: {counters: {men: 3}}}
phases:
  plans: {orders: together}
  court: {orders: in-turn, first: lowest me.score}
orders:
  march:
    phase: plans
    ask: {force: piece, route: {type: path, most: 2}}
    limit: {most: 1, per: force}
    do: [move: {piece: force, along: route}]
  build:
    phase: [plans, court]
    ask: {land: place, size: {type: number, least: 1, most: 2 - land.tower}, haste: yes-no}
    needs: {land.owner == me: it is not yours}
    cost: {gold: 3 * size + haste}
    takes: 0 if haste else 2
    limit: 2
    do: [add: {land.tower: size}]
  covet:
    phase: court
    ask: {lands: {type: places, most: 2}, creed: [sun, moon], liege: {type: faction, optional: yes}}
    needs:
      all(p.owner != me for p in lands): it is yours
      liege != me: choose another
    cost: {spies: 1}
    do: [set: {me.claims: lands, me.creed: creed, me.liege: liege}]
  demand:
    phase: any
    ask: {rival: faction, words: text}
    needs: {rival != me: choose another}
    limit: 1
    do:
      - question:
          to: rival
          says: "{me} says {words}"
          ask:
            pays: yes-no
            amount: {type: number, most: answerer.gold}
            land: {type: place, optional: yes}
          needs: {not land or land.owner == answerer: it is not yours}
          do: [pay: {from: answerer, to: me, gold: pays * amount}, set: {land.owner: me}]
      - umpire: "{me} made a demand."
battles:
  report:
    losses: {type: number, most: 3, each-side: yes}
    prize: {type: place, optional: yes}
  results:
    victory: [set: {prize.owner: winner}, take: {loser.gold: loser.losses}]
    draw: []
tables:
  luck: {dice: d6, rows: {1-3: [], 4-6: [add: {me.gold: 1}]}}
  omens: {deck: {comet: [], calm: []}}
triggers:
  - {on: round, each: me in factions, do: [add: {me.gold: d6, me.spies: 1}]}
  - {on: meeting, do: [battle: {attacker: "sides[1]", defender: "sides[0]", at: place}]}
"""
OWN = {"march", "build", "covet", "demand", "answer", "report", "confirm", "done", "withdraw"}
RULINGS = {"apply", "adjust", "grant", "decide"}
ENDINGS = ("Put a faction out", "End the campaign with a winner")


def an_order(table, sender, rng):
    game = table.game(sender)
    forms = [form for form in choices(game, sender) if form.order in OWN | RULINGS and not form.closed]
    forms = [form for form in forms if form.title not in ENDINGS]
    if not forms:
        return None
    form = rng.choice(forms)
    return as_order(form.order, form.given | walk(game, form.fields, rng, [True] * 3))


@pytest.mark.parametrize("seed", SEEDS)
def test_what_a_form_offers_is_passed_by_the_preview_and_taken_by_the_game(seed):
    rng = Random(seed)
    table = RulebookTable(RULEBOOK, MAP, settings={"dice": "chain"})
    taken = set()
    for _ in range(90):
        table.now += timedelta(hours=3)
        table.run()
        sender = rng.choice([*MAP["factions"], UMPIRE])
        order = an_order(table, sender, rng)
        if order:
            (verdict,) = preview(table.ruleset, table.game(sender).position, sender, [order], table.now)[
                "orders"
            ]
            (ruling,) = table.send(sender, order)
            assert (verdict["problems"], ruling.problems) == ([], []), order
            taken.add(order["order"])
    assert [event.text for event in table.events if event.kind == "mistake"] == []
    assert len(taken) >= 8
