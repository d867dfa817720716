"""How the time for one phase of Italian Wars grows with the orders that it holds.

python benchmarks/held.py [ORDERS]...
"""

import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from campaigner.bots.demo import commit_files
from campaigner.commands.advance import advance
from campaigner.commands.init import NewCampaign, create_campaign, draft_settings
from campaigner.commands.verify import verify
from campaigner.inbox.git import Git
from campaigner.record.campaign import Record
from campaigner.rulesets import load_ruleset

START = datetime(2025, 3, 3, tzinfo=UTC)
GIFT = b"- {order: gift, state: venice, gold: 1}\n"
A_FILE = 100


def timed(work, *arguments):
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


def measure(root, orders, fog):
    """CPU seconds to hold the orders, to close the phase, and to verify."""
    ruleset = load_ruleset("italian-wars")
    create_campaign(
        root, ruleset, draft_settings(NewCampaign(ruleset, START, options={"fog": fog})), {}, when=START
    )
    now = START
    while not Record(root).view.phase.endswith("orders"):
        now = Record(root).view.waiting[0].until
        advance(root, now)
    now += timedelta(hours=1)
    commit_files(Git(root), ((now, f"orders/milan/{n}.yaml", GIFT * A_FILE) for n in range(orders // A_FILE)))
    holding = timed(advance, root, now)
    assert len(Record(root).whole(Record(root).keyring()).held) == orders
    return holding, timed(advance, root, Record(root).view.waiting[0].until), timed(verify, root)


if __name__ == "__main__":
    for fog in ("yes", "no"):
        for orders in map(int, sys.argv[1:] or (500, 5000)):
            with tempfile.TemporaryDirectory() as folder:
                holding, closing, verifying = measure(Path(folder, "c"), orders, fog)
            times = f"hold {holding:.2f} s, close {closing:.2f} s, verify {verifying:.2f} s"
            print(f"fog {fog}, {orders} orders: {times}")
