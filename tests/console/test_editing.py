"""Seats, settings and rules, changed through the console's forms."""

import re

import pytest

from campaigner.record.campaign import Record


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
