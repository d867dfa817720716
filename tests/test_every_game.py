"""What must hold of every ruleset."""

import json
import os
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from campaigner.bots import demo as bots
from campaigner.bots.demo import order_file
from campaigner.bots.match import Match
from campaigner.bots.simulate import broken
from campaigner.core.data import fields_of, plain
from campaigner.core.inputs import OrderFile, Receipt, WrittenOrder
from campaigner.core.mending.orders import Mend
from campaigner.core.preview import Preview
from campaigner.core.scheduler import Pending
from campaigner.core.sentences import say, wording
from campaigner.core.visibility import bare_view, seen_by, without_secrets
from campaigner.reading.order_files import OrderReader
from campaigner.reading.settings import read_settings
from campaigner.record.encoders import PositionEncoder, ViewEncoder
from campaigner.rulesets import bundled_rulesets, load_ruleset
from support.campaigns import Campaign, each_game
from support.random_orders import RandomOrders

FUZZ_SEEDS = range(int(os.environ.get("FUZZ_SEEDS", "1")))
FUZZ_STEPS = int(os.environ.get("FUZZ_STEPS", "600"))
SHORTER = {
    "old-regime": {"scenario": "spanish-succession", "powers": ["austria", "england", "france"]},
}
"""The options of a shorter game, where the usual one is slow to record. WHOLE_DEMOS=1 records that."""


@pytest.fixture(params=bundled_rulesets())
def ruleset(request):
    return load_ruleset(request.param)


def opening_of(ruleset, steps):
    match = Match.seeded(ruleset, 1)
    list(islice(match.play(), steps))
    return match


@pytest.mark.parametrize("ruleset", each_game(slow=("italian-wars", "mapgame", "old-regime")), indirect=True)
def test_the_demo_reaches_its_end_and_verifies(ruleset, demo, tmp_path):
    if ruleset.id in SHORTER and not os.environ.get("WHOLE_DEMOS"):
        usual = Match.seeded(ruleset, 1)
        assert any(outcome.position.finished for outcome in usual.play())
        campaign = Campaign(tmp_path / "shorter")
        bots.demo(campaign.root, ruleset, 1, to_end=True, options=SHORTER[ruleset.id])
    else:
        campaign = demo(ruleset.id, to_end=True)
    shown = campaign.show()
    assert shown["finished"]
    assert set(shown["winners"]) <= set(shown["factions"])
    assert all("owner" in province for province in shown["provinces"].values())
    assert f"{shown['step'] + 1} steps replayed" in campaign.run("verify")


def test_advancing_after_every_order_or_once_gives_the_same_record(ruleset, tmp_path):
    often = Campaign.start(tmp_path / "often", ruleset.id, start="2024-03-01T09:00")
    match, rng = opening_of(ruleset, 60), Random(1)
    match_settings = match.position.settings
    seats = "".join(f"  {seat}: a-bot\n" for seat in match_settings.players)
    often.write(
        "campaign.yaml", f"title: Bots\nruleset: {ruleset.id}\nstart: 2024-03-01T09:00\nplayers:\n{seats}"
    )
    often.commit("2024-03-01T09:00")
    once = often.copy(tmp_path / "once")
    # These are another game's orders, as its dice differ, so some stand and some are refused.
    for sent in match.sent[:12]:
        for campaign in (often, once):
            campaign.commit(sent.time.isoformat(), {sent.file: order_file(sent.orders)})
        often.advance(sent.time.isoformat(), *(["--commit"] if rng.random() < 0.5 else []))
    for day in ("2024-03-20", "2024-04-03"):
        often.advance(day)
    once.advance("2024-04-03")
    assert len(once.steps()) > 12
    assert often.steps() == once.steps()


def test_a_step_leaves_the_last_position_alone_and_reuses_only_what_it_did_not_change(ruleset):
    positions, views, kept = PositionEncoder(), ViewEncoder(), []
    for outcome in islice(Match.seeded(ruleset, 3).play(), 200):
        kept.append((outcome.position, plain(outcome.position)))
        seen = bare_view(seen_by(ruleset, outcome.position, "umpire"))
        assert positions.encode(outcome.position) == kept[-1][1]
        assert views.encode(seen) == plain(seen)
    assert all(plain(position) == as_it_was for position, as_it_was in kept)


