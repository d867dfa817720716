"""A bots' game as a real campaign: order files, commits, and a record made by `advance`."""

import io
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from pathlib import Path

import msgspec
from ruamel.yaml import YAML

from campaigner.bots.match import Match, Sent, bot_settings
from campaigner.core.data import Json
from campaigner.core.inputs import Opening
from campaigner.core.orders import Order
from campaigner.core.ruleset import AnyRuleset
from campaigner.record.advance import Progress, advance
from campaigner.record.founding import found, opening, settings_text
from campaigner.record.git import Git
from campaigner.record.settings_file import SETTINGS, read_settings
from campaigner.trust.fortune import LiveDice
from campaigner.trust.sealing import Envelope
from campaigner.trust.secret import Keyring, Secret


def order_file(orders: Sequence[Order]) -> bytes:
    writer, text = YAML(typ="safe", pure=True), io.BytesIO()
    writer.default_flow_style = False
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
) -> Progress:
    """The bots play in memory first. The fold is deterministic, so their files give the same game again."""
    written = settings_text(bot_settings(ruleset, options or {}), ruleset)
    settings = read_settings({SETTINGS: written.encode()}).value
    secret = Secret(f"the demo's secret, which is no secret: {seed}")
    keyring = found(root, ruleset, settings, {}, secret, settings.start)
    first = opening(settings, secret)
    match = Match(ruleset, first, LiveDice(Keyring([secret])), seed)
    for outcome in match.play():
        on_step(outcome.position.step)
    sent = match.sent if to_end else match.sent[: len(match.sent) // 2 + 1]
    git = Git(root)
    git.run("fast-import", "--quiet", feed=b"".join(_commits(git, first, sent)))
    git.run("reset", "--quiet", "--hard")
    until: datetime = match.position.time if to_end else sent[-1].time + timedelta(seconds=1)
    return advance(root, until, commit=True, on_step=on_step, keyring=keyring)


def _commits(git: Git, first: Opening, sent: Sequence[Sent]) -> Iterator[bytes]:
    """A stream for `git fast-import`: one commit a file, far faster than a process for each."""
    branch, parent = git.ask("symbolic-ref", "HEAD"), f"from {git.ask('rev-parse', 'HEAD')}\n"
    for visit in sent:
        data = order_file(visit.orders)
        if visit.sealed:
            data = Envelope(first.id, visit.sender, visit.phase, data).seal(first.lock.recipient)
        message = f"Orders from {visit.sender}"
        yield (
            f"commit {branch}\ncommitter A bot <bot@example.invalid> {int(visit.time.timestamp())} +0000\n"
            f"data {len(message.encode())}\n{message}\n{parent}"
            f"M 100644 inline {visit.file}\ndata {len(data)}\n"
        ).encode()
        yield data + b"\n"
        parent = ""
