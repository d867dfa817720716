"""Built sites, and a campaign whose players write both stories and mischief."""

import json
import posixpath
from functools import cache
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from PIL import Image

from campaigner import atlas
from campaigner.atlas.pixels import film
from campaigner.publish.build import build
from support.campaigns import Campaign

HOSTILE = """</title></textarea>"'><script>alert(1)</script><img src=x onerror=alert(1)>{{7*191}}]]>&"""
STORY = """\
# The *ford*

We crossed at **dawn**. [The thread](https://example.org/thread) has more. [Trap](javascript:alert(1))
[Lost](../nowhere.html) <iframe src="https://example.org"></iframe> ![Spy](https://example.org/pixel.png)

![The line at noon](field.jpg)

| Side | Lost |
|---|---|
| Ours | 3 |
"""


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.tags, self._words = html, [], []
        self.feed(html)
        self.text = " ".join("".join(self._words).split())
        self.ids = {attributes.get("id") for _, attributes in self.tags}

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        self._words.append(" " * (tag in ("td", "th", "dt", "dd", "p", "li")))

    def handle_data(self, data):
        self._words.append(data)

    def values(self, attribute, *tags):
        return [each[attribute] for tag, each in self.tags if attribute in each and (tag in tags or not tags)]


class Site:
    def __init__(self, campaign, folder):
        self.campaign, self.folder = campaign, Path(folder)
        self.page = cache(lambda address: Page(self.read(address)))
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(atlas, "png", lambda *_: png(1, 1))  # a real one takes seconds
            patch.setattr(film, "animate", lambda *_, comment: b"GIF89a" + comment)
            self.notes = build(campaign.root, self.folder)

    def read(self, address):
        return (self.folder / address).read_text(encoding="utf-8")

    def names(self, pattern="**/*"):
        paths = (path for path in self.folder.glob(pattern) if path.is_file())
        return sorted(path.relative_to(self.folder).as_posix() for path in paths)

    def files(self):
        return {name: (self.folder / name).read_bytes() for name in self.names()}

    def broken_links(self):
        files = set(self.names())
        for name in self.names("**/*.html"):
            page = self.page(name)
            for link in {*page.values("href"), *page.values("src")}:
                to = urlsplit(link)
                if to.scheme == "https" and link in page.values("href", "a"):
                    continue
                if to.scheme == "data" and name == "book.html":  # it holds its own pictures
                    continue
                target = posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(to.path)))
                target = target if to.path else name
                replayed = target == "timeline.html" and to.fragment.startswith("step-")
                anchor = "" if replayed else to.fragment
                if to.netloc or target not in files or (anchor and anchor not in self.page(target).ids):
                    yield name, link

    def holding(self, text):
        return [name for name, content in self.files().items() if text.encode() in content]


def png(width, height):
    Image.new("1", (width, height)).save(out := BytesIO(), "PNG")
    return out.getvalue()


def photograph():
    """Taken sideways, by a camera that names its owner."""
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "PRIVATE-ARTIST"
    Image.new("RGB", (3000, 1500), "olive").save(out := BytesIO(), "JPEG", exif=exif, comment="PRIVATE-NOTE")
    return out.getvalue()


@pytest.fixture
def built(tmp_path):
    """`built(campaign)` builds its site afresh."""
    return lambda campaign, name="site": Site(campaign, tmp_path / name)


@pytest.fixture(scope="session")
def site_of(tmp_path_factory):
    """As `built`, for a fixture that several tests share."""
    return lambda campaign: Site(campaign, tmp_path_factory.mktemp("site") / "a campaign")


@pytest.fixture(scope="session")
def demo_site(demo, tmp_path_factory):
    @cache
    def site(ruleset, to_end=False):
        return Site(demo(ruleset, to_end), tmp_path_factory.mktemp("site") / "a campaign")

    return site


@pytest.fixture
def young(tmp_path):
    """A campaign on a small map, in which nothing has happened."""
    return Campaign.start(tmp_path / "young", "norman-africa")


@pytest.fixture(scope="session")
def lively(tmp_path_factory):
    """The site of a campaign with a battle, stories, pictures good and bad, and hostile text throughout."""
    folder = tmp_path_factory.mktemp("lively")
    campaign = Campaign.start(folder / "campaign", "norman-africa", "--title", f"Title{HOSTILE}")
    campaign.edit("campaign.yaml", "normans: []", f"normans: [{json.dumps({'name': 'Player' + HOSTILE})}]")
    more = f"repository: club/war\nhouse-rules: {json.dumps('House ' + HOSTILE)}\noptions:"
    campaign.edit("campaign.yaml", "options:", more)
    pictures = {"field.jpg": photograph(), "torn.png": png(900, 900)[:60], "vast.png": png(8000, 8000)}
    campaign.commit("2025-03-03T10:00", {f"media/normans/{name}": data for name, data in pictures.items()})
    story = {"order": "story", "title": "The ford", "text": STORY, "province": "mahdia"}
    letters = {
        "normans/attack & #1": [
            {"order": "attack", "target": "mahdia", "from": "sicily", "note": f"Note{HOSTILE}"},
            {"order": "done"},
        ],
        "normans/story": story | {"images": [*pictures, "missing.png", f"{HOSTILE.replace('/', '')}.png"]},
        "arabs/story": story | {"title": f"Story{HOSTILE}", "text": f"Prose{HOSTILE} {'w' * 300}"},
        "arabs/announce": {"order": "announce", "text": f"Cry{HOSTILE}"},
        "arabs/'onclick='alert(1)": {"order": "attack", "target": HOSTILE[:60], HOSTILE: 1},
        "normans/report": {"order": "report", "province": "mahdia", "result": "draw"},
        "arabs/dispute": {"order": "dispute", "province": "mahdia", "reason": f"Dispute{HOSTILE}"},
        "umpire/roll": {"order": "roll-for", "dice": "3d999", "reason": f"Reason{HOSTILE}"},
    }
    for hour, (name, orders) in enumerate(letters.items(), 11):
        campaign.send(name, json.dumps(orders), f"2025-03-03T{hour}:00")
    campaign.advance("2025-03-04T00:00")
    return Site(campaign, folder / "site")
