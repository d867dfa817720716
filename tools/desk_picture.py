"""Takes docs/images/desk.png: Venice's desk on a phone, with an attack in its draft.

python tools/desk_picture.py
"""

import io
import os
import sys
import tempfile
from pathlib import Path

from PIL import Image

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from support.browser import PHONE, chromium, visiting
from support.desk import Club, Player

ROOT = Path(__file__).parents[1]
TALL = {"viewport": {"width": 360, "height": 830}, "device_scale_factor": 2}


def screenshot(folder: Path) -> bytes:
    club = Club.start(folder, "mediterranean", "venice").publish()
    with chromium() as browser, visiting(browser, club.site, **PHONE | TALL) as page:
        venice = Player(page, club).visit("venice")
        venice.tap("Choose on the map").tap_map("bosnia").tap("Attack", ".desk-menu").tap("Add this order")
        page.add_style_tag(content="#desk-toast { display: none }")
        page.evaluate("document.querySelector('#desk').scrollIntoView()")
        return page.screenshot()


def main() -> None:
    os.environ["GIT_CONFIG_GLOBAL"] = os.devnull
    with tempfile.TemporaryDirectory() as scratch:
        picture = Image.open(io.BytesIO(screenshot(Path(scratch, "campaign"))))
    picture.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE).save(
        ROOT / "docs/images/desk.png", optimize=True
    )


if __name__ == "__main__":
    main()
