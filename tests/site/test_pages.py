"""What the pages say, and that they hang together, for every game."""

import csv
import gzip
import json
import re
from decimal import Decimal
from xml.etree import ElementTree

import pytest

from campaigner.record.campaign import Record
from campaigner.rulesets import bundled_rulesets
from support.campaigns import Campaign, each_game

ATOM = {"": "http://www.w3.org/2005/Atom"}

DEMOS = each_game(slow=["old-regime"])


@pytest.mark.parametrize("ruleset", DEMOS)
def test_every_link_leads_somewhere_on_the_site(demo_site, ruleset):
    assert list(demo_site(ruleset).broken_links()) == []


@pytest.mark.parametrize("ruleset", bundled_rulesets())
def test_a_campaign_with_no_orders_has_a_whole_site(built, tmp_path, ruleset):
    site = built(Campaign.start(tmp_path / "new", ruleset))
    assert "The campaign was set up." in site.page("index.html").text
    assert "No battle has been joined yet." in site.page("battles/index.html").text


@pytest.mark.parametrize("ruleset", DEMOS)
def test_the_front_page_costs_at_most_400_kb(demo_site, ruleset):
    site = demo_site(ruleset)
    page = site.page("index.html")
    fonts = re.findall(r"url\((fonts/eb-garamond-latin-\d[^)]+)\)", site.read("style.css"))
    names = ["index.html", "style.css", "icon.svg", *page.values("src"), *fonts]
    assert len(fonts) == 3
    assert sum(len(gzip.compress((site.folder / name).read_bytes(), 6)) for name in names) <= 400_000


@pytest.mark.parametrize("ruleset", DEMOS)
def test_every_owner_can_be_told_without_colour(demo_site, ruleset):
    """Situation 14: by a lettered shield on the map, and from a table."""
    site = demo_site(ruleset)
    record = Record(site.campaign.root)
    table, shields = site.page("provinces.html").text, site.page("index.html").tags
    letters = [faction.letter for faction in record.board.factions]
    assert len(set(letters)) == len(letters)
    for id, seen in record.view.provinces.items():
        owner = record.board.faction.get(seen.owner or seen.shade)
        assert f"{record.board.where(id)} {owner.letter + owner.name if owner else 'Independent'}" in table
    drawn = [each["href"] for tag, each in shields if tag == "use" and each["href"].startswith("#m-shield-")]
    holders = [seen.shade or seen.owner for seen in record.view.provinces.values()]
    assert sorted(drawn) == sorted(f"#m-shield-{holder}" for holder in holders if holder)


@pytest.mark.parametrize("ruleset", DEMOS)
def test_each_of_a_games_tables_is_on_its_page(demo_site, ruleset):
    site = demo_site(ruleset)
    pages = {"front": "index", "diplomacy": "diplomacy/index", "forces": "forces", "rules": "rules"}
    tables = [table for table in Record(site.campaign.root).view.tables if table.rows]
    assert tables
    for table in tables:
        name = f"faction/{table.faction}" if table.faction else pages[table.topic]
        assert " ".join(" ".join(table.rows[-1]).split()) in site.page(f"{name}.html").text, table.title


def test_the_front_page_says_how_things_stand(demo_site):
    site = demo_site("norman-africa")
    view, text = Record(site.campaign.root).view, site.page("index.html").text
    assert view.caption in text
    assert all(wait.what in text for wait in view.waiting)
    assert json.loads(site.read("position.json")) == site.campaign.show()


def test_the_front_page_says_why_the_clock_has_stopped(built, tmp_path):
    campaign = Campaign.start(tmp_path / "table", "norman-africa", "--dice", "table")
    campaign.send("umpire/roll", "{order: roll-for, dice: d6, reason: rain}", "2025-03-03T10:00")
    campaign.advance("2025-03-04T00:00")
    assert re.search("The clock has stopped.*roll of a d6", built(campaign).page("index.html").text)


def test_every_step_has_an_address_and_every_event_is_told(demo_site):
    site = demo_site("mediterranean")
    for step in Record(site.campaign.root).steps():
        page = site.page(f"chronicle/{step.number // 50 + 1}.html")
        assert f"step-{step.number}" in page.ids
        assert all(event.text in page.text for event in step.events)


def test_a_factions_chronicle_holds_its_own_events_only(demo_site):
    site = demo_site("norman-africa")
    text = " ".join(site.page(name).text for name in site.names("chronicle/arabs/[0-9]*.html"))
    events = [event for step in Record(site.campaign.root).steps() for event in step.events]
    events = [event for event in events if event.kind != "order"]  # a report's details quote its order
    assert {event.text for event in events if event.text in text} == {
        event.text for event in events if "arabs" in event.factions
    }


