"""How long an Apply takes to show its result, halfway through a game against bots.

python benchmarks/console.py [GAME]...

The time runs from the press, in Chromium, to the desk showing what happened. Where there are turns, each
Apply ends a phase, so it includes the bots' orders. The CPU time is the console's and git's alone.
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from campaigner.bots.demo import order_file
from campaigner.bots.simulate import play_one
from campaigner.core.visibility import seen_by, without_secrets
from campaigner.trust.sealing import Envelope
from support.browser import WIDE, chromium
from support.consoles import browsing, visiting

SEATS = {
    "banners": "corbie",
    "norman-africa": "normans",
    "italian-wars": "milan",
    "mediterranean": "venice",
    "mapgame": "aldmark",
    "old-regime": "france",
}
TRIALS = 3
TARGET = 1.5


def play_to_the_middle(campaign, seat):
    """A bot plays for the person too."""
    settings = campaign.record.settings
    whole_game = play_one(
        settings.ruleset, settings.options, 1, settings.board, settings.rules, thorough=False
    )
    middle = whole_game.steps // 2
    rng = Random(1)
    while campaign.record.head.step < middle and not campaign.record.position.finished:
        record = campaign.record
        ruleset = record.ruleset
        game = seen_by(ruleset, without_secrets(ruleset, record.whole(record.keyring()), seat), seat)
        orders = [order for order in ruleset.bot(game, seat, rng) if not order.at_the_table]
        orders = orders or list(ruleset.pace.passing(game, seat))
        if orders:
            data = order_file(orders)
            envelope = Envelope(record.position.id, seat, record.view.phase, data)
            data = envelope.seal(record.position.lock.recipient) if game.foggy else data
            campaign.send({f"orders/{seat}/{record.head.step}.yaml": data}, "Send orders")
        if not orders or ruleset.pace.turn(game) is None:
            campaign.wait(7)
        assert campaign.record.head.step > record.head.step, (record.view.waiting, campaign.trouble)


def draft(page, seat):
    page.goto("/console/start")
    page.goto(f"/desk/index.html#{seat}/file")
    page.locator("#desk[data-engine=ready]:not([aria-busy])").wait_for()
    if page.get_by_label("Done for this phase").count():
        page.get_by_label("Done for this phase").first.check()
    else:
        page.get_by_role("link", name="Choose an order").click()
        page.get_by_role("button", name="Make an announcement").click()
        page.locator("#desk textarea").first.fill("We march.")
        page.locator("#desk form .desk-main").click()
        page.get_by_role("link", name="Apply 1 order").click()
    page.wait_for_timeout(1000)  # as a person would, so that the engine has answered


def cpu():
    return sum(os.times()[:4])


def timed(page):
    apply = page.get_by_role("button", name="Apply", exact=True)
    apply.wait_for()
    began = time.perf_counter(), cpu()
    apply.dispatch_event("click")
    page.wait_for_function("() => document.querySelector('.happened')")
    return time.perf_counter() - began[0], cpu() - began[1]


def main(games):
    print("| Game | Step | Median | Slowest | CPU, median | Target |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as home, visiting(Path(home)) as visitor, chromium() as browser:
        for game in games:
            seat = SEATS[game]
            visitor.post("/console/play/begin", {"game": game, "seat": seat})
            campaign = visitor.console.campaign
            play_to_the_middle(campaign, seat)
            step = campaign.record.head.step
            trials = []
            with browsing(browser, visitor, **WIDE, bypass_csp=True) as page:
                for _ in range(TRIALS):
                    draft(page, seat)
                    trials.append(timed(page))
            walls, works = zip(*trials, strict=True)
            figures = (statistics.median(walls), max(walls), statistics.median(works), TARGET)
            print(f"| {game} | {step} |", *(f"{figure:.2f} s |" for figure in figures), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or list(SEATS))
