"""Regenerates the atlas's extract of Natural Earth (public domain). Needs pyshp.

    python tools/extract_earth.py FOLDER

FOLDER holds the 1:10m physical shapefiles, such as ne_10m_land.shp.
"""

import json
import lzma
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import shapefile
import shapely
from shapely.geometry import shape

from campaigner.atlas.geometry.earth import EXTRACT, STEPS_PER_DEGREE

Feature = tuple[dict[str, Any], shapely.Geometry]

# The maps are historical, so modern waterworks are left out.
MAN_MADE = ("Canal", "Bitter Lake")


def features(folder: Path, name: str) -> Iterator[Feature]:
    for item in shapefile.Reader(folder / f"ne_10m_{name}").iterShapeRecords():
        facts = {key.lower(): value for key, value in item.record.as_dict().items()}
        man_made = facts["featurecla"] in ("Reservoir", "Canal") or any(
            word in (facts.get("name") or "") for word in MAN_MADE
        )
        if item.shape.points and not man_made and facts["featurecla"] != "Null island":
            yield facts, shapely.make_valid(shape(item.shape))


def deltas(line: shapely.Geometry) -> list[int]:
    steps = np.rint(shapely.get_coordinates(line) * STEPS_PER_DEGREE).astype(int)
    return np.diff(steps, axis=0, prepend=[[0, 0]]).ravel().tolist()


def pack(found: Iterator[Feature], tolerance: float, *, named: bool = False) -> list[list[Any]]:
    """One [name, rank, bounds, lines] for each part, as `campaigner.atlas.geometry.earth` reads them."""
    packed = []
    for facts, geometry in found:
        # Snapped here, so that rounding cannot make an outline cross itself.
        snapped = shapely.set_precision(
            shapely.make_valid(geometry.simplify(tolerance)), 1 / STEPS_PER_DEGREE
        )
        for part in shapely.get_parts(shapely.get_parts(snapped)):
            lines = shapely.get_rings(part) if part.geom_type == "Polygon" else [part]
            if not part.is_empty and shapely.get_dimensions(part) == shapely.get_dimensions(geometry):
                name = (facts["name"] or "") if named else ""
                bounds = [round(edge, 1) for edge in part.bounds]
                packed.append([name, facts["scalerank"] or 0, bounds, [deltas(line) for line in lines]])
    return packed


def main(folder: Path) -> None:
    def classed(name: str, *kinds: str) -> Iterator[Feature]:
        return (found for found in features(folder, name) if found[0]["featurecla"] in kinds)

    extract = {
        "land": pack(features(folder, "land"), 0.005),
        "lakes": pack(features(folder, "lakes"), 0.01),
        "rivers": pack(features(folder, "rivers_lake_centerlines"), 0.01),
        "ranges": pack(classed("geography_regions_polys", "Range/mtn"), 0.03),
        "deserts": pack(classed("geography_regions_polys", "Desert"), 0.1),
        "seas": pack(
            classed("geography_marine_polys", "ocean", "sea", "gulf", "bay", "channel"), 0.2, named=True
        ),
    }
    EXTRACT.write_bytes(lzma.compress(json.dumps(extract, separators=(",", ":")).encode(), preset=9))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
