"""What prose renders to is bounded, and a long text stands on one page."""

import json
import unicodedata
from random import Random

import pytest

from campaigner.core.problems import BadInput
from campaigner.publish.pictures import Picture
from campaigner.publish.prose import markdown, opening
from campaigner.reading import markup
from campaigner.reading.settings import read_settings

SWOLLEN = {
    "characters of HTML": f"[a]: https://example.org/{'x' * 9000}\n\n{'[a] ' * 2500}",
    "4,000 cells": "|a" * 2000 + "\n" + "|-" * 2000 + "\n" + "a\n" * 5000,
    "for text of its length": "|a" * 60 + "\n" + "|-" * 60 + "\n" + "a\n" * 60,
    "quotations nested": "> " * 30 + "lost",
    "emphasis nested": "*" * 2000 + "loud" + "*" * 2000,
}
REPORT = (
    "# The ford\n\n"
    + "We crossed at **dawn**, as [the plan][p] said, and lost few.\n\n" * 150
    + "| Unit | Men | Lost | Fled | Taken | Left |\n|---|--:|--:|--:|--:|--:|\n"
    + "| Foot | 900 | 12 | 3 | 0 | 885 |\n" * 300
    + "\n- Left\n  - Horse\n    - > Held\n\n[p]: https://example.org/forum/thread?page=12&post=3456"
)


@pytest.mark.parametrize("limit", SWOLLEN)
def test_prose_past_a_limit_is_refused_wherever_it_is(young, limit):
    text = json.dumps(SWOLLEN[limit])
    young.write(
        "orders/arabs/a.yaml", f"- order: story\n  title: A\n  text: {text}\n- order: done\n  note: {text}"
    )
    first, second, _ = young.run("check", exits=1).splitlines()
    assert first.startswith("orders/arabs/a.yaml:3: text: ")
    assert second.startswith("orders/arabs/a.yaml:5: note: ")
    assert limit in first
    settings = f"title: A\nruleset: norman-africa\nstart: 2027-03-01\nhouse-rules: {text}"
    with pytest.raises(BadInput, match=f"campaign.yaml:4: house-rules: .*{limit}"):
        read_settings({"campaign.yaml": settings.encode()})


def test_a_long_report_is_within_the_limits():
    assert 19_000 < len(REPORT) <= 20_000
    assert markdown(REPORT).count("<td") == 1800


def test_text_that_is_not_parsed_when_read_is_within_the_limits():
    rng = Random(1)
    pieces = (
        ">",
        "> ",
        "- ",
        "+ ",
        "1. ",
        "\n",
        "\n\n",
        " ",
        "*",
        "_",
        "#",
        '"',
        "a",
        "<a:é>",
        "![](a)",
        "`",
    )
    spared = 0
    for _ in range(400):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 7))) * rng.choice((1, 9, 150))
        if not markup.could_expand(text):
            spared += 1
            markup.tokens(text)
    assert spared > 100
    assert not markup.could_expand(
        "For *Saint Mark* - and 50 ducats.\n\n- Hold [Bosnia](https://example.org)"
    )


def test_prose_that_the_record_already_holds_is_shown_as_typed(young, built, monkeypatch):
    stories = [{"order": "story", "title": "A", "text": f"{text}\n<b>"} for text in SWOLLEN.values()]
    young.send("arabs/a", json.dumps(stories), "2025-03-03T10:00")
    with monkeypatch.context() as unchecked:
        unchecked.setattr(markup, "could_expand", lambda text: False)
        young.advance("2025-03-03T11:00")
    site = built(young)
    pages = [site.read(name) for name in site.names("story/*")]
    assert len(pages) == len(SWOLLEN)
    assert all("\n&lt;b&gt;</div>" in page and len(page) < 30_000 for page in pages)


@pytest.mark.parametrize("order", [{"order": "story", "title": "The ford"}, {"order": "announce"}])
def test_a_long_text_stands_on_one_page_and_others_link_to_it(young, built, order):
    young.send("arabs/a", json.dumps(order | {"text": f"{REPORT}\n\nFINIS"}), "2025-03-03T10:00")
    young.advance("2025-03-03T11:00")
    site = built(young)
    (page,) = site.holding("FINIS")
    for name in ("chronicle/1.html", "chronicle/arabs/index.html", "faction/arabs.html", "feed.xml"):
        assert page in site.read(name)
        assert "We crossed at dawn, as the plan said" in site.read(name)


def test_an_opening_is_the_first_words_of_the_paragraphs():
    assert (
        opening("# Head\n\n![alt](a.png) We *crossed*\nat `dawn` & won.\n\n|a|\n|-|")
        == "We crossed at dawn & won."
    )
    assert opening("word " * 100) == "word " * 47 + "word…"
    assert opening("w" * 300) == "w" * 240 + "…"


@pytest.mark.parametrize("stored", ["NFC", "NFD"])
@pytest.mark.parametrize("typed", ["Tre\u0302ve 9.41\u202fPM.png", "Trêve 9.41 PM.png"])
def test_a_picture_is_placed_however_its_name_is_composed(stored, typed):
    name = unicodedata.normalize(stored, "media/arabs/Trêve 9.41\u202fPM.png")
    html = markdown(f"![Truce](<{typed}>)", pictures={name: Picture("p.webp", 1, 1, "s.webp")})
    assert html == '<p><img src="p.webp" width="1" height="1" alt="Truce" loading="lazy"></p>\n'
