"""Seats, settings and rules, changed through the console's forms."""

import re

import pytest

from campaigner.commands.clock import wall_clock
from campaigner.record.campaign import Record
from support.campaigns import Campaign
from support.consoles import visiting

ADMIT = "{order: admit, name: Bears}"


def version(umpire, path):
    return re.search(r'name="version" value="(\w+)"', umpire.get(path).text)[1]


def comments(club):
    return re.findall("# .*", (club.root / "campaign.yaml").read_text(encoding="utf-8"))


def test_seats_and_settings_change_and_the_comments_stay(umpire, club):
    before = comments(club)
    stale = version(umpire, "/console/seats")
    normans = {"name": ["<i>Ann</i>, of York", ""], "github": ["@ann", ""]}
    seats = {"normans": normans, "arabs": {"bot": True, "name": [""], "github": ["bob"]}}
    seating = {"version": stale, "seats": seats, "umpires": {}, "stand-ins": {}}
    assert umpire.post("/console/seats", seating)["said"].startswith("Saved")
    settings = Record(club.root).settings
    (ann,) = settings.players["normans"]
    assert (ann.name, ann.github) == ("<i>Ann</i>, of York", "ann")
    assert (settings.bots, list(settings.players)) == (("arabs",), ["normans"])
    assert "<i>" not in umpire.get("/console/seats").text + umpire.get("/console/").text

    entered = {"settings": {"title": "War: part #2", "house-rules": "Be kind.\r\nBring dice."}}
    assert "has been changed" in umpire.post("/console/settings", entered | {"version": stale})["errors"][0]
    entered["version"] = version(umpire, "/console/settings")
    too_soon = entered | {"settings": {"end": "2001-01-01T00:00"}}
    assert "give a later date" in umpire.post("/console/settings", too_soon)["errors"][0]
    assert umpire.post("/console/settings", entered)["said"].startswith("Saved")
    settings = Record(club.root).settings
    assert (settings.title, settings.house_rules.strip()) == ("War: part #2", "Be kind.\nBring dice.")
    assert comments(club) == before
    assert club.git("status", "--porcelain") == ""


def test_a_mistake_in_the_rules_has_its_line_and_is_not_saved(umpire, club):
    edit = {"file": "rules.yaml", "version": version(umpire, "/console/rules")}
    wrong = edit | {"text": "# Ours\nnumbres: {prize: 3}\n"}
    (fault,) = umpire.post("/console/edit/check", wrong)["faults"]
    assert (fault["file"], fault["line"]) == ("rules.yaml", 2)
    assert "numbers" in fault["text"]
    assert "errors" in umpire.post("/console/edit", wrong)
    assert not (club.root / "rules.yaml").exists()
    assert "errors" not in umpire.post("/console/edit", edit | {"text": "numbers: {prize: 3}\n"})
    assert Record(club.root).settings.rules.house


@pytest.mark.long
def test_a_simulation_charts_the_wins_and_leaves_the_campaign_alone(umpire, club):
    before = club.git("rev-parse", "HEAD")
    chart = umpire.post("/console/simulate", {"games": "1"})["html"]
    assert "Wins in 1 bots&#39; game" in chart
    assert "width:100.0%" in chart
    assert club.git("rev-parse", "HEAD") == before


def test_settings_in_curly_quotes_can_be_changed_by_the_form(umpire, club):
    club.edit("campaign.yaml", "title: The Norman Kingdom of Africa", "title: “War: part two”")
    club.commit(None)
    entered = {"version": version(umpire, "/console/settings"), "settings": {"relay-hours": "6"}}
    assert "errors" not in umpire.post("/console/settings", entered)
    settings = Record(club.root).settings
    assert (settings.title, settings.relay_hours) == ("War: part two", 6)


def test_the_forms_still_open_once_a_newcomer_is_seated(tmp_path):
    factions = ("--faction", "Lions", "--faction", "Wolves")
    club = Campaign.start(tmp_path / "club", "free-form", *factions, start=str(wall_clock().date()))
    with visiting(club.root) as umpire:
        umpire.post("/console/apply", {"sender": "umpire", "name": "a.yaml", "text": ADMIT})
        for name in ("Ann", "Bea"):
            seats = {"bears": {"name": [name], "github": [""]}}
            seating = {"seats": seats, "umpires": {}, "stand-ins": {}}
            umpire.post("/console/seats", seating | {"version": version(umpire, "/console/seats")})
            assert [person.name for person in Record(club.root).settings.players["bears"]] == [name]
