"""Nothing that a person typed is cut or changed in silence."""

from datetime import UTC, datetime
from pathlib import Path

import pytest

import campaigner
from campaigner import atlas
from campaigner.commands.init import NewCampaign, draft_settings, settings_text
from campaigner.core.scalars import Unreadable, flag, moment
from campaigner.core.words import suggest
from campaigner.reading.document import read
from campaigner.reading.losses import COMMA, COMMENT, ESCAPE, JOINED
from campaigner.reading.order_files import OrderReader
from campaigner.reading.settings import read_settings
from campaigner.rulesets import bundled_rulesets, load_ruleset
from support.campaigns import Campaign, run


def order(text):
    ruleset = load_ruleset("mediterranean")
    (only,) = OrderReader(ruleset, ruleset.map(ruleset.options()).board).read(text.encode(), "f.yaml")
    return only


@pytest.mark.parametrize(
    ("text", "line", "warning"),
    [
        ("order: announce\ntext: We are #1 on the sea", 2, COMMENT),
        ("order: announce\ntext: 😀 Мы # 1", 2, COMMENT),
        ("order: announce\ntext: We are\n  the first #1", 3, COMMENT),
        ("- order: announce\n  text: We are\n    #1 on the sea", 3, COMMENT),
        ("order: announce\ntext:\n  We are\n\n  #1 on the sea", 5, COMMENT),
        ("order: announce\ntext:\n  # The ford\n\n  We crossed.", 3, COMMENT),
        ("order: announce\ntext: #1 on the sea\n  are we", 2, COMMENT),
        ("order: story\ntitle: Battle #2\ntext: Won", 2, COMMENT),
        ("order: tax-increase\nnote: #1 aim", 2, COMMENT),
        ("order: tax-increase\nnote:\n  #1 aim", 3, COMMENT),
        ("order: attack\nfrom: veneto\ntarget: Bosnia #2", 3, COMMENT),
        ("{order: announce, text: Take, note}", 1, COMMA),
        ("order: announce\ntext: One.\n\n  Two.", 2, JOINED),
        ('order: announce\ntext: "Terms\n  - peace\n  - gold"', 2, JOINED),
        ("order: announce\ntext: >\n  One.\n\n  Two.", 2, JOINED),
        ('order: announce\ntext: "Either\\and"', 2, ESCAPE),
    ],
)
def test_a_loss_draws_a_warning(text, line, warning):
    assert order(text).faults == ()
    assert [(fault.line, fault.text) for fault in order(text).warnings] == [(line, warning)]


@pytest.mark.parametrize(
    "text",
    [
        'order: announce\ntext: "We are #1"  # boast',
        "order: announce\ntext: Sea#1\n# The next order",
        "# Spring\n- order: announce  # to all\n  # what we say\n  text: Peace\n  # note: later",
        "order: announce\ntext: |  # Markdown\n  # Peace\n\n  We are #1",
        "order: announce\ntext: One long\n  line",
        "order: announce\ntext: >\n  One long\n  line\n\nnote: x",
        'order: announce\ntext: "One\\r\\nTwo"',
        "order: attack\nfrom: veneto  # by land\ntarget: bosnia\npoints: 550 #most\nnote:\n# soon",
        "{order: announce, text: Peace, note: }  # short",
    ],
)
def test_what_is_read_whole_draws_none(text):
    assert (order(text).faults, order(text).warnings) == ((), ())


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("“Hold” and “fire”", "“Hold” and “fire”"),
        ("„Halt“ und „Feuer“", "„Halt“ und „Feuer“"),
        ("“He said “hold” twice”", "He said “hold” twice"),
        ("He cried [“hold”] and fell", "He cried [“hold”] and fell"),
        ("He cried\n  “hold”, and\n  – fell", "He cried “hold”, and – fell"),
        ("The end\n  ~~~ of it all ~~~", "The end ~~~ of it all ~~~"),
    ],
)
def test_tidying_leaves_prose_alone(written, meant):
    assert order(f"order: announce\ntext: {written}").written.order["text"] == meant


