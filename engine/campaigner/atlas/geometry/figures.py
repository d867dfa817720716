"""Small helpers over shapely and numpy."""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

from campaigner.atlas.chart import XY
from campaigner.atlas.style.svg import trace

Figure = BaseGeometry
Figures = NDArray[np.object_]
Points = NDArray[np.float64]
Bounds = tuple[float, float, float, float]


def _parts(figure: Figure) -> list[Figure]:
    if not isinstance(figure, BaseMultipartGeometry):
        return [] if figure.is_empty else [figure]
    parts = shapely.get_parts(shapely.get_parts(figure))
    return list(parts[~shapely.is_empty(parts)])


def polygons(figure: Figure) -> list[Polygon]:
    return [part for part in _parts(figure) if isinstance(part, Polygon)]


def lines(figure: Figure) -> list[LineString]:
    return [part for part in _parts(figure) if isinstance(part, LineString)]


def union(figures: Iterable[Figure]) -> Figure:
    return shapely.union_all(list(figures))


def solid(figure: Figure) -> Figure:
    """Only the areas of a figure, mended if they cross themselves."""
    mended = shapely.make_valid(figure, method="structure", keep_collapsed=False)
    return shapely.MultiPolygon(polygons(mended))


def largest(figure: Figure) -> Polygon:
    return max(polygons(figure), key=lambda part: part.area)


def shared_line(one: Figure, other: Figure) -> Figure:
    """Where two neighbours' outlines run together."""
    return shapely.line_merge(shapely.MultiLineString(lines(one.boundary.intersection(other.boundary))))


def shared_lines(these: Figures, those: Figures) -> Figures:
    """The same for many pairs at once."""
    met = shapely.intersection(shapely.boundary(these), shapely.boundary(those))
    parts, pair = shapely.get_parts(met, return_index=True)
    drawn = (shapely.get_dimensions(parts) == 1) & ~shapely.is_empty(parts)
    found = np.full(len(these), shapely.MultiLineString())
    if drawn.any():
        shapely.multilinestrings(parts[drawn], indices=pair[drawn], out=found)
    return np.asarray(shapely.line_merge(found))


def cleared(figures: Iterable[Figure], obstacles: Iterable[Figure]) -> list[Figure]:
    """Each figure, less whatever obstacles lie on it."""
    tree = shapely.STRtree(list(obstacles))
    found = []
    for figure in figures:
        met = tree.geometries[np.sort(tree.query(figure, "intersects"))]
        found.append(figure.difference(union(met)) if len(met) else figure)
    return found


def inland(area: Figure, water: Figure) -> Figure:
    """The stretches of an area's outline that have no water on either side."""
    rings = shapely.get_rings(np.array(polygons(area), dtype=object))
    corners, ring = shapely.get_coordinates(shapely.segmentize(rings, 4), return_index=True)
    sides = np.stack([corners[:-1], corners[1:]], axis=1)[ring[:-1] == ring[1:]]
    x, y = (sides[:, 1] - sides[:, 0]).T
    aside = 0.1 * np.array([y, -x]) / np.maximum(np.hypot(x, y), 1e-12)
    middles = sides.mean(axis=1).T
    shapely.prepare(water)
    wet = shapely.intersects_xy(water, *(middles + aside)) | shapely.intersects_xy(water, *(middles - aside))
    dry: BaseGeometry = shapely.line_merge(shapely.multilinestrings(shapely.linestrings(sides[~wet])))
    return dry.simplify(0.01)


def nearest_other(points: Points) -> Points:
    """How far each point is from the nearest that stands elsewhere, or infinity."""
    spots = np.asarray(shapely.points(points))
    one, other = shapely.STRtree(spots).query_nearest(spots, exclusive=True)
    found = np.full(len(points), np.inf)
    np.minimum.at(found, one, np.hypot(*(points[one] - points[other]).T))
    return found


def along(figure: Figure, step: float) -> Points:
    """Evenly spaced points on every line of a figure."""
    found = [np.empty((0, 2))]
    for line in lines(figure):
        # GEOS would walk the line from its start for each point.
        corners = shapely.get_coordinates(line)
        sides = np.diff(corners, axis=0)
        lengths = np.sqrt((sides**2).sum(axis=1))
        walked = np.append(0, lengths.cumsum())
        stops = np.arange(min(step, line.length) / 2, line.length, step)
        side = np.searchsorted(walked[1:-1], stops, "right")
        found.append(corners[side] + sides[side] * ((stops - walked[side]) / lengths[side])[:, None])
    return np.concatenate(found)


def distances(these: Points, those: Points) -> Points:
    return np.asarray(np.hypot(these[:, :1] - those[:, 0], these[:, 1:] - those[:, 1]))


def gaps(area: Polygon, points: Points) -> Points:
    """How far each point is from an area of few sides. GEOS is several times slower, point by point."""
    shapely.prepare(area)
    outside = ~shapely.intersects_xy(area, points[:, 0], points[:, 1])
    rings = [shapely.get_coordinates(ring) for ring in (area.exterior, *area.interiors)]
    starts = np.vstack([ring[:-1] for ring in rings])
    across, down = (np.vstack([ring[1:] for ring in rings]) - starts).T[..., None]
    x = points[outside, 0] - starts[:, :1]
    y = points[outside, 1] - starts[:, 1:]
    share = ((x * across + y * down) / np.maximum(across**2 + down**2, 1e-12)).clip(0, 1)
    found = np.zeros(len(points))
    found[outside] = np.sqrt(((x - share * across) ** 2 + (y - share * down) ** 2).min(axis=0))
    return found


def rounded(line: Points, times: int = 2) -> Points:
    """A line with its corners cut, by Chaikin's method. Its ends stay."""
    for _ in range(times):
        cuts = np.stack([line[:-1] * 0.75 + line[1:] * 0.25, line[:-1] * 0.25 + line[1:] * 0.75], axis=1)
        line = np.vstack([line[:1], cuts.reshape(-1, 2)[1:-1], line[-1:]])
    return line


def xy(point: Points | Sequence[float]) -> XY:
    return round(float(point[0]), 1), round(float(point[1]), 1)


def outline(figure: Figure, grain: int = 5) -> str:
    """SVG path data. Holes wind against their shells, so no fill rule is needed."""
    areas = polygons(figure)
    rings = shapely.get_rings(shapely.orient_polygons(np.array(areas, dtype=object))) if areas else ()
    closed = (trace(shapely.get_coordinates(ring)[:-1].tolist(), closed=True, grain=grain) for ring in rings)
    strokes = (trace(shapely.get_coordinates(line).tolist(), grain=grain) for line in lines(figure))
    return "".join((*closed, *strokes))


def _side(start: Points, end: Points, point: Points) -> Points:
    along = end - start
    off = point - start
    return np.asarray(along[..., 0] * off[..., 1] - along[..., 1] * off[..., 0])


def cross(start: Points, end: Points, other_start: Points, other_end: Points) -> NDArray[np.bool_]:
    """Whether lines cross, for whole arrays of them. Sharing an end is no crossing."""
    straddled = _side(start, end, other_start) * _side(start, end, other_end) < -1e-12
    straddling = _side(other_start, other_end, start) * _side(other_start, other_end, end) < -1e-12
    return np.asarray(straddled & straddling)