def test_no_outcome_depends_on_hash_order():
    script = (
        "import itertools, sys\n"
        "from campaigner.bots.match import Match\n"
        "from campaigner.core.data import digest\n"
        "from campaigner.rulesets import load_ruleset\n"
        "for name in sys.argv[1:]:\n"
        "    steps = itertools.islice(Match.seeded(load_ruleset(name), 2).play(), 250)\n"
        "    print(name, digest([[o.position, o.events, o.ledger] for o in steps]))"
    )
    runs = [
        subprocess.run(
            [sys.executable, "-c", script, *bundled_rulesets()],
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        )
        for seed in ("1", "2")
    ]
    first, second = (run.stdout.splitlines() for run in runs)
    assert len(first) == len(bundled_rulesets())
    assert first == second


@pytest.mark.parametrize("seed", FUZZ_SEEDS)
def test_no_order_that_fits_the_schema_breaks_the_fold(ruleset, seed):
    match, rng, books, stood = Match.seeded(ruleset, seed), Random(seed), {}, 0
    names = sorted(set(ruleset.order_types) - {"end", "pause", "rekey", "clear"})
    for outcome in islice(match.play(), FUZZ_STEPS):
        assert list(broken(ruleset, outcome, books)) == [], outcome.input
        fuzzed = isinstance(outcome.input, OrderFile) and outcome.input.receipt.file.startswith("fuzz")
        stood += fuzzed and not outcome.rulings[0].problems
        if fuzzed or not outcome.position.step:
            continue
        game = seen_by(ruleset, outcome.position, "umpire")
        maker, public = RandomOrders(game, rng), without_secrets(ruleset, outcome.position, None)
        for order in filter(None, map(maker.order, rng.sample(names, 3))):
            sender = "umpire" if order.senders == "umpire" else rng.choice(game.board.seats)
            receipt = Receipt(f"fuzz/{outcome.position.step}", "", match.now)
            given = OrderFile(sender, receipt, (WrittenOrder(1, plain(order)),))
            Preview(ruleset, public).add(given, outcome.position.time)
            if not isinstance(order, Mend):  # A match keeps no record, so one that stood would wait for ever.
                match.scheduler.add([Pending(match.now, given)])
    assert stood > 10


@pytest.mark.parametrize("word", ["table", "board", "reported"])
def test_every_game_takes_any_word_for_battles_that_players_fight(ruleset, word):
    text = f"{{title: War, ruleset: {ruleset.id}, start: 2027-03-01, options: {{battles: {word}}}}}"
    assert read_settings({"campaign.yaml": text.encode()}).value.options["battles"] != "auto"


def test_every_order_has_a_description_and_a_sentence_that_fits_its_fields(ruleset):
    game = seen_by(ruleset, opening_of(ruleset, 1).position, "umpire")
    maker = RandomOrders(game, Random(1))
    for name, kind in ruleset.order_types.items():
        assert kind.__doc__, name
        for order in filter(None, (maker.order(name) for _ in range(10))):
            sentence = say(order, game.board.seats[0], game.board)
            assert " will " in sentence
            assert not {"{", "[", "None", "NODEFAULT"} & {*sentence, *sentence.rstrip(".").split()}, sentence


def as_typed(order, board):
    """Capitals, underscores, full names, yes and no, and numbers in quotes with a leading zero."""

    def encoded(value, style):
        match value, style:
            case bool(), _:
                return "Yes" if value else "No"
            case int(), _:
                return f"{value:03}" if value >= 0 else value
            case list(), _:
                return [encoded(item, style) for item in value]
            case str(), "faction":
                return board.faction[value].name
            case str(), "place":
                return board.where(value).upper()
            case str(), "word" | "proper":
                return value.replace("-", " ").title()
        return value

    styles = wording(type(order)) | {"order": "word"}
    assert set(plain(order)) <= {"order", *fields_of(type(order))}
    return {key.replace("-", "_").title(): encoded(value, styles[key]) for key, value in plain(order).items()}


def test_the_bots_orders_read_the_same_as_people_would_type_them(ruleset):
    match = opening_of(ruleset, 200)
    board = ruleset.terms(match.position.settings).board
    reader = OrderReader(ruleset, board)
    for sent in match.sent:
        text = json.dumps([as_typed(order, board) for order in sent.orders], ensure_ascii=False, indent=1)
        data = f"```yaml\n{text}\n```".replace("\n", "\r\n").replace(": ", ":\xa0").encode("utf-16")
        read = reader.read(data, "f.YAML")
        assert [fault for order in read for fault in order.faults] == []
        assert [ruleset.read_order(order.written.order) for order in read] == sent.orders
