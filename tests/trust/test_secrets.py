"""Sealed orders, hidden state, dispatches and the umpire's secret."""

import base64
import gzip
import json
import shutil
import subprocess
from random import Random

import pytest
from bech32 import bech32_encode, convertbits

from campaigner.inbox.sent_files import sealed_block
from campaigner.record.patch import patched
from campaigner.trust.sealing import Envelope, Unopened, open_envelope
from campaigner.trust.secret import Secret, read_secrets
from support.campaigns import Campaign, run

MARKER = "xyzzy-marker"
PLOT = f"- {{order: plot, scheme: {MARKER}, crowns: 7, note: {MARKER}}}\n"


@pytest.fixture
def campaign(tmp_path, toy):
    return Campaign.start(tmp_path / "c", toy, "--option", "turns=2")


def secret_of(campaign):
    return read_secrets((campaign.root / ".campaigner-secret").read_text(encoding="utf-8"))[0]


def send_sealed(campaign, name, text, at):
    campaign.write(f"orders/{name}.yaml", text)
    said = campaign.run("seal", f"orders/{name}.yaml")
    campaign.commit(at)
    return said


def key_file(campaign, tmp_path, faction, at="2025-03-03T09:30"):
    key = Secret.generate()
    (tmp_path / faction).write_text(f"# created by a test\n{key.identity}\n")
    campaign.send(f"{faction}/key", f"order: key\nkey: {key.recipient}", at)
    return tmp_path / faction


def close_turn(campaign, hour):
    files = {f"orders/{side}/done-{hour}.yaml": "done" for side in ("york", "lancaster")}
    campaign.commit(f"2025-03-03T{hour}:00", files)
    return campaign.advance(f"2025-03-03T{hour}:30", "--commit")


def test_nothing_hidden_is_public_until_the_end(campaign, tmp_path):
    york, lancaster = (key_file(campaign, tmp_path, side) for side in ("york", "lancaster"))
    said = send_sealed(
        campaign, "york/plot", PLOT + f"- {{order: raid, target: ludlow, note: {MARKER}}}", "2025-03-03T10:00"
    )
    said += campaign.run("check") + close_turn(campaign, 11)
    said += campaign.run("show") + campaign.run("show", "--json") + campaign.run("verify")
    said += campaign.run("show", "--key", lancaster) + campaign.run("show", "--json", "--key", lancaster)
    public = said + campaign.git("log", "--patch", "--all") + str(campaign.state())
    for hidden in (MARKER, secret_of(campaign).identity, "raid the enemy", "a plot", "the omen"):
        assert hidden.lower() not in public.lower()
    assert "treasury" not in campaign.show()["factions"]["york"]

    own = campaign.show("--key", york)
    assert (own["factions"]["york"]["treasury"], own["factions"]["lancaster"].get("treasury")) == (3, None)
    assert all(
        words in campaign.run("show", "--key", york)
        for words in (f"{MARKER} scored".capitalize(), "raid the enemy")
    )
    assert campaign.show("--all")["state"]["plots"]["york"] == MARKER
    assert campaign.show("--all", "--step", "1")["factions"]["york"]["treasury"] == 10
    campaign.write("state/steps/000/000001.age", "torn")
    assert "000001.age: the file is damaged" in campaign.run("show", "--all", "--step", "2", exits=1)
    campaign.git("restore", "state")

    secret = secret_of(campaign)
    hidden_file = (campaign.root / ".campaigner-secret").rename(tmp_path / "secret")
    assert "Could not check the sealed orders" in campaign.run("verify")
    assert "secret is missing" in campaign.run("show", "--all", exits=1)
    hidden_file.rename(campaign.root / ".campaigner-secret")
    close_turn(campaign, 12)
    (campaign.root / ".campaigner-secret").unlink()
    assert secret.identity in (campaign.root / "state/secret.txt").read_text()
    assert campaign.show()["factions"]["york"]["treasury"] == 3
    assert "Could not" not in campaign.run("verify")


def test_without_fog_sealed_orders_stay_shut_until_their_phase_closes(tmp_path, toy):
    campaign = Campaign.start(tmp_path / "c", toy, "--option", "fog=no")
    send_sealed(campaign, "york/plot", PLOT, "2025-03-03T10:00")
    assert MARKER not in campaign.advance("2025-03-03T10:30") + str(campaign.state())
    assert f"York will plot {MARKER}" in close_turn(campaign, 11)
    close_turn(campaign, 12)
    assert campaign.show()["factions"]["york"]["treasury"] == 3
    assert "Could not" not in campaign.run("verify")


