"""What the workflow sends to the club's chat. The chat is a server on this machine."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from support.github_live import HELLO

discord = pytest.importorskip("apprise.plugins.discord")


class Listener(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.heard.append(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(self.server.status)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def chat(monkeypatch):
    server = HTTPServer(("127.0.0.1", 0), Listener)
    server.heard = []
    server.status = 200
    server.address = f"json://127.0.0.1:{server.server_port}/hunter2"
    monkeypatch.setattr(discord.NotifyDiscord, "notify_url", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr("campaigner.atlas.png", lambda *_, **__: b"a map")
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def catch_up(live):
    live.sweep()
    return live.publish()


def test_news_goes_once_with_the_map_and_mentions_nobody(live, chat):
    live.send("alice", "normans/a", '{order: announce, text: "@everyone <@&12> `hi` a_b"}')
    catch_up(live)
    addresses = f"nonsense://hunter2 discord://{'1' * 18}/hunter2{'x' * 60} {chat.address}"
    log = live.announce(addresses)
    assert "Address 1 in CAMPAIGNER_NOTIFY" in log
    assert "hunter2" not in log
    to_discord, its_map, plain = chat.heard
    content = json.loads(to_discord)["content"]
    assert content.startswith("**")
    assert "“@\u2060everyone \\<@\u2060&12\\> hi a\\_b”" in content
    assert re.search(r"by <t:\d+:f> ", content)
    assert "allow_mentions" not in json.loads(to_discord)
    assert b"a map" in its_map
    assert json.loads(plain)["attachments"][0]["filename"] == "map.png"
    assert "nothing to tell" in live.announce(addresses)
    assert len(chat.heard) == 3


@pytest.mark.long
def test_a_failed_delivery_is_not_repeated_and_a_deadline_is_told_once(live, hub, chat):
    live.send("alice", "normans/a", HELLO)
    catch_up(live)
    chat.status = 500
    assert "is not sent again" in live.announce(chat.address)
    chat.status = 200
    live.announce(chat.address)
    assert len(chat.heard) == 1

    hub.wait(days=6, hours=20)
    assert catch_up(live) == 1
    live.announce(chat.address)
    assert "A deadline is less than a day away" in json.loads(chat.heard[1])["message"]
    hub.wait(hours=1)
    assert catch_up(live) == 0
    live.announce(chat.address)
    assert len(chat.heard) == 2
