"""Takes docs/images/front.png and phone.png from the site of a bots' game.

python run.py demo
python tools/site_pictures.py demo/default/_site
"""

import io
import sys
from pathlib import Path

from PIL import Image

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from support.browser import PHONE, chromium, visiting

IMAGES = Path(__file__).parents[1] / "docs/images"
WIDE = {"viewport": {"width": 1360, "height": 1560}}
WIDTH = 360
HEIGHT = 740
GAP = 16


def screenshot(browser, site: Path, address: str, **options) -> Image.Image:
    with visiting(browser, site, **options) as page:
        page.goto(address, wait_until="networkidle")
        return Image.open(io.BytesIO(page.screenshot(scale="css"))).convert("RGB")


def main(site: Path) -> None:
    battles = sorted((site / "battle").glob("*.html"))
    decided = next(page for page in battles if "The result" in page.read_text(encoding="utf-8"))
    addresses = ("index.html", "chronicle/index.html", f"battle/{decided.name}")
    narrow = PHONE | {"viewport": {"width": WIDTH, "height": HEIGHT}}
    phones = Image.new("RGB", (len(addresses) * (WIDTH + GAP) - GAP, HEIGHT), "#444")
    with chromium() as browser:
        front = screenshot(browser, site, "index.html", **WIDE)
        for nth, address in enumerate(addresses):
            phones.paste(screenshot(browser, site, address, **narrow), (nth * (WIDTH + GAP), 0))
    for name, picture in {"front": front, "phone": phones}.items():
        picture.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