def test_text_cut_at_a_comma_is_refused_with_the_cause():
    (fault,) = order("{order: announce, text: Hold, then go}").faults
    assert fault.text == f"“then go” is not a key here; {COMMA}"


@pytest.mark.parametrize(
    ("reader", "start"), [(flag, "yes"), (moment, "2027-03-01"), (moment, "1 May 2027 9:00")]
)
def test_a_long_value_is_not_judged_by_its_start(reader, start):
    with pytest.raises(Unreadable):
        reader(f"{start}{' ' * 100}or not")


def test_settings_warn_too(tmp_path):
    campaign = Campaign.start(tmp_path / "campaign", "norman-africa", "--title", "War")
    campaign.edit("campaign.yaml", "title: War", "title: War #2\nhouse-rules: Rule #1 is to be kind")
    campaign.write("tables/troops.csv", "norman,edge,2")
    for state in ("drafted", "committed"):
        said = campaign.run("check")
        assert f"campaign.yaml:3: warning: {COMMENT}\ncampaign.yaml:4: warning: {COMMENT}" in said
        assert "tables/troops.csv:1: warning: this file is not read" in said
        if state == "drafted":
            campaign.commit("2025-03-03T10:00")


@pytest.mark.parametrize("name", bundled_rulesets())
def test_what_init_writes_draws_no_warning(name):
    ruleset = load_ruleset(name)
    text = settings_text(draft_settings(NewCampaign(ruleset, datetime(2027, 3, 1, tzinfo=UTC))), ruleset)
    assert "  # " in text
    assert read_settings({"campaign.yaml": text.encode()}).warnings == ()


def test_the_bundled_places_draw_no_warning():
    files = list(Path(campaigner.__file__).parent.glob("rulesets/*/map/places.yaml"))
    assert files
    assert [
        warning for file in files for warning in read(file.read_bytes(), str(file), atlas.Places).warnings
    ] == []


def test_map_warns(tmp_path, monkeypatch):
    monkeypatch.setattr(atlas, "png", lambda svg: b"")
    (tmp_path / "p.yaml").write_text(
        "title: War #2\nnations:\n  - name: Reds\n    colour: #ff0000\n"
        "land: [[[0, 0], [9, 0], [9, 9], [0, 9]]]\n"
        "provinces: [{name: A, anchors: [[2, 2]]}, {name: B, anchors: [[7, 7]]}]"
    )
    assert f"p.yaml:1: warning: {COMMENT}\np.yaml:4: warning: {COMMENT}" in run(tmp_path, "map", "p.yaml")


def test_names_that_begin_with_what_was_typed_come_first():
    assert order("order: attack\nfrom: veneto\ntarget: alb").faults[0].text.endswith("did you mean albania?")
    assert suggest("Al", ["zal", "albania", "algarve", "alba"]) == "did you mean alba, albania or algarve?"
    assert suggest("zabb", ["zab", "albania"]) == "did you mean zab?"


def test_check_lists_files_as_they_will_be_folded(tmp_path):
    campaign = Campaign.start(tmp_path / "campaign", "norman-africa")
    typed = [f"orders/arabs/{name}.yaml" for name in ("2", "a/b", "a-b", "10", "B")]
    for path in typed:
        campaign.write(path, "order: announce\ntext: Peace")
    campaign.run("seal", typed[0])

    def listed(*files):
        lines = campaign.run("check", *files).splitlines()
        return [line.partition(":")[0] for line in lines if line.startswith("orders/")]

    lists = [listed(), listed(*typed), listed("orders")]
    campaign.commit("2025-03-03T10:00")
    lists += [listed(), listed(*typed)]
    campaign.advance("2025-03-03T11:00")
    folded = [step["receipt"]["file"] for step in campaign.steps()[-5:]]
    assert folded == [f"orders/arabs/{name}.yaml" for name in ("10", "2", "B", "a-b", "a/b")]
    assert lists == [folded] * 5
