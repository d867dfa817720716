"""A faction's own badge, in place of its lettered shield."""

from io import BytesIO

import pytest
from PIL import Image

from campaigner.core.board import Board, Faction
from campaigner.publish import badges

BOARD = Board(factions=(Faction("reds", "Reds", "#c00"),), provinces=())


def saved(picture, kind="PNG", **options):
    picture.save(out := BytesIO(), kind, **options)
    return out.getvalue()


def found(root, files, hidden=()):
    (root / "media/reds").mkdir(parents=True)
    for name, data in files.items():
        (root / "media/reds" / name).write_bytes(data)
    return badges.find(root, BOARD, lambda name: name in hidden)


def test_a_badge_is_on_the_map_and_the_pages_until_it_is_hidden(young, built):
    exif = Image.Exif()
    exif[0x013B] = "PRIVATE-ARTIST"
    photograph = saved(Image.new("RGB", (900, 600), "olive"), "JPEG", exif=exif)
    young.commit("2025-03-03T10:00", {"media/normans/Badge.JPG": photograph, "media/arabs/badge.png": b"no"})
    site = built(young)
    (address,) = site.names("pictures/*")
    assert [note.partition(",")[0] for note in site.notes] == [
        "media/arabs/badge.png: this is not a whole PNG"
    ]
    assert Image.open(site.folder / address).size == (96, 96)
    assert not site.holding("PRIVATE")
    assert site.read("map.svg").count("data:image/png") == 1
    front = site.page("index.html")
    assert front.values("href", "image") == [address]
    assert set(front.values("data-arms")) == {"normans"}
    assert "badges.css" in front.values("href", "link")
    assert address in site.read("badges.css")

    young.send("umpire/hide", "order: hide\nfile: media/normans", "2025-03-03T11:00")
    young.advance("2025-03-03T12:00")
    site = built(young)
    assert not site.names("pictures/*")
    assert "<image" not in site.read("map.svg")
    assert not site.page("index.html").values("data-arms")


@pytest.mark.parametrize(("ink", "ground"), [("black", 255), ("white", 34)])
def test_a_cut_out_badge_gets_a_ground_that_shows_it(tmp_path, ink, ground):
    picture = Image.new("RGBA", (400, 400))
    picture.paste(ink, (50, 180, 350, 220))
    shown, _ = found(tmp_path, {"badge.webp": saved(picture, "WEBP", lossless=True)})
    grey = Image.open(BytesIO(shown["reds"].png)).convert("L")
    assert grey.getpixel((48, 5)) == ground
    assert abs(grey.getpixel((2, 48)) - ground) > 200


@pytest.mark.parametrize(
    ("picture", "reason"),
    [(Image.new("RGBA", (9, 9)), "wholly transparent"), (Image.new("1", (5000, 4001)), "20 million pixels")],
)
def test_a_bad_badge_gives_a_note(tmp_path, picture, reason):
    shown, notes = found(tmp_path, {"badge.png": saved(picture)})
    assert not shown
    assert reason in notes[0]


def test_a_hidden_badge_gives_way_to_another(tmp_path):
    files = {
        "badge.png": saved(Image.new("L", (9, 9))),
        "badge.jpg": saved(Image.new("L", (900, 1), 255), "JPEG"),
    }
    shown, notes = found(tmp_path, files, hidden=["media/reds/badge.png"])
    assert Image.open(BytesIO(shown["reds"].png)).convert("L").getextrema() == (255, 255)
    assert not notes


@pytest.mark.parametrize(
    ("mode", "grey", "kind"),
    [("I;16", 0x8000, "PNG"), ("LA", (128, 255), "PNG"), ("CMYK", (0, 0, 0, 127), "JPEG")],
)
def test_a_badge_keeps_its_tone_however_it_was_saved(tmp_path, mode, grey, kind):
    shown, _ = found(tmp_path, {"badge.png": saved(Image.new(mode, (20, 20), grey), kind)})
    assert Image.open(BytesIO(shown["reds"].png)).convert("L").getpixel((48, 48)) == pytest.approx(128, abs=2)
