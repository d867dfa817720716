"""The order desk with no engine, as when it is loading or cannot load. No link to GitHub is followed."""

import json
import re
from html import unescape

import pyrage
import pytest

from campaigner.core.forms import Choice, Field, Form
from campaigner.core.sentences import say
from campaigner.reading.schema_files import schema_comment
from campaigner.record.campaign import Record
from campaigner.rulesets import load_ruleset
from campaigner.trust.sealing import open_envelope
from support.browser import CLIPBOARD, PHONE, WIDE, browser, serious_faults, visiting  # noqa: F401
from support.desk import REPOSITORY, Club, Player, built
from support.scenes import SECRET, WORDS, Scene, bots_game

# ruff: noqa: F811

TAXES = "Venice will raise taxes."
EXEMPTION = "Venice will grant a tax exemption."


@pytest.fixture(scope="module")
def wooed(tmp_path_factory):
    """Milan has offered Venice a peace treaty."""
    folder = tmp_path_factory.mktemp("desk") / "wooed"
    club = Club.start(folder, "mediterranean", "venice", "milan", engine=False)
    club.send("milan", "order: propose\nagreement: peace\nto: venice\n")
    return club.publish()


@pytest.fixture
def venice(browser, wooed, tmp_path):
    club = wooed.copy(tmp_path / "campaign")
    with visiting(browser, club.site, **PHONE, **CLIPBOARD) as page:
        yield Player(page, club).visit("venice")


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    """A site for a game in turns, whose desk the test sets to a position of its own."""
    return Club.start(tmp_path_factory.mktemp("desk") / "stage", "italian-wars", engine=False).publish()


def clipboard(player):
    return player.page.evaluate("navigator.clipboard.readText()")


def test_a_reply_reads_the_same_from_desk_to_chronicle_and_its_fate_outlasts_the_storage(venice):
    page = venice.page
    club = venice.club
    venice.visit()  # the faction is remembered
    assert "Your answer is awaited" in venice.text("#desk-status")
    assert "checked one at a time" in venice.text()
    venice.tap("Accept")
    (sentence,) = venice.sentences("draft")
    assert sentence.startswith("Venice will accept")
    venice.tap("Send 1 order")
    path, text = venice.file()
    assert re.fullmatch(r"orders/venice/[a-z0-9-]+\.yaml", path)
    pull = (f"github.com/{REPOSITORY}/new/main", {"filename": path, "value": text})
    issue = (
        f"github.com/{REPOSITORY}/issues/new",
        {"title": f"Orders: {path}", "body": f"```yaml\n{text}```\n"},
    )
    assert (venice.link("Send by pull request"), venice.link("Send as an issue")) == (pull, issue)
    venice.hand_over()
    venice.tap("Back to my orders")
    assert "Handed to GitHub, not seen yet" in venice.text(".desk-card[data-state=sent]")

    club.merge(path, text)
    assert sentence in " ".join(club.campaign.run("check", "--now", club.now.isoformat()).split())
    chronicle = (club.publish().site / "chronicle/index.html").read_text(encoding="utf-8")
    assert sentence in unescape(re.sub("<[^>]+>", "", chronicle))
    venice.come_back()
    assert (venice.sentences("sent"), venice.sentences("done")) == ([], [sentence])
    page.evaluate("localStorage.clear()")
    assert venice.visit("venice").sentences("done") == [sentence]


def test_a_tap_on_the_map_offers_what_can_be_done_there_and_chooses_nothing(browser, wooed):
    with visiting(browser, wooed.site, **PHONE) as page:
        asked = []
        page.on("request", lambda sent: asked.append(sent.url))
        venice = Player(page, wooed).visit("venice")
        assert not [url for url in asked if url.endswith(("present.svg", "/age.js", "milan.json"))]
        venice.tap("Choose on the map").tap_map("romagna")
        attacks = page.locator(".desk-entry", has_text="Attack").locator("small").all_text_contents()
        assert sorted(attacks) == ["From: Romagna", "Target: Romagna"]
        venice.tap("Target: Romagna")
        assert venice.text(".desk-sentence").startswith("Venice will attack Romagna from")
        venice.tap("Cancel").tap_map("bosnia").tap("Attack", ".desk-menu")
        assert venice.text(".desk-sentence").startswith("Venice will attack Bosnia from Dalmatia")
        venice.tap_map("croatia")
        assert venice.text(".desk-sentence").startswith("Venice will attack Croatia from Dalmatia")
        before = page.locator("[data-province=croatia]").bounding_box()["width"]
        page.get_by_label("Zoom in").tap()
        assert page.locator("[data-province=croatia]").bounding_box()["width"] > before * 1.5
        venice.tap("not open now")
        assert venice.text(".desk-closed small:visible").endswith(".")


