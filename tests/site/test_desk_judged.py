"""The desk with the engine behind it, as a player uses it: over several days, and with changes of mind.

The engine takes seconds to start, so each test is one long visit.
"""

import pytest

from support.browser import PHONE, browser, serious_faults, visiting  # noqa: F401
from support.desk import Club, Player

# ruff: noqa: F811


def left(player):
    """The figures at the top of the desk, by label."""
    tiles = player.page.locator(".desk-purse summary > span").all_inner_texts()
    return {label: amount for amount, label in (tile.split("\n") for tile in tiles)}


def test_slots_and_dates_are_those_of_now_and_a_refusal_is_mended(browser, tmp_path):
    club = Club.start(tmp_path / "sea", "mediterranean", "venice", "milan").publish()
    with visiting(browser, club.site, **PHONE) as page:
        venice = Player(page, club).visit("venice")
        assert "one at a time" not in venice.text()
        venice.tap("Grant a tax exemption")
        assert left(venice)["Ducats"] == "440 of 500"
        assert "7 March" in venice.text(".desk-draft")
        club.wait(days=1)
        assert "8 March" in venice.come_back().text(".desk-draft")

        venice.tap("Choose on the map").tap_map("bosnia").tap("Attack", ".desk-menu").tap("Add this order")
        assert page.locator(".desk-arrow").count() == 1
        assert "Build" not in venice.offered(), "both of its actions are taken"
        assert serious_faults(page) == []
        path, text = venice.tap("Send 2 orders").hand_over()
        assert "Build" not in venice.tap("Back to my orders").offered(), "what is on its way counts too"

        club.send("venice", "order: tax-increase\n")  # from somewhere else, and sooner
        club.merge(path, text)
        club.publish()
        (refused,) = venice.come_back().sentences("refused")
        assert refused.startswith("Venice will attack Bosnia")
        assert "2 actions under way" in venice.tap("Mend and resend").text("#desk-panel")

        club.wait(days=6)
        club.publish()
        venice.turn_to("venice").come_back().tap("Mend and resend").tap("Add this order")
        assert venice.sentences("draft") == [refused]
        assert "Written again" in venice.text(".desk-card[data-state=refused]")
        venice.send()
        assert refused in venice.sentences("done")


@pytest.mark.long
def test_an_army_moves_and_attacks_from_there_and_its_report_is_disputed(browser, tmp_path):
    club = Club.start(tmp_path / "africa", "norman-africa", "normans", "arabs")
    club.send("umpire", "order: grant\nprovince: mahdia\nto: normans\n")
    with visiting(browser, club.publish().site, **PHONE) as page:
        normans = Player(page, club).visit("normans")
        assert "Attack by road" not in normans.offered()
        normans.tap("Move an army").tap("Add this order")
        normans.tap("Choose on the map").tap("All").tap_map("sfax", off=16)  # a thumb's width out
        normans.tap("Attack by road").tap("Add this order")
        assert normans.sentences("draft")[1] == "The Normans will attack Sfax from Mahdia."
        assert left(normans)["Initiative points"] == "1 of 2"

        normans.tap("Remove")
        assert "no Norman army in Mahdia" in normans.text(".desk-draft .desk-fault")
        assert not normans.tap("Send 1 order").page.get_by_text("Send as an issue").is_visible()
        normans.tap("Add another order").tap("Remove").tap("Move an army").tap("Add this order")
        normans.tap("Attack by road").tap("Sfax", "form").tap("Add this order").tap("Done for this phase")
        normans.send().tap("Report the battle")
        page.get_by_label("Percent of the Normans").fill("10")
        page.get_by_label("Percent of the Arabs").fill("60")
        normans.tap("Add this order").send()

        arabs = normans.turn_to("arabs").tap("Dispute")
        page.get_by_label("Why you dispute it").fill("It was a draw.")
        arabs.tap("Add this order").send()
        assert "the umpire to decide the disputed battle in Sfax" in normans.turn_to("normans").text()


@pytest.mark.long
def test_a_sealed_order_is_withdrawn_without_a_key_and_the_deadline_ends_the_move(browser, tmp_path):
    club = Club.start(tmp_path / "campaign", "mapgame", "aldmark", options=["fog=false"]).publish()
    with visiting(browser, club.site, **PHONE) as page:
        aldmark = Player(page, club).visit("aldmark")
        aldmark.tap("Buy Regal Points").tap("Add this order").tap("Send 1 order").tap("Seal this file").send()
        assert "It has arrived, sealed" in aldmark.text()
        assert "Key" in aldmark.text(".desk-bar")
        assert aldmark.tap("Withdraw", ".desk-card").sentences("draft")[0].count("will withdraw") == 1

        club.wait(days=9)
        assert aldmark.come_back().text(".desk-headline") == "Time is up"
        assert aldmark.tap("remove them").sentences("draft") == []
