"""Players' words stay words, their pictures stay pictures, and the umpire can take both down."""

import csv
import json
from datetime import UTC, datetime
from decimal import Decimal
from random import Random
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from campaigner.publish import prose
from campaigner.publish.ledgers import Line, as_csv
from campaigner.publish.prose import markdown
from support.campaigns import Campaign

TRAP = """</title></textarea>"'><script>alert(1)</script>"""


def test_hostile_text_makes_no_markup_on_any_page(lively):
    for name in lively.names("**/*.html"):
        page = lively.page(name)
        assert "<script>alert" not in page.html, name
        assert "1337" not in page.text, name
        assert not [key for _, attributes in page.tags for key in attributes if key.startswith("on")], name
        assert not [tag for tag, _ in page.tags if tag == "iframe"], name
        assert not [link for link in page.values("href") if link.startswith("javascript")], name
        assert not [source for source in page.values("src") if "//" in source or source == "x"], name


@pytest.mark.parametrize(
    ("address", "places"),
    [
        ("index.html", ("Title", "Story")),
        ("factions.html", ("Player",)),
        ("rules.html", ("House ",)),
        ("chronicle/1.html", ("Note", "Story", "Prose", "Cry", "Dispute", "Reason")),
    ],
)
def test_hostile_text_is_shown_as_it_was_typed(lively, address, places):
    assert [place for place in places if place + TRAP not in lively.page(address).text] == []


def test_hostile_text_leaves_feeds_and_maps_whole(lively):
    for name in ("feed.xml", *lively.names("**/*.svg")):
        elements = list(ElementTree.fromstring(lively.read(name)).iter())
        assert not [element for element in elements if element.tag.endswith("script")]
        assert not [each for each in elements if each.get("type") == "html" and "<script" in each.text]
    calendar = (lively.folder / "deadlines.ics").read_bytes()
    assert max(map(len, calendar.split(b"\r\n"))) <= 75
    assert f"X-WR-CALNAME:Title{TRAP}".encode() in calendar.replace(b"\r\n ", b"")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("*a* <b>b</b>", "<p><em>a</em> &lt;b&gt;b&lt;/b&gt;</p>"),
        ("# Loud", "<h4>Loud</h4>"),
        (
            "[a](https://example.org)",
            '<p><a href="https://example.org" rel="nofollow ugc noopener">a</a></p>',
        ),
        ("[a](//example.org) [b](/b) [c](data:image/png;base64,AA)", "<p>a b c</p>"),
        ("[a](JaVaScRiPt:alert(1))", "<p>[a](JaVaScRiPt:alert(1))</p>"),
        ("![<i>](other.png)", "<p>&lt;i&gt;</p>"),
        (
            "![a](http://example.org/a)",
            '<p><a href="http://example.org/a" rel="nofollow ugc noopener">a</a></p>',
        ),
    ],
)
def test_markdown_is_tamed(text, html):
    assert markdown(text).strip() == html


@pytest.mark.parametrize("reason", ["=1+1", "+1", "-1+A1", "@SUM(A1)", "\t=1", "\r\n=1", "a;=1", "＝1"])
def test_a_ledger_holds_no_formula(reason):
    line = Line(1, datetime(2025, 1, 1, tzinfo=UTC), "york", "bank", reason, Decimal(-5), "gold", Decimal(5))
    (row,) = csv.DictReader(as_csv([line], "").decode("utf-8-sig").splitlines())
    assert not any(cell.lstrip().startswith(tuple("=+-@＝")) for cell in row["reason"].split(";"))
    assert row["amount"] == "-5"


def test_a_story_is_linked_from_its_battle_and_the_chronicle(lively):
    (battle,) = lively.names("battle/*.html")
    (story,) = lively.holding("We crossed at <strong>dawn</strong>")
    assert "The line at noon" in lively.page(story).values("alt")
    assert f"../{battle}" in lively.page(story).values("href")
    for name in (battle, "chronicle/1.html", "stories/index.html", "province/mahdia.html"):
        assert "We crossed at dawn." in lively.page(name).text
        assert f"../{story}" in lively.page(name).values("href")


