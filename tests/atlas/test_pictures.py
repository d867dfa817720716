"""A picture as the map, and the files beside a places file."""

import base64
from io import BytesIO
from pathlib import Path

import pytest
import shapely
from PIL import ExifTags, Image, ImageDraw

from campaigner import atlas
from campaigner.atlas.compiler import survey
from campaigner.atlas.places import attachments
from campaigner.atlas.places.model import Picture, Places
from campaigner.atlas.readers import picture_file
from campaigner.atlas.readers.picture import LIMITS
from campaigner.atlas.style.lettering import letters_in
from campaigner.core.problems import BadInput
from campaigner.reading.document import read

EXAMPLE = Path(__file__).parents[2] / "examples/maps/picture.yaml"
BLUE = (60, 110, 200)
GREEN = (90, 170, 80)
PROVINCES = """\
size: 600
provinces:
  - {name: West, anchors: [[50, 100]]}
  - {name: Middle, anchors: [[130, 100]]}
  - {name: Isle, anchors: [[250, 100]]}
"""


def islands():
    image = Image.new("RGB", (300, 200), BLUE)
    pen = ImageDraw.Draw(image)
    pen.rectangle((20, 40, 170, 160), GREEN)
    pen.rectangle((220, 70, 280, 130), GREEN)
    return image


def saved(image, kind="PNG", **options):
    out = BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "art.png").write_bytes(saved(islands()))
    return tmp_path


def surveyed(folder, text):
    return survey(read(text.encode(), "p.yaml", Places).value, folder)


def faults(folder, text):
    with pytest.raises(BadInput) as error:
        atlas.compile_file(text.encode(), "p.yaml", folder=folder)
    return str(error.value)


def covers(found, key, point):
    return found.lands[key].body.contains(shapely.Point(found.ground.plane.pixel(point)))


def test_the_example_is_tinted_over_its_artwork_and_keeps_it(tmp_path):
    board, chart = atlas.compile_file(EXAMPLE.read_bytes(), str(EXAMPLE))
    assert board.province["northfell"].borders == ("ashdale", "highmoor", "westmere")
    assert board.province["tern-isle"].borders == ()
    assert chart.notes == ()
    atlas.save(tmp_path, board, chart)
    assert atlas.load_chart(tmp_path) == chart
    svg = atlas.draw(chart, board, atlas.opening(board), legend=False)
    drawn = Image.open(BytesIO(atlas.png(svg, 340))).convert("RGB")
    original = Image.open(EXAMPLE.with_name("merrow.webp"))
    left, top, width, _ = chart.picture.box

    def change(point):
        at = [
            (start + along * width / 1500) * 340 / chart.width
            for start, along in zip((left, top), point, strict=True)
        ]
        return [now - was for now, was in zip(drawn.getpixel(at), original.getpixel(point), strict=True)]

    assert max(map(abs, change((100, 100)))) < 8, "the sea is as it was painted"
    assert max(map(abs, change((760, 230)))) < 12, "and so is independent land"
    assert -70 < change((520, 220))[1] < -30, "the Fell Lords' red takes a part of the green"


@pytest.mark.parametrize(
    "coast",
    [
        "picture: {file: art.png, sea: [[5, 5]]}",
        "picture: art.png\nland: [[[20, 40], [170, 40], [170, 160], [20, 160]],"
        " [[220, 70], [280, 70], [250, 140]]]",
        "picture: art.png\nwater: [[[170, -9], [220, -9], [220, 209], [170, 209]]]",
    ],
)
def test_a_sea_parts_provinces(folder, coast):
    found = surveyed(folder, f"{coast}\n{PROVINCES}")
    assert found.links.borders == {("middle", "west")}
    assert ("isle", "middle") in found.links.routes
    assert covers(found, "middle", (165, 100))
    assert not covers(found, "middle", (176, 100))


def test_sea_zones_find_the_sea(folder):
    found = surveyed(folder, f"picture: art.png\nseas: [{{name: Deep, at: [195, 20]}}]\n{PROVINCES}")
    assert found.links.coasts == {("deep", "isle"), ("deep", "middle"), ("deep", "west")}


def test_with_no_sea_the_edge_is_no_coast(folder):
    found = surveyed(folder, f"picture: art.png\nreach: 900\n{PROVINCES}")
    assert found.links.borders == {("middle", "west"), ("isle", "middle")}
    assert covers(found, "west", (2, 2))
    assert not any(land.coastal for land in found.lands.values())
    assert found.notes[0].startswith("All of the picture is taken for land")


def test_reach_and_out_of_play_are_in_pixels(folder):
    found = surveyed(folder, f"picture: art.png\nreach: 50\nout-of-play: [[250, 140]]\n{PROVINCES}")
    assert [covers(found, "west", (50, down)) for down in (60, 35)] == [True, False]
    assert [covers(found, "isle", (250, down)) for down in (110, 135)] == [True, False]


def test_our_names_can_be_left_off(folder):
    def letters(names):
        text = f"title: Here\npicture: {{file: art.png, names: {names}}}\n{PROVINCES}"
        return letters_in(atlas.compile_file(text.encode(), "p", folder=folder)[1].above)

    assert letters("yes")
    assert not letters("no")