def test_a_file_that_has_left_is_only_ever_sent_again_under_its_own_name(venice):
    page = venice.page
    path, text = venice.tap("Raise taxes").tap("Send 1 order").file()
    venice.tap("Other ways").tap("Copy")
    assert clipboard(venice) == text == "- order: tax-increase\n"
    assert venice.visit("venice").tap("Send again").file() == (path, text)
    with page.expect_download() as saved:
        venice.tap("Other ways").tap("Download")
    assert saved.value.path().read_text(encoding="utf-8") == schema_comment(path) + text
    assert path.endswith(f"/{saved.value.suggested_filename}")

    venice.tap("Back to my orders").tap("Change").tap("Grant a tax exemption").tap("Send 2 orders")
    assert venice.hand_over() == (path, f"{text}- order: tax-exemption\n")
    venice.club.merge(path, text)  # the first version got there after all
    venice.club.publish()
    venice.visit("venice")
    assert "An earlier version of your file arrived first" in venice.text()
    assert (venice.sentences("draft"), venice.sentences("sent")) == ([EXEMPTION], [])
    assert venice.tap("Send 1 order").file()[0] != path


def test_emptying_a_file_that_has_left_cancels_nothing_and_cannot_be_undone_into_a_second_file(venice):
    path, text = venice.tap("Raise taxes").tap("Send 1 order").hand_over()
    venice.tap("Back to my orders").tap("Change").tap("Remove")
    assert "What you sent before still counts" in venice.text()
    assert venice.tap("Leave it as I sent it").sentences("sent") == [TAXES]

    venice.club.merge(path, text)
    venice.club.publish()
    venice.tap("Change").tap("Remove").come_back()
    assert "That includes what you removed" in venice.text()
    assert venice.tap("Undo").sentences("draft") == []
    assert "An earlier version" not in venice.tap("I see").text()


def test_two_tabs_neither_lose_an_order_nor_send_one_twice(venice):
    other = Player(venice.page.context.new_page(), venice.club)
    other.page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    venice.tap("Raise taxes")
    other.visit("venice/file")  # asleep, as a phone's other tabs are
    venice.tap("Grant a tax exemption")
    other.tap("Seal this file").tap("Seal this file")
    assert venice.rest().sentences("draft") == [TAXES, EXEMPTION]
    venice.tap("Remove").tap("Send 1 order").hand_over()
    other.tap("Send as an issue")
    assert "Another tab has changed or sent this file" in other.text("#desk-toast")
    assert venice.tap("Back to my orders").sentences("sent") == [EXEMPTION]


def test_a_double_tap_removes_one_order_and_undo_puts_it_back(venice):
    venice.tap("Raise taxes").tap("Grant a tax exemption")
    remove = venice.page.get_by_role("button", name="Remove").first
    remove.scroll_into_view_if_needed()
    box = remove.bounding_box()
    venice.page.mouse.dblclick(box["x"] + 5, box["y"] + 5, delay=40)
    assert venice.rest().sentences("draft") == [EXEMPTION]
    assert venice.tap("Undo").sentences("draft") == [TAXES, EXEMPTION]


def test_a_form_keeps_its_address_when_the_list_changes(venice):
    address = venice.tap("Attack", ".desk-menu").page.url.partition("#")[2]
    venice.club.send("venice", "order: decline\nfrom: milan\n")
    venice.club.publish()
    assert "Accept" not in venice.visit("venice").text(".desk-menu")
    assert venice.visit(address).text("#desk-panel h2").lower() == "attack"
    assert "no longer offered" in venice.visit("venice/order/3").text()


