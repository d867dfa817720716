"""Takes docs/images/console.png: the desk in a game against bots, just after an Apply."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests"))

from support.browser import WIDE, chromium  # noqa: E402
from support.consoles import browsing, visiting  # noqa: E402

GAME = {"game": "banners", "seat": "hart"}
ROUNDS = 2


def main():
    with tempfile.TemporaryDirectory() as home, visiting(Path(home)) as visitor, chromium() as browser:
        desk = visitor.post("/console/play/begin", GAME)["go"]
        with browsing(browser, visitor, **WIDE) as page:
            page.goto(desk)
            for _ in range(ROUNDS):
                page.get_by_role("link", name="Apply", exact=True).click()
                page.get_by_label("Done for this phase").check()
                page.get_by_role("button", name="Apply", exact=True).click()
                page.locator(".happened").wait_for()
            page.get_by_role("button", name="All of the map").click()
            page.wait_for_timeout(2000)
            page.evaluate("scrollTo(0, 0)")
            picture = Image.open(io.BytesIO(page.screenshot()))
    picture.convert("RGB").quantize(256).save(ROOT / "docs/images/console.png", optimize=True)


if __name__ == "__main__":
    main()
