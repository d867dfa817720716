"""The digest: where it leaves off, what it never tells, and that it fits and formats nothing."""

import json
import re

import pytest

from campaigner.club.digest import Awaited, Digest, NewsItem, Standing, Weight
from campaigner.club.media import MEDIA, length, messages

HOSTILE = "@everyone <@&1> <!channel> **b** _i_ ~s~ `c` ||x|| [url=https://evil.example]y[/url] [a](b)\n# Big"


def say(campaign, name, text, day):
    campaign.send(name, json.dumps({"order": "announce", "text": text}), f"2025-03-{day:02}")
    campaign.advance(f"2025-03-{day:02}T12:00")


def test_running_it_twice_loses_nothing_and_each_medium_keeps_its_place(club):
    say(club, "lions/1", "First", 4)
    first = club.run("digest", "--for", "discord")
    assert "“First”" in first
    assert club.run("digest", "--for", "discord") == first
    say(club, "wolves/1", "Second", 5)
    assert "Second" not in club.run("digest", "--for", "discord", "--since", club.show()["step"])
    second = club.run("digest", "--for", "discord")
    assert ("First" in second, "Second" in second) == (False, True)
    assert "there is no step 99" in club.run("digest", "--since", 99, exits=1)


def test_hidden_words_and_struck_steps_are_no_news(club):
    say(club, "lions/1", "Something rude", 4)
    club.send("lions/2", "{order: act, text: A rude deed}", "2025-03-05")
    club.send("wolves/1", "{order: challenge, rival: bears}", "2025-03-06")
    club.advance("2025-03-06T12:00")
    assert "Bears" in club.run("digest").partition("Waiting on")[0]
    slip = club.show()["step"]
    hiding = "- {order: hide, file: orders/lions/1.yaml}\n- {order: hide, file: orders/lions/2.yaml}\n"
    job = json.loads(club.run("tray", "--json", "--now", "2025-03-07"))["items"][0]["remedies"][0]["order"]
    mending = f"- {{order: overturn, step: {slip}}}\n- {json.dumps(job)}"
    club.send("umpire/1", hiding + mending, "2025-03-07")
    club.advance("2025-03-08")
    for arguments in (("--since", 0), ("--since", slip - 1), ("--to", "lions")):
        told = club.run("digest", *arguments)
        assert "saw to this" in told
        assert "rude" not in told
        assert "Bears" not in told


def test_a_faction_is_told_its_own_secrets_alone(foggy):
    foggy.send("lions/1", "{order: act, text: We poison the well.}", "2025-03-04")
    foggy.send("wolves/1", "{order: pay, to: bears, amount: 900}", "2025-03-04T01:00")
    foggy.advance("2025-03-05")
    lions = foggy.run("digest", "--to", "The LIONS")
    assert "poison" in lions
    assert "Wealth: 50" in lions
    assert "900" not in lions
    assert "900" in foggy.run("digest", "--to", "wolves")
    assert not re.search("poison|900", foggy.run("digest") + foggy.run("digest", "--to", "bears"))
    assert "did you mean lions?" in foggy.run("digest", "--to", "lion", exits=1)


def crowded(text, reader=""):
    digest = Digest(text, text, 0, 9, "https://example.github.io/war/", reader)
    digest.news = [NewsItem(n, "story", f"{text} {n}", Weight(n % 3), text) for n in range(200)]
    digest.standings = [Standing(n + 1, text, 60 - n, 1, False) for n in range(60)]
    digest.awaited = [Awaited(text, text, None)] * 30
    return digest


@pytest.mark.parametrize("name", MEDIA)
@pytest.mark.parametrize("text", ["News", pytest.param("*😀" * 160, marks=pytest.mark.long)])
def test_a_public_digest_is_cut_to_fit_and_a_private_one_is_split(name, text):
    (message,) = messages(crowded(text), MEDIA[name])
    assert length(message) <= MEDIA[name].limit
    parts = messages(crowded(text, "Lions"), MEDIA[name])
    assert max(map(length, parts)) <= MEDIA[name].limit
    assert "".join(parts).count("“") == 200


def test_the_headlines_are_the_last_to_go():
    (message,) = messages(crowded("News"), MEDIA["discord"])
    assert {int(n) % 3 for n in re.findall(r"News (\d+) “", message)} == {Weight.HEADLINE}


@pytest.mark.parametrize(
    ("name", "markup"),
    [("discord", r"(?<!\\)[*_~`|\[<#]"), ("whatsapp", "[*_~`]"), ("bbcode", r"\["), ("text", "<!")],
)
def test_players_text_mentions_nobody_and_formats_nothing(name, markup):
    line = MEDIA[name].inert(HOSTILE)
    assert not re.search(rf"{markup}|@[\w&]|://|\n", line)
    assert "everyone" in line
