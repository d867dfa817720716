"""Every order of every game, composed on a 360-pixel phone and handed to the engine."""

import pytest

from campaigner.rulesets import bundled_rulesets, load_ruleset
from campaigner.trust.sealing import BEGIN
from support.browser import PHONE, browser, visiting  # noqa: F401
from support.desk import Search, compose, desk_site, sit, turn_to


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The page is the same in every game, so one site serves them all."""
    return desk_site(tmp_path_factory.mktemp("desk"), "norman-africa")


@pytest.mark.parametrize("name", bundled_rulesets())
def test_the_engine_accepts_every_order_and_reads_it_back_as_the_desk_did(browser, site, name):  # noqa: F811
    ruleset = load_ruleset(name)
    found = Search(ruleset).scenes
    sealed = {}
    with visiting(browser, site, **PHONE) as page:
        sit(page, "umpire")
        for scene in found:
            seated = None
            for sender, form, plan in scene.firsts:
                if sender != seated:
                    scene.publish(site)
                    turn_to(page, seated := sender)
                file = compose(page, scene, sender, form, plan, reseal=len(sealed) % 3 == 2)
                (ruling,) = scene.rulings(file["path"], file["text"])
                assert (ruling.problems, [ruling.sentence]) == ([], file["sentences"]), file
                sealed[form.order] = file["text"].startswith(BEGIN)
    assert set(ruleset.order_types) - set(sealed) == set(), "no form for these led to a legal order"
    assert set(sealed.values()) == {True, False}
