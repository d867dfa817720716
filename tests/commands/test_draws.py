"""Reading Lotto results. These samples are invented; real files are read if they are beside the checkout."""

import io
import json
import zipfile
from datetime import date
from random import Random

import pytest

from campaigner.reading.lotto import CODES, Results
from support.campaigns import Campaign
from support.mutations import mutations

RNG = Random(1)
DRAWS = {
    day: {w: RNG.sample(range(1, 91), 5) for w in CODES.values()}
    for day in (date(2025, 3, 4), date(2025, 3, 15))
}
CODE = {wheel: code.upper() for code, wheel in CODES.items()}


def long(row, head=""):
    rows = (row(day, wheel, numbers) for day, wheels in DRAWS.items() for wheel, numbers in wheels.items())
    return head + "\n".join(rows) + "\n"


def joined(mark, *cells):
    return mark.join(str(item) for cell in cells for item in (cell if isinstance(cell, list) else [cell]))


def wide(mark, when, heading):
    rows = [["Estrazioni 2025", ""], ["Data", *(cell for wheel in CODE for cell in heading(wheel))]]
    rows += [
        [when(day), *(n for numbers in wheels.values() for n in numbers)] for day, wheels in DRAWS.items()
    ]
    return "\r\n".join(joined(mark, row) for row in rows)


def zipped(text):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("storico.txt", text)
        archive.writestr("__MACOSX/._storico.txt", "junk")
    return packed.getvalue()


OFFICIAL = long(lambda day, wheel, numbers: joined("\t", f"{day:%Y/%m/%d}", CODE[wheel], numbers))
LAYOUTS = {
    "official": OFFICIAL,
    "zipped": zipped(OFFICIAL),
    "repeated": OFFICIAL * 2,
    "UTF-16": OFFICIAL.encode("utf-16"),
    "spaces": OFFICIAL.replace("\t", "  "),
    "names": long(lambda d, w, n: joined(",", d, w.upper(), n), "date,wheel,n1,n2,n3,n4,n5\n"),
    "padded": long(
        lambda d, w, n: joined(",", d, CODE[w], [f"{x:02}" for x in n]), "data,ruota,n1,n2,n3,n4,n5\n"
    ),
    "semicolons": long(
        lambda d, w, n: joined(";", f"{d:%d/%m/%Y}", w, n, ""), "sep=;\nLotto, 2025;;;\n;;;\n"
    ),
    "other columns": long(lambda d, w, n: joined(",", n[::-1], w, d, 7), "n5,n4,n3,n2,n1,ruota,data,x\n"),
    "short years": long(lambda d, w, n: joined(";", f"{d:%d.%m.%y}", w, n)),
    "month first": long(lambda d, w, n: joined(",", f"{d.month}/{d.day}/{d.year}", w, n)),
    "quoted floats": long(lambda d, w, n: joined(",", f'"{d} 00:00:00"', f'"{w}"', [f'"{x}.0"' for x in n])),
    "wide": wide(",", str, lambda wheel: [wheel.title()] * 5),
    "wide and numbered": wide(",", str, lambda wheel: [wheel, *(f"{wheel}.{n}" for n in range(1, 5))]),
    "wide and merged": wide(";", lambda day: f"{day:%d/%m/%Y}", lambda wheel: [wheel, "", "", "", ""]),
    "JSON": json.dumps([{"date": str(day), "contest": 1, "wheels": wheels} for day, wheels in DRAWS.items()]),
}
LAYOUTS["JSON from a chat"] = f"```json\n{LAYOUTS['JSON']}\n```\n"


def read(data):
    results = Results()
    results.read(data if isinstance(data, bytes) else data.encode(), "f")
    return results


def numbers(results):
    return {day: {w: list(r.numbers) for w, r in wheels.items()} for day, wheels in results.draws.items()}


@pytest.mark.parametrize("data", LAYOUTS.values(), ids=LAYOUTS)
def test_every_layout_gives_the_same_draws_in_drawing_order(data):
    results = read(data)
    assert results.faults == []
    assert numbers(results) == DRAWS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (wide(",", str, lambda wheel: [f"{wheel} {n}" for n in (5, 4, 3, 2, 1)]), "f:2: bari needs five"),
        (f"// From the Lotto's site\n{LAYOUTS['JSON']}", "f:1: this is not JSON"),
        ("2025/03/18,,1,2,3,4,5", "f:1: this row has no wheel"),
        (r'[{"date": "\ud800", "wheels": {"bari": [1, 2, 3, 4, 5]}}]', "f:1: “?” is not a date"),
    ],
    ids=["columns backwards", "a comment in JSON", "no wheel", "half a character"],
)
def test_a_misshapen_file_is_refused_for_its_real_cause(text, words):
    (fault,) = read(text).faults
    assert str(fault).startswith(words)


