"""Unicode is always read as it was saved. Anything else draws a warning, or is refused."""

import base64
from datetime import UTC, datetime
from random import Random

import pytest

from campaigner.core.inputs import Receipt
from campaigner.decoding import decoded
from campaigner.inbox.sent_files import SentFile, SentFileReader, sealed_block
from campaigner.reading.lotto import Results
from campaigner.reading.text import read_text
from campaigner.record.campaign import Record
from campaigner.trust.secret import FILE, Keyring, Secret
from support.campaigns import Campaign

ALPHABETS = (
    "abc def\n",
    "😀🏰⚔️👨\u200d👩\u200d👧🇮🇹 ",
    "Мир и торговля",
    "天下布武の戦い한국",
    "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~«»“”–…©",
    "éèàüßÃÂñ ",
    "سلام שלום",
)
STARTS = ("", "", "# ", "order: announce\ntext: ", "# coding: cp1252\n")
WARNING = "read as Windows-1252; if the text looks wrong, save it as UTF-8"


def texts(seed, alphabets, count):
    rng = Random(seed)
    for _ in range(count):
        letters = "".join(rng.sample(alphabets, rng.randint(1, 2)))
        yield rng.choice(STARTS) + "".join(rng.choices(letters, k=rng.choice((0, 1, 2, 3, 8, 50, 3000))))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_never_misread(encoding):
    rng = Random(1)
    armour = (base64.encodebytes(rng.randbytes(size)).decode() for size in range(0, 3000, 31))
    for text in (*texts(1, ALPHABETS, 3000), *armour):
        assert decoded(text.encode(encoding), "f") == (text, encoding[:6].strip("-").replace("-", "_"))


def test_windows_1252_is_not_taken_for_utf_16():
    for text in texts(2, ("abc def\n", "éèàüñÉ ", "“”–€’: -"), 3000):
        assert decoded(f"{text} é".encode("cp1252"), "f") == (f"{text} é", "cp1252")


def test_the_warning_names_the_first_line_in_doubt():
    _, (warning,) = read_text("order: announce\ntext: Мир и торговля".encode("cp1251"), "f.yaml")
    assert str(warning) == f"f.yaml:2: {WARNING}"
    assert read_text("text: Мир".encode("utf-16"), "f.yaml") == ("text: Мир", [])


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    return Campaign.start(tmp_path_factory.mktemp("decoding") / "campaign", "norman-africa")


def orders_in(campaign, files):
    record = Record(campaign.root)
    file_reader = SentFileReader(record.ruleset, record.position, Keyring())
    receipt = Receipt("orders/arabs/f.yaml", "", datetime(2025, 3, 4, tzinfo=UTC))
    return [
        order for data in files for _, (order,) in file_reader.order_files(SentFile(receipt, data, len(data)))
    ]


def test_what_fits_no_encoding_is_refused_with_advice(campaign):
    files = [f"order: announce\ntext: 戦い、{end}".encode("shift-jis") for end in ("", "!")]
    assert [order.faults[0].text[-16:] for order in orders_in(campaign, files)] == ["save it as UTF-8"] * 2
    (unmarked,) = orders_in(campaign, ["order: done".encode("utf-16-le")])
    assert unmarked.faults[0].text.endswith("save the file as text, in UTF-8")
    results = Results()
    results.read(files[0], "draws.csv")
    assert [str(fault)[:35] for fault in results.faults] == ["draws.csv:1: this is not plain text"]


def test_binary_files_are_refused_and_never_raise(campaign):
    rng = Random(3)
    junk = [rng.choice((b"", b"\xff\xfe", b"\xef\xbb\xbf")) + rng.randbytes(size) for size in range(20, 400)]
    sealed = b"age-encryption.org/v1\n" + junk[-1]
    assert [data for data in (*junk, sealed) if sealed_block(data)] == [sealed]
    assert all(order.faults for order in orders_in(campaign, (*junk, sealed)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_secret_is_read_however_it_was_saved(tmp_path, encoding):
    secret = Secret.generate()
    (tmp_path / FILE).write_bytes(f"# clé\r\n{secret.identity}\r\n".encode(encoding))
    assert [each.identity for each in Keyring.of(tmp_path).secrets] == [secret.identity]


def test_commands_pass_the_warning_on(campaign, tmp_path):
    campaign = campaign.copy(tmp_path / "campaign")
    campaign.write("orders/arabs/a.yaml", "order: announce\ntext: Trêve #1".encode("cp1252"))
    for command in ("check", "seal"):
        said = campaign.run(command, "orders/arabs/a.yaml")
        assert f"orders/arabs/a.yaml:2: warning: {WARNING}" in said
        assert "orders/arabs/a.yaml:2: warning: `#` starts a comment" in said


def test_draws_passes_the_warning_on(tmp_path):
    campaign = Campaign.start(tmp_path / "campaign", "mediterranean", "--dice", "lotto")
    campaign.write("old.csv", "Estrazioni di lunedì\n2020-01-02,Bari,1,2,3,4,5\n".encode("cp1252"))
    assert f"old.csv:1: warning: {WARNING}" in campaign.run("draws", "old.csv")
