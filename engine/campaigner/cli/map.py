from pathlib import Path

import click

from campaigner.cli.terminal import complain, tell
from campaigner.cli.warnings import warn


@click.command("map")
@click.argument("places", type=click.Path(path_type=Path))
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), default="map", show_default=True)
def map_(places: Path, out: Path) -> None:
    """Compile a file of places into a map. An SVG and a PNG preview come with it."""
    from campaigner import atlas

    board, chart = atlas.compile_file(places.read_bytes(), str(places), warn=warn)
    svg = atlas.draw(chart, board, atlas.opening(board))
    atlas.save(out, board, chart)
    (out / "map.svg").write_text(svg, encoding="utf-8")
    try:
        (out / "map.png").write_bytes(atlas.png(svg))
    except atlas.NoCairo as missing:
        complain(str(missing))
    for note in chart.notes:
        tell(note)
    borders = sum(len(province.borders) for province in board.provinces) // 2
    routes = sum(len(province.sea_routes) for province in board.provinces) // 2
    tell(f"Provinces: {len(board.provinces)}. Land borders: {borders}. Sea routes: {routes}.")
    tell(f"Open {out / 'map.svg'} to see the map.")
