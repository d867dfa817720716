"""A bots' game as a real campaign: order files, commits, and a record made by `advance`."""

import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path

import msgspec
from ruamel.yaml import YAML

from campaigner.bots.match import START, Match, Sent, bot_settings
from campaigner.commands.advance import Progress, advance
from campaigner.commands.init import NewCampaign, draft_settings, open_campaign, opening, settings_text
from campaigner.commands.new_repository import new_repository
from campaigner.core.data import Json
from campaigner.core.inputs import Opening
from campaigner.core.orders import Order
from campaigner.core.ruleset import AnyRuleset
from campaigner.inbox.git import Git
from campaigner.reading.schema_files import schema_comment
from campaigner.reading.settings import SETTINGS, read_settings
from campaigner.trust.dice_sources import LiveDice
from campaigner.trust.sealing import Envelope
from campaigner.trust.secret import Keyring, Secret


def order_file(orders: Sequence[Order]) -> bytes:
    writer = YAML(typ="safe")
    text = io.BytesIO()
    writer.default_flow_style = False
    writer.allow_unicode = True
    writer.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    writer.dump(msgspec.json.decode(msgspec.json.encode(orders)), text)
    return text.getvalue()


def demo(
    root: Path,
    ruleset: AnyRuleset,
    seed: int,
    to_end: bool,
    options: dict[str, Json] | None = None,
    on_step: Callable[[int], None] = lambda number: None,
    most_steps: int | None = None,
) -> Progress:
    with new_repository(root) as draft:
        return play(draft, ruleset, seed, to_end, options, on_step, most_steps)


def play(
    root: Path,
    ruleset: AnyRuleset,
    seed: int,
    to_end: bool,
    options: dict[str, Json] | None,
    on_step: Callable[[int], None],
    most_steps: int | None = None,
    files: Mapping[str, bytes] | None = None,
) -> Progress:
    """The bots play in memory first. The fold is deterministic, so their files give the same game again."""
    files = dict(files or {})
    beside = draft_settings(NewCampaign(ruleset, START, options=options or {}, files=files))
    written = settings_text(bot_settings(ruleset, options or {}, beside.board, beside.rules), ruleset)
    settings = read_settings(files | {SETTINGS: written.encode()}).value
    secret = Secret(f"the demo's secret, which is no secret: {seed}")
    keyring = open_campaign(root, ruleset, settings, files, secret, settings.start)
    first = opening(settings, secret)
    match = Match(ruleset, first, LiveDice(Keyring([secret])), seed)
    for outcome in islice(match.play(), most_steps):
        on_step(outcome.position.step)
    sent = match.sent if to_end else match.sent[: len(match.sent) // 2 + 1]
    commit_files(Git(root), (as_file(first, visit) for visit in sent))
    until = match.position.time if to_end else sent[-1].time + timedelta(seconds=1)
    return advance(root, until, commit=True, on_step=on_step, keyring=keyring)


def as_file(first: Opening, sent: Sent) -> tuple[datetime, str, bytes]:
    """When to commit it, its path and its bytes."""
    data = order_file(sent.orders)
    if sent.sealed:
        data = Envelope(first.id, sent.sender, sent.phase, data).seal(first.lock.recipient)
    else:
        data = schema_comment(sent.file).encode() + data
    return sent.time, sent.file, data


def commit_files(git: Git, files: Iterable[tuple[datetime, str, bytes]]) -> None:
    """One commit a file, through `git fast-import`: far faster than a process for each."""
    branch = git.ask("symbolic-ref", "HEAD")
    stream = [f"reset {branch}\nfrom {git.ask('rev-parse', 'HEAD')}\n".encode()]
    for time, path, data in files:
        committer = f"committer A bot <bot@example.invalid> {int(time.timestamp())} +0000"
        message = f"data <<END\nSend {path}\nEND"
        stream += [f"commit {branch}\n{committer}\n{message}\nM 100644 inline {path}\n".encode()]
        stream += [f"data {len(data)}\n".encode(), data, b"\n"]
    git.run("fast-import", "--quiet", feed=b"".join(stream))
    git.run("reset", "--quiet", "--hard")
