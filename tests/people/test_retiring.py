import pytest

from campaigner.core.data import plain
from campaigner.core.visibility import view
from support.clubs import Club, games, seats_of

SLOW = ["italian-wars", "mapgame", "banners", "empires", "front-line", "seasons", "turf-war"]


def lands(club, faction):
    return {id for id, seen in view(club.game()).provinces.items() if seen.owner == faction}


def at_war(name, **options):
    """Played up to a battle, and with one of its commanders."""
    club = Club(name, options=options)
    club.play(60, until=lambda: club.position.state.battles)
    return club, next(
        name for name in club.position.state.battles[0].commanders if name in club.game().board.seats
    )


@pytest.mark.parametrize("heir", [True, False])
@pytest.mark.parametrize("name", games(["mediterranean"], SLOW))
def test_a_faction_retires_in_the_middle_of_a_battle_and_the_game_goes_on(name, heir):
    club, leaver = at_war(name, **{"battles": "reported"} if name == "mapgame" else {})
    to = next(seat for seat in seats_of(name) if seat != leaver and lands(club, seat)) if heir else None
    theirs = lands(club, leaver)
    club.rule(order="retire", faction=leaver, to=to)
    assert leaver not in club.awaited
    assert view(club.game(None)).factions[leaver].out
    if club.position.retired[leaver].wound_up and name in ("mediterranean", "turf-war", "empires"):
        assert theirs <= lands(club, to)
    club.play(3)
    assert club.position.retired[leaver].wound_up
    assert not lands(club, leaver)
    assert leaver not in club.awaited
    assert not any(leaver in battle.commanders for battle in club.position.state.battles)
    assert club.told("mistake") == []


@pytest.mark.long
def test_a_major_power_makes_peace_and_follows_its_heir():
    club, leaver = at_war("old-regime", battles="board")
    to = next(seat for seat in club.position.state.cast if seat != leaver)
    club.rule(order="retire", faction=leaver, to=to)
    club.play(9, until=lambda: club.position.retired[leaver].wound_up)
    assert club.position.state.relations.partners(leaver, "war") == []
    assert club.position.state.controllers[leaver].by == to
    club.play(4)
    assert leaver not in club.awaited


def test_a_two_sided_game_ends():
    club = Club("norman-africa")
    club.rule(order="retire", faction="arabs", to="normans")
    assert club.position.winners == ("normans",)
    assert not lands(club, "arabs")


def test_waiting_orders_go_and_the_phase_closes_without_it():
    club = Club("italian-wars", ["milan"])
    phase = club.position.state.turn.name
    club.rule(order="retire", faction="venice")
    assert not any(held.by == "venice" for held in club.position.held)
    club.rule(order="retire", faction="milan")
    assert club.position.state.turn.name != phase


@pytest.mark.parametrize(
    ("sender", "order", "why"),
    [
        ("umpire", {"order": "retire", "faction": "milan"}, "Milan is not in play"),
        ("umpire", {"order": "retire", "faction": "venice", "to": "milan"}, "Milan is not in play"),
        ("umpire", {"order": "retire", "faction": "venice", "to": "venice"}, "to itself"),
        ("umpire", {"order": "grant", "province": "epirus", "to": "milan"}, "Milan has retired"),
        ("umpire", {"order": "tax-increase", "as": "milan"}, "Milan has retired"),
        ("milan", {"order": "tax-increase"}, "you have retired"),
        ("venice", {"order": "retire", "faction": "venice"}, "the umpire's own order"),
    ],
)
def test_a_bad_order_changes_nothing(sender, order, why):
    club = Club("mediterranean")
    club.rule(order="retire", faction="milan")
    before = plain([club.position.state, club.position.retired])
    assert why in club.give_order(sender, **order)
    assert plain([club.position.state, club.position.retired]) == before


@pytest.mark.parametrize("mend", ["rewind", "overturn"])
def test_a_retirement_can_be_undone(mend):
    club = Club("mediterranean")
    before = plain(club.position.state)
    club.rule(order="retire", faction="milan", to="venice")
    step = club.position.step
    club.rule(order=mend, **{"to": step - 1} if mend == "rewind" else {"step": step})
    assert plain(club.position.state) == before
    assert club.give_order("milan", order="tax-increase") == ""
