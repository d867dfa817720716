import pytest

from campaigner.atlas import load_chart
from campaigner.core.data import plain
from campaigner.core.visibility import view
from campaigner.publish.hiding import EventFilter
from campaigner.publish.history import History
from campaigner.publish.pictures import PictureStore
from campaigner.record.campaign import Record
from support.campaigns import Campaign
from support.clubs import Club, games

ADMIT = {"order": "admit", "name": "Navarre", "provinces": ["thessaly", "epirus"]}


@pytest.mark.parametrize(
    "name", games(["mediterranean", "free-form"], ["banners", "empires", "turf-war", "seasons"])
)
def test_a_newcomer_opens_like_the_others_and_plays(name):
    club = Club(name)
    opening = view(club.game())
    board = club.game().board
    club.play(2)
    owners = {id: seen.owner for id, seen in view(club.game()).provinces.items()}
    fought_over = {battle.province for battle in club.position.state.battles}
    free = [id for id in owners if id not in fought_over]
    lands = sorted(free, key=lambda id: owners[id] is not None)[:2]
    club.rule(order="admit", name="The Navarrese", provinces=lands)
    seen = view(club.game())
    newcomer = club.game().board.faction["the-navarrese"]
    assert [seen.provinces[id].owner for id in lands] == ["the-navarrese"] * len(lands)
    assert newcomer.colour not in {faction.colour for faction in board.factions}
    if name == "mediterranean":
        assert seen.factions[newcomer.id].treasury == opening.factions["milan"].treasury
        assert seen.provinces[lands[0]].facts["rank"] == "capital"
    if name == "banners":
        assert sum(piece.owner == newcomer.id for piece in club.position.state.pieces) == 2
        home = club.position.state.rules.values[f"faction/{newcomer.id}"]["home"]
        assert "cannot do without" in club.give_order("umpire", order="admit", name="Late", provinces=[home])
    club.play(12, until=lambda: any(newcomer.id in event.factions for event in club.told("order")))
    assert any(newcomer.id in event.factions for event in club.told("order"))
    assert club.told("mistake") == []


@pytest.mark.parametrize("name", games(["norman-africa"], ["front-line"]))
def test_a_fixed_cast_refuses(name):
    club = Club(name)
    assert "fixed cast" in club.give_order("umpire", order="admit", name="Navarre")
    club.take_step({"closed": {"umpire": "admit"}})


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"name": "MILAN"}, "a name of Milan"),
        ({"name": "Umpire"}, "means something else"),
        ({"name": "Наварра"}, "Latin letters"),
        ({"name": "!"}, "Latin letters"),
        ({"provinces": []}, "needs somewhere"),
        ({"provinces": ["epirus", "epirus"]}, "named twice"),
        ({"provinces": ["veneto"]}, "the capital of Venice"),
        ({"capital": "veneto"}, "not one of its"),
        ({"colour": "red"}, "#a983bd"),
    ],
)
def test_a_bad_admit_changes_nothing(change, why):
    club = Club("mediterranean")
    before = plain(club.position.state)
    assert why in club.give_order("umpire", **ADMIT | change)
    assert (plain(club.position.state), club.position.admitted) == (before, ())


def test_an_overturn_refuses_what_named_the_newcomer():
    club = Club("mediterranean")
    before = plain(club.position.state)
    club.rule(**ADMIT)
    step = club.position.step
    assert club.give_order("navarre", order="tax-increase") == ""
    club.rule(order="adjust", faction="navarre", prestige=1)
    club.rule(order="overturn", step=step)
    assert plain(club.position.state) == before
    assert len(club.told("refused")) == 2
    assert "must `admit` it first" in club.give_order("umpire", order="adjust", faction="navarre", prestige=1)
    club.rule(**ADMIT)


WELCOME = """
- {order: admit, name: Navarre, provinces: Thessaly}
- {order: adjust, faction: Navarre, treasury: 7}
"""
HOUSE_RULES = "title: Glory\ncounters:\n  glory: 3\n"


def test_one_commit_admits_and_seats_a_newcomer_and_the_site_outlives_a_rewind(tmp_path):
    campaign = Campaign.start(tmp_path / "war")
    campaign.edit("campaign.yaml", "players:\n", "players:\n  Navarre: [ann]\n")
    campaign.write("rules.yaml", HOUSE_RULES)
    campaign.write("orders/umpire/navarre.yaml", WELCOME)
    assert "Navarre joined the campaign" in campaign.run("check", "--now", "2025-03-03T10:00")
    campaign.commit("2025-03-03T10:00")
    campaign.send("navarre/fleet", "{order: build, what: fleet}", "2025-03-03T11:00")
    assert "refused" not in campaign.advance("2025-03-03T12:00")
    navarre = campaign.show()["factions"]["navarre"]
    assert (navarre["treasury"], navarre["counters"]) == (457, {"glory": 3})
    campaign.send("umpire/back", "{order: rewind, to: 1}", "2025-03-03T13:00")
    campaign.edit("campaign.yaml", "title: ", "title: New ")
    campaign.commit("2025-03-03T14:00")
    assert "refused" not in campaign.advance("2025-03-03T15:00")
    assert "navarre" not in campaign.show()["factions"]
    assert f"{len(campaign.steps())} steps replayed" in campaign.run("verify")
    record = Record(campaign.root)
    event_filter = EventFilter((), PictureStore(campaign.root, tmp_path))
    frames = History(record, load_chart(record.chart.parent), event_filter).timeline.frames
    assert sum("thessaly" in frame.get("fills", ()) for frame in frames) == 3
