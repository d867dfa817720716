from collections.abc import Iterable
from pathlib import Path

import click

from campaigner.cli.terminal import complain, tell, warn


@click.command("map")
@click.argument("places", type=click.Path(path_type=Path))
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), default="map", show_default=True)
def map_(places: Path, out: Path) -> None:
    """Compile a file of places into a map. An SVG and a PNG preview come with it."""
    from campaigner import atlas
    from campaigner.atlas.places import attachments, starts

    written = places.read_bytes()
    previewed = starts.numbered(written, str(places))
    board, chart = atlas.compile_file(previewed, str(places), warn=warn)
    svg = atlas.draw(chart, board, atlas.opening(board))
    originals = attachments.beside(places).values()
    drawing = _free(out / "map.svg", originals)
    atlas.save(out, board if previewed == written else starts.unseated(board), chart)
    drawing.write_text(svg, encoding="utf-8")
    try:
        _free(out / "map.png", originals).write_bytes(atlas.png(svg))
    except atlas.NoCairo as missing:
        complain(str(missing))
    for note in chart.notes:
        tell(note)
    borders = sum(len(province.borders) for province in board.provinces) // 2
    routes = sum(len(province.sea_routes) for province in board.provinces) // 2
    tell(f"Provinces: {len(board.provinces)}. Land borders: {borders}. Sea routes: {routes}.")
    tell(f"Open {drawing} to see the map.")


def _free(preview: Path, originals: Iterable[Path]) -> Path:
    """The umpire's own picture may well be called map.png, and must not be written over."""
    if preview.exists() and any(preview.samefile(original) for original in originals):
        tell(f"{preview} is your own file, so the preview is preview{preview.suffix}.")
        return preview.with_stem("preview")
    return preview
