"""A file as people type or save it reads like a clean one; what cannot be read is named, with its line."""

import codecs

import pytest

from campaigner.core.problems import BadInput
from campaigner.core.scalars import Unreadable, moment
from campaigner.reading.order_files import OrderReader
from campaigner.reading.schema import complaints
from campaigner.reading.settings import read_settings
from campaigner.rulesets import load_ruleset
from support.mutations import mutations

CLEAN = """\
- order: attack
  from: leon
  target: al-jazair
  points: 550
  siege-train: true
- order: propose
  agreement: mutual-defence
  to: venice
  offer: 50
  note: "Friends: at last"
- order: tax-increase
"""
MEANT = [
    {"order": "attack", "from": "leon", "target": "al-jazair", "points": 550, "siege-train": True},
    {
        "order": "propose",
        "agreement": "mutual-defence",
        "to": "venice",
        "offer": 50,
        "note": "Friends: at last",
    },
    {"order": "tax-increase"},
]


def read(data):
    ruleset = load_ruleset("mediterranean")
    reader = OrderReader(ruleset, ruleset.map(ruleset.options()).board)
    return reader.read(data if isinstance(data, bytes) else data.encode(), "f.yaml")


def faults(data):
    return [str(fault) for order in read(data) for fault in order.faults]


AS_TYPED = {
    "clean": CLEAN,
    "byte-order marks anywhere": "\ufeff" + CLEAN.replace("- order: propose", "\ufeff- order: pro\ufeffpose"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "Windows-1252": CLEAN.replace("leon", "León").encode("cp1252"),
    "decomposed accents": CLEAN.replace("leon", "Leo\u0301n"),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0"),
    "zero-width spaces": CLEAN.replace("venice", "ven\u200bice").replace("550", "\u200e550"),
    "curly quotes": CLEAN.replace('"Friends: at last"', "“Friends: at last”").replace("venice", "‘venice’"),
    "dashes from autocorrect": CLEAN.replace("- order", "– order"),
    "a code fence": f"```yaml\n{CLEAN}```\n",
    "several documents": "---\n" + CLEAN.replace("\n- ", "\n---\n- ") + "---\n",
    "names as people know them": CLEAN.replace("al-jazair", "Al Jazair").replace(
        "venice", "The Venetian Republic"
    ),
    "keys in any case": CLEAN.replace("order:", "Order:").replace("siege-train", "Siege_Train"),
    "order names with spaces": CLEAN.replace("tax-increase", "Tax Increase").replace(
        "mutual-defence", "Mutual Defence"
    ),
    "yes": CLEAN.replace("true", "Yes"),
    "quoted numbers": CLEAN.replace("offer: 50", 'offer: "50"').replace("550", "'550'"),
    "a leading zero, which is not octal": CLEAN.replace("offer: 50", "offer: 050"),
    "a bare order name": CLEAN.replace("- order: tax-increase", "- tax increase"),
    "trailing tabs, and a blank value": CLEAN.replace("550\n", "550\t\n  with:\n\t\n"),
}


@pytest.mark.parametrize("data", AS_TYPED.values(), ids=AS_TYPED)
def test_reads_as_meant(data):
    assert faults(data) == []
    assert [order.written.order for order in read(data)] == MEANT


def test_a_colon_needs_no_quotes_inside_brackets():
    (order,) = read("{order: time-out, faction: milan, until: 2027-03-03 18:00}")
    assert order.written.order["until"] == "2027-03-03T18:00:00Z"


def test_an_accent_is_stored_one_way_however_it_was_typed():
    (order,) = read("{order: announce, text: Leo\u0301n}")
    assert order.written.order["text"] == "Le\u00f3n"


def test_a_score_may_have_spaces():
    spaced, tight = (
        read(f"order: report\nprovince: rum\nattacker: 35{s}/{s}39\ndefender: 47/41") for s in (" ", "")
    )
    assert spaced[0].written.order is not None
    assert (
        spaced[0].written.order["attacker"].replace(" ", "") == tight[0].written.order["attacker"] == "35/39"
    )


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("text: |\n  “Hold,” he said.\n  ```\n  code: “so”\n  ```", "“Hold,” he said.\n```\ncode: “so”\n```"),
        ("text: He cried, “hold”, and fell", "He cried, “hold”, and fell"),
        ("text: “It’s ours”", "It’s ours"),
        ("text: no", "no"),
        ("text: 007", "007"),
        ('text: "red \\e[31m\\0"', "red [31m"),
    ],
)
def test_prose_is_left_as_written(written, meant):
    assert read(f"order: announce\n{written}")[0].written.order["text"] == meant