def test_a_battles_page_gives_its_card_result_and_arithmetic(demo_site):
    site = demo_site("norman-africa")
    events = [event for step in Record(site.campaign.root).steps() for event in step.events if event.battle]
    assert {"battle", "result"} <= {event.kind for event in events}
    for event in events:
        text = site.page(f"battle/{event.battle}.html").text
        assert event.text in text
        for label, line in event.details:
            assert f"{label} {line}".replace(" will report ", " reported ") in text


def test_each_ledger_adds_up_to_its_treasury(demo_site):
    site = demo_site("mediterranean")
    for id, seen in Record(site.campaign.root).view.factions.items():
        rows = list(csv.DictReader(site.read(f"ledgers/{id}.csv").removeprefix("\ufeff").splitlines()))
        assert sum(Decimal(row["amount"]) for row in rows) == Decimal(rows[-1]["balance"]) == seen.treasury
        causes = site.page(f"ledgers/{id}/1.html").values("href")
        assert all(f"../../{row['cause']}" in causes for row in rows)


def test_the_timeline_holds_no_geometry(demo_site):
    site = demo_site("mediterranean")
    reels = "".join(map(site.read, site.names("timeline/*.js")))
    outlines = [each["d"] for _, each in site.page("timeline.html").tags if "data-province" in each]
    assert len(outlines) == 80
    assert not any(outline[:40] in reels for outline in outlines)
    assert len(reels) / site.campaign.show()["step"] < 2000


def test_the_rules_page_marks_house_rules(built, tmp_path):
    campaign = Campaign.start(tmp_path / "house", "norman-africa", "--option", "battle-days=3")
    page = built(campaign).page("rules.html")
    assert "battle-days 3 changed from 14" in page.text
    assert Record(campaign.root).ruleset.credit in page.text


def test_an_order_links_to_its_file(lively):
    link = "https://github.com/club/war/blob/HEAD/orders/normans/attack%20%26%20%231.yaml"
    assert link in lively.page("chronicle/1.html").values("href")
    assert list(lively.broken_links()) == []


def test_feeds_and_previews_know_the_sites_address(lively):
    feed = ElementTree.fromstring(lively.read("feed.xml"))
    entries = {entry.findtext("title", namespaces=ATOM): entry for entry in feed.findall("entry", ATOM)}
    assert len({entry.findtext("id", namespaces=ATOM) for entry in entries.values()}) == len(entries) > 3
    story = entries["The ford"]
    assert (
        story.find("link", ATOM).get("href").startswith("https://club.github.io/war/chronicle/1.html#step-")
    )
    assert '<img src="https://club.github.io/war/pictures/' in story.findtext("content", namespaces=ATOM)
    assert 'property="og:image" content="https://club.github.io/war/map.png' in lively.read("index.html")


def test_the_calendar_gives_each_deadline(built, young):
    lines = (built(young).folder / "deadlines.ics").read_bytes().decode().split("\r\n")
    (wait,) = Record(young.root).view.waiting
    assert (lines[0], lines[-2]) == ("BEGIN:VCALENDAR", "END:VCALENDAR")
    assert f"DTEND:{wait.until:%Y%m%dT%H%M%SZ}" in lines
    assert f"SUMMARY:The Normans {wait.what}" in lines


def test_secrets_stay_off_the_site_until_the_end(built, tmp_path):
    campaign = Campaign.start(tmp_path / "fog", "italian-wars")
    campaign.write("orders/milan/plan.yaml", "{order: done, note: WHISPERED}")
    campaign.run("seal", "orders/milan/plan.yaml")
    campaign.write("orders/venice/plan.yaml", "{order: done}")
    campaign.run("seal", "orders/venice/plan.yaml")
    campaign.commit("2025-03-03T10:00")
    campaign.advance("2025-03-03T11:00")
    before = built(campaign)
    assert before.holding("WHISPERED") == before.names("**/*.csv") == []
    assert (
        "Hidden until the campaign ends: each faction's orders, treasuries" in before.page("index.html").text
    )

    campaign.send("umpire/end", "{order: end, reason: enough}", "2025-05-01T12:00")
    campaign.advance("2025-05-01T13:00")
    after = built(campaign)
    assert "revealed WHISPERED" in after.page("chronicle/1.html").text
    folds = re.findall('<details class="passage">.*?</details>', after.read("chronicle/1.html"))
    (folded,) = (fold for fold in folds if "1 order, now revealed" in fold)
    assert "Venice" in folded
    assert "ledgers/milan.csv" in after.names()
