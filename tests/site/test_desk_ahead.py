"""Orders for later phases and standing orders, from the desk: sent, changed, taken back and followed."""

import pytest

from campaigner.record.campaign import Record
from campaigner.trust.sealing import BEGIN
from campaigner.trust.secret import Secret
from support import consoles
from support.browser import PHONE, browser, serious_faults, visiting  # noqa: F401
from support.desk import Club, Player

# ruff: noqa: F811

KEY = Secret("a player's key")


def with_key(club, seat):
    club.send(seat, f"order: key\nkey: {KEY.recipient}\n")
    return club.publish()


def next_day(player, seats, orders="order: done\n"):
    for seat in seats:
        player.club.send(seat, orders)
    player.club.wait(days=1)
    player.club.publish()
    return player.come_back()


def later(player, phase):
    return player.tap("Order for a later phase").tap(phase, ".desk-planning")


def leave_standing(player, title):
    return player.tap("Leave a standing order").tap(title, ".desk-planning")


def test_the_stored_forms_serve_for_the_next_phase_and_a_seal_is_remembered_without_a_key(browser, tmp_path):
    club = Club.start(tmp_path / "c", "norman-africa", "normans", "arabs", engine=False).publish()
    with visiting(browser, club.site, **PHONE) as page:
        player = Player(page, club).visit("arabs")
        assert player.text(".desk-excuse") == "It is not your move."
        player.turn_to("normans")
        player.tap("Order for a later phase").press(page.locator(".desk-planning a").first)
        drafted = player.tap("Done for that phase").sentences("draft")
        assert player.tap("Send 1 order").file()[1].startswith(BEGIN)
        assert player.send().sentences("ahead") == drafted

        # The words that the desk remembers must be enough for the engine to find the order by.
        assert player.tap("Take it back").send().sentences("ahead") == []
        (standing,) = leave_standing(player, "Pass until I am attacked").sentences("draft")
        assert standing == "The Normans will leave the standing order “Pass”, until attacked."
    record = Record(club.campaign.root)
    assert record.whole(record.keyring()).ahead == []


@pytest.mark.long
def test_a_march_is_sent_ahead_changed_and_carried_out_and_then_a_lull_comes(browser, tmp_path):
    others = ("corbie", "otter", "wyvern")
    club = with_key(Club.start(tmp_path / "c", "banners", "hart", *others), "hart")

    def march(by):
        later(hart, "2: marches").tap("March", ".desk-menu").tap("1st banner", "form").tap(by, "form")
        return hart.tap("Add this order")

    with visiting(browser, club.site, **PHONE) as page:
        hart = Player(page, club).visit(f"hart/key/{KEY.identity}").turn_to("hart")
        march("The Chase").tap("Send 1 order").tap("Done for this phase").tap("marches, too")
        assert serious_faults(page) == []
        hart.send()
        assert hart.text(".desk-excuse") == "You are done for this phase."
        assert len(hart.sentences("ahead")) == 2
        assert not [file for file in club.site.rglob("*.*") if b"march by The Chase" in file.read_bytes()]

        hart.tap("Take it back")
        (_, changed) = march("Tine Hills").tap("Back to my orders").sentences("draft")
        assert serious_faults(page) == []
        assert changed in hart.send().sentences("ahead")
        assert not [each for each in hart.sentences("ahead") if "The Chase" in each]

        next_day(hart, others)
        assert "sent ahead, has said “done”" in hart.text(".desk-excuse")
        assert (hart.sentences("ahead"), len(hart.sentences("waiting"))) == ([], 1)
        leave_standing(hart, "Pass until I am attacked").send()

        next_day(hart, others, "order: standing\ndo: pass\n")
        assert [each for each in hart.sentences("done") if "march by Tine Hills" in each]
        assert "no player came" in hart.text(".desk-waits")
        page.goto("index.html")
        assert "no player came" in page.locator(".waits").first.inner_text()


@pytest.mark.long
def test_in_the_console_a_standing_order_says_done_and_is_taken_back(browser, tmp_path):
    with consoles.visiting(tmp_path) as visitor:
        visitor.post("/console/play/begin", {"game": "norman-africa", "seat": "normans"})
        with consoles.browsing(browser, visitor, **PHONE) as page:
            page.goto("/desk/index.html#normans")
            normans = Player(page, None).rest()

            def apply():
                normans.tap("Apply", ".desk-bar").press(page.locator("button.desk-main"))
                page.locator(".happened").wait_for()
                return normans.rest()

            normans.tap("Order for a later phase").press(page.locator(".desk-planning a").last)
            normans.tap("Done for that phase").tap("Back to my orders")
            assert len(apply().sentences("ahead")) == 1
            normans.tap("Done for this phase", ".desk-menu")
            assert len(leave_standing(normans, "Pass until I say").sentences("draft")) == 1
            assert len(apply().sentences("standing")) == 1
            before = normans.text(".desk-caption")
            normans.tap("Let time pass").page.get_by_text("Time has passed").wait_for()
            assert normans.rest().text(".desk-caption") != before
            normans.press(page.locator("[data-state=standing] button"))
            assert apply().sentences("standing") == []


@pytest.mark.long
def test_under_fog_a_war_is_planned_and_changed_and_a_standing_order_is_taken_back(browser, tmp_path):
    others = ("venice", "florence", "papacy")
    club = Club.start(tmp_path / "c", "italian-wars", "milan", *others)
    club.send("milan", "{order: gift, state: venice, gold: 500, for-phase: spring-1500-orders}")
    with visiting(browser, with_key(club, "milan").site, **PHONE) as page:
        milan = Player(page, club).visit(f"milan/key/{KEY.identity}").turn_to("milan")
        later(milan, "Spring 1500").tap("Declare war", ".desk-menu").tap("Venice", "form").tap(
            "Add this order"
        )
        milan.tap("Change").tap("Florence", "form").tap("Keep the change").tap("Back to my orders")
        (war,) = milan.sentences("draft")
        assert "Florence" in war
        assert war.endswith("This is for Spring 1500: orders.")
        leave_standing(milan, "Pass until I am attacked").send()
        assert war in milan.sentences("ahead")
        assert milan.text(".desk-excuse") == "Your standing order has answered for you."
        assert "Milan" not in milan.text(".desk-waits")

        milan.press(page.locator("[data-state=standing] button")).send()
        assert (milan.text(".desk-headline"), milan.sentences("standing")) == ("Your move", [])
        milan.tap("Send", ".desk-bar").tap("Done for this phase").tap("Spring 1500: orders, too").send()

        next_day(milan, others)
        assert "sent ahead, has said “done”" in milan.text(".desk-excuse")
        assert war.partition(" This is")[0] in milan.sentences("waiting")
        next_day(milan, others)
        assert war.partition(" This is")[0] in milan.sentences("done")
        assert [each for each in milan.sentences("refused") if "500 gold" in each]
