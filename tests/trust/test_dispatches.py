"""Dispatches: what they give a player, what their sizes give an observer, and what they cost."""

import dataclasses
import json
import re
import shutil
from itertools import count, islice

import pytest
from msgspec.structs import replace

from campaigner.bots.match import Match, bot_settings
from campaigner.commands.init import opening
from campaigner.core.data import canonical, plain
from campaigner.core.inputs import OrderFile, Receipt, WrittenOrder
from campaigner.core.scheduler import Pending
from campaigner.core.visibility import without_secrets
from campaigner.publish.desk import all_forms
from campaigner.record import dispatches, news
from campaigner.record.campaign import Record
from campaigner.record.dispatches import open_dispatch, read_base
from campaigner.record.steps import StepRecorder
from campaigner.record.store import BASE, NEWS, Store
from campaigner.record.writer import Writer
from campaigner.rulesets import load_ruleset
from campaigner.trust.dice_sources import LiveDice
from campaigner.trust.sealing import Unopened, open_json
from campaigner.trust.secret import Keyring, Secret, read_secrets
from support.campaigns import Campaign, run
from support.dispatches import key_file, payload, prose, reseal_whole, whole_dispatch

STATES = ("florence", "milan", "papacy", "venice")


class Bots:
    """A bots' game with a key for every seat, written down without git."""

    def __init__(self, root, name):
        ruleset = load_ruleset(name)
        settings = bot_settings(ruleset, {})
        self.keyring = Keyring([Secret("the bots' umpire")])
        match = Match(ruleset, opening(settings, self.keyring.secrets[0]), LiveDice(self.keyring), 1)
        self.keys = {seat: Secret.generate() for seat in ruleset.terms(settings).board.seats}
        for seat, key in self.keys.items():
            order = WrittenOrder(1, {"order": "key", "key": key.recipient})
            receipt = Receipt(f"orders/{seat}/key.yaml", "", match.now)
            match.scheduler.add([Pending(match.now, OrderFile(seat, receipt, (order,)))])
        self.outcomes = match.play()
        self.writer = Writer(Store(root), StepRecorder(ruleset, self.keyring), [], [])

    def advance(self, steps):
        for outcome in islice(self.outcomes, steps):
            self.writer.add(outcome)
        self.writer.close()


@pytest.mark.parametrize("name", ["italian-wars", "mapgame", "old-regime"])
def test_a_dispatch_gives_the_players_position_and_all_that_a_whole_one_gave(tmp_path, monkeypatch, name):
    monkeypatch.setattr(news, "STEPS_OF_NEWS", 15)
    root = tmp_path / "new"
    bots = Bots(root, name)
    filed = set()
    for steps in (32, 1, 15):
        bots.advance(steps)
        record = Record(root)
        filed |= set(record.store.news_files())
        whole = record.whole(bots.keyring)
        for seat, key in islice(bots.keys.items(), 2):
            opened = open_dispatch(record, seat, [key])
            assert canonical(opened.position) == canonical(without_secrets(record.ruleset, whole, seat))
            expected = whole_dispatch(record, bots.keyring, seat)
            told = [replace(item, reports=[]) for item in opened.news if item.events or item.ledger]
            assert canonical(told) == canonical(expected["news"])
            for part in ("summary", "view", "choices"):
                assert canonical(getattr(opened, part)) == canonical(expected[part])
    assert 0 < len(record.store.news_files()) < len(filed), "news was filed, and the oldest cleared away"

    old = shutil.copytree(root, tmp_path / "old")
    reseal_whole(old, bots.keyring, [seat])
    (tmp_path / "key").write_text(key.identity)
    new_text, old_text = (run(folder, "show", "--key", tmp_path / "key") for folder in (root, old))
    assert re.sub(r"Your secret orders\n( .*\n)+", "", new_text) == old_text
    new_json, old_json = (Campaign(folder).show("--key", tmp_path / "key") for folder in (root, old))
    assert new_json | {"news": None} == old_json | {"news": None}


def test_an_advance_of_the_old_regime_seals_little(tmp_path):
    bots = Bots(tmp_path, "old-regime")
    bots.advance(30)
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    bots.advance(1)
    written = [path for path in tmp_path.rglob("*.*") if path.read_bytes() != before.get(path)]
    sealed = [path for path in written if b"BEGIN AGE" in path.read_bytes()]
    assert len(sealed) >= len(bots.keys)
    assert sum(len(payload(armour)) for path in sealed for armour in armours(path)) < 25_000


