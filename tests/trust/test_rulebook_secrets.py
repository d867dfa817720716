"""Two games of a rulebook that differ only in Blue's secrets look the same to everyone else."""

from datetime import timedelta
from functools import reduce

import pytest
from msgspec.structs import replace

from campaigner.commands.init import opening
from campaigner.core.data import canonical, plain
from campaigner.core.fold import open_game
from campaigner.core.inputs import OrderFile, Receipt, WrittenOrder
from campaigner.core.scheduler import Pending, Scheduler
from campaigner.core.settings import RULES, Person, Settings
from campaigner.core.visibility import sheets
from campaigner.preview import preview
from campaigner.reading.rulebooks import read_rulebook
from campaigner.reading.settings import game_of
from campaigner.record.campaign import Record
from campaigner.record.dispatches import open_dispatch
from campaigner.record.patch import patched
from campaigner.record.steps import StepRecorder
from campaigner.record.store import Store
from campaigner.record.writer import Writer
from campaigner.rulebook import views, world
from campaigner.trust.dice_sources import LiveDice
from campaigner.trust.secret import Keyring, Secret
from support.cases import START
from support.rulebook_cases import board_of

KEYRING = Keyring([Secret("the umpire")])
KEYS = {"red": Secret("red"), "blue": Secret("blue")}
BOARD = board_of(
    {
        "factions": {"red": {}, "blue": {}},
        "places": {"ash": {"owner": "red"}, "elm": {"owner": "blue", "pieces": ["army"]}, "oak": {}},
        "roads": ["ash elm oak"],
    }
)
RULEBOOK = b"""
title: Spies
formulas:
  rich: me.gold > 12
counters:
  gold: {start: 10, money: yes, secret: yes}
  spies: {secret: yes}
  targets: {holds: places, secret: yes}
  power: {is: me.spies + me.gold}
  solvent: {is: reveal(me.gold > 0)}
  glory: 0
  landed: {is: reveal(me.gold > 0) if ash.owner == elm.owner else 1}
marks:
  traps: {secret: yes, captured: lost}
  unrest: {secret: yes, captured: lost}
globals:
  doom: {secret: yes}
pieces:
  army: {counters: {men: {secret: yes}}}
tables:
  omens:
    deck: {comet: [], flood: [], calm: []}
  luck:
    dice: d6
    rows:
      1-6: [add: {game.doom: 1}]
orders:
  stash:
    ask: {amount: number, land: place}
    do:
      - add: {me.spies: amount, me.gold: 2 * amount, me.pieces.men: amount, me.targets: land}
      - add: {land.traps: amount, game.doom: amount}
  bribe:
    needs: {me.power > 20: "your power is only {me.power}"}
    cost: {gold: me.spies}
  gamble:
    do: [add: {me.spies: "sum(dice(me.spies, 6))"}]
  branch:
    do:
      - {if: rich, then: [add: {me.spies: d6}, tell: {to: me, text: Lucky.}, umpire: "{me} is rich."]}
  rename:
    do:
      - let: {edge: 0}
      - {if: rich, then: [let: {edge: 1}]}
      - {if: d6 + edge > 3, then: [add: {me.spies: 1}]}
  stir:
    do: [add: {"[p for p in me.targets if p.traps].unrest": d6}]
  boast:
    do: [say: "{me} is {reveal(me.gold + d6 > 0)}."]
  slip:
    do: [add: {me.spies: 6 / me.spies}]
  probe:
    do:
      - {if: blue.spies > 0, then: [roll: luck, roll: omens]}
      - roll: omens
  ask:
    ask: {bid: number}
    do:
      - let: {stake: me.gold}
      - question:
          to: red
          says: Do you dare?
          ask: yes-no
          do: [add: {me.gold: stake + bid}]
      - later: {days: 1, do: [add: {me.spies: stake}]}
  seize:
    do:
      - set: {elm.owner: me}
      - battle: {attacker: me, defender: blue, at: elm}
battles:
  card: {Solvent: side.solvent}
triggers:
  - {on: every week, each: me in factions, if: rich, do: [roll: luck, add: {me.gold: 5}]}
  - {on: every week, do: [add: {blue.spies: 1 / count(blue.targets - oak)}]}
victory:
  score: me.glory + me.solvent
  when: me.gold > 1000
"""
POOR = {"amount": 0, "land": "oak"}
RICH = {"amount": 9, "land": "elm"}
HASHES = ("hidden", "previous", "hash")