def test_a_picture_is_turned_upright_resized_and_stripped(lively):
    _, name = lively.names("pictures/*")
    with Image.open(lively.folder / name) as picture:
        assert picture.size == (700, 1400)
        assert not picture.getexif()
    assert lively.holding("PRIVATE-") == []


def test_a_bad_picture_costs_only_a_note(lively):
    notes = dict(note.split(": ", 1) for note in lively.notes)
    assert "not a whole" in notes["media/normans/torn.png"]
    assert "million pixels" in notes["media/normans/vast.png"]
    assert "missing" in notes["media/normans/missing.png"]


@pytest.mark.parametrize("linked", ["media/normans/field.jpg", "media/normans", "media"])
def test_a_link_out_of_media_is_not_followed(lively, built, tmp_path, linked):
    campaign = lively.campaign.copy(tmp_path / "campaign")
    (campaign.root / linked).symlink_to((campaign.root / linked).rename(tmp_path / "elsewhere"))
    assert built(campaign).names("pictures/*") == []


def hide(campaign, *files, day="2025-03-04"):
    orders = [{"order": "hide", "file": file, "reason": "Unkind."} for file in files]
    campaign.send("umpire/hide", json.dumps(orders), f"{day}T10:00")
    campaign.advance(f"{day}T11:00")


def test_hidden_files_leave_every_page_and_feed(lively, built, tmp_path):
    campaign = lively.campaign.copy(tmp_path / "campaign")
    (campaign.root / "orders/arabs/story.yaml").unlink()
    words = ("We crossed", "Story&lt;", "Prose&lt;", "Cry&lt;", "Dispute&lt;")
    before = built(campaign)
    assert all(map(before.holding, words))
    names = ("normans/story", "arabs/story", "arabs/announce", "arabs/dispute")
    hide(campaign, *(f"orders/{name}.yaml" for name in names))
    site = built(campaign)
    assert [name for word in (*words, "The ford", "Cry&amp;") for name in site.holding(word)] == []
    assert site.names("pictures/*") == []
    assert site.holding("Note&lt;")


def test_a_file_named_by_a_mac_can_be_hidden(young, built):
    young.send("arabs/tre\u0302ve", "order: announce\ntext: UNKIND", "2025-03-03T10:00")
    hide(young, "orders/arabs/trêve.yaml")
    site = built(young)
    assert site.holding("UNKIND") == []
    assert site.holding("taken these words off")


def test_one_picture_can_be_hidden(lively, built, tmp_path):
    campaign = lively.campaign.copy(tmp_path / "campaign")
    hide(campaign, "media/normans/field.jpg")
    site = built(campaign)
    assert site.names("pictures/*") == []
    assert site.holding("We crossed")


def test_a_sealed_order_that_is_told_later_keeps_to_its_own_file(built, tmp_path):
    campaign = Campaign.start(tmp_path / "open", "mapgame", "--option", "fog=false")
    campaign.write("orders/aldmark/plan.yaml", "{order: research, tree: military, note: UNKIND}")
    campaign.run("seal", "orders/aldmark/plan.yaml")
    campaign.commit("2025-03-03T10:00")
    campaign.advance("2025-03-12T00:00")
    assert "aldmark/plan.yaml UNKIND" in built(campaign).page("chronicle/1.html").text
    hide(campaign, "orders/aldmark/plan.yaml", day="2025-03-12")
    assert built(campaign).holding("UNKIND") == []


def test_an_unmarked_note_reads_the_same_without_the_parser():
    rng, unmarked = Random(1), 0
    for _ in range(3000):
        text = "a" + "".join(rng.choices("aaaaé1²  ,.!'()-\n\n_*<&\"[", k=rng.randrange(7)))
        if prose._UNMARKED.fullmatch(text):
            unmarked += 1
            assert prose.markdown(text) == MarkdownIt("commonmark", {"html": False}).render(text), repr(text)
    assert 500 < unmarked < 2500
