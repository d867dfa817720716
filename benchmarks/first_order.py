"""A new player's way to a first order on a phone: the taps, and the seconds for which the desk keeps them.

python benchmarks/first_order.py

It starts from the link to a seat's desk, on a line throttled to a fair mobile one. The taps follow each other
at once, so the seconds leave out reading and thinking. They end as GitHub opens,
where one more press is needed.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from campaigner.record.campaign import Record
from support.browser import CLIPBOARD, PHONE, chromium, visiting
from support.desk import Club, Player

LINE = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1.5e6 / 8}
FIRST_ORDERS = {
    "mediterranean": ("venice", "Build", "Fleet"),
    "norman-africa": ("normans", "Land from the sea", "Mahdia"),
    "italian-wars": ("milan", "Set a region's tax", "Como", "2"),
    "mapgame": ("aldmark", "Move or attack", "Larkfield"),
    "old-regime": ("france", "Post a leader", None, None),
}
"""The seat, the form, and the choices on it. None is the first that is open."""


def appear(page, selector):
    """Looks at every frame. Playwright's own waits look only twice a second, once a few tries have failed."""
    page.wait_for_function("selector => document.querySelector(selector)", arg=selector)


def touch(player, words, within="#desk"):
    """Without waiting for the engine, as a player would not."""
    appear(player.page, "#desk:not(.shifting, [aria-busy])")
    controls = player.page.locator(within).locator(":is(a, button, label):visible")
    controls.filter(has_text=words).first.tap()
    player.taps += 1


def choose(player, words):
    unanswered = player.page.locator(
        ".desk-field:visible:not(:has(input:checked, option:checked:not([value=''])))"
    )
    lists = unanswered.first.locator("select")
    if not lists.count():
        return touch(player, words or "", ".desk-field:visible:not(:has(input:checked))")
    player.taps += 2
    return lists.select_option(**({"label": words} if words else {"index": 1}))


def get_key(player):
    for words in ("Get your key", "Make my key", "Save my private link"):
        touch(player, words)
    player.club.merge(*player.hand_over())
    player.club.publish()
    taps = player.taps
    player.taps = 0
    return taps


def measure(browser, folder, name):
    seat, form, *choices = FIRST_ORDERS[name]
    club = Club.start(folder, name, seat).publish()
    record = Record(club.campaign.root)
    with visiting(browser, club.site, **PHONE, **CLIPBOARD) as page:
        player = Player(page, club)
        key_taps = get_key(player.visit(seat)) if record.game().foggy else 0
        page.goto("about:blank")
        page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", LINE)
        page.clock.set_fixed_time(club.now)
        started = time.perf_counter()
        page.goto(f"desk/index.html#{seat}", wait_until="commit")
        appear(page, ".desk-entry")
        usable = time.perf_counter() - started
        touch(player, form, ".desk-menu")
        appear(page, "#desk form")
        for words in choices:
            choose(player, words)
        for words in ("Add this order", "Send 1 order", "Send as an issue"):
            touch(player, words)
        sent = time.perf_counter() - started
    return name, f"{usable:.2f} s", str(player.taps), f"{sent:.1f} s", str(key_taps or "")


def main():
    os.environ["GIT_CONFIG_GLOBAL"] = os.devnull
    print("| Game | Orders on show | Taps to GitHub | Seconds to GitHub | Taps for a key, once |")
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        for name in FIRST_ORDERS:
            print("|", " | ".join(measure(browser, Path(folder) / name, name)), "|", flush=True)


if __name__ == "__main__":
    main()
