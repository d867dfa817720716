"""A rulebook's game at the desk, with the engine in the browser: as a player, and as the umpire."""

import pytest

from campaigner.trust.secret import Secret
from support.browser import PHONE, WIDE, browser, serious_faults, visiting  # noqa: F401
from support.desk import Club, Player

# ruff: noqa: F811

SCREENS = pytest.mark.parametrize("screen", [PHONE, WIDE], ids=["phone", "wide"])
NO_MAP = ("--faction", "Lions", "--faction", "Wolves")


def fill(player, field, answer):
    box = player.page.locator(f'[data-field="{field}"]')
    if box.locator("select").count():
        box.locator("select").select_option(label=answer)
    elif box.locator("[type=radio]").count():
        box.locator("label").filter(has_text=answer).first.click()
    else:
        box.locator("input, textarea").fill(answer)
    return player.rest()


def write(player, title, **answers):
    """Opens a form, which may be in a folded group, and adds its order. `do__say` is the field `do.say`."""
    player.page.evaluate("document.querySelectorAll('.desk-menu details').forEach((d) => { d.open = true })")
    player.tap(title, ".desk-menu")
    for field, answer in answers.items():
        fill(player, field.replace("__", "."), answer)
    return player.tap("Add this order")


def test_a_player_acts_and_the_umpire_applies_it_from_the_tray(browser, tmp_path):
    club = Club.start(tmp_path / "pit", "free-form", "lions", "wolves", more=NO_MAP)
    with visiting(browser, club.publish().site, **WIDE) as page:
        player = Player(page, club).visit("lions")
        assert page.locator("#desk[data-engine=ready]").count() == 1
        assert page.locator("#desk-map").is_hidden()
        write(player, "Act", text="We burn the <b>bridge</b>.").send()

        umpire = player.turn_to("umpire")
        write(umpire, "We burn the <b>bridge</b>.", do__add__points="2", do__add__wealth="-5")
        (sentence,) = umpire.sentences("draft")
        assert "Lions gains 2 points; Lions loses 5 wealth" in sentence
        umpire.send()
        assert not any("bridge" in title for title in umpire.offered())
    assert club.campaign.show()["factions"]["lions"]["counters"] == {"points": 2, "wealth": 45}


@pytest.mark.long
@SCREENS
def test_the_umpires_plain_effects_and_a_battle_with_no_place(browser, tmp_path, screen):
    club = Club.start(tmp_path / "pit", "free-form", "lions", "wolves", more=NO_MAP)
    with visiting(browser, club.publish().site, **screen) as page:
        desk = Player(page, club).visit("umpire")
        write(desk, "Set a faction's figures", do__set__of="Wolves", do__set__points="7")
        write(desk, "Make a payment", do__pay__from="Wolves", do__pay__to="Lions", do__pay__wealth="20")
        write(desk, "Raise a piece", do__raise__for="Lions")
        write(desk, "Remove a piece")
        assert desk.sentences("draft")[-1] == "The umpire will rule that the 1st force of Lions is removed."
        write(desk, "Add to the chronicle", do__say="It rained.")
        write(desk, "Draw up a battle", do__battle__attacker="Lions", do__battle__defender="Wolves")
        assert serious_faults(page) == []
        desk.send()

        write(desk.turn_to("lions"), "Report the battle", result="Victory", winner="Lions").send()
        desk.turn_to("wolves").tap("Confirm").send()
    factions = club.campaign.show()["factions"]
    assert factions["lions"]["counters"] == {"points": 4, "wealth": 70}  # 3, and 1 for beating its better
    assert factions["wolves"]["counters"] == {"points": 7, "wealth": 30}


@pytest.mark.long
@SCREENS
def test_a_sealed_march_a_battle_and_a_retreat(browser, tmp_path, screen):
    club = Club.start(tmp_path / "war", "banners", "corbie", "otter", "hart", "wyvern")
    key = Secret.generate()
    club.send("hart", f"order: key\nkey: {key.recipient}\n")
    club.send("umpire", "order: apply\ndo: [{raise: {kind: banner, for: otter, at: kingsmead}}]\n")
    for seat in ("corbie", "otter", "wyvern"):
        club.send(seat, "order: done\n")
    with visiting(browser, club.publish().site, **screen) as page:
        hart = Player(page, club).visit(f"hart/key/{key.identity}").turn_to("hart")
        hart.tap("March", ".desk-menu")
        fill(hart, "banner", "1st banner")
        hart.tap("The Chase", "form").tap("Kingsmead", "form").tap("Add this order")
        assert hart.sentences("draft") == [
            "The 1st banner of House Hart will march by The Chase and Kingsmead."
        ]
        hart.tap("Send", ".desk-bar").press(page.locator("[id^=done-]"))
        club.merge(*hart.hand_over())
        club.publish()

        hart.tap("Back to my orders").come_back()
        write(hart, "Report the battle in Kingsmead", result="Victory", winner="House Otter").send()
        club.send("otter", "order: confirm\n")
        club.publish()
        write(hart.come_back(), "Where do you retreat", answer="Tine Hills")
        assert serious_faults(page) == []
        hart.send()
    told = [event["text"] for step in club.campaign.steps() for event in step.get("events", ())]
    assert "The 1st banner of House Hart moved from Kingsmead to Tine Hills." in told
    assert club.campaign.show()["provinces"]["kingsmead"]["owner"] == "otter"
