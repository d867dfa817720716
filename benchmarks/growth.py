"""How much a repository grows for each order file, in a bots' game with a key for every seat.

    python benchmarks/growth.py old-regime [--files N] [--umpire-key] [--keep FOLDER]

Every file gets a commit, and then an `advance --commit`. The figure is the growth of the packed history.
"""

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from campaigner.bots.demo import commit_files, order_file
from campaigner.bots.match import Match, bot_settings
from campaigner.commands.advance import advance
from campaigner.commands.init import create_campaign, opening, settings_text
from campaigner.core.inputs import OrderFile, Receipt, WrittenOrder
from campaigner.core.scheduler import Pending
from campaigner.core.settings import UMPIRE
from campaigner.inbox.git import Git
from campaigner.reading.settings import SETTINGS, read_settings
from campaigner.record.campaign import Record
from campaigner.rulesets import load_ruleset
from campaigner.trust.dice_sources import LiveDice
from campaigner.trust.sealing import Envelope
from campaigner.trust.secret import Keyring, Secret

PARTS = {
    "orders/": "order files",
    "state/steps/": "steps",
    "state/sealed/": "the sealed position",
    "state/dispatches/": "dispatches",
    "state/news/": "news",
    "state/dispatch-base": "the dispatches' base",
}


def git(root, *arguments, feed=None):
    return subprocess.run(
        ["git", *arguments], cwd=root, input=feed, capture_output=True, text=True, check=True
    ).stdout


def packed(root):
    """The bytes of the pack and its index, and of each kind of thing in it, with git's default settings."""
    git(root, "gc", "--quiet", "--prune=now")
    total = sum(path.stat().st_size for path in (root / ".git/objects/pack").iterdir())
    objects = git(root, "rev-list", "--objects", "--all")
    listing = git(root, "cat-file", "--batch-check=%(objecttype) %(objectsize:disk) %(rest)", feed=objects)
    parts = Counter()
    for line in listing.splitlines():
        kind, size, path = line.split(" ", 2)
        part = next((name for start, name in PARTS.items() if path.startswith(start)), "other files")
        if part == "steps" and path.endswith(".age"):
            part = "steps' sealed parts"
        parts[part if kind == "blob" else "git's commits, trees and index"] += int(size)
    parts["git's commits, trees and index"] += total - parts.total()
    return parts


def play(root, name, seed, most, umpire_key):
    """Returns the growth by part, and what the bots sent."""
    ruleset = load_ruleset(name)
    text = settings_text(bot_settings(ruleset, {}), ruleset)
    settings = read_settings({SETTINGS: text.encode()}).value
    secret = Secret(f"benchmark {seed}")
    keyring = create_campaign(root, ruleset, settings, {}, secret, settings.start)
    git(root, "config", "gc.auto", "0")
    first = opening(settings, secret)
    match = Match(ruleset, first, LiveDice(Keyring([secret])), seed)

    key_files = []
    for seat in (*ruleset.terms(settings).board.seats, *([UMPIRE] if umpire_key else [])):
        order = {"order": "key", "key": Secret(f"benchmark {seat}").recipient}
        receipt = Receipt(f"orders/{seat}/key.yaml", "", settings.start)
        match.scheduler.add([Pending(settings.start, OrderFile(seat, receipt, (WrittenOrder(1, order),)))])
        key_files.append((settings.start, receipt.file, order_file([order])))
    commit_files(Git(root), key_files)
    advance(root, settings.start, commit=True, keyring=keyring)
    before = packed(root)

    for _ in match.play():
        if most and len(match.sent) > most:
            break
    sent = match.sent[:most]
    for number, visit in enumerate(sent, 1):
        data = order_file(visit.orders)
        if visit.sealed:
            data = Envelope(first.id, visit.sender, visit.phase, data).seal(first.lock.recipient)
        (root / visit.file).write_bytes(data)
        Git(root).commit([visit.file], f"Send {visit.file}", visit.time)
        advance(root, visit.time, commit=True, keyring=keyring)
        print(f"\r{number} of {len(sent)} files", end="", file=sys.stderr)
    print(file=sys.stderr)
    if len(sent) == len(match.sent):
        advance(root, match.position.time, commit=True, keyring=keyring)
        reached = Record(root).position
        if not reached.finished or reached.winners != match.position.winners:
            raise RuntimeError("the record is not the game that the bots played")
    return packed(root) - before, sent


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--files", type=int, help="stop after this many order files")
    parser.add_argument("--umpire-key", action="store_true", help="give the umpire a dispatch too")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the campaign")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        growth, sent = play(asked.keep or Path(folder), asked.game, asked.seed, asked.files, asked.umpire_key)
    orders = sum(len(visit.orders) for visit in sent)
    print(f"{asked.game}: {len(sent)} files, {orders} orders, {growth.total() / 1e6:.1f} MB")
    for part, size in [*growth.most_common(), ("a file", growth.total())]:
        print(f"{size / len(sent) / 1000:8.1f} kB  {part}")
    print(f"{growth.total() / orders / 1000:8.1f} kB  an order")


if __name__ == "__main__":
    main()
