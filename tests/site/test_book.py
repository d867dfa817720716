"""The book and the animated map."""

import re
import sys
from datetime import UTC, datetime
from io import BytesIO

import pytest
from PIL import Image

from campaigner.atlas import Chart
from campaigner.atlas.chart import Spot
from campaigner.atlas.pixels import film
from campaigner.core.board import Board, Faction, Province
from campaigner.core.view import ProvinceView, View
from campaigner.publish.build import build, make_book
from campaigner.publish.course import Moment
from campaigner.publish.ending import war
from campaigner.publish.ending.chapters import turning_points
from campaigner.record.campaign import Record
from support.campaigns import Campaign


@pytest.fixture
def book_of(tmp_path):
    def made(campaign):
        make_book(campaign.root, tmp_path / "book.html")
        return (tmp_path / "book.html").read_text(encoding="utf-8")

    return made


@pytest.fixture(scope="module")
def ended(tmp_path_factory, site_of):
    """Venice takes Thessaly. Byzantium's victory in Epirus is rewound, and its story is hidden."""
    seats = ("--player", "venice=Ann", "--player", "byzantium=Bo")
    club = Campaign.start(tmp_path_factory.mktemp("club") / "club", "mediterranean", *seats)
    orders = {
        "venice/1": "{order: attack, from: epirus, target: thessaly}",
        "umpire/2": "{order: decide, province: thessaly, result: strategic, winner: attacker}",
        "byzantium/3": "{order: attack, from: macedon, target: epirus}",
        "umpire/4": "{order: decide, province: epirus, result: strategic, winner: attacker}",
        "umpire/5": "{order: rewind, to: 2}",
        "venice/6": "{order: story, title: The ford, text: We crossed at dawn.}",
        "byzantium/7": "{order: story, title: SLANDER, text: More SLANDER.}",
        "umpire/8": "{order: hide, file: orders/byzantium/7.yaml}",
    }
    for hour, (name, order) in enumerate(orders.items(), 10):
        club.send(name, order, f"2025-03-03T{hour}:00")
    club.send("umpire/9", "order: end", "2025-03-13T12:00")
    club.advance("2025-03-14T00:00")
    return site_of(club)


def test_the_book_tells_what_stands_and_nothing_hidden_or_struck(ended):
    text = ended.page("book.html").text
    assert "Byzantium routed Venice" in ended.read("chronicle/1.html")
    for told in (
        "Victory for Venice",
        "Venice took Thessaly",
        "We crossed at dawn.",
        "The battle of Thessaly",
    ):
        assert told in text
    assert "Thessaly, which went to Venice." in text
    for untold in ("SLANDER", "Byzantium routed Venice", "battle of Epirus"):
        assert untold not in text


def test_awards_are_counted_from_what_stands(ended):
    text = ended.page("book.html").text
    assert "The conqueror VVenetian Republic Took 1 province." in text.replace("conquerorV", "conqueror V")
    assert "Led for 10 days." in text
    assert "Fought 1 battle each." in text
    assert "Told 1 story." in text


def test_only_a_finished_site_has_both_and_links_to_them(ended, lively):
    assert {"book.html", "war.gif"} <= set(ended.page("index.html").values("href")) & set(ended.names())
    assert {"book.html", "war.gif"}.isdisjoint(lively.names())


def test_a_later_build_draws_the_animation_no_more(ended, monkeypatch):
    before = ended.read("war.gif")
    monkeypatch.setitem(sys.modules, "cairosvg", None)
    build(ended.campaign.root, ended.folder, with_engine=False)
    assert ended.read("war.gif") == before


def test_the_book_needs_no_other_file_and_players_text_stays_text(lively, book_of):
    book = book_of(lively.campaign)
    links = re.findall(r"""<[a-z][^<>]* (?:src|href)="([^"]*)""", book) + re.findall(r"url\(([^)]*)", book)
    assert {link for link in links if not link.startswith(("#", "data:"))} == {
        "https://example.org/thread",
        "https://example.org/pixel.png",
    }
    assert book.count('<img src="data:image/webp') == book.count("<img") == 1
    assert "&lt;script&gt;alert(1)" in book
    assert not re.search("<script|<iframe", book)


def test_a_book_before_the_end_is_the_same_without_the_umpires_secret(tmp_path, book_of):
    campaign = Campaign.start(tmp_path / "fog", "italian-wars")
    campaign.send("umpire/a", "{order: adjust, faction: milan, treasury: 4321}", "2025-03-03T10:00")
    campaign.advance("2025-03-03T11:00")
    book = book_of(campaign)
    assert "4,321" not in book
    (campaign.root / ".campaigner-secret").unlink()
    assert book_of(campaign) == book


def test_a_game_with_no_map_has_a_book_and_no_animation(tmp_path):
    campaign = Campaign.start(tmp_path / "bare", "free-form", "--faction", "Reds", "--faction", "Blues")
    assert "leave out --gif" in campaign.run("book", "--gif", "war.gif", exits=1)
    campaign.run("book", "--out", "kept/book.html")
    assert Record(campaign.root).settings.title in (campaign.root / "kept/book.html").read_text("utf-8")


def moments_with(holders):
    return [Moment(nth, datetime(2025, 1, 1, tzinfo=UTC), "", {}, each) for nth, each in enumerate(holders)]


def test_a_chapter_ends_where_most_changed_hands():
    moments = moments_with([dict.fromkeys("abc", "red")] * 7 + [dict.fromkeys("abc", "blue")] * 5)
    assert [moment.step for moment in turning_points(moments)] == [0, 2, 7, 11]


def test_a_long_war_is_shown_in_sixty_scenes_from_first_to_last():
    shown = war.moments_to_show(moments_with({"a": str(nth)} for nth in range(500)))
    assert (len({moment.step for moment in shown}), shown[0].step, shown[-1].step) == (60, 0, 499)


def test_each_frame_has_the_coast_and_gives_a_province_the_colour_of_its_holder():
    pytest.importorskip("cairosvg")
    spots = {
        "west": Spot("M0 0h500v620h-500z", (250, 310), ((250, 310),), (250, 310)),
        "east": Spot("M500 0h500v620h-500z", (750, 310), ((750, 310),), (750, 310)),
    }
    board = Board(
        factions=(Faction("red", "Red <&>", "#c00000"), Faction("blue", "أزرق", "#0000c0")),
        provinces=tuple(Province(id, id) for id in spots),
    )
    scenes = [
        film.Scene(
            "1400",
            View({}, {"west": ProvinceView("red"), "east": ProvinceView(east)}),
            {"red": "1", "blue": "2"},
        )
        for east in ("blue", "red", "blue")
    ]
    below = '<defs><path id="m-land" d="M0 500h1000"/></defs>'
    above = '<use href="#m-land" stroke="#000" stroke-width="20"/>'
    gif = film.animate(Chart("", 1000, 620, below, above, spots), board, "<War>", scenes, {}, b"mark")
    with Image.open(BytesIO(gif)) as played:
        assert played.convert("RGB").getpixel((900, film.HEADING + 500)) == (0, 0, 0)
        seen = [
            played.seek(nth) or played.convert("RGB").getpixel((900, 200)) for nth in range(played.n_frames)
        ]
    assert seen == [(0, 0, 192), (192, 0, 0), (0, 0, 192)]
