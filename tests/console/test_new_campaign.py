"""Starting a campaign and keeping maps, through the console's addresses."""

from io import BytesIO

import pytest
from PIL import Image

from campaigner.catalogue.games import all_games, game_called
from campaigner.console.maker.shelf import Shelf
from campaigner.console.new import choices
from campaigner.rulebook.bundled import bundled_rulebooks
from support.campaigns import Campaign
from support.consoles import visiting

HEXES = "title: Ours\nhexes: {key: {p: plains}, rows: [ppp, ppp]}\nstarts: [[A1], [C2]]\n"
FORM = {"map": "yours/ours", "title": "War", "factions": ["Reds", "Blues"], "players": ["Ann", ""]}


@pytest.fixture
def visitor(tmp_path):
    with visiting(tmp_path) as visitor:
        visitor.post("/console/new-map/file", HEXES.encode())
        yield visitor


def picture(size=(300, 200)):
    out = BytesIO()
    Image.new("RGB", size, "green").save(out, "PNG")
    return out.getvalue()


def test_every_game_has_a_picture_and_its_facts(visitor):
    page = visitor.get("/console/new").text
    for game in all_games():
        assert f"games/{game.id}.webp" in page
        assert all((game.about.players, game.about.length, game.about.battles))


def test_a_campaign_starts_beside_an_old_folder_and_its_map_can_be_edited(visitor, tmp_path):
    (tmp_path / "war").mkdir()
    (tmp_path / "war/notes.txt").write_text("mine")
    assert (
        visitor.post("/console/new/free-form", FORM | {"options": {"battle-days": "5"}})["go"] == "/console/"
    )
    assert [path.name for path in (tmp_path / "war").iterdir()] == ["notes.txt"]
    campaign = visitor.console.campaign
    settings = campaign.record.settings
    assert [(person.name, person.github) for person in settings.players["reds"]] == [("Ann", None)]
    assert (campaign.root.name, settings.bots, settings.options["battle-days"]) == ("war-2", ("blues",), 5)

    was = (campaign.root / "map/places.yaml").read_text()

    def save(edit):
        text = visitor.post("/console/map/edit", {"text": was, "edit": edit})["text"]
        return visitor.post("/console/map/save", {"text": text, "was": was})

    assert "cannot change" in save({"do": "paint", "cells": ["B2"], "terrain": "~"})["errors"][0]
    assert "go" in save({"do": "rename", "place": "b1", "name": "Midway"})
    assert campaign.record.board.province["b1"].name == "Midway"
    assert "has been changed" in save({"do": "rename", "place": "b1", "name": "Late"})["errors"][0]
    assert Campaign(campaign.root).git("status", "--porcelain") == ""


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ({"factions": ["Reds", " "]}, "give it one"),
        ({"factions": ["Reds", "reds"]}, "choose another name"),
        ({"factions": ["A", "B", "C"]}, "choose fewer"),
        ({"players": ["", ""]}, "write a player's name"),
        ({"start": "2001-01-01"}, "choose a later one"),
        ({"end": "soon"}, "from the calendar"),
        ({"options": {"battle-days": "0"}}, "battle-days"),
        ({"map": "yours/gone"}, "choose another"),
    ],
)
def test_a_mistake_says_what_to_do_and_makes_nothing(visitor, tmp_path, change, advice):
    said = " ".join(visitor.post("/console/new/free-form", FORM | change)["errors"])
    assert advice in said
    assert "--" not in said
    assert [path.name for path in tmp_path.iterdir()] == ["Your maps"]


@pytest.mark.parametrize(
    ("kind", "body", "advice"),
    [
        ("picture", b"<svg/>", "not a whole PNG"),
        ("picture", picture((50, 50)), "at least 100 pixels"),
        ("file", b"title: Ours\nseed: many", "Line 2: "),
        ("file", b"picture: isle.png\n", "choose both files together"),
    ],
    ids=["no picture", "too small", "no YAML", "alone"],
)
def test_an_upload_that_will_not_do_is_not_kept(visitor, tmp_path, kind, body, advice):
    assert advice in visitor.post(f"/console/new-map/{kind}", body)["errors"][-1]
    assert [path.name for path in (tmp_path / "Your maps").iterdir()] == ["ours"]


def test_a_picture_that_comes_with_a_file_is_stored_under_our_name(visitor, tmp_path):
    text = b"title: Ours\npicture: art/isle.PNG\n"
    name = visitor.post(f"/console/new-map/file?length={len(text)}", text + picture())["name"]
    assert sorted(path.name for path in (tmp_path / "Your maps" / name).iterdir()) == [
        "picture.png",
        "places.yaml",
    ]
    written = Shelf(tmp_path).find("ours-2").text
    assert visitor.post(f"/console/maps/{name}/edit", {"text": written})["sheet"]["box"] == [0, 0, 300, 200]


def test_a_map_with_mistakes_is_kept_and_told_of_them(visitor, tmp_path):
    broken = HEXES.replace("[ppp, ppp]", "[p.p, p.p]") + "# Ame\u0301lie's\n"
    assert "cannot be reached" in visitor.post("/console/maps/ours/draw", {"text": broken})["html"]
    assert visitor.post("/console/maps/ours/save", {"text": broken, "was": HEXES}) == {}
    assert "errors" in visitor.post("/console/maps/ours/save", {"text": "title: Late\n", "was": HEXES})
    assert visitor.post("/console/maps/ours/save", {"text": HEXES, "was": broken}) == {}


@pytest.mark.long
@pytest.mark.parametrize("id", [game.id for game in all_games()])
def test_every_game_starts_on_every_map_of_ours_that_is_offered(id, tmp_path):
    game = game_called(id)
    controls = choices.controls_for(game)
    assert {"battles", *game.about.asks} <= {control.name for control in controls}
    options = {control.name: control.value for control in controls}
    with visiting(tmp_path) as visitor:
        assert visitor.get(f"/console/new/{id}").status == 200
        for choice in choices.maps_for(game, Shelf(tmp_path)):
            seats = choices.seats_for(game, choice, {})
            players = ["Ann", *[""] * (len(seats.names) - 1)]
            form = {"map": choice.id, "factions": seats.names, "players": players, "options": options}
            assert visitor.post(f"/console/new/{id}", form).get("errors") is None, choice.id
            assert visitor.console.campaign.trouble == []


@pytest.mark.long
@pytest.mark.parametrize("id", bundled_rulebooks())
def test_a_copy_of_one_of_our_maps_is_sound_after_a_new_name(id, visitor, tmp_path):
    own = Shelf(tmp_path).find(visitor.post("/console/new-map/copy", {"game": id})["name"])
    text = own.text
    sheets = (visitor.post(f"{own.address}/{step}", {"text": text})["sheet"] for step in ("edit", "draw"))
    edit = {"do": "rename", "place": next(filter(None, sheets))["spots"][0]["id"], "name": "Newtown"}
    text = visitor.post(f"{own.address}/edit", {"text": text, "edit": edit})["text"]
    drawn = visitor.post(f"{own.address}/draw", {"text": text})
    assert "The map is sound" in drawn["html"]
    assert any("newtown" in link for link in drawn["links"])
