"""The desk's engine in Chromium: its size, how soon it is ready, and how soon it answers.

python benchmarks/desk.py [RULESET]...

These are wall-clock times, so use a quiet machine. The site is served from this computer, so they leave
out the download. Every answer is compared with the native engine's.
"""

import json
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from campaigner import previewer
from campaigner.bundle import bundled
from campaigner.publish import desk_engine
from campaigner.rulesets import bundled_rulesets, load_ruleset
from support.browser import chromium, visiting
from support.desk_engine import START, question

DRAFT = 5
TRIALS = 20
TIMED = """async (question) => {
    const started = performance.now();
    const answer = await engine.ask(question);
    return [performance.now() - started, JSON.stringify(answer)];
}"""
COLUMNS = (
    "Game", "Transfer", "Added to a build", "Ready", "Ready again", "Fetched again", "First verdict",
    "Verdict, median", "Verdict, worst", "What next",
)  # fmt: skip


def lay_out(site, ruleset):
    """A site with nothing but the engine. Gives the CPU seconds that packing takes, once cached."""
    desk_engine.files(ruleset)
    shutil.copytree(bundled("site"), site)
    (site / "index.html").write_text('<link rel="icon" href="icon.svg">')
    (site / "desk/engine").mkdir()
    started = time.process_time()
    for address, content in desk_engine.files(ruleset).items():
        (site / address).write_bytes(content)
    return time.process_time() - started


def visit(page, site):
    """Seconds until the engine is ready, and the bytes that were fetched for it."""
    page.goto("index.html")
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    started = time.perf_counter()
    assert page.evaluate(START)
    seconds = time.perf_counter() - started
    names = [address.partition(f"/{site.name}/")[2] for address in addresses]
    return seconds, sum((site / name).stat().st_size for name in names if name)


def milliseconds(page, ruleset, asked):
    taken, answer = page.evaluate(TIMED, asked)
    assert json.loads(answer) == json.loads(previewer.answer(ruleset, json.dumps(asked))), asked["orders"]
    return taken


def measure(browser, site, ruleset):
    packing = lay_out(site, ruleset)
    asked = question(ruleset, DRAFT + TRIALS)
    draft = asked["orders"][:DRAFT]
    # The engine remembers its answers, so an order that comes twice would flatter it.
    further = {json.dumps(order): order for order in asked["orders"][DRAFT:]}.values()
    drafts = [asked | {"orders": [*draft, order]} for order in further]
    with visiting(browser, site) as page:
        page.on("console", lambda line: print(line.text, file=sys.stderr))
        ready, transfer = visit(page, site)
        ready_again, fetched_again = visit(page, site)
        first = milliseconds(page, ruleset, asked | {"orders": draft[:1]})
        milliseconds(page, ruleset, asked | {"orders": draft})
        verdicts = [milliseconds(page, ruleset, each) for each in drafts]
        what_next = median(milliseconds(page, ruleset, each | {"what-next": True}) for each in drafts[:5])
    return (
        ruleset.id, f"{transfer / 1e6:.2f} MB", f"{packing * 1000:.0f} ms", f"{ready:.1f} s",
        f"{ready_again:.1f} s", f"{fetched_again / 1000:.0f} kB",
        *(f"{taken:.0f} ms" for taken in (first, median(verdicts), max(verdicts), what_next)),
    )  # fmt: skip


if __name__ == "__main__":
    print("|", " | ".join(COLUMNS), "|\n" + "|---" * len(COLUMNS) + "|")
    with chromium() as browser, tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or bundled_rulesets():
            print("|", " | ".join(measure(browser, Path(scratch, name), load_ruleset(name))), "|", flush=True)