def test_in_real_time_a_sealed_order_is_opened_at_once_and_only_its_events_are_published(tmp_path):
    campaign = Campaign.start(tmp_path / "c")
    send_sealed(campaign, "venice/a", f"{{order: build, what: fleet, note: {MARKER}}}", "2025-03-03T10:00")
    assert MARKER not in campaign.advance("2025-03-09") + str(campaign.state())
    assert campaign.show()["factions"]["venice"]["fleets"] == 1
    assert "Could not" not in campaign.run("verify")


def test_a_check_that_hidden_facts_could_overturn_only_warns(campaign):
    campaign.write("orders/york/a.yaml", "order: plot\nscheme: dear\ncrowns: 11")
    said = campaign.run("check", "--now", "2025-03-03T10:00")
    assert "a.yaml:3: warning: this depends on your treasury, which is secret" in said
    assert "a.yaml:1: warning: this file is not sealed" in said


@pytest.mark.parametrize("copy", ["player", "game", "turn"])
def test_a_copied_file_is_refused_unread(campaign, tmp_path, copy):
    key = key_file(campaign, tmp_path, "lancaster")
    position = json.loads((campaign.root / "state/position.json").read_bytes())["position"]
    envelope = Envelope(
        "another" if copy == "game" else position["id"],
        "york" if copy == "player" else "lancaster",
        "turn-1-orders",
        PLOT.encode(),
    )
    if copy == "turn":
        close_turn(campaign, 10)
    campaign.send("lancaster/copy", envelope.seal(position["lock"]["recipient"]), "2025-03-03T11:00")
    said = campaign.advance("2025-03-03T12:00")
    assert {"player": "another sender", "game": "another campaign", "turn": "phase that is not open"}[
        copy
    ] in said
    assert MARKER not in said + campaign.run("show", "--json", "--key", key)
    assert campaign.show("--all")["held"] == []


def test_a_sender_need_not_be_spelt_in_ascii():
    secret, envelope = Secret.generate(), Envelope("g", "москва", "turn-1", b"done\n")
    opened = open_envelope(envelope.seal(secret.recipient), [secret])
    assert (opened.sender, opened.phase, opened.orders.strip()) == ("москва", "turn-1", b"done")


def test_length_does_not_show():
    secret = Secret.generate()
    sealed = [Envelope("g", "york", None, b"x" * n).seal(secret.recipient) for n in (5, 500, 1500)]
    payloads = [
        base64.b64decode(b"".join(file.splitlines()[1:-1])).partition(b"\n--- ")[2] for file in sealed
    ]
    assert len({len(payload) for payload in payloads}) == 1


def test_a_file_with_a_mistake_is_not_sealed(campaign):
    campaign.write("orders/york/a.yaml", "order: plott")
    assert "did you mean plot?" in campaign.run("seal", "orders/york/a.yaml", exits=1)
    assert (campaign.root / "orders/york/a.yaml").read_text() == "order: plott"


@pytest.mark.skipif(not shutil.which("age"), reason="the age program is not installed")
def test_files_interoperate_with_the_age_program(campaign, tmp_path):
    def age(*arguments, feed=b""):
        return subprocess.run(
            ["age", *arguments], input=feed, cwd=campaign.root, capture_output=True, check=True
        ).stdout

    subprocess.run(["age-keygen", "-o", tmp_path / "key"], check=True, capture_output=True)
    public = subprocess.run(
        ["age-keygen", "-y", tmp_path / "key"], check=True, capture_output=True, text=True
    ).stdout
    campaign.send("york/key", f"order: key\nkey: {public}", "2025-03-03T09:30")
    key_file(campaign, tmp_path, "lancaster")
    send_sealed(campaign, "york/ours", PLOT, "2025-03-03T10:00")
    plain = age("--decrypt", "--identity", ".campaigner-secret", "orders/york/ours.yaml")
    assert PLOT.encode() in plain
    theirs = age("--armor", "--recipient", secret_of(campaign).recipient, feed=plain)
    campaign.send("york/theirs", b"\xef\xbb\xbf\r\n" + theirs.replace(b"\n", b"\r\n"), "2025-03-03T10:30")
    campaign.advance("2025-03-03T11:00")
    assert len(campaign.show("--all")["held"]) == 2
    dispatch = json.loads(
        gzip.decompress(age("--decrypt", "--identity", tmp_path / "key", "state/dispatches/york.age"))
    )
    public = json.loads((campaign.root / "state/position.json").read_bytes())["position"]
    assert dispatch["format"] == 2
    assert patched(public, dispatch["position"])["balances"] == {"crowns": {"york": "10"}}


def test_damaged_sealed_files_are_refused_and_never_crash():
    secret, rng = Secret.generate(), Random(1)
    sealed = Envelope("g", "york", None, b"done").seal(secret.recipient)
    for _ in range(300):
        at = rng.randrange(40, len(sealed) - 45)
        block = sealed_block(sealed[:at] + rng.choice([b"!", b"\xff", b"AAAA"]) + sealed[at:])
        with pytest.raises(Unopened):
            open_envelope(block, [secret])