@pytest.mark.parametrize(
    ("data", "line", "words"),
    [
        ("order: atack", 1, "did you mean attack?"),
        ("order: attack\nfrom: Veneto\ntarget: Bosna", 3, "did you mean bosnia?"),
        ("order: attack\nfrom: Veneto\ntraget: Bosnia", 3, "did you mean target?"),
        ("order: attack\nfrom: Veneto", 1, "`target` is missing"),
        ("order: build\nwhat: fleet\nWhat: academy", 3, "already given on line 2"),
        ("order: tax-increase\norder: tax-increase", 2, "start each order with a dash"),
        ("- order: build\n\twhat: fleet", 2, "indented with a tab"),
        (
            "order: time-out\nfaction: milan\nuntil: 03/04/2027",
            3,
            "ambiguous; write 2027-04-03 or 2027-03-04",
        ),
        ("order: propose\nagreement: peace\nto: milan\noffer: fifty", 4, "is not a number"),
        ("order: propose\nagreement: peace\nto: milan\noffer: -100", 4, "too low"),
        ("order: propose\nagreement: peace\nto: milan\noffer: 1.000", 4, "thousands or a fraction"),
        ("order: announce\ntext: To Milan: beware", 2, "put quotes round"),
        ('order: announce\ntext: "never closed\n\n', 2, "never closed"),
        ("order: attack\nfrom: rum\ntarget: thrace\npoints: 500", 4, "use 400, 550 or 750"),
        ("order:build", 1, "a space after each colon"),
        ("{order: announce, text: 18:00}\n" + "#" * 20_000, 1, "quotes round a value that has a colon"),
        ("{order: story, title: a, text: b, images: [" + "a, " * 13 + "]}", 1, "give at most 12"),
        ("", 1, "holds no order"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", 3, "not plain text"),
        ("- &a {order: tax-increase}\n- *a", 1, "aliases"),
        ("order: !!python/object:os.system x", 1, "tags"),
        ("order: " + "[" * 100_000, 1, "nested more than 20"),
        ("- order: tax-increase\n" * 501, 501, "the limit is 500"),
        ("#" * (256 * 1024 + 1), 1, "the limit is 256"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_names_its_line_and_its_cause(data, line, words):
    (fault,) = faults(data)
    assert fault.startswith(f"f.yaml:{line}: ")
    assert words in fault


def test_every_fault_is_reported_at_once_and_sound_orders_survive():
    orders = read("- order: attack\n  from: Nowhere\n  points: 7\n- order: tax-increase\n- order: bild")
    assert [[fault.line for fault in order.faults] for order in orders] == [[1, 2, 3], [], [5]]


def test_a_secret_key_pasted_by_mistake_is_not_repeated():
    (fault,) = faults("order: key\nkey: AGE-SECRET-KEY-1QQQQQQQQQQQQQQQQQQQQ")
    assert "QQQ" not in fault


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2027-03-01", "2027-03-01T00:00"),
        ("2027-03-01 9:30", "2027-03-01T09:30"),
        ("2027-03-28T00:30:00+01:00", "2027-03-27T23:30"),
        ("2027/3/1 10:00 UTC", "2027-03-01T10:00"),
        ("1st March 2027", "2027-03-01T00:00"),
        ("Mar 1, 2027", "2027-03-01T00:00"),
        ("25.03.2027", "2027-03-25T00:00"),
    ],
)
def test_times_are_utc(typed, meant):
    assert moment(typed).isoformat() == f"{meant}:00+00:00"


@pytest.mark.parametrize("typed", ["2027-02-30", "tomorrow", "0001-01-01", "9999-12-31", "2027-03-01 25:00"])
def test_impossible_times_are_refused(typed):
    with pytest.raises(Unreadable):
        moment(typed)


SETTINGS = "Title: Our war\nRuleset: Mediterranean\nStart: 1 March 2027\nEnd: 2027-11-15\n"


def test_settings_are_read_as_people_type_them():
    text = (
        SETTINGS
        + "Umpire: '@Referee'\nPlayers:\n  Venetian Republic: a-doge\n  Milan: [Second Player]\n  Aragon:\n"
    )
    settings = read_settings({"campaign.yaml": (text + "Auto Merge: yes").encode("utf-16")}).value
    assert settings.end.isoformat() == "2027-11-15T23:59:00+00:00"
    assert settings.auto_merge
    assert settings.plays("REFEREE", "umpire")
    assert {seat: (p.name, p.github) for seat, (p,) in settings.players.items()} == {
        "venice": (None, "a-doge"),
        "milan": ("Second Player", None),
    }


@pytest.mark.parametrize(
    ("typed", "utc"),
    [("20:00", "20:00"), ("20.00 UTC", "20:00"), ("20:00+02:00", "18:00"), ("21:30-05:00", "02:30")],
)
def test_the_hour_of_deadlines_is_kept_in_utc(typed, utc):
    text = f"title: Our war\nruleset: norman-africa\nstart: 2027-03-01\noptions:\n  deadline: {typed}\n"
    assert read_settings({"campaign.yaml": text.encode()}).value.options["deadline"] == f"{utc}:00"


def test_all_the_faults_in_the_settings_are_reported():
    with pytest.raises(BadInput) as error:
        read_settings(
            {"campaign.yaml": (SETTINGS + "dice: loto\nplayers: {venise: a}\noptions: {fgo: no}").encode()}
        )
    assert [(fault.line, fault.text.rpartition(" ")[2]) for fault in error.value.faults] == [
        (5, "lotto?"),
        (6, "venice?"),
        (7, "fog?"),
    ]


def test_damaged_orders_are_refused_or_else_fit_the_published_schema():
    kinds = load_ruleset("mediterranean").order_types
    orders = [order for data in mutations(CLEAN.encode(), 1, 1500) for order in read(data)]
    assert all(bool(order.faults) == (order.written.order is None) for order in orders)
    accepted = [order.written.order for order in orders if not order.faults]
    assert 0 < len(accepted) < len(orders)
    assert [fault for order in accepted for fault in complaints(order, kinds[order["order"]])] == []


def test_damaged_settings_are_read_or_refused_and_never_crash():
    outcomes = set()
    for data in mutations(
        (SETTINGS + "players:\n  venice: [{github: a}]\noptions: {fog: no}\n").encode(), 2, 500
    ):
        try:
            outcomes.add(read_settings({"campaign.yaml": data}).value.ruleset)
        except BadInput as error:
            outcomes.add(error.faults[0].file)
    assert outcomes == {"mediterranean", "campaign.yaml"}
