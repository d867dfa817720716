"""Draws the pictures in docs/games/rulebooks.md, each from the middle of a bots' game."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from campaigner import atlas
from campaigner.bots.match import Match
from campaigner.core.settings import RULES
from campaigner.core.visibility import publicly
from campaigner.reading.rulebooks import read_rulebook
from campaigner.reading.settings import game_of
from campaigner.rulebook.bundled import FOLDER, SCENARIO, bundled_rulebooks

IMAGES = Path(__file__).parents[1] / "docs" / "images" / "rulebooks"
WIDTH = 900


def mid_game(name: str) -> Image.Image:
    """At the first moment of the second half when a battle is open."""
    scenario = FOLDER / name / SCENARIO
    board, chart = atlas.compile_file(scenario.read_bytes(), str(scenario))
    rules, _ = read_rulebook((FOLDER / name / RULES).read_bytes(), RULES, board)
    ruleset = game_of(name, board, rules)
    positions = [outcome.position for outcome in Match.seeded(ruleset, 1, {}, board, rules).play()]
    position = next(each for each in positions[len(positions) // 2 :] if each.state.battles)
    drawing = atlas.draw(chart, board, publicly(ruleset, position).view)
    return Image.open(BytesIO(atlas.png(drawing, width=WIDTH))).convert("RGB")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    for rulebook in bundled_rulebooks():
        mid_game(rulebook).save(IMAGES / f"{rulebook}.webp", quality=80)
