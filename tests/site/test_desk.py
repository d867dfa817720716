"""The order desk under a player's thumb, on real campaigns. No link to GitHub is ever followed."""

import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pyrage
import pytest

from campaigner.core.forms import Choice, Field, Form
from campaigner.core.orders import say
from campaigner.reading.schema_files import schema_comment
from campaigner.record.campaign import Record
from campaigner.rulesets import load_ruleset
from campaigner.trust.sealing import BEGIN, open_envelope
from support.browser import PHONE, browser, serious_faults, visiting  # noqa: F401
from support.campaigns import Campaign
from support.desk import REPOSITORY, SECRET, WORDS, Scene, bots_game, built, desk_site, sit, turn_to

# ruff: noqa: F811

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def on_github(folder, ruleset, *seats):
    campaign = Campaign.start(folder, ruleset, *(f"--player={seat}={seat}-player" for seat in seats))
    settings = (campaign.root / "campaign.yaml").read_text(encoding="utf-8")
    campaign.commit("2025-03-03T09:01", {"campaign.yaml": f"{settings}\nrepository: {REPOSITORY}\n"})
    return campaign


@pytest.fixture(scope="module")
def wooed(tmp_path_factory):
    """Milan has offered Venice a peace treaty."""
    campaign = on_github(tmp_path_factory.mktemp("desk") / "wooed", "mediterranean", "venice", "milan")
    campaign.send("milan/pact", "order: propose\nagreement: peace\nto: venice\n", "2025-03-03T10:00")
    campaign.advance("2025-03-03T11:00")
    built(campaign)
    return campaign


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    """A site for a game in turns, whose desk the test sets to a position of its own."""
    return desk_site(tmp_path_factory.mktemp("desk"), "italian-wars")


def tap(page, words):
    page.locator("#desk :is(a, button, label, summary):visible").filter(has_text=words).first.tap()


def tap_map(page, place):
    """A real touch, on a point of the place that is in the map's window."""
    page.locator(".viewport.live").scroll_into_view_if_needed()
    point = page.wait_for_function(
        """place => {
            const shape = document.querySelector(`[data-province="${place}"]`);
            const { left, right, top, bottom } = shape.getBoundingClientRect();
            const hits = (x, y) => document.elementFromPoint(x, y)?.dataset.province === place;
            for (let y = top; y < bottom; y += 3) for (let x = left; x < right; x += 3)
                if (hits(x, y) && hits(x - 3, y - 3) && hits(x + 3, y + 3)) return [x, y];
        }""",
        arg=place,
    )
    page.touchscreen.tap(*point.json_value())


def query(page, words):
    address = urlsplit(page.get_by_role("link", name=words).get_attribute("href"))
    return f"{address.netloc}{address.path}", {
        key: value for key, (value,) in parse_qs(address.query).items()
    }


def linked_file(page):
    _, given = query(page, "send by pull request")
    return given["filename"], given["value"]


def sentences(page):
    page.locator(".desk-sentence").first.wait_for()
    return page.locator(".desk-sentence").all_text_contents()


def test_a_reply_takes_two_taps_and_reads_the_same_from_desk_to_chronicle(browser, wooed, tmp_path):
    campaign = wooed.copy(tmp_path / "campaign")
    with visiting(browser, campaign.root / "_site", **PHONE) as page:
        page.goto("desk/index.html")
        tap(page, "Venetian Republic")
        page.locator(".desk-entry").first.wait_for()
        page.goto("desk/index.html")  # the faction is remembered
        page.locator(".desk-entry").first.tap()
        page.go_back()
        page.locator(".desk-entry").first.tap()  # answering twice is answering once
        (sentence,) = sentences(page)
        assert sentence.startswith("Venice will accept")
        path, text = linked_file(page)  # the second tap
        assert query(page, "send by pull request")[0] == f"github.com/{REPOSITORY}/new/main"
        assert re.fullmatch(r"orders/venice/[a-z0-9-]+\.yaml", path)
        issue = {"title": f"Orders: {path}", "body": f"```yaml\n{text}```\n"}
        assert page.locator(".desk-main").all_text_contents() == ["Send as an issue"]
        assert query(page, "send as an issue") == (f"github.com/{REPOSITORY}/issues/new", issue)

        campaign.commit("2025-03-04T11:00", {path: text})
        assert sentence in " ".join(campaign.run("check", "--now", "2025-03-04T12:00").split())
        campaign.advance("2025-03-04T12:00")
        chronicle = (built(campaign) / "chronicle/index.html").read_text(encoding="utf-8")
        assert sentence in unescape(re.sub("<[^>]+>", "", chronicle))
        assert path in chronicle
        sit(page, "venice")
        assert "has arrived" in page.locator("#desk-panel").inner_text()
        assert page.locator(".desk-count").count() == 0