@pytest.mark.parametrize(
    "point", [0, 1, 2**255 - 20, 325606250916557431795983626356110631294008115727848805560023387167927233504]
)
def test_a_key_that_nobody_can_hold_does_not_stop_the_game(campaign, point):
    key = bech32_encode("age", convertbits(point.to_bytes(32, "little"), 8, 5))
    campaign.send("york/key", f"order: key\nkey: {key}", "2025-03-03T10:00")
    assert "Took 1 step" in campaign.advance("2025-03-03T11:00")
    assert "state/dispatches/york.age" not in campaign.state()


def test_a_replaced_player_reads_no_more_dispatches(tmp_path, toy):
    campaign = Campaign.start(tmp_path / "c", toy, "--player", "york=leaver")
    key = key_file(campaign, tmp_path, "york")
    campaign.advance("2025-03-03T10:00")
    assert campaign.show("--key", key)["viewer"] == "york"
    campaign.edit("campaign.yaml", "leaver", "newcomer")
    campaign.commit("2025-03-03T11:00")
    campaign.advance("2025-03-03T12:00")
    assert "opens no dispatch" in campaign.run("show", "--key", key, exits=1)


@pytest.mark.parametrize("trouble", ["missing", "not this campaign's"])
@pytest.mark.parametrize("ruleset", ["toy", "mediterranean"])
def test_without_the_right_secret_nothing_is_written(tmp_path, toy, monkeypatch, ruleset, trouble):
    campaign = Campaign.start(tmp_path / "c", ruleset)
    campaign.send("umpire/a", "{order: announce, text: Welcome}", "2025-03-03T10:00")
    before, text = campaign.state(), (campaign.root / ".campaigner-secret").read_text(encoding="utf-8")
    if trouble == "missing":
        (campaign.root / ".campaigner-secret").unlink()
    else:
        monkeypatch.setenv("CAMPAIGNER_SECRET", "a guess")
    assert trouble in campaign.run("advance", "--now", "2025-03-04", exits=1)
    assert campaign.state() == before
    monkeypatch.setenv("CAMPAIGNER_SECRET", text)
    assert "Took 1 step" in campaign.advance("2025-03-04")


def test_rekey_replaces_a_leaked_secret_and_keeps_the_hidden_state(campaign, tmp_path, monkeypatch):
    leaked = secret_of(campaign)
    send_sealed(campaign, "york/plot", PLOT, "2025-03-03T10:00")
    campaign.send("umpire/rekey", "order: rekey", "2025-03-03T10:30")
    assert "The new secret is in .campaigner-secret" in close_turn(campaign, 11)
    assert campaign.show("--all")["state"]["plots"]["york"] == MARKER
    with monkeypatch.context() as patch:
        patch.setenv("CAMPAIGNER_SECRET", leaked.identity)
        campaign.run("show", "--all", exits=1)
    close_turn(campaign, 12)
    (campaign.root / ".campaigner-secret").unlink()
    assert "Could not" not in campaign.run("verify")


def test_rekey_replaces_a_lost_secret_where_nothing_is_hidden(tmp_path):
    campaign = Campaign.start(tmp_path / "c")
    (campaign.root / ".campaigner-secret").unlink()
    campaign.send("umpire/rekey", "order: rekey", "2025-04-10T10:00")  # April's events wait for dice
    campaign.advance("2025-05-10")
    assert [step["entropy"]["reference"] for step in campaign.steps() if "entropy" in step][:2] == ["1", "2"]
    campaign.run("verify")


def test_a_rekey_with_no_new_secret_does_not_stop_the_game(campaign, monkeypatch):
    monkeypatch.setenv("CAMPAIGNER_SECRET", secret_of(campaign).identity)
    campaign.send("umpire/rekey", "order: rekey", "2025-03-03T10:00")
    assert "holds no new secret" in close_turn(campaign, 11)
    assert campaign.show()["turn"] == 2
    campaign.run("verify")


def test_rekey_cannot_bring_back_hidden_state(campaign):
    (campaign.root / ".campaigner-secret").unlink()
    campaign.send("umpire/rekey", "order: rekey", "2025-03-03T10:00")
    assert "secret is missing" in campaign.run("advance", "--now", "2025-03-04", exits=1)


def test_init_warns_when_the_umpire_plays_with_chain_dice(tmp_path):
    seats = ("--ruleset", "mediterranean", "--umpire", "both", "--player", "milan=BOTH")
    assert "can foresee every roll" in run(tmp_path, "init", "a", *seats)
    assert "foresee" not in run(tmp_path, "init", "b", *seats, "--dice", "drand")