def test_what_share_gives_is_an_order_file_that_says_whose_it_is(venice):
    path, _ = venice.tap("Raise taxes").tap("Send 1 order").file()
    venice.tap("Share with the umpire")
    assert clipboard(venice) == f"# Venetian Republic\n# {path}\n# {TAXES}\n- order: tax-increase\n"
    assert "Taken for the umpire, not seen yet" in venice.text()
    venice.club.merge(path, clipboard(venice))
    venice.club.publish()
    venice.turn_to("venice").come_back()
    assert venice.sentences("sent") == []
    assert venice.sentences("begun") == [TAXES]
    assert "finished on 7 March 2025, 23:59 UTC" in venice.text(".desk-card")
    venice.club.wait(days=5)
    venice.club.publish()
    assert venice.come_back().sentences("done") == [TAXES]
    assert "40 ducats" in venice.page.locator(".desk-card[data-state=done] .desk-outcome").text_content()


def test_a_verdict_on_an_open_pull_request_is_shown_on_any_device_and_can_be_mended(venice):
    order = {"line": 1, "sentence": TAXES, "order": {"order": "tax-increase"}, "problems": ["<b>not now"]}
    path = "orders/venice/elsewhere.yaml"
    proposal = {
        "file": path,
        "sender": "venice",
        "digest": "",
        "thread": 7,
        "state": "faulty",
        "problems": [],
    }
    (venice.club.site / "desk/proposed.json").write_text(json.dumps([proposal | {"orders": [order]}]))
    assert "<b>not now." in venice.come_back().text(".desk-card[data-state=refused]")
    assert venice.link("See it on GitHub")[0] == f"github.com/{REPOSITORY}/issues/7"
    assert venice.tap("Mend and resend").tap("Send 1 order").file() == (path, "- order: tax-increase\n")


def test_a_long_story_stays_text_and_goes_by_the_clipboard(venice):
    page = venice.page
    story = f"{WORDS}\u2028é " * 100 + "The end."
    venice.tap("Make an announcement")
    page.get_by_label("Text").fill(story)
    page.reload()  # a half-filled form is kept too
    venice.rest().tap("Add a note")
    page.get_by_label("Note").fill("<img src=x> null")
    assert venice.tap("Add this order").text(".desk-note") == "<img src=x> null"
    _, given = venice.tap("Send 1 order").link("Copy, and send by pull request")
    assert list(given) == ["filename"]
    venice.tap("Other ways").tap("Copy, and send by pull request")
    venice.club.merge(given["filename"], clipboard(venice))
    venice.club.advance()
    events = venice.club.campaign.steps()[-1]["events"]
    assert [event["prose"] for event in events] == ["<img src=x> null", story]


def test_an_umpire_can_say_when_an_order_was_really_sent(venice):
    club = venice.club
    club.campaign.edit("campaign.yaml", "relay-hours: 0", "relay-hours: 24")
    club.campaign.commit(club.now.isoformat())
    club.publish().wait(hours=5)
    venice.come_back().tap("Raise taxes").tap("Change").tap("For the umpire, passing this on")
    venice.page.get_by_label("When the player sent it").fill("2025-03-03T11:30")
    venice.tap("Keep the change")
    club.merge(*venice.tap("Send", ".desk-bar").hand_over())
    club.advance()
    step = club.campaign.steps()[-1]
    assert step["input"]["orders"][0]["order"]["sent"] == "2025-03-03T11:30:00Z"
    assert [fate["state"] for fate in step["fates"]] == ["done"]


def test_the_rarer_turns_of_phrase_are_the_engines_too(browser, wooed):
    record = Record(wooed.campaign.root)
    pairs = {"castile": "venice", "aragon": "milan"}
    orders = [
        {"order": "grant", "province": "crete", "to": None, "buildings": []},
        {"order": "adjust", "faction": "hafsids", "treasury": -2.5},
        {"order": "time-out", "faction": "venice", "until": "2025-11-09T07:05:00Z"},
        {"order": "call", "ally": "milan", "province": "crete", "kind": "joint-defence", "pairings": pairs},
        {"order": "tax-increase", "as": "mamluks"},
    ]
    with visiting(browser, wooed.site, timezone_id="Asia/Tokyo", **PHONE) as page:
        page.goto("desk/index.html")
        said = page.evaluate(
            """async (orders) => {
                const { say } = await import(new URL("words.js", location));
                const desk = await (await fetch("desk.json")).json();
                return orders.map((order) => say(order, "venice", desk));
            }""",
            orders,
        )
    assert said == [say(record.ruleset.read_order(o), o.get("as", "venice"), record.board) for o in orders]