def test_the_map_narrows_the_list_and_fills_in_the_form(browser, wooed):
    with visiting(browser, wooed.root / "_site", **PHONE) as page:
        asked = []
        page.on("request", lambda sent: asked.append(sent.url))
        sit(page, "venice")
        assert not [url for url in asked if url.endswith(("present.svg", "age.js", "milan.json"))]
        tap(page, "Choose on the map")
        tap_map(page, "bosnia")
        page.get_by_text("Orders about Bosnia").wait_for()
        assert page.locator(".desk-entry b").all_text_contents() == ["Attack", "Tell a story"]
        tap(page, "Attack")
        assert sentences(page)[0].startswith("Venice will attack Bosnia from Dalmatia")
        tap_map(page, "croatia")
        page.get_by_text("Venice will attack Croatia from Dalmatia").wait_for()
        before = page.locator("[data-province=croatia]").bounding_box()["width"]
        page.get_by_label("Zoom in").tap()
        assert page.locator("[data-province=croatia]").bounding_box()["width"] > before * 1.5
        tap(page, "not open now")
        assert page.locator(".desk-closed small").first.inner_text().endswith(".")


def test_a_draft_keeps_its_name_until_it_changes_and_is_not_sent_twice(browser, wooed):
    with visiting(browser, wooed.root / "_site", **PHONE, **CLIPBOARD) as page:
        sit(page, "venice")
        tap(page, "Raise taxes")
        path, text = linked_file(page)
        tap(page, "Copy")
        page.get_by_text("Copied.").wait_for()
        assert page.evaluate("navigator.clipboard.readText()") == text == "- order: tax-increase\n"
        page.reload()
        assert linked_file(page) == (path, text)
        with page.expect_download() as saved:
            tap(page, "Download")
        assert saved.value.path().read_text(encoding="utf-8") == schema_comment(path) + text
        assert path.endswith(f"/{saved.value.suggested_filename}")

        tap(page, "Add another order")
        tap(page, "Grant a tax exemption")
        assert linked_file(page)[0] != path
        assert linked_file(page)[1] == "- order: tax-exemption\n"
        tap(page, "put them back")
        assert linked_file(page)[1] == "- order: tax-increase\n- order: tax-exemption\n"


def test_a_long_story_stays_text_and_goes_by_the_clipboard(browser, wooed, tmp_path):
    campaign, story = wooed.copy(tmp_path / "campaign"), f"{WORDS}\u2028é " * 100 + "The end."
    with visiting(browser, campaign.root / "_site", **PHONE, **CLIPBOARD) as page:
        sit(page, "venice")
        tap(page, "Make an announcement")
        page.get_by_label("Text").fill(story)
        page.reload()  # a half-filled form is kept too
        tap(page, "Add a note")
        page.get_by_label("Note").fill("<img src=x> null")
        tap(page, "Add to my file")
        assert page.locator(".desk-note").inner_text() == "<img src=x> null"
        _, given = query(page, "Copy, and send by pull request")
        assert list(given) == ["filename"]
        page.evaluate("addEventListener('click', (event) => event.preventDefault())")
        tap(page, "Copy, and send by pull request")
        page.get_by_text("Copied.").wait_for()
        campaign.commit(
            "2025-03-04T11:00", {given["filename"]: page.evaluate("navigator.clipboard.readText()")}
        )
    campaign.advance("2025-03-04T12:00")
    assert [event["prose"] for event in campaign.steps()[-1]["events"]] == ["<img src=x> null", story]


def test_the_rarer_turns_of_phrase_are_the_engines_too(browser, wooed):
    record = Record(wooed.root)
    pairs = {"castile": "venice", "aragon": "milan"}
    orders = [
        {"order": "grant", "province": "crete", "to": None, "buildings": []},
        {"order": "adjust", "faction": "hafsids", "treasury": -2.5},
        {"order": "time-out", "faction": "venice", "until": "2025-11-09T07:05:00Z"},
        {"order": "call", "ally": "milan", "province": "crete", "kind": "joint-defence", "pairings": pairs},
        {"order": "tax-increase", "as": "mamluks"},
    ]
    with visiting(browser, wooed.root / "_site", timezone_id="Asia/Tokyo", **PHONE) as page:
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


def test_the_umpire_is_led_to_the_empty_seats(browser, wooed):
    with visiting(browser, wooed.root / "_site", **PHONE) as page:
        sit(page, "umpire")
        assert not page.get_by_text("Opening the desk").is_visible()
        empty = page.locator(".desk-sender b").all_text_contents()
        assert (len(empty), "Venetian Republic" in empty) == (6, False)
        tap(page, "Crown of Aragon")
        page.get_by_text("This seat is empty").wait_for()
        tap(page, "Raise taxes")
        assert linked_file(page)[0].startswith("orders/aragon/")


def test_without_javascript_the_open_orders_are_written_out(browser, wooed, tmp_path):
    with visiting(browser, wooed.root / "_site", java_script_enabled=False, **PHONE) as page:
        page.goto("desk/index.html")
        assert not page.get_by_text("Opening the desk").is_visible()
        examples = page.locator("details:has(summary:text('Venetian Republic')) pre").all_text_contents()
    campaign = wooed.copy(tmp_path / "campaign")
    for name in ("accept", "attack", "build", "propose"):
        (example,) = (text for text in examples if text.startswith(f"- order: {name}\n"))
        campaign.write("orders/venice/by-hand.yaml", example)
        assert "Venice will" in campaign.run("check", "--now", "2025-03-04T12:00")


