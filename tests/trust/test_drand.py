"""drand dice, against a relay on the loopback that serves real beacons."""

import json
import sys
import threading
from datetime import datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from campaigner import __version__
from campaigner.record.steps import hash_of
from campaigner.trust import drand
from support.campaigns import Campaign

# Round 20,000,000 of quicknet, published at 01:49:24 UTC on 18 July 2025.
ROUND = 20_000_000
SIGNATURE = "96892582a33552a7b67ba44ef09c3ccd535bbebe760c93ecf45be8958d0c0f06390c6d19d7bf492eb806af7eef6b125c"
SENT = "2025-07-18T01:49:22"
ROLL = "{order: roll-for, dice: 3d999, reason: the weather}"


class Relay(BaseHTTPRequestHandler):
    """The first part of the path says how it behaves."""

    def do_GET(self):
        _, manner, chain, _, number = self.path.split("/")
        self.server.agent = self.headers["User-Agent"]
        beacon = {"round": int(number), "signature": self.server.beacons.get(int(number))}
        status, body = {
            "honest": (200, json.dumps(beacon))
            if beacon["signature"] and chain == drand.CHAIN
            else (404, ""),
            "early": (425, "Requested future beacon"),
            "missing": (404, "404 page not found"),
            "broken": (500, ""),
            "portal": (200, "<html>Please sign in</html>"),
            "liar": (200, json.dumps(beacon | {"signature": "c0" + "00" * 47})),
        }[manner if self.server.up else "broken"]
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def relay(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Relay) as server:
        server.beacons, server.up = {ROUND: SIGNATURE}, True
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def campaign(tmp_path, relay):
    campaign = Campaign.start(tmp_path / "c", "mediterranean", "--dice", "drand", start="2025-07-18")
    manners = ("early", "missing", "broken", "portal", "liar", "honest")
    campaign.edit(
        "campaign.yaml", "dice: drand", f"dice: drand\nrelays: {[f'{relay.address}/{m}' for m in manners]}"
    )
    campaign.commit("2025-07-18T01:00")
    return campaign


def rolls(campaign):
    return [roll["result"] for step in campaign.steps() for roll in step["rolls"]]


def test_the_published_beacons_verify_and_the_damaged_ones_do_not(shared_data, relay):
    known = json.loads((shared_data / "drand-quicknet.json").read_bytes())
    assert (known["chain"]["hash"], known["chain"]["public_key"]) == (drand.CHAIN, drand.PUBLIC_KEY)
    for beacon in known["beacons"]:
        relay.beacons[beacon["round"]] = beacon["signature"]
        assert drand.fetch(beacon["round"], [f"{relay.address}/honest"]) == beacon["signature"]
        published = datetime.fromisoformat(beacon["time"])
        assert drand.round_after(published - timedelta(seconds=1)) == beacon["round"]
        assert drand.round_after(published) == beacon["round"] + 1
    for damaged in known["must_reject"]:
        assert not drand.is_genuine(damaged["round"], damaged["signature"]), damaged["why"]


def test_a_relay_is_asked_in_our_own_name(relay):
    assert drand.fetch(ROUND, [f"{relay.address}/honest"]) == SIGNATURE
    assert relay.agent == f"campaigner/{__version__}"


def test_a_roll_takes_the_first_round_after_it_from_whichever_relay_is_honest(campaign, relay):
    campaign.send("umpire/roll", ROLL, SENT)
    campaign.advance("2025-07-18T02:00")
    assert campaign.steps()[-1]["entropy"] == {"source": "drand", "reference": str(ROUND), "value": SIGNATURE}
    relay.up = False
    assert "3 public rolls checked" in campaign.run("verify")


def test_the_dice_page_gives_the_round_and_its_signature(campaign, monkeypatch):
    monkeypatch.setitem(sys.modules, "cairosvg", None)  # the PNG is slow, and beside the point
    campaign.send("umpire/roll", ROLL, SENT)
    campaign.advance("2025-07-18T02:00")
    campaign.run("build")
    page = (campaign.root / "_site/dice/1.html").read_text(encoding="utf-8")
    assert str(ROUND) in page.replace(",", "")
    assert SIGNATURE in page


def test_with_no_relay_the_roll_waits_and_nothing_is_lost(campaign, relay, tmp_path):
    campaign.send("umpire/roll", ROLL, SENT)
    campaign.send("venice/fleet", "{order: build, what: fleet}", "2025-07-18T01:55")
    prompt = campaign.copy(tmp_path / "prompt")
    prompt.advance("2025-07-18T02:00")
    relay.up = False
    assert f"waits for round {ROUND}" in campaign.advance("2025-07-18T02:00")
    waiting = campaign.state()
    assert "HTTP Error 500" in campaign.advance("2025-07-18T03:00")
    assert campaign.state() == waiting
    relay.up = True
    campaign.advance("2025-07-18T04:00")
    assert campaign.state() == prompt.state()


def test_situation_4_rewording_gets_the_same_roll(campaign, tmp_path):
    reworded = campaign.copy(tmp_path / "reworded")
    campaign.send("umpire/roll", ROLL, SENT)
    reworded.send("umpire/luckier", ROLL.replace("the weather", "please"), SENT)
    previewed = campaign.run("check")
    for each in (campaign, reworded):
        each.advance("2025-07-18T02:00")
    assert rolls(campaign) == rolls(reworded) != []
    assert "rolled" not in previewed


def test_a_swapped_beacon_fails_verify(campaign):
    campaign.send("umpire/roll", ROLL, SENT)
    campaign.advance("2025-07-18T02:00")
    step = campaign.steps()[-1]
    step["settled"] = "2025-07-18T01:49:25Z"  # as if this round had been picked after seeing it
    honest, step["hash"] = step["hash"], hash_of(step)
    campaign.write("state/steps/000/000002.json", json.dumps(step))
    campaign.edit("state/position.json", honest, step["hash"])
    assert "step 2 has a beacon that is not drand's" in campaign.run("verify", exits=1)