def moves(hidden):
    yield "blue", {"order": "stash", **hidden}
    for name in ("slip", "gamble", "bribe", "branch", "rename", "stir", "boast"):
        yield "blue", {"order": name}
    yield "blue", {"order": "ask", "bid": hidden["amount"]}
    yield from (("red", {"order": name}) for name in ("bribe", "probe", "seize"))


def played(root, hidden):
    """What the public and each faction learn, when Blue has sent sealed orders and a week has passed."""
    rules, _ = read_rulebook(RULEBOOK, RULES, BOARD)
    ruleset = game_of("rulebook", BOARD, rules)
    players = {seat: (Person(seat),) for seat in KEYS}
    start = START + timedelta(5)
    settings = Settings("Spies", "rulebook", start, players=players, board=BOARD, rules=rules)
    opened = open_game(ruleset, replace(opening(settings, KEYRING.secrets[0]), id="twins"))
    scheduler = Scheduler(ruleset, opened.position, LiveDice(KEYRING))
    keys = [(seat, {"order": "key", "key": key.recipient}) for seat, key in KEYS.items()]
    for nth, (sender, order) in enumerate([*keys, *moves(hidden)]):
        receipt = Receipt(f"orders/{sender}/{nth}.yaml", "", start)
        sealed = order["order"] != "key"
        scheduler.add([Pending(start, OrderFile(sender, receipt, (WrittenOrder(1, order),), sealed))])
    writer = Writer(Store(root), StepRecorder(ruleset, KEYRING), [], [])
    outcomes = [opened, *scheduler.run(start + timedelta(2))]
    refused = {ruling.sentence for outcome in outcomes for ruling in outcome.rulings if ruling.problems}
    assert refused <= {"Red will bribe.", "Blue will bribe."}
    steps = [plain(writer.add(outcome)) for outcome in outcomes]
    writer.close()
    assert writer.warnings == []
    record = Record(root)
    assert canonical(reduce(patched, (step["changes"] for step in steps), None)) == canonical(
        writer.recorder.public
    )
    learnt = {f"step {step['number']}": {k: v for k, v in step.items() if k not in HASHES} for step in steps}
    learnt["tables"] = sheets(record.game())
    learnt["public preview"] = preview(ruleset, record.position, None, TRIED, start, sender="blue")
    for seat, key in KEYS.items():
        dispatch = open_dispatch(record, seat, [key])
        learnt |= {f"{seat}'s {part}": value for part, value in vars(dispatch).items()}
        learnt[f"{seat}'s preview"] = preview(ruleset, dispatch.position, seat, TRIED, start)
    return {name: canonical(part) for name, part in learnt.items()}


TRIED = [{"order": "answer", "answer": True}, "bribe", "probe", "slip", "seize"]


def differing(root):
    poor = played(root / "poor", POOR)
    rich = played(root / "rich", RICH)
    return {name for name in poor.keys() | rich.keys() if poor.get(name) != rich.get(name)}


def test_blues_secrets_change_only_what_blue_is_given(tmp_path):
    parts = ("summary", "view", "choices", "news", "position", "preview")
    assert differing(tmp_path) == {f"blue's {part}" for part in parts}


@pytest.mark.long
@pytest.mark.parametrize(
    ("module", "name", "leak", "where"),
    [
        (world, "mask_the_dice", lambda game: None, "step 6"),
        (views, "_as_it_is_asked", lambda world, asked: asked, "red's position"),
    ],
)
def test_a_secret_that_is_let_through_is_found(tmp_path, monkeypatch, module, name, leak, where):
    monkeypatch.setattr(module, name, leak)
    assert where in differing(tmp_path)
