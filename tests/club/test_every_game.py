"""One evening in each bundled game."""

import json

import pytest

from campaigner.rulesets import bundled_rulesets
from support.campaigns import Campaign

NOW = "2025-03-04T12:00"


@pytest.mark.long
@pytest.mark.parametrize("name", [*bundled_rulesets(), "banners"])
def test_orders_are_pasted_and_the_tray_and_the_digest_tell_of_it(tmp_path, monkeypatch, name):
    monkeypatch.setenv("GIT_COMMITTER_DATE", f"{NOW}:00Z")
    game = Campaign.start(tmp_path / "c", name)
    game.advance("2025-03-04")
    seat = next(path.name for path in sorted(game.root.glob("orders/*/")) if path.name != "umpire")
    (tmp_path / "chat.txt").write_text(
        f"{seat}:\norder: announce\ntext: To arms\numpire:\norder: pause", "utf-8"
    )
    assert "Committed 2 files" in game.run("paste", "../chat.txt", "--commit", "--now", NOW)
    game.advance("2025-03-05")
    first, *_ = json.loads(game.run("tray", "--json", "--now", "2025-03-05"))["items"]
    assert first["remedies"][0]["order"] == {"order": "resume"}
    told = game.run("digest")
    assert "paused" in told
    assert "To arms" in told
    assert "Where you stand" in game.run("digest", "--to", seat)
