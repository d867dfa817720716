"""What a rewind or an overturn struck out is shown as struck, and is no longer news."""

import csv
import json
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from campaigner.publish.course import Course
from support.campaigns import Campaign

WON = "{order: decide, province: thessaly, result: strategic, winner: %s}"
WRONG = "Venice routed Byzantium"
RIGHT = "Byzantium routed Venice"


@pytest.fixture(scope="module")
def site(tmp_path_factory, site_of):
    """Step 5 strikes 2 and 4. Step 8 strikes 6 and 7. The battle of step 9 is never fought."""
    seats = ("--player", "venice=Ann", "--player", "byzantium=Bo")
    club = Campaign.start(tmp_path_factory.mktemp("club") / "club", "mediterranean", *seats)
    orders = {
        "venice/1": "{order: attack, from: epirus, target: thessaly}",
        "umpire/2": WON % "attacker",
        "umpire/3": "{order: roll-for, dice: d20}",
        "venice/4": "{order: build, what: fortification, province: thessaly}",
        "umpire/5": f"{{order: overturn, step: 2, instead: {WON % 'defender'}}}",
        "byzantium/6": "{order: attack, from: thessaly, target: epirus}",
        "umpire/7": "{order: roll-for, dice: d6}",
        "umpire/8": "{order: rewind, to: 5}",
        "byzantium/9": "{order: attack, from: thessaly, target: epirus}",
        "umpire/10": "{order: adjust, faction: milan, treasury: 7}",
        "umpire/11": "order: end",
    }
    for hour, (name, order) in enumerate(orders.items(), 10):
        club.send(name, order, f"2025-03-03T{hour}:00")
    club.advance("2025-03-03T22:00")
    return site_of(club)


def struck_on(page):
    return {each["id"] for _, each in page.tags if "struck" in each.get("class", "").split() and "id" in each}


@pytest.mark.parametrize(
    ("address", "steps"),
    [
        ("chronicle/1.html", (2, 4, 6, 7)),
        ("chronicle/venice/index.html", (2, 4, 6)),
        ("faction/byzantium.html", (2, 6)),
        ("province/thessaly.html", (2,)),
        ("province/epirus.html", (6,)),
        ("battle/thessaly-1.html", (2,)),
        ("dice/1.html", (7,)),
    ],
)
def test_struck_steps_are_marked_and_lead_to_the_step_that_struck_them(site, address, steps):
    page = site.page(address)
    assert struck_on(page) == {f"step-{number}" for number in steps}
    for by in {5 if number < 5 else 8 for number in steps}:
        assert f'chronicle/1.html#step-{by}">struck out by §{by}<' in page.html


def test_the_timeline_marks_them_and_tells_each_headline_first(site):
    frames = json.loads(site.read("timeline/0.js").partition("=")[2].rstrip(";\n"))
    assert {n: frame["struck"][0] for n, frame in enumerate(frames) if "struck" in frame} == {
        2: 5,
        4: 5,
        6: 8,
        7: 8,
    }
    assert [weight for weight, _ in frames[2]["lines"]] == ["headline", "headline", "quiet"]


@pytest.mark.parametrize(
    "address", ["index.html", "news.js", "feed.xml", "desk/sent/venice.json", "battles/index.html"]
)
def test_only_the_result_that_stands_is_news(site, address):
    assert RIGHT in site.read(address)
    assert WRONG not in site.read(address)


def test_a_ruling_reaches_the_front_page(site):
    assert "chronicle/1.html#step-10" in site.page("index.html").values("href")


def test_a_battle_has_one_result_and_a_struck_one_keeps_only_its_page(site):
    assert site.page("battle/thessaly-1.html").text.count("The result") == 1
    assert "no longer counts" in site.page("battle/epirus-6.html").text
    assert "epirus-6" not in site.read("battles/index.html")
    assert list(site.broken_links()) == []


def test_a_battle_that_the_end_left_unfought_has_lapsed(site):
    listed = site.page("battles/index.html").text
    assert listed.count("It lapsed") == 1
    assert "had until" not in listed


def test_a_ledger_keeps_its_struck_lines_and_still_adds_up(site):
    lines = list(csv.DictReader(site.read("ledgers/venice.csv").splitlines()))
    assert [line["amount"] for line in lines if "struck out by step 5" in line["reason"]] == ["-50"]
    assert sum(Decimal(line["amount"]) for line in lines) == Decimal(lines[-1]["balance"]) == 500
    assert site.read("ledgers/venice/1.html").count('<tr class="struck">') == 1


def test_the_charts_never_rise_or_fall_with_a_struck_step(site):
    page = site.page("faction/venice.html")
    (score,) = [each["d"] for tag, each in page.tags if tag == "path" and "stroke-dasharray" in each]
    heights = [float(part.partition("H")[0]) for part in score.split("V")[1:]]
    assert heights == sorted(heights), "Venice only ever lost a point"


def course_of(struck, steps):
    course = Course(struck)
    for number, (score, owner) in enumerate(steps):
        view = {"provinces": {"ford": {"owner": owner}}}
        course.add(number, datetime(2025, 1, 1 + number, tzinfo=UTC), view, {"red": score})
    return [(moment.step, moment.merits["red"], moment.holders["ford"]) for moment in course.moments]


def test_a_step_that_stands_after_an_overturned_one_counts_without_it():
    steps = [(0, "blue"), (10, "red"), (11, "red"), (1, "blue"), (2, "red")]
    assert course_of({1: 3}, steps) == [(0, 0, "blue"), (2, 1, "blue"), (4, 2, "red")]


def test_a_mending_that_was_struck_in_its_turn_leaves_no_trace():
    steps = [(0, "blue"), (10, "red"), (4, "green"), (0, "blue")]
    assert course_of({1: 2, 2: 3}, steps) == [(0, 0, "blue")]