@pytest.fixture
def campaign(tmp_path):
    return Campaign.start(tmp_path / "c", "mediterranean", "--dice", "lotto")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (OFFICIAL + "2025/03/04\tBA\t1\t2\t3\t4\t5", "f.txt:23: bari on 2025-03-04 differs from f.txt:1"),
        (OFFICIAL + "2025/03/18\tBA\t1\t2\t3\t4\t91", "f.txt:23: “91” cannot be drawn"),
        (OFFICIAL + "2025/03/18\tBA\t0\t2\t3\t4\t5", "f.txt:23: “0” cannot be drawn"),
        (OFFICIAL + "2025/03/18\tBA\t1\t2\t3\t4", "f.txt:23: bari has 4 numbers"),
        (OFFICIAL + "2025/03/18\tBA\t1\t2\t3\t4\t4", "f.txt:23: bari repeats a number"),
        (OFFICIAL + "2025/03/18\tXX\t1\t2\t3\t4\t5", "f.txt:23: “XX” is not a wheel"),
        (OFFICIAL + "2025/02/30\tBA\t1\t2\t3\t4\t5", "f.txt:23: “2025/02/30” is not a date"),
        (
            OFFICIAL + "2025/03/18\tBA\t1\t2\t3\t4\t5",
            "f.txt:23: the draw of 2025-03-18 has no cagliari wheel",
        ),
        ("Dear diary", "f.txt:1: no draw was found"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_row_is_refused_with_its_line_and_nothing_is_written(campaign, text, words):
    campaign.write("f.txt", text)
    assert words in campaign.run("draws", "f.txt", exits=1)
    assert not list(campaign.root.glob("orders/umpire/*.yaml"))


def test_only_new_draws_of_the_campaigns_dates_are_written(campaign):
    campaign.write("f.txt", OFFICIAL + "1939/01/07\tBA\t1\t2\t3\t4\t5\n2026/03/03\tBA\t1\t2\t3\t4\t5")
    assert "Wrote 2 draws" in campaign.run("draws", "f.txt")
    assert "no new draw" in campaign.run("draws", "f.txt")
    campaign.write("g.txt", OFFICIAL.replace("2025/03/04", "2025/03/06").replace("2025/03/15", "2025/03/04"))
    assert "differs from orders/umpire/draw-2025-03-04.yaml" in campaign.run("draws", "g.txt", exits=1)


@pytest.mark.parametrize("layout", ["official", "zipped", "wide", "JSON"])
def test_damaged_files_never_crash_and_never_give_an_impossible_draw(layout):
    sample = LAYOUTS[layout] if layout == "zipped" else LAYOUTS[layout].encode()
    for data in mutations(sample, 1, 300):
        results = read(data)
        assert results.draws or results.faults
        for wheels in numbers(results).values():
            assert all(len(set(five) & set(range(1, 91))) == 5 for five in wheels.values())


def test_the_real_files_agree_with_each_other(shared_data):
    files = {path.name: read(path.read_bytes()) for path in (shared_data / "lotto").iterdir()}
    assert [fault for results in files.values() for fault in results.faults] == []
    found = {name: numbers(results) for name, results in files.items()}
    assert (len(found["storico-2011.txt"]), len(found["storico-2025.txt"])) == (157, 208)
    assert found["storico-2025.txt"][date(2025, 1, 2)]["bari"] == [39, 42, 24, 13, 87]
    assert found["wide-2024-12.csv"] == found["long-names-2024-12.csv"]
    for day, draw in found["long-codes-2011-01.csv"].items():
        assert len(draw) == 10  # it leaves out the national wheel
        assert draw.items() <= found["storico-2011.txt"][day].items()
    assert list(found["draw-2026-10-08.json"]) == [date(2026, 10, 8)]


def test_a_campaign_runs_through_2025_on_the_real_draws(tmp_path, shared_data):
    dates = ("--end", "2025-12-31", "--dice", "lotto", "--option", "battles=auto")
    campaign = Campaign.start(tmp_path / "c", "mediterranean", *dates, start="2024-12-31T12:00")
    assert "Wrote 208 draws" in campaign.run("draws", shared_data / "lotto/storico-2025.txt")
    campaign.commit("2024-12-31T13:00")
    campaign.advance("2025-01-03")
    # On 2 January, Bari's 39 is a storm and Cagliari's 5 is a riot.
    assert [campaign.show()["factions"][nation]["stability"] for nation in ("byzantium", "aragon")] == [10, 9]
    campaign.send("venice/a", "{order: attack, from: dalmatia, target: bosnia}", "2025-06-01T10:00")
    assert "refused" not in campaign.advance("2026-01-31")
    assert campaign.show()["finished"]
    assert any(event.get("battle") for step in campaign.steps() for event in step["events"])
    campaign.run("verify")