def test_an_attack_is_followed_through_its_draw_and_a_dispute_to_the_umpire(venice):
    club = venice.club
    assert "Lotto" not in venice.text("#desk-status")
    club.send("venice", "order: attack\nfrom: dalmatia\ntarget: bosnia\n")
    club.publish()
    assert "waits for the next Lotto draw" in venice.come_back().text("#desk-status")
    club.wait(days=2)
    club.send("venice", "order: report\nprovince: bosnia\nattacker: 5/39\ndefender: 47/41\n")
    club.send("milan", "order: dispute\nprovince: bosnia\n")
    club.publish()
    assert "Lotto" not in venice.come_back().text("#desk-status")
    deciding = venice.turn_to("umpire").tap("Give the scores", ".desk-tray").text("#desk-panel")
    assert "Venice reported the battle in Bosnia: attacker 5/39, defender 47/41. It is disputed" in deciding


def test_the_umpire_is_led_to_the_empty_seats(venice):
    umpire = venice.turn_to("umpire")
    assert not umpire.page.get_by_text("Opening the desk").is_visible()
    empty = umpire.page.locator(".desk-sender b").all_text_contents()
    assert (len(empty), "Venetian Republic" in empty) == (6, False)
    assert "This seat is empty" in umpire.tap("Crown of Aragon").text()
    assert umpire.tap("Raise taxes").tap("Send 1 order").file()[0].startswith("orders/aragon/")


def test_the_first_page_is_a_few_requests_and_none_is_made_twice(browser, wooed):
    with visiting(browser, wooed.site, **PHONE) as page:
        asked = []
        page.on("request", lambda sent: asked.append(sent.url.rpartition("/desk/")[2]))
        assert "Attack" in Player(page, wooed).visit("venice").offered()
    data = ["desk.json", "engine.json", "forms/venice.json", "proposed.json", "sent/venice.json"]
    assert sorted(name for name in asked if name.endswith(".json")) == data
    assert len([name for name in asked if name.endswith(".js")]) <= 7


def test_a_campaign_may_replace_a_module_with_any_javascript(browser, wooed, tmp_path):
    club = wooed.copy(tmp_path / "campaign")
    club.campaign.write(
        "site/desk/home.js", 'const own = () => "Ours"; export { own as homePage, own as placePage };'
    )
    with visiting(browser, built(club.campaign), **PHONE) as page:
        assert Player(page, club).visit("venice").text("#desk-panel") == "Ours"


def test_every_order_links_to_a_rule_that_is_there(wooed):
    desk = json.loads((wooed.site / "desk/desk.json").read_bytes())
    ids = re.findall(r'id="([^"]+)"', (wooed.site / "rules.html").read_text(encoding="utf-8"))
    explained = [*desk["orders"].values(), desk["scoring"]]
    assert [each for each in explained if each["rule"].removeprefix("../rules.html#") not in ids] == []
    assert all(each["about"].endswith(".") for each in explained)


def test_without_javascript_the_open_orders_are_written_out(browser, wooed, tmp_path):
    with visiting(browser, wooed.site, java_script_enabled=False, **PHONE) as page:
        page.goto("desk/index.html")
        assert not page.get_by_text("Opening the desk").is_visible()
        examples = page.locator("details:has(summary:text('Venetian Republic')) pre").all_text_contents()
    campaign = wooed.copy(tmp_path / "campaign").campaign
    for name in ("accept", "attack", "build", "propose"):
        (example,) = (text for text in examples if text.startswith(f"- order: {name}\n"))
        campaign.write("orders/venice/by-hand.yaml", example)
        assert "Venice will" in campaign.run("check", "--now", "2025-03-03T12:00")


# Forms of the test's own, on a game in turns


def staged(club, *forms, **changes):
    ruleset = load_ruleset("italian-wars")
    position = bots_game(ruleset).position
    for name, value in changes.items():
        setattr(position.settings, name, value)
    scene = Scene(ruleset, position, {"milan": list(forms)})
    scene.publish(club.site)
    return scene


