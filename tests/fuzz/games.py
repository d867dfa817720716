"""The samples that need a game: orders, settings, rulebooks and house rules."""

import io
import json
from collections import defaultdict
from functools import cache, partial
from itertools import islice
from pathlib import Path
from random import Random
from unittest.mock import patch

import msgspec
from ruamel.yaml import YAML

from campaigner import atlas
from campaigner.bots.demo import order_file
from campaigner.bots.match import START, Match, bot_settings
from campaigner.commands.init import settings_text
from campaigner.core.data import plain
from campaigner.core.dice import DiceNeeded, SeededDice
from campaigner.core.fold import fold, open_game
from campaigner.core.inputs import Opening, OrderFile, Receipt
from campaigner.core.position import Commitment
from campaigner.core.preview import Preview
from campaigner.core.problems import BadInput
from campaigner.core.settings import RULES, UMPIRE
from campaigner.core.visibility import publicly, seen_by, without_secrets
from campaigner.inbox.sent_files import SentFile, SentFileReader
from campaigner.publish import rules_text
from campaigner.reading.rulebooks import read_rulebook
from campaigner.reading.schema_files import order_file_schema
from campaigner.reading.settings import SETTINGS, file_type, game_of, read_settings
from campaigner.rulebook import ruleset_of
from campaigner.rulebook.bundled import FOLDER, SCENARIO, bundled_rulebooks
from campaigner.rulebook.reader.schema import rules_schema
from campaigner.rulesets import bundled_rulesets, load_ruleset
from campaigner.trust.secret import Keyring
from fuzz.edits import siblings_in
from fuzz.running import Sample
from support.random_orders import RandomOrders
from support.rulebook_fuzz import rewritings
from support.rulebooks import BOARD, SOUND

HOUSE_RULES = Path(__file__).parents[2] / "examples/house-rules"
GAMES = sorted(bundled_rulesets(), key=lambda name: name != "norman-africa")
"""The smallest first, for the quick run."""
STEPS = 300
"""Of a bots' game, from which the orders come."""
MOST_ALIKE = 3
"""Samples of one kind of order."""
STEPS_BY_NEW_RULES = 8


@cache
def _board(rulebook):
    places = FOLDER / rulebook / SCENARIO
    return atlas.compile_file(places.read_bytes(), str(places))[0]


def _match(rules, board=None, game=None):
    """A bots' game by a rulebook on a `board`, or by house rules for a `game`."""
    stored, _ = read_rulebook(rules, RULES, board or game.map(game.options()).board, game)
    ruleset = game_of(game.id if game else "rulebook", board, stored)
    return Match.seeded(ruleset, 1, board=board, rules=stored)


# Orders


def orders():
    for name in GAMES:
        yield from _orders_of(Match.seeded(load_ruleset(name), 1))
    for name in bundled_rulebooks():
        yield from _orders_of(_match((FOLDER / name / RULES).read_bytes(), _board(name)))
    house_rules = (HOUSE_RULES / "mediterranean.yaml").read_bytes()
    yield from _orders_of(_match(house_rules, game=load_ruleset("mediterranean")))


