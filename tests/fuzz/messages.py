"""What comes from outside the repository: Lotto results, pasted chat and issues."""

import re
import tempfile
from datetime import UTC
from functools import partial
from pathlib import Path

from campaigner.bots.match import Match
from campaigner.club.pasting.batches import Speakers, batches
from campaigner.club.pasting.chat import chat_text, messages_in
from campaigner.club.pasting.finding import Finder
from campaigner.club.pasting.plan import plan_paste
from campaigner.core.problems import BadInput
from campaigner.core.visibility import seen_by
from campaigner.github import issue_orders
from campaigner.reading.lotto import Results
from campaigner.reading.order_files import OrderReader
from campaigner.record.campaign import Record
from campaigner.rulesets import load_ruleset
from campaigner.trust.sealing import Envelope
from club.test_paste import CHAT, HEADINGS, NOW, PAY
from commands.test_draws import LAYOUTS, zipped
from fuzz.running import Sample
from github.test_issues import STORY, TITLE, fenced, issue_of
from support.campaigns import Campaign
from support.github_live import ATTACK, HELLO

_SCRATCH = tempfile.TemporaryDirectory()


def lotto():
    for data in LAYOUTS.values():
        yield Sample("draws", data if isinstance(data, bytes) else data.encode(), _read_draws)


def _read_draws(data):
    results = Results()
    results.read(data, "draws")
    if results.faults:
        raise BadInput(results.faults)
    for wheels in results.draws.values():
        assert all(len(set(five.numbers) & set(range(1, 91))) == 5 for five in wheels.values())


def _smallest_game():
    match = Match.seeded(load_ruleset("norman-africa"), 1)
    return seen_by(match.ruleset, match.position, None)


def chat():
    """Every app's heading is read in memory. Whole chats are planned in a campaign, which is slower."""
    find = partial(_find_orders, _smallest_game())
    for heading in HEADINGS:
        yield Sample("chat.txt", f"{heading}Normans:\n{STORY}{heading}Arabs\n{ATTACK}".encode(), find)
    yield Sample("chat.txt", zipped(CHAT), find)
    factions = [f"--faction={name}" for name in ("Lions", "Wolves", "Bears")]
    players = ("--player=lions=alice", "--player=wolves=bob", "--player=bears=carol")
    campaign = Campaign.start(
        Path(tempfile.mkdtemp(dir=_SCRATCH.name), "c"), "free-form", *factions, *players
    )
    campaign.edit("campaign.yaml", "\nplayers:", "\nrelay-hours: 6\nplayers:")
    campaign.commit("2025-03-04")
    campaign.advance(NOW.isoformat())
    record = Record(campaign.root)
    sealed = Envelope(record.position.id, "lions", None, PAY.encode()).seal(record.position.lock.recipient)
    shared = f"# Lions\n# orders/lions/0314-abcd.yaml\n{sealed.decode()}"
    for text in (
        CHAT,
        shared,
        f"{HEADINGS[10]}{STORY}",
        f"{HEADINGS[18]}*Orders for the Lions*\n{fenced(PAY)}",
    ):
        yield Sample("chat.txt", text.encode(), partial(_plan, record))


def _find_orders(game, data):
    messages = messages_in(chat_text(data, "chat.txt"))
    speakers = Speakers(game, {})
    list(batches(messages, Finder(game.ruleset, game.board, speakers.headings), speakers))
    for stamp in filter(None, (message.stamp for message in messages)):
        stamp.moments(UTC, NOW)


def _plan(record, data):
    refused = plan_paste(record, data, "chat.txt", NOW).refused
    if refused:
        raise BadInput(refused)


def issues():
    game = _smallest_game()
    read = partial(_read_issue, OrderReader(game.ruleset, game.board))
    bodies = (
        f"Press the green button.\n\n{fenced(HELLO)}\nThanks",
        f"### Orders\n\n{fenced(ATTACK)}".replace("\n", "\r\n"),
        f"{fenced(HELLO)}\nAnd then:\n{fenced(ATTACK)}",
        f"{fenced(HELLO)}\n\n{ATTACK}",
        fenced(STORY),
        STORY,
    )
    for body in bodies:
        yield Sample("issue", f"{TITLE}\n{body}".encode(), read)


def _read_issue(reader, data):
    """The first line is the title. GitHub gives only Unicode, and at most 65,536 characters of it."""
    title, _, body = data.decode(errors="replace").partition("\n")
    issue = issue_of(title[:256], body[:65_536])
    issue_orders.holds_orders(issue)
    try:
        path, written = issue_orders.order_file(issue, ["normans"])
    except issue_orders.Unreadable as error:  # it is said in a comment on the issue, so it names no file
        line = re.search(r"line (\d+) of the issue", str(error))
        raise BadInput.at("issue", int(line[1]) if line else 0, str(error)) from None
    faults = [fault for order in reader.read(written, path) for fault in order.faults]
    if faults:
        raise BadInput(faults)
