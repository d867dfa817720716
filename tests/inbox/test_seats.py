"""What becomes of waiting orders when a seat changes hands."""

import pytest

from support.campaigns import Campaign

PLOT = "[{order: plot, scheme: treason, crowns: 4}, done]"


def played(tmp_path, toy, fog, *seatings):
    """York's treasury after the phase, in which alice sent a plot and the seat then changed."""
    campaign = Campaign.start(tmp_path / "c", toy, "--player", "york=alice", "--option", f"fog={fog}")
    campaign.send("york/a", PLOT, "2025-03-04")
    for day, (old, new) in enumerate(zip(("{github: alice}", *seatings), seatings, strict=False), 5):
        campaign.edit("campaign.yaml", f"york: [{old}]", f"york: [{new}]")
        campaign.commit(f"2025-03-0{day}")
    campaign.advance("2025-03-09")
    awaited = campaign.show()["waiting"][0]["who"]
    told = [
        event["notify"] for step in campaign.steps() for event in step["events"] if event["kind"] == "seat"
    ]
    campaign.advance("2025-03-11")
    campaign.run("verify")
    return campaign.show("--all")["factions"]["york"]["treasury"], told, "york" in awaited


@pytest.mark.parametrize("fog", ["yes", "no"])
@pytest.mark.parametrize("seatings", [["carol"], ["alice, carol", "carol"], [""]])
def test_a_departed_players_orders_are_dropped_and_the_seat_may_order_again(tmp_path, toy, fog, seatings):
    assert played(tmp_path, toy, fog, *seatings) == (10, [["york"]], True)


@pytest.mark.parametrize("seatings", [["alice, carol"], ["{name: Alice, github: ALICE}"]])
def test_they_stand_while_their_sender_stays(tmp_path, toy, seatings):
    assert played(tmp_path, toy, "yes", *seatings) == (6, [], False)
