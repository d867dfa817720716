"""How a story finds its pictures, and which are too large to draw."""

import json
from io import BytesIO

import pytest
from PIL import Image, ImageFile

from campaigner.github.edits import Edit, picture_fault
from campaigner.inbox.git import Git
from campaigner.publish.pictures import PictureStore


def picture(kind, mode, size):
    Image.new(mode, size).save(
        out := BytesIO(), kind, **({"lossless": True, "method": 0} if kind == "WEBP" else {})
    )
    return out.getvalue()


def verdict_on(campaign, path, data):
    git = Git(campaign.root)
    blob = git.run("hash-object", "-w", "--stdin", feed=data).decode().strip()
    return picture_fault(git, Edit(path, None, blob, True, len(data)))


def test_a_story_finds_files_as_a_mac_names_them(young, built, tmp_path):
    names = ["Mahdi\u0301a.png", "Screenshot at 9.41.07\u202fPM.png"]
    for width, name in enumerate(names, 1):
        young.write(f"media/normans/{name}", picture("PNG", "1", (width, 1)))
    story = {"order": "story", "title": "The ford", "text": "We crossed.", "images": names}
    young.send("normans/story", json.dumps(story, ensure_ascii=False), "2025-03-03T10:00")
    young.advance("2025-03-03T11:00")
    site = built(young)
    assert site.notes == []
    (page,) = (tmp_path / "site/story").glob("*.html")
    assert site.page(f"story/{page.name}").values("width", "img") == ["1", "2"]


def test_the_exact_name_comes_first_and_no_spelling_leaves_the_folder(young, tmp_path):
    young.write("media/normans/2.png", picture("PNG", "1", (1, 1)))
    young.write("media/normans/².png", picture("PNG", "1", (2, 1)))
    picture_store = PictureStore(young.root, tmp_path)
    assert [picture_store.add(f"media/normans/{name}.png").width for name in "2²"] == [1, 2]
    assert picture_store.add("media/arabs/．．／normans/2.png") is None


@pytest.mark.parametrize(
    ("kind", "mode", "size", "reason"),
    [
        ("PNG", "1", (5000, 4001), "is 5,000 by 4,001, and the limit is 20 million pixels"),
        ("WEBP", "RGB", (5000, 4001), "is 5,000 by 4,001, and the limit is 20 million pixels"),
        ("JPEG", "CMYK", (5000, 4001), "is 5,000 by 4,001, and the limit is 20 million pixels"),
        ("JPEG", "L", (8000, 6501), "is 8,000 by 6,501, and the limit is 52 million pixels"),
        ("PNG", "1", (70_000, 1), "is 70,000 by 1, and the limit is 65,535 pixels a side"),
        ("PNG", "1", (14_000, 14_000), "has far more than 52 million pixels"),
    ],
)
def test_the_verdict_and_the_build_refuse_a_picture_undecoded(
    young, tmp_path, monkeypatch, kind, mode, size, reason
):
    path = f"media/normans/vast.{kind.lower()}"
    data = picture(kind, mode, size)
    young.write(path, data)
    monkeypatch.delattr(ImageFile.ImageFile, "load")
    assert verdict_on(young, path, data).text == f"the picture {reason}; send a smaller copy"
    picture_store = PictureStore(young.root, tmp_path)
    assert picture_store.add(path) is None
    assert picture_store.notes == [f"{path}: the picture {reason}, so its story is shown without it."]


@pytest.mark.parametrize(
    ("kind", "mode", "size", "shown"),
    [("JPEG", "L", (8192, 6144), (1400, 1050)), ("PNG", "1", (5000, 4000), (1400, 1120))],
)
def test_a_phones_largest_photograph_and_a_picture_at_the_limit_are_shown(
    young, tmp_path, kind, mode, size, shown
):
    path = f"media/normans/field.{kind.lower()}"
    data = picture(kind, mode, size)
    young.write(path, data)
    assert verdict_on(young, path, data) is None
    added = PictureStore(young.root, tmp_path).add(path)
    assert (added.width, added.height) == shown
