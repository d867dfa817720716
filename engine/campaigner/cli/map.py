"""`campaigner map`."""

from pathlib import Path

import click


@click.command("map")
@click.argument("places", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="map",
    show_default=True,
    help="The folder to write to.",
)
def map_(places: Path, out: Path) -> None:
    """Compile a file of places into a map, with an SVG and a PNG preview."""
    from campaigner import atlas

    board, chart = atlas.compile_file(places.read_bytes(), str(places))
    svg = atlas.draw(chart, board, atlas.opening(board))
    atlas.save(out, board, chart)
    (out / "map.svg").write_text(svg, encoding="utf-8")
    try:
        (out / "map.png").write_bytes(atlas.png(svg))
    except atlas.NoCairo as missing:
        click.echo(missing, err=True)
    for note in chart.notes:
        click.echo(note)
    borders = sum(len(province.borders) for province in board.provinces) // 2
    routes = sum(len(province.sea_routes) for province in board.provinces) // 2
    click.echo(f"Provinces: {len(board.provinces)}. Land borders: {borders}. Sea routes: {routes}.")
    click.echo(f"Open {out / 'map.svg'} to see the map.")