@pytest.mark.parametrize(
    ("part", "words"), [("sheets", "tables"), ("open_forms", "forms"), ("bare_view", "view")]
)
def test_rules_that_fail_cost_a_dispatch_one_part_and_stop_nothing(tmp_path, monkeypatch, part, words):
    real = getattr(dispatches, part)

    def failing(game, *sender):
        if game.viewer == "milan":
            raise KeyError("a secret")
        return real(game, *sender)

    monkeypatch.setattr(dispatches, part, failing)
    bots = Bots(tmp_path, "italian-wars")
    bots.advance(12)
    (warning,) = bots.writer.warnings
    assert f"the {words} for a dispatch (KeyError)" in warning
    assert "a secret" not in warning
    assert "milan" not in warning.lower()
    for seat in ("milan", "venice"):
        opened = open_dispatch(Record(tmp_path), seat, [bots.keys[seat]])
        parts = {"tables": opened.view.tables, "forms": opened.choices}
        parts["view"] = opened.view.factions[seat].treasury is not None
        assert [name for name, has in parts.items() if not has] == ([words] if seat == "milan" else [])


# Letters


@pytest.fixture(scope="module")
def _italy(tmp_path_factory):
    campaign = Campaign.start(tmp_path_factory.mktemp("italy") / "c", "italian-wars")
    campaign.keys = {state: key_file(campaign, state, "2025-03-03T09:10") for state in STATES}
    campaign.advance("2025-03-03T09:20", "--commit")
    return campaign


@pytest.fixture
def italy(_italy, tmp_path):
    campaign = _italy.copy(tmp_path / "c")
    campaign.keys = _italy.keys
    return campaign


def write_letter(campaign, to, text, minute, sender="milan"):
    name = f"orders/{sender}/letter-{minute}.yaml"
    campaign.write(name, f"order: letter\nto: {to}\ntext: {text}\n")
    campaign.run("seal", name)
    campaign.commit(f"2025-03-03T10:{minute:02}")


def letters(campaign, key):
    told = campaign.show("--key", key)["news"]
    return [event["prose"] for item in told for event in item["events"] if event["kind"] == "letter"]


def armours(path):
    return json.loads(path.read_bytes()).values() if path.suffix == ".json" else [path.read_text()]


def observed(campaign):
    """The sizes of all that the last commit sealed, by file."""
    changed = campaign.git("show", "--name-only", "--diff-filter=AM", "--format=").split()
    sealed = [name for name in changed if name.endswith(".age") or name.startswith(NEWS)]
    return {name: [len(payload(each)) for each in armours(campaign.root / name)] for name in sealed}


# These lengths are clear of the edges between padded sizes, which `docs/dice.md` admits.
@pytest.mark.parametrize("words", [20, 300, 3300])
def test_the_repository_does_not_show_who_received_a_letter(italy, tmp_path, words):
    texts = [prose(words, seed) for seed in range(3)]
    histories = []
    for to in ("venice", "papacy"):
        campaign = italy.copy(tmp_path / to)
        history = []
        for minute, text in enumerate(texts):
            write_letter(campaign, to, text, minute)
            campaign.advance(f"2025-03-03T10:{minute:02}", "--commit")
            history.append(observed(campaign))
            files = [f"state/dispatches/{state}.age" for state in STATES]
            assert set(files) <= set(history[-1])
            assert len({(campaign.root / file).stat().st_size for file in files}) == 1
            for file in campaign.root.glob(f"{NEWS}/*/*"):
                assert [len(share) for share in armours(file)] == [max(map(len, armours(file)))] * len(STATES)
        assert list(campaign.root.glob(f"{NEWS}/*/*")), "no news was filed, so none was compared"
        assert letters(campaign, italy.keys[to]) == texts
        assert letters(campaign, italy.keys["florence"]) == []
        histories.append(history)
    assert histories[0] == histories[1]


def test_nor_whether_two_letters_went_to_one_state_or_to_one_without_a_key(tmp_path):
    start = Campaign.start(tmp_path / "c", "italian-wars")
    key = key_file(start, "venice", "2025-03-03T09:10")
    seen = []
    for to in ("venice", "papacy"):
        campaign = start.copy(tmp_path / to)
        write_letter(campaign, to, prose(700, 1), 0, "milan")
        write_letter(campaign, "venice", prose(700, 2), 1, "florence")
        campaign.advance("2025-03-03T11:00", "--commit")
        assert len(letters(campaign, key)) == (2 if to == "venice" else 1)
        seen.append(observed(campaign))
    assert seen[0] == seen[1]


def test_filed_news_is_not_sealed_again_until_a_key_changes(italy):
    texts = [prose(900, seed) for seed in range(3)]
    write_letter(italy, "venice", texts[0], 0)
    italy.advance("2025-03-03T10:00")
    filed = {name: data for name, data in italy.state().items() if name.startswith(NEWS)}
    write_letter(italy, "venice", texts[1], 1)
    italy.advance("2025-03-03T10:01")
    assert filed
    assert filed.items() < italy.state().items()

    new_key = key_file(italy, "venice", "2025-03-03T10:02", "new", replace=True)
    write_letter(italy, "venice", texts[2], 3)
    italy.advance("2025-03-03T10:03")
    assert letters(italy, new_key) == texts
    old_key = read_secrets(italy.keys["venice"].read_text())
    (file,) = italy.root.glob(f"{NEWS}/*/*")
    for armour in [*armours(file), *armours(italy.root / "state/dispatches/venice.age")]:
        with pytest.raises(Unopened):
            open_json(armour.encode(), old_key)