def test_costs_and_figures_add_up_and_only_legal_values_pass(browser, stage):
    extra = Field("losses.pike", "Pikes", "number", least=2, most=9, unit_cost=3)
    units = (
        Choice("a", "Lancers", 10, figures={"strength": 4}, fields=(extra,)),
        Choice("b", "Gunners", 0.5, figures={"strength": 3}),
        Choice("c", "Swiss", 20),
        Choice("d", "Stradiots", closed="They have gone home."),
    )
    many = Field("routed", "Units", "many", choices=units, least=1, most=2)
    staged(stage, Form("report", "Muster", {"province": "naples"}, (many,), cost=100), repository=None)
    with visiting(browser, stage.site, **PHONE) as page:
        milan = Player(page, stage).visit("milan")
        milan.tap("Muster")
        milan.tap("Add this order")
        assert page.get_by_role("alert").inner_text() == "Choose 1 to 2."
        milan.tap("Lancers")
        milan.tap("Gunners")
        assert page.get_by_label("Swiss").is_disabled()
        assert "They have gone home." in page.locator(".desk-closed").text_content()
        for wrong in ("1", "10", "2.5", "many"):
            page.get_by_label("Pikes").fill(wrong)
            page.get_by_label("Pikes").press("Enter")
            assert page.get_by_role("alert").inner_text() == "Give a whole number, 2 to 9."
        page.get_by_label("Pikes").fill("4")
        assert re.fullmatch(
            r"Costs 122\.5 \w+ · Strength 7", page.locator(".desk-reading .desk-hint").inner_text()
        )
        assert serious_faults(page) == []
        milan.tap("Add this order")
        assert "pass to the umpire" in milan.tap("Send 1 order").text()
        assert page.locator("#desk a[href*=github]").count() == 0
        written = "- order: report\n  province: naples\n  routed: [a, b]\n  losses: {pike: 4}\n"
        assert page.locator("#desk pre").last.text_content() == written


def test_a_tap_on_a_far_place_finds_a_path_within_the_moves(browser, stage):
    board = staged(stage).seen_by(None).board
    start = board.province["milan"]
    dear, cheap = start.borders[:2]
    far, beyond = [id for id in board.province if id not in (start.id, *start.borders)][:2]
    graph = {start.id: (dear, cheap), dear: (far,), cheap: (far,), far: (beyond,)}
    path = Field("path", "Route", "path", least=1, most=4, start=start.id, graph=graph)
    path.step_costs = {dear: 3, beyond: 3}
    staged(stage, Form("march", "March", {"army": "first"}, (path,)))
    with visiting(browser, stage.site, **WIDE) as page:
        milan = Player(page, stage).visit("milan")
        milan.tap("March")
        for place in (beyond, far):
            page.locator(f".viewport.live [data-province={place}]").dispatch_event("click")
        route = page.locator("[data-field=path]")
        assert " → ".join(map(board.where, (start.id, cheap, far))) in route.inner_text()
        assert "2 moves left" in route.inner_text()
        assert route.get_by_role("button").all_text_contents() == ["Step back"]
        assert serious_faults(page) == []


def test_done_goes_last_and_a_draft_says_when_its_phase_has_closed(browser, stage):
    phase = {"phase": staged(stage).position.state.turn.name}
    forms = [Form(name, name.title(), phase) for name in ("done", "tax", "clear")]
    scene = staged(stage, *forms)
    with visiting(browser, stage.site, **PHONE) as page:
        milan = Player(page, stage).visit("milan")
        milan.tap("Tax", ".desk-menu").tap("Send 1 order").tap("Done", ".desk-options").tap(
            "Add another order"
        )
        _, armour = milan.tap("Tax", ".desk-menu").tap("Clear", ".desk-menu").tap("Send 4 orders").file()
        envelope = open_envelope(armour.encode(), [SECRET])
        assert (envelope.game, envelope.sender, envelope.phase) == ("desk", "milan", phase["phase"])
        assert re.findall(rb"order: (\w+)", envelope.orders) == [b"clear", b"tax", b"tax", b"done"]
        identity = pyrage.x25519.Identity.from_str(SECRET.identity)
        assert len(pyrage.decrypt(armour.encode(), [identity])) == 2048

        scene.position.state.turn.name = "a-later-phase"
        scene.publish(stage.site)
        assert "The phase has closed since you wrote this" in milan.come_back().text()
        assert not page.get_by_text("Send as an issue").is_visible()
        assert serious_faults(page) == []
        assert "There is nothing to send yet." in milan.tap("remove them").text()
