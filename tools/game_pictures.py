"""Redraws the small pictures from which a game is chosen in the console.

python tools/game_pictures.py
"""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from campaigner import atlas
from campaigner.catalogue.games import Game, all_games
from campaigner.core.board import Board
from campaigner.rulebook.bundled import SCENARIO
from campaigner.rulesets import load_ruleset

FOLDER = Path(__file__).parent.parent / "site/console/starting/games"
SIZE = (540, 324)


def own_map(game: Game) -> tuple[Board, atlas.Chart]:
    if game.is_rulebook:
        file = game.folder / SCENARIO
        return atlas.compile_file(file.read_bytes(), str(file))
    ruleset = load_ruleset(game.id)
    own = ruleset.map(ruleset.options())
    return own.board, atlas.load_chart(own.chart.parent)


def picture(game: Game) -> Image.Image:
    board, chart = own_map(game)
    svg = atlas.draw(chart, board, atlas.opening(board), legend=False)
    whole = Image.open(BytesIO(atlas.png(svg, 2 * SIZE[0]))).convert("RGB")
    return ImageOps.fit(whole, SIZE, Image.Resampling.LANCZOS, bleed=0.05)


if __name__ == "__main__":
    for each in all_games():
        picture(each).save(FOLDER / f"{each.id}.webp", quality=62, method=6)
