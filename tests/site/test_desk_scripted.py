"""Scripted players take only what the desk offers, with the engine in the browser. Nothing is refused."""

from itertools import count

import pytest

from campaigner.record.campaign import Record
from campaigner.trust.secret import Secret
from support.browser import PHONE, browser, visiting  # noqa: F401
from support.desk import Club, Player, games

SHUNNED = ["concede", "resign", "end"]
"""They would end the game before it had shown anything."""


def seated(folder, name):
    """Every seat has a player, and in a game with secrets a key."""
    club = Club.start(folder, name, secret="the scripted players' umpire")
    record = Record(club.campaign.root)
    club.seat(*record.board.seats)
    keys = {seat: Secret.generate() for seat in record.board.seats if record.game().foggy}
    for seat, key in keys.items():
        club.send(seat, f"order: key\nkey: {key.recipient}\n")
    return club.publish(), keys


def awaited(club):
    record = Record(club.campaign.root)
    waits = [seat for wait in record.view.waiting for seat in wait.who if seat in record.board.seats]
    return list(dict.fromkeys(waits)) if record.view.phase else list(record.board.seats[:3])


def play(browser, folder, name, rounds):  # noqa: F811
    """In each round all who are awaited write at once, as players do, none knowing what the others send."""
    club, keys = seated(folder, name)
    seeds = count(1)
    sent = []
    with visiting(browser, club.site, **PHONE) as page:
        player = Player(page, club).visit()
        for seat, key in keys.items():
            player.turn_to(f"{seat}/key/{key.identity}")
        for _ in range(rounds):
            files = []
            for seat in awaited(club):
                player.turn_to(seat)
                assert page.locator("#desk[data-engine=ready]").count() == 1
                files += filter(
                    None, [player.run("play", {"seed": next(seeds), "tries": 4, "shun": SHUNNED})]
                )
            for file in files:
                club.merge(file["path"], file["text"])
            club.wait(days=0 if files else 3)
            club.publish()
            player.come_back()
            sent += [sentence for file in files for sentence in file["sentences"]]
    record = Record(club.campaign.root)
    steps = [record.store.hidden(step, record.keyring()) or step for step in record.steps()]
    refusals = [event.details for step in steps for event in step.events if event.kind == "refused"]
    return sent, refusals


@pytest.mark.parametrize("name", games("italian-wars"))
def test_the_engine_refuses_nothing_that_the_desk_passed(browser, tmp_path, name, request):  # noqa: F811
    rounds = 16 if request.node.get_closest_marker("long") else 6
    sent, refusals = play(browser, tmp_path / name, name, rounds)
    print(f"{name}: {len(sent)} orders in {rounds} rounds")
    assert refusals == []
    assert len([sentence for sentence in sent if "no more orders" not in sentence]) >= rounds