def _orders_of(match):
    """The bots' files, each at its own position; then one of each order that there is, in mid-game."""
    ruleset = match.ruleset
    siblings = list(siblings_in(order_file_schema(ruleset)))
    rng = Random(1)
    alike = defaultdict(list)

    def sample(position, sender, written):
        path = f"orders/{sender}/{ruleset.id}-{position.step}.yaml"
        return Sample(path, order_file(written), partial(_send, ruleset, position, path), siblings)

    positions = []
    for outcome in islice(match.play(), STEPS):
        if isinstance(outcome.input, OrderFile):
            sent = match.sent[-1]
            if outcome.input.orders[0].line == 1:
                alike[type(sent.orders[0])].append((positions[-1], sent.sender, sent.orders))
        positions.append(outcome.position)
    siblings += _values_given(match)
    for files in alike.values():
        yield from (sample(*file) for file in rng.sample(files, min(len(files), MOST_ALIKE)))
    middle = positions[len(positions) // 2]
    game = seen_by(ruleset, middle, UMPIRE)
    made_up = RandomOrders(game, rng)
    for name, kind in ruleset.order_types.items():
        order = next(filter(None, (made_up.order(name) for _ in range(20))), None)
        if order and name == "overturn":
            order.instead = plain(match.sent[0].orders[0])
        if order:
            yield sample(middle, UMPIRE if kind.senders == "umpire" else game.board.seats[0], [order])


def _values_given(match):
    """For each kind of order, the values that the bots gave its fields: real names, as a schema has none."""
    given = defaultdict(lambda: defaultdict(list))
    for order in (plain(order) for sent in match.sent for order in sent.orders):
        fields = given[order.pop("order")]
        for key, value in order.items():
            fields[key].append(json.dumps(value))
    return [dict(fields) for fields in given.values() if fields]


def _reraise(error):
    raise error


def _send(ruleset, position, path, data):
    """Reads the file, checks it as its sender would, and folds it."""
    time = position.time
    reader = SentFileReader(ruleset, position, Keyring())
    read = reader.order_files(SentFile(Receipt(path, "", time), data, len(data)))
    sender = reader.sender(path)
    preview = Preview(ruleset, without_secrets(ruleset, position, sender), sender)
    for pending, _ in read[:20]:
        # A preview would turn an exception into a refusal.
        with patch("campaigner.core.preview.describe", _reraise):
            preview.add(pending.input, time)
        try:
            position = fold(ruleset, position, pending.input, time, time, SeededDice(1)).position
        except DiceNeeded:
            break
    publicly(ruleset, position)
    faults = [fault for _, written in read for order in written for fault in order.faults]
    if faults:
        raise BadInput(faults)


# Settings


def settings():
    for name in GAMES:
        ruleset = load_ruleset(name)
        text = settings_text(bot_settings(ruleset, {}), ruleset).encode()
        yield Sample(SETTINGS, text, _open, list(siblings_in(msgspec.json.schema(file_type(ruleset)))))


def _open(data):
    read = read_settings({SETTINGS: data}).value
    ruleset = ruleset_of(read)
    opened = open_game(ruleset, Opening("fuzz", read, Commitment("", "")))
    publicly(ruleset, opened.position)


def tables():
    for ruleset in map(load_ruleset, GAMES):
        beside = f"title: Tables\nruleset: {ruleset.id}\nstart: {START.date()}".encode()
        for table in ruleset.tables:
            path = f"tables/{table.name}.yaml"
            siblings = list(siblings_in(msgspec.json.schema(table.kind)))
            yield Sample(path, _opening_of(table), partial(_read_table, beside, path), siblings)


def _opening_of(table):
    """An umpire's file gives only the entries that it changes."""
    whole = plain(table.default())
    text = io.BytesIO()
    YAML(typ="safe").dump(dict(islice(whole.items(), 5)) if isinstance(whole, dict) else whole, text)
    return text.getvalue()


def _read_table(beside, path, data):
    read_settings({SETTINGS: beside, path: data})


# Rulebooks


def rulebooks():
    yield _rules_sample(SOUND.encode(), board=BOARD)
    for name in bundled_rulebooks():
        yield _rules_sample((FOLDER / name / RULES).read_bytes(), board=_board(name))


def house_rules():
    for name in GAMES:
        yield _rules_sample((HOUSE_RULES / f"{name}.yaml").read_bytes(), game=load_ruleset(name))


def _rules_sample(data, **played_on):
    return Sample(RULES, data, partial(_play, **played_on), list(siblings_in(rules_schema())), [_rewrite] * 3)


def _rewrite(text, rng, sample):
    has_lines = any(line.strip()[:1] not in ("", "#") for line in text.split("\n")[3:])
    return next(rewritings(text, rng.random(), 1)) if has_lines else text


def _play(rules, **played_on):
    match = _match(rules, **played_on)
    for outcome in islice(match.play(), STEPS_BY_NEW_RULES):
        publicly(match.ruleset, outcome.position)
    rules_text.summary(seen_by(match.ruleset, match.position, None))