# Old formats, upgrades and accidents


def test_release_1s_files_open_and_the_first_step_carries_their_news_over(italy):
    texts = [prose(900), "Come at once."]
    key = italy.keys["venice"]
    write_letter(italy, "venice", texts[0], 0)
    italy.advance("2025-03-03T10:00")
    reseal_whole(italy.root)
    assert letters(italy, key) == texts[:1]
    assert "Could not" not in italy.run("verify")
    write_letter(italy, "venice", texts[1], 1)
    italy.advance("2025-03-03T10:01")
    assert letters(italy, key) == texts
    assert (italy.root / BASE).exists()


def test_a_later_engines_tables_do_not_change_a_dispatch(italy, monkeypatch):
    before = italy.run("show", "--key", italy.keys["venice"])
    rules = load_ruleset("italian-wars")
    reworded = dataclasses.replace(
        rules, sheets=lambda game: [replace(table, title="Reworded") for table in rules.sheets(game)]
    )
    monkeypatch.setattr("campaigner.rulebook.load_ruleset", lambda name: reworded)
    assert "Reworded" in italy.run("show")
    assert italy.run("show", "--key", italy.keys["venice"]) == before


@pytest.mark.parametrize("damage", ["stale", "missing", "garbled"])
def test_a_dispatch_is_never_read_against_another_base_and_an_idle_advance_mends_it(italy, damage):
    stale = (italy.root / BASE).read_bytes()
    write_letter(italy, "venice", "Come at once.", 0)
    italy.advance("2025-03-03T10:00")
    Store(italy.root).replace(BASE, {"stale": stale, "missing": None, "garbled": b"<<<<<<< HEAD"}[damage])
    assert "next `advance`" in italy.run("show", "--key", italy.keys["venice"], exits=1)
    italy.advance("2025-03-03T10:00")
    assert letters(italy, italy.keys["venice"]) == ["Come at once."]
    mended = italy.state()
    italy.advance("2025-03-03T10:00")
    assert italy.state() == mended


def test_the_site_takes_its_forms_from_the_base_only_while_that_is_fresh(italy):
    record = Record(italy.root)
    base = read_base(record.store)
    afresh = plain(all_forms(record, None))
    assert plain(all_forms(record, base)) == afresh
    base.choices["venice"] = [{"order": "done", "title": "As stored"}]
    assert [form.title for form in all_forms(record, base)["venice"]] == ["As stored"]
    assert plain(all_forms(record, replace(base, hash="of an earlier step"))) == afresh


@pytest.mark.parametrize("lost", [0, 1, 2])
def test_a_lost_file_of_news_is_named_and_made_again_at_the_next_step(italy, lost):
    texts = [prose(900, seed) for seed in range(4)]
    for minute in range(3):
        write_letter(italy, "venice", texts[minute], minute)
        italy.advance(f"2025-03-03T10:{minute:02}")
    sorted(italy.root.glob(f"{NEWS}/*/*"))[lost].unlink()
    assert "state/news: a file in it is missing" in italy.run("show", "--key", italy.keys["venice"], exits=1)
    write_letter(italy, "venice", texts[3], 3)
    italy.advance("2025-03-03T10:03")
    assert letters(italy, italy.keys["venice"]) == texts


def test_news_of_an_advance_that_was_thrown_away_is_not_told(italy):
    write_letter(italy, "venice", prose(900, 1), 0)
    italy.advance("2025-03-03T10:00")
    italy.git("reset", "--hard", "HEAD~")
    assert list(italy.root.glob(f"{NEWS}/*/*"))
    italy.write("orders/milan/other.yaml", f"order: letter\nto: venice\ntext: {prose(900, 2)}\n")
    italy.git("add", "orders")
    italy.git("commit", "--message", "Another letter", at="2025-03-03T10:00")
    italy.advance("2025-03-03T10:00")
    assert letters(italy, italy.keys["venice"]) == [prose(900, 2)]


class Killed(BaseException):
    pass


def test_an_advance_killed_at_any_file_loses_no_news(italy, tmp_path):
    texts = [prose(900, seed) for seed in range(2)]
    write_letter(italy, "venice", texts[0], 0)
    italy.advance("2025-03-03T10:00")
    key = key_file(italy, "venice", "2025-03-03T10:01", "new")
    write_letter(italy, "venice", texts[1], 2)
    real = Store.replace
    for point in count():
        trial = italy.copy(tmp_path / str(point))
        calls = count()

        def dying(store, path, data, point=point, calls=calls):
            if next(calls) >= point:
                raise Killed
            real(store, path, data)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Store, "replace", dying)
            try:
                trial.advance("2025-03-03T11:00")
                break
            except Killed:
                pass
        trial.advance("2025-03-03T11:00")
        assert letters(trial, key) == texts, f"after a kill at file {point}"
        assert len(list(trial.root.glob(f"{NEWS}/*/*"))) == 1
    assert point > len(STATES) + 3
