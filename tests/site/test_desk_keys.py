"""A key from its making to its removal, in a game with secrets."""

import pytest

from campaigner.trust.sealing import BEGIN
from campaigner.trust.secret import Secret
from support.browser import CLIPBOARD, PHONE, browser, serious_faults, visiting  # noqa: F401
from support.desk import Club, Player

# ruff: noqa: F811

VENICES = Secret("the key of Venice")


@pytest.fixture(scope="module")
def italy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys") / "italy"
    club = Club.start(folder, "italian-wars", "milan", "venice", engine=False)
    club.send("venice", f"order: key\nkey: {VENICES.recipient}\n")
    return club.publish()


@pytest.fixture
def player(browser, italy, tmp_path):
    club = italy.copy(tmp_path / "campaign")
    with visiting(browser, club.site, **PHONE, **CLIPBOARD) as page:
        yield Player(page, club)


def put_to_use(player):
    """From a key that has just been made to its first dispatch. Gives its private link, and its order."""
    assert player.page.get_by_text("Send as an issue").count() == 0, "it must be saved first"
    player.tap("Save my private link")
    link = player.page.evaluate("navigator.clipboard.readText()")
    path, text = player.hand_over()
    player.club.merge(path, text)
    player.club.publish()
    player.come_back()
    return link, text


def paste(player, text):
    player.page.get_by_label("Or paste the link").fill(text)
    player.tap("Use this key")
    player.page.locator("#desk-panel .desk-fault:not(:empty)").wait_for()
    return player.text("#desk-panel .desk-fault")


@pytest.mark.parametrize("sender", ["milan", "umpire"])
def test_a_key_is_saved_before_it_is_sent_and_its_link_opens_a_wiped_phone(player, sender):
    page = player.page
    player.visit(sender).tap("Get your key").tap("Make my key")
    page.get_by_text("1. Save it").wait_for()
    assert serious_faults(page) == []
    link, order = put_to_use(player)
    assert order.startswith("- order: key\n")

    page.evaluate("localStorage.clear()")
    assert "Get your key" in player.visit(sender).text()
    page.goto(link)
    page.get_by_text("Your key works, and").wait_for()
    assert "SECRET" not in page.url
    assert "Get your key" not in player.turn_to(sender).text()
    assert "Private news" in player.tap("Dispatch").text()
    assert serious_faults(page) == []
    secret = link.rpartition("/")[2].encode()
    assert not [
        file for file in player.club.site.rglob("*") if file.is_file() and secret in file.read_bytes()
    ]


def test_a_wrong_key_harms_nothing(player):
    player.visit("milan/key").tap("I have a key already")
    assert paste(player, "age1-not-a-secret").startswith("That holds no key")
    assert paste(player, VENICES.identity).startswith("That is the key of")
    player.visit(f"venice/key/{VENICES.identity}").tap("Use another key")
    assert "still works" in paste(player, Secret.generate().identity)
    assert "Treasury" in player.visit("venice/dispatch").text()


def test_a_leaked_key_is_replaced_and_a_borrowed_computer_forgets(player):
    page = player.page
    player.visit(f"venice/key/{VENICES.identity}").tap("Someone else has seen my key").tap("Replace my key")
    page.get_by_text("1. Save it").wait_for()
    assert "Treasury" in player.tap("Dispatch").text(), "the old key serves until the new one does"
    _, order = put_to_use(player.tap("Key", ".desk-bar"))
    assert "replace: true" in order
    assert "Treasury" in player.tap("Dispatch").text()

    player.tap("Key", ".desk-bar").tap("This is not my own device").tap("Remove my key")
    assert "SECRET" not in page.evaluate("JSON.stringify(localStorage)")
    assert "Treasury" not in player.visit(f"venice/key/{VENICES.identity}").tap("Dispatch").text()


def test_sealed_orders_are_followed_with_a_key_and_remembered_without(player):
    sentences = {}
    for sender in (f"venice/key/{VENICES.identity}", "milan"):
        player.visit(sender).tap("Orders", ".desk-bar").tap("Write a private letter")
        player.page.locator("[data-field=to] input").first.tap()
        player.page.get_by_label("Letter", exact=True).fill("Come at once.")
        (sentences[sender.partition("/")[0]],) = player.tap("Add this order").sentences("draft")
        path, text = player.tap("Send 1 order").hand_over()
        assert text.startswith(BEGIN)
        player.club.merge(path, text)
    player.club.publish()
    assert sentences["venice"] in player.visit("venice").sentences("done")
    assert player.turn_to("milan").sentences("sent") == [sentences["milan"]]
    assert "It has arrived, sealed" in player.text()
    published = b"".join(file.read_bytes() for file in player.club.site.rglob("*") if file.is_file())
    assert b"Come at once" not in published
