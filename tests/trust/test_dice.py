import hashlib
import hmac
from collections import Counter

import pytest

from campaigner.core.dice import derive
from campaigner.core.lotto.draws import WHEELS
from support.campaigns import Campaign

DRAW = "order: draw\ndate: 2025-03-04\nwheels:\n" + "".join(
    f"  {wheel}: {list(range(7 * n + 1, 7 * n + 6))}\n" for n, wheel in enumerate(WHEELS)
)
FEED = {"chain": None, "lotto": DRAW, "table": "{order: roll, results: [3, 1, 4, 1, 5, 2, 6, 5, 3, 5, 1, 2]}"}


def test_a_roll_is_what_the_manual_says():
    message = b'["campaigner-roll-1","abc",7,"the siege",0]'
    expected = int(hmac.new(b"link", message, hashlib.sha256).hexdigest(), 16) % 90 + 1
    assert derive(b"link", "abc", 7, "the siege", 0, 90) == expected


def test_every_face_comes_up_about_as_often():
    faces = Counter(derive(b"link", "abc", serial, "a roll", 0, 6) for serial in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert (
        sum((seen - 1000) ** 2 / 1000 for seen in faces.values()) < 20.5
    )  # chi-squared, at one in a thousand


@pytest.mark.parametrize("dice", FEED)
def test_situation_4_no_preview_shows_a_roll_and_no_rewording_changes_it(tmp_path, dice):
    honest = Campaign.start(tmp_path / "honest", "norman-africa", "--dice", dice, "--option", "battles=auto")
    sly = honest.copy(tmp_path / "sly")
    honest.send("normans/a", "[{order: attack, from: sicily, target: tunis}, done]", "2025-03-03T10:00")
    sly.send("normans/chatter", "{order: announce, text: Stalling}", "2025-03-03T10:10")
    sly.send(
        "normans/b", "[{order: Attack, target: Tunis, from: Sicily, note: Luck}, done]", "2025-03-03T15:00"
    )
    for campaign in (honest, sly):
        if FEED[dice]:
            campaign.send("umpire/dice", FEED[dice], "2025-03-04T21:00")
    preview = sly.run("check", "--now", "2025-03-05")
    results = []
    for campaign in (honest, sly):
        campaign.advance("2025-03-05")
        rolled = next(step for step in campaign.steps() if step["rolls"])
        results.append(rolled["rolls"])
        campaign.run("verify")
    assert results[0] == results[1]
    outcomes = [event["text"] for event in rolled["events"] if event.get("battle")]
    assert outcomes
    assert not any(text in preview for text in outcomes[-1:])


def test_a_lotto_draw_takes_effect_at_eight_in_rome_or_when_committed(tmp_path):
    early = Campaign.start(tmp_path / "early", "mediterranean", "--dice", "lotto")
    late = early.copy(tmp_path / "late")
    early.send("umpire/draw", DRAW, "2025-03-03T10:00")
    assert "Nothing to do" in early.advance("2025-03-04T18:59")
    late.send("umpire/draw", DRAW, "2025-03-06T08:00")
    for campaign in (early, late):
        campaign.advance("2025-03-07")
    assert [each.steps()[1]["time"] for each in (early, late)] == [
        "2025-03-04T19:00:00Z",
        "2025-03-06T08:00:00Z",
    ]


def test_draws_entered_for_after_the_end_are_dropped_quietly(tmp_path):
    campaign = Campaign.start(tmp_path / "c", "mediterranean", "--dice", "lotto")
    campaign.commit("2025-03-03T10:00", {"orders/umpire/draw.yaml": DRAW, "orders/umpire/end.yaml": "end"})
    assert "Took 1 step" in campaign.advance("2025-03-07")
    assert "Nothing to do" in campaign.advance("2025-03-08")


def test_late_draws_listed_newest_first_are_folded_oldest_first(tmp_path):
    campaign = Campaign.start(tmp_path / "c", "mediterranean", "--dice", "lotto")
    campaign.send("umpire/draws", DRAW.replace("03-04", "03-06") + "---\n" + DRAW, "2025-03-07T10:00")
    assert "refused" not in campaign.advance("2025-03-08")
    assert [step["entropy"]["reference"][:10] for step in campaign.steps()[1:]] == [
        "2025-03-04",
        "2025-03-06",
    ]


def test_a_roll_never_uses_a_draw_that_was_already_known(tmp_path):
    campaign = Campaign.start(tmp_path / "c", "mediterranean", "--dice", "lotto")
    campaign.send("umpire/draw", DRAW, "2025-03-04T20:00")
    campaign.send("umpire/roll", "{order: roll-for, dice: d6}", "2025-03-04T21:00")
    assert "waits for the first Lotto draw after 4 March 2025, 21:00" in campaign.advance("2025-03-05")
    campaign.send("umpire/next", DRAW.replace("03-04", "03-06"), "2025-03-06T20:00")
    assert "The umpire rolled" in campaign.advance("2025-03-07")
    assert "state/waiting.txt" not in campaign.state()