# Forms of the test's own, on a game in turns


def staged(site, *forms, **changes):
    ruleset = load_ruleset("italian-wars")
    position = bots_game(ruleset).position
    for name, value in changes.items():
        setattr(position.settings, name, value)
    scene = Scene(ruleset, position, {"milan": list(forms)})
    scene.publish(site)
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
    with visiting(browser, stage, **PHONE) as page:
        sit(page, "milan")
        tap(page, "Muster")
        tap(page, "Add to my file")
        assert page.get_by_role("alert").inner_text() == "Choose 1 to 2."
        tap(page, "Lancers")
        tap(page, "Gunners")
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
        tap(page, "Add to my file")
        page.get_by_text("give it to the umpire").wait_for()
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
    with visiting(browser, stage, viewport={"width": 1280, "height": 800}) as page:
        sit(page, "milan")
        page.get_by_role("button", name="March").click()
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
    with visiting(browser, stage, **PHONE) as page:
        sit(page, "milan")
        tap(page, "Tax")
        page.locator("#done-0").tap()
        for name in ("Tax", "Clear"):
            tap(page, "Add another order")
            tap(page, name)
        page.wait_for_function("document.querySelectorAll('.desk-file li').length == 4")
        path, armour = linked_file(page)
        envelope = open_envelope(armour.encode(), [SECRET])
        assert (envelope.game, envelope.sender, envelope.phase) == ("desk", "milan", phase["phase"])
        assert re.findall(rb"order: (\w+)", envelope.orders) == [b"clear", b"tax", b"tax", b"done"]
        identity = pyrage.x25519.Identity.from_str(SECRET.identity)
        assert len(pyrage.decrypt(armour.encode(), [identity])) == 2048
        page.reload()
        assert linked_file(page) == (path, armour)

        scene.position.state.turn.name = "a-later-phase"
        scene.publish(stage)
        turn_to(page, "milan")
        tap(page, "See the file")
        page.get_by_text("The phase has closed since you wrote this").wait_for()
        assert serious_faults(page) == []
        tap(page, "Drop its orders")
        page.get_by_text("It is empty so far.").wait_for()


def test_a_key_made_in_the_browser_opens_a_dispatch_whose_sealed_orders_are_folded(browser, tmp_path):
    seat = "aldmark"
    campaign = on_github(tmp_path / "campaign", "mapgame", seat, "kazrund")
    campaign.advance("2025-03-03T09:30")
    site = built(campaign)
    larkfield = next(place.id for place in Record(campaign.root).board.provinces if place.name == "Larkfield")
    with visiting(browser, site, **PHONE) as page:
        page.goto("desk/index.html")
        page.locator(".desk-sender").first.wait_for()
        assert serious_faults(page) == []
        sit(page, f"{seat}/dispatch")
        tap(page, "Make my key")
        with page.expect_download() as saved:
            tap(page, "Download my key")
        saved.value.save_as(key := tmp_path / "key.txt")
        tap(page, "Send the order for this key")
        campaign.commit("2025-03-03T10:00", dict([linked_file(page)]))
        campaign.advance("2025-03-03T11:00")
        built(campaign)

        page.evaluate("localStorage.clear()")  # as on another phone
        sit(page, f"{seat}/dispatch")
        tap(page, "I have a key already")
        page.get_by_label("Or paste the key").fill("age1-not-a-secret")
        tap(page, "Use this key")
        page.get_by_text("That holds no key").wait_for()
        page.get_by_label("Your key file").set_input_files(key)
        treasury = campaign.show("--key", key)["factions"][seat]["treasury"]
        assert "treasury" not in campaign.show()["factions"][seat]
        page.get_by_text(f"Treasury: {treasury}").wait_for()
        assert serious_faults(page) == []

        tap(page, "Orders")
        page.locator(".desk-entry").first.wait_for()
        assert serious_faults(page) == []
        tap(page, "Choose on the map")
        page.locator(".desk-badge").first.wait_for()  # forces that the public map does not show
        tap_map(page, larkfield)
        tap(page, "Move or attack")
        tap(page, "Add to my file")
        (sentence,) = sentences(page)
        path, armour = linked_file(page)
        assert "Larkfield" in sentence
        assert armour.startswith(BEGIN)
        campaign.commit("2025-03-03T12:00", {path: armour})
        campaign.advance("2025-03-03T13:00")
        built(campaign)
        sit(page, f"{seat}/dispatch")
        assert sentence in page.locator(".desk-news").first.inner_text()
        assert "refused" not in page.locator(".desk-news").first.inner_text()
    secret = (campaign.root / ".campaigner-secret").read_text(encoding="utf-8").split()[-1]
    published = b"".join(file.read_bytes() for file in site.rglob("*") if file.is_file())
    assert sentence.encode() not in published
    assert secret.encode() not in published
