"""Every order of a game, composed on a 360-pixel phone from the stored forms and handed to the engine."""

import pytest

from campaigner.core.seats.admitting import Admit
from campaigner.rulesets import bundled_rulesets, load_ruleset
from campaigner.trust.sealing import BEGIN
from support.browser import PHONE, browser, visiting  # noqa: F401
from support.desk import Club, Player
from support.scenes import UNLISTED, Search, compose


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """The page is the same in every game, so one site serves them all."""
    return Club.start(tmp_path_factory.mktemp("desk") / "stage", "norman-africa", engine=False).publish()


@pytest.mark.long
@pytest.mark.parametrize("name", bundled_rulesets())
def test_the_engine_accepts_every_order_and_reads_it_back_as_the_desk_did(browser, club, name):  # noqa: F811
    ruleset = load_ruleset(name)
    sealed = {}
    with visiting(browser, club.site, **PHONE) as page:
        player = Player(page, club).visit("umpire")
        for scene in Search(ruleset).scenes:
            for sender, form, plan in scene.firsts:
                scene.publish(club.site)
                player.turn_to("/").come_back().turn_to(sender)
                file = compose(player, scene, form, plan, reseal=len(sealed) % 3 == 2)
                (ruling,) = scene.rulings(file["path"], file["text"])
                assert (ruling.problems, [ruling.sentence]) == ([], file["sentences"]), file
                assert file["kept"] == file["plain"], "opening it to change it has changed it"
                sealed[form.order] = file["text"].startswith(BEGIN)
    print(f"{name}: {len(sealed)} kinds of order")
    # A game with a fixed cast has `admit` and `retire` only to say so.
    refusing = {order for order, kind in ruleset.order_types.items() if kind is Admit}
    refusing |= set() if ruleset.retire else {"retire"}
    missed = set(ruleset.order_types) - set(sealed) - refusing
    assert missed <= UNLISTED, "no form for these led to a legal order"
    assert set(sealed.values()) == {True, False}