def test_a_photograph_is_turned_upright_and_published_without_its_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "a private name"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    art = picture_file.load(saved(islands().rotate(90, expand=True), "JPEG", exif=exif), Picture("a.jpg"))
    assert art.size == (300, 200)
    assert art.image.getpixel((30, 50))[:3] == pytest.approx(GREEN, abs=6)
    assert art.image.getpixel((270, 150))[:3] == pytest.approx(BLUE, abs=6)
    assert art.located
    assert b"private" not in picture_file.webp(art)
    assert not Image.open(BytesIO(picture_file.webp(art))).getexif()


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        (saved(islands().convert("CMYK"), "JPEG"), BLUE),
        (saved(islands().quantize()), BLUE),
        (saved(islands(), "WEBP"), BLUE),
        (saved(islands(), icc_profile=b"damaged"), BLUE),
        (saved(Image.new("I;16", (300, 200), 0x4000)), (64, 64, 64)),
        (saved(Image.new("RGBA", (300, 200))), (255, 255, 255)),
        (saved(islands(), transparency=BLUE), (255, 255, 255)),
    ],
    ids=["cmyk", "palette", "webp", "bad profile", "16-bit", "transparent", "keyed"],
)
def test_every_sort_of_picture_keeps_its_colours(data, colour):
    shown = Image.open(BytesIO(picture_file.webp(picture_file.load(data, Picture("a")))))
    assert shown.getpixel((5, 5)) == pytest.approx(colour, abs=6)


def test_a_large_picture_is_scaled_but_counted_in_its_own_pixels():
    art = picture_file.load(saved(Image.new("L", (4800, 800)), "JPEG"), Picture("a"))
    assert (art.size, art.image.size) == ((4800, 800), (2400, 400))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "the file is empty"),
        (saved(islands())[:200], "this is not a whole PNG, JPEG or WebP picture"),
        (saved(islands(), "GIF"), "this is not a whole PNG, JPEG or WebP picture"),
        (
            saved(Image.new("1", (5000, 4001))),
            "the picture is 5,000 by 4,001, and the limit is 20 million pixels",
        ),
        (saved(Image.new("1", (99, 99))), "the picture is 99 by 99; a map needs at least 100 pixels a side"),
    ],
    ids=["empty", "cut short", "gif", "huge", "tiny"],
)
def test_an_unusable_picture(folder, data, cause):
    (folder / "art.png").write_bytes(data)
    assert faults(folder, f"{PROVINCES}picture: art.png").startswith(f"p.yaml:6: art.png: {cause}")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            "picture: Art.PNG",
            "6: Art.PNG: there is no such file beside the places file; did you mean art.png?",
        ),
        ("picture: ../art.png", "6: ../art.png: this is outside the places file's folder"),
        ("picture: /art.png", "6: /art.png: this is outside"),
        ("picture: C:\\maps\\art.png", "6: C:\\maps\\art.png: this is outside"),
        ("picture: chart.json", "6: chart.json: a campaign cannot keep a file of that name"),
        (
            "  - {name: Far, anchors: [[9, 201]]}\npicture: art.png",
            "6: [9, 201] is off the picture, which is 300 by 200",
        ),
        ("  - {name: Far}\npicture: art.png", "6: Far needs a point on the picture"),
        ("picture: {file: art.png, sea: [[-1, 5]]}", "6: [-1, 5] is off the picture"),
        (
            "picture: art.png\nwater: [[[0, 0], [300, 0], [300, 200], [0, 200]]]",
            "3: [50, 100] is far out at sea",
        ),
        ("picture: {file: art.png, sea: [[5, 5]]}\nsea-routes: []", "5: Isle cannot be reached"),
        ("picture: art.png\nreach-km: 5", "7: a picture has no kilometres"),
        ("picture: art.png\noutlines: a.json", "7: a map has picture or outlines, and not both"),
        ("reach: 5", "6: `reach` counts a picture's pixels"),
    ],
)
def test_mistakes(folder, text, fault):
    assert faults(folder, PROVINCES + text).startswith(f"p.yaml:{fault}")


def test_limits(folder, monkeypatch):
    text = f"picture: art.png\n{PROVINCES}"
    monkeypatch.setitem(attachments.MAX_BYTES, "picture", 10)
    assert "MB, and the limit is" in faults(folder, text)
    monkeypatch.setitem(LIMITS, "points", 2)
    assert faults(folder, text) == "p.yaml:3: there are 3 points, and a picture's limit is 2"


@pytest.mark.parametrize(
    ("link", "target", "written"), [("a.png", "art.png", "a.png"), ("in", ".", "in/art.png")]
)
def test_no_link_is_followed(folder, link, target, written):
    (folder / link).symlink_to(folder / target)
    assert "this is reached through a link" in faults(folder, f"picture: {written}\n{PROVINCES}")


def test_a_png_reads_no_file(folder):
    def corner(address):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><image href="{address}" width="30" height="20"/></svg>'  # noqa: E501
        return Image.open(BytesIO(atlas.png(svg))).convert("RGB").getpixel((15, 1))

    assert corner(f"data:image/png;base64,{base64.b64encode(saved(islands())).decode()}") == BLUE
    assert corner((folder / "art.png").as_uri()) != BLUE
