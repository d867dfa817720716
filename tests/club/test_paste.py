"""Orders pasted from a chat. The chats are made up, in the shapes that the apps give."""

import io
import re
import zipfile
from datetime import UTC, datetime
from random import Random

import pytest

from campaigner.club.pasting.batches import Speakers, batches
from campaigner.club.pasting.chat import chat_text, messages_in
from campaigner.club.pasting.finding import Finder
from campaigner.club.pasting.plan import plan_paste
from campaigner.core.problems import BadInput
from campaigner.reading.order_files import OrderReader
from campaigner.record.campaign import Record
from campaigner.trust.sealing import Envelope

NOW = datetime(2025, 3, 14, 22, tzinfo=UTC)
ORDER = re.compile(r"\border:", re.IGNORECASE)
PAY = "- order: pay\n  to: wolves\n  amount: 5"
PAID = "Lions will pay 5 wealth to Wolves."
HEADINGS = [
    "14/03/2025, 21:04 - Alice: ",
    "3/14/25, 9:04\u202fPM - Alice: ",
    "14/3/2025 9:04 p.\xa0m. - Alice: ",
    "14.03.25, 21:04 - Alice: ",
    "14/03/2025 à 21:04 - Alice: ",
    "2025-03-14, 9:04 p.m. - Alice: ",
    "14/03/25 21.04 - Alice: ",
    "2025/3/14 下午9:04 - Alice: ",
    "2025. 3. 14. 오후 9:04 - Alice: ",
    "\u200f١٤\u200f/٣\u200f/٢٠٢٥، ٩:٠٤ م - Alice: ",
    "\u200e[14/03/2025, 21:04:59] ~\u202fAlice: ",
    "[3/14/25, 9:04:59\u202fPM] \u2068Alice\u2069: ",
    "[14.3.2025 klo 21.04.59] Alice: ",
    "[21:04, 14/03/2025] Alice: ",
    "[9:04 pm, 3/14/2025] Alice: ",
    "[14/03, 21:04] Alice: ",
    "[14.03., 21:04] Alice: ",
    "[14/3 21.04] Alice: ",
    "Alice — Today at 9:04 PM\n",
    "Alice — heute um 21:04 Uhr\n",
    "Alice — 21:04\n",
    "Alice — 14/03/2025 21:04\n",
    "AliceRole icon, Kings — 3/14/25, 9:04 PM\n",
    "Alice\nOP\n — Today at 9:04 PM\n",
    "Alice [WAR], Server Tag: WAR — 9:04 PM\n",
    "[9:04 PM]Alice: ",
]
CHAT = f"""\
14/03/2025, 20:00 - Messages and calls are end-to-end encrypted.
14/03/2025, 20:01 - Bob: Anyone for the pub?
14/03/2025, 20:02 - Bob: Here are mine
Order: Challenge
Rival: Lions
14/03/2025, 20:03 - Carol: <Media omitted>
14/03/2025, 21:04 - Alice: {PAY}
- {{order: report, result: draw}} <This message was edited>
14/03/2025, 21:05 - Carol: I challenge the Wolves!
"""


def plan(campaign, text):
    return plan_paste(Record(campaign.root), text.encode(), "chat.txt", NOW)


def paste(campaign, text, *arguments, exits=0):
    (campaign.root.parent / "chat.txt").write_text(text, encoding="utf-8")
    return campaign.run("paste", "../chat.txt", "--now", NOW.isoformat(), *arguments, exits=exits)


def sentences(found):
    return [finding.sentence for file in found.files for finding in file.findings]


@pytest.mark.parametrize("heading", HEADINGS)
def test_a_message_has_its_author_and_its_time(heading):
    (message,) = messages_in(chat_text(f"{heading}{PAY}".encode(), "chat.txt"))
    assert (message.author, "\n".join(line.text for line in message.lines)) == ("Alice", PAY)
    assert message.stamp.moments(UTC, NOW) & {NOW.replace(hour=21, minute=4)}
    assert message.stamp.clock == "9:04"
    assert message.stamp.day in ("3-14", "")


def test_an_order_is_read_however_the_chat_has_mangled_it(club):
    forms = [
        f"Lions:\n{PAY}",
        f"*Orders for the Lions*\n```yaml\n{PAY}\n```",
        "Alice: {order: pay, to: wolves, amount: 5}",
        "Lions\norder: pay\nto: wolves\n\namount: 5",
        "Lions\norder: pay\n  to: wolves\n  amount: 5",
        "Lions\n• order: pay\nto: wolves\namount: 5",
        "Lions\n* to: wolves\n  order: pay\n  amount: 5",
        "Lions\n```{order: pay,\nto: wolves, amount: 5}```",
        f"# Lions\n# orders/lions/0314-abcd.yaml\n# {PAID}\n{PAY}",
        f"Lions\norders/lions/0314-abcd.yaml\n{PAID}\norder: pay\nto: wolves\namount: 5",
    ]
    for text in forms:
        found = plan(club, text)
        assert (sentences(found), found.doubtful, found.refused) == ([PAID], [], []), text
    story = plan(
        club, "Lions\norder: story\ntitle: Dawn\ntext: |\nWe rode.\n\nThen: rain.\norder: act\ntext: Go"
    )
    assert b'text: "We rode.\\n\\nThen: rain.' in story.files[0].data
    assert len(sentences(story)) == 2


