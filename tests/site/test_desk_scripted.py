"""A scripted player takes only what the desk offers, with the engine in the browser. Nothing is refused."""

import pytest

from campaigner.core.settings import UMPIRE
from campaigner.record.campaign import Record
from campaigner.rulebook.bundled import bundled_rulebooks
from campaigner.trust.secret import Secret
from support.browser import PHONE, browser, visiting  # noqa: F401
from support.desk import Club, Player, games

SHUNNED = ["concede", "resign", "end", "peace-terms"]
"""Three would end the game before it had shown anything. Secret terms would end a war in a later round,
when the desk of whoever sues cannot know it."""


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
    waits = [seat for wait in record.view.waiting for seat in wait.who]
    if UMPIRE in waits:
        return [UMPIRE], record.view.phase
    return list(dict.fromkeys(waits or record.board.seats)), record.view.phase


def play(browser, folder, name, rounds):  # noqa: F811
    """In each round one of those awaited writes orders. The rest pass, so that no rival intervenes."""
    club, keys = seated(folder, name)
    # A rulebook's phase waits for a disputed battle, and no umpire is here to decide it.
    shunned = [*SHUNNED, "dispute"] if name in bundled_rulebooks() else SHUNNED
    files = []
    with visiting(browser, club.site, **PHONE) as page:
        player = Player(page, club).visit()
        for seed in range(rounds):
            seats, phase = awaited(club)
            seat = seats.pop(seed % len(seats))
            if seat in keys:
                player.turn_to(f"{seat}/key/{keys.pop(seat).identity}")
            player.turn_to(seat)
            assert page.locator("#desk[data-engine=ready]").count() == 1
            tries = 1 if seat == UMPIRE else 6  # the umpire only decides what waits, such as a dispute
            file = player.run("play", {"seed": seed + 1, "tries": tries, "shun": shunned})
            if file:
                club.merge(file["path"], file["text"])
                files.append(file)
            for other in seats if phase else ():
                club.send(other, f"order: done\nphase: {phase}\n")
            club.wait(days=0 if file and phase else 2)
            club.publish()
            player.come_back()
    return club, files


def refusals(club, files):
    """On arrival or at the close."""
    record = Record(club.campaign.root)
    steps = [record.store.hidden(step, record.keyring()) or step for step in record.steps()]
    refused = [dict(event.details) for step in steps for event in step.events if event.kind == "refused"]
    return [each for each in refused if each["File"].startswith(tuple(file["path"] for file in files))]


RULEBOOKS = [pytest.param(name, marks=pytest.mark.long) for name in bundled_rulebooks()]


@pytest.mark.parametrize("name", [*games("italian-wars"), *RULEBOOKS])
def test_the_engine_refuses_nothing_that_the_desk_passed(browser, tmp_path, name, request):  # noqa: F811
    rounds = 16 if request.node.get_closest_marker("long") else 6
    club, files = play(browser, tmp_path / name, name, rounds)
    moves = [sentence for file in files for sentence in file["sentences"] if "no more orders" not in sentence]
    print(f"{name}: {len(moves)} orders in {len(files)} files")
    assert refusals(club, files) == []
    assert len(moves) >= rounds
