import dataclasses

import pytest

from support import toy as game
from support.campaigns import Campaign


@pytest.mark.parametrize("fog", ["yes", "no"])
def test_a_newer_ruleset_appends_a_whole_position_and_plays_on(tmp_path, toy, monkeypatch, fog):
    campaign = Campaign.start(tmp_path / "c", toy, "--option", f"fog={fog}")
    before, older = campaign.steps(), game.RULESET

    def hand_over_ludlow(state):
        return state | {"owners": state["owners"] | {"ludlow": "lancaster"}}

    monkeypatch.setattr(game, "RULESET", dataclasses.replace(older, migrations=[hand_over_ludlow]))
    assert campaign.show()["provinces"]["ludlow"]["owner"] == "york"
    campaign.send("york/a", "{order: raid, target: ludlow}", "2025-03-03T10:00")
    assert "refused" not in campaign.advance("2025-03-04")
    *old, migration, _ = campaign.steps()
    assert old == before
    assert [change["path"] for change in migration["changes"]] == [""]
    assert campaign.show()["provinces"]["ludlow"]["owner"] == "lancaster"
    assert "2 steps replayed" in campaign.run("verify")

    monkeypatch.setattr(game, "RULESET", older)
    assert "upgrade" in campaign.run("show", exits=1)