def test_a_chat_is_previewed_then_sent_in_its_own_order_and_never_twice(club, monkeypatch):
    monkeypatch.setenv("GIT_COMMITTER_DATE", NOW.isoformat())
    preview = paste(club, CHAT)
    assert "chat.txt:11: I challenge the Wolves!" in preview
    assert "pub" not in preview
    assert club.git("status", "--porcelain") == ""
    paste(club, CHAT, "--commit")
    said = club.advance("2025-03-14T23:00")
    assert "refused" not in said
    assert "Lions reported the battle" in said

    on_discord = f"Alice — Yesterday at 9:04 PM\n{PAY}\n- order: pay\n  to: bears\n  amount: 1"
    again = plan(club, CHAT + on_discord)
    assert (sentences(again), len(again.repeats)) == (["Lions will pay 1 wealth to Bears."], 4)
    assert sentences(plan(club, f"[15/03, 21:04] Alice: {PAY}")) == [PAID]
    assert PAID in paste(club, f"Lions\n{PAY}", "--again", 2)


def test_what_cannot_be_taken_is_said_with_its_line(club):
    refusals = {
        f"[14/03, 21:04] Dave: {PAY}": (1, '--who "Dave=FACTION"'),
        f"[14/03, 21:04] Bob: Lions:\n{PAY}": (2, "Bob plays Wolves, and gave these for Lions"),
        "[14/03, 21:04] Umpire: Umpire:\norder: end": (2, "not known as the umpire"),
        f"Lions\n{PAY}\n- order: pay\n  to: wolves\namuont: 3": (7, "amuont"),
        "# Lions\n# orders/lions/a.yaml": (2, "no orders follow"),
        "Lions\n-----BEGIN AGE ENCRYPTED FILE-----\nYWdl": (2, "cut short"),
    }
    for text, (line, words) in refusals.items():
        found = plan(club, text)
        assert found.files == []
        assert [fault.line for fault in found.refused if words in fault.text] == [line], found.refused
    assert PAID in paste(club, f"[14/03, 21:04] +44 7700 900123: {PAY}", "--who", "+44 7700 900123=lions")
    assert "over 2 MiB" in paste(club, "chatter\n" * 300_000, exits=1)


def test_with_secrets_it_is_sealed_and_keeps_the_time_at_which_it_was_sent(foggy, monkeypatch):
    monkeypatch.setenv("GIT_COMMITTER_DATE", NOW.isoformat())
    settings = (foggy.root / "campaign.yaml").read_text(encoding="utf-8")
    foggy.commit(
        "2025-03-04", {"campaign.yaml": re.sub(r"(?m)^relay-hours.*", "", settings) + "relay-hours: 6\n"}
    )
    foggy.advance("2025-03-14")
    position = Record(foggy.root).position
    own = b"{order: act, text: We poison it., sent: 2025-03-14T17:00:00Z}"
    block = Envelope(position.id, "wolves", None, own).seal(position.lock.recipient).decode()
    chat = f"[14/03, 21:04] Alice: {PAY}\n[14/03, 21:30] Bob: # Wolves\n# orders/wolves/mine.yaml\n{block}"
    said = paste(foggy, chat, "--commit", "--zone", "Europe/Rome")
    assert "poison" not in said
    assert not re.search("pay|poison", foggy.git("log", "-p", "-2"))
    assert (foggy.root / "orders/wolves/mine.yaml").exists()
    assert "no new orders" in paste(foggy, chat, "--commit")
    foggy.advance("2025-03-14T23:00")
    assert foggy.show("--all")["factions"]["wolves"]["treasury"] == 55
    times = [
        text for step in foggy.steps() for event in step["events"] for _, text in event.get("details", ())
    ]
    assert [text[:20] for text in times if "umpire" in text] == [
        "14 March 2025, 20:04",
        "14 March 2025, 20:30",
    ]


def test_a_phones_zip_is_opened():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("_chat.txt", CHAT)
        archive.writestr("notes.txt", "Milk")
    assert chat_text(packed.getvalue(), "chat.zip") == CHAT
    with pytest.raises(BadInput, match="damaged"):
        chat_text(packed.getvalue()[:-30], "chat.zip")


def test_no_mangling_breaks_it_or_loses_an_order_in_silence(club):
    record = Record(club.root)
    rng = Random(19)
    scraps = [
        *HEADINGS,
        "Lions:",
        "```",
        "{",
        "}",
        "- ",
        "\n",
        "\n\n",
        "  ",
        ": |\n",
        "\t",
        '"',
        "#",
        "😀",
        "\0",
    ]
    speakers = Speakers(record.game(), {})
    finder = Finder(record.ruleset, record.board, speakers.headings)
    for nth in range(400):
        parts = re.split(r"(?<=[ \n])", CHAT)
        for _ in range(rng.randint(1, 12)):
            at = rng.randrange(len(parts))
            parts[at : at + rng.randint(0, 1)] = [rng.choice(scraps)]
        data = "".join(parts).encode()
        text = chat_text(data, "chat.txt")
        found = batches(messages_in(text), finder, speakers)
        kept = "\n".join(piece.text for batch in found for piece in (*batch.orders, *batch.others))
        assert len(ORDER.findall(kept)) == len(ORDER.findall(text)), text
        if nth % 40 == 0:
            plan_paste(record, data, "chat.txt", NOW)


def test_a_line_break_that_the_desk_escaped_reaches_the_file_unharmed(club):
    written = '- order: announce\n  text: "One\\u2028--- two\\u0085three"'
    (file,) = plan(club, HEADINGS[0] + written).files
    reader = OrderReader(Record(club.root).ruleset, Record(club.root).board)
    meant, made = (reader.read(data, "a.yaml") for data in (written.encode(), file.data))
    assert [each.written.order for each in made] == [meant[0].written.order]
