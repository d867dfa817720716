"""Every order of every game, composed on a 360-pixel phone and handed to the engine."""

import pytest

from campaigner.rulesets import bundled_rulesets, load_ruleset
from campaigner.trust.sealing import BEGIN
from support.browser import PHONE, browser, visiting  # noqa: F401
from support.desk import compose, desk_site, scenes, sit

# Where a game's usual options, or its first few seeds, do not bring up every order.
OPTIONS = {"mapgame": {"battles": "reported"}}
SEEDS = range(1, 9)


@pytest.mark.parametrize("name", bundled_rulesets())
def test_the_engine_accepts_every_order_and_reads_it_back_as_the_desk_did(browser, tmp_path, name):  # noqa: F811
    ruleset = load_ruleset(name)
    found = scenes(ruleset, [(seed, OPTIONS.get(name)) for seed in SEEDS])
    site, sealed = desk_site(tmp_path, name), {}
    with visiting(browser, site, **PHONE) as page:
        for scene in found:
            scene.publish(site)
            seated = None
            for sender, form, plan in scene.firsts:
                if sender != seated:
                    sit(page, seated := sender)
                file = compose(page, scene, sender, form, plan, reseal=len(sealed) % 3 == 2)
                (ruling,) = scene.rulings(file["path"], file["text"])
                assert (ruling.problems, [ruling.sentence]) == ([], file["sentences"]), file
                sealed[form.order] = file["text"].startswith(BEGIN)
    assert sorted(sealed) == sorted(ruleset.order_types)
    assert set(sealed.values()) == {True, False}
