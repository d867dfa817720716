"""Finds a position for each place from the links alone. A land border is 1 long; x is east and y north."""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import rustworkx
import shapely
from numpy.typing import NDArray

from campaigner.atlas.geometry.figures import Points, cross, distances
from campaigner.atlas.geometry.graph import Link

Indices = NDArray[np.intp]
PIVOTS = 40
MOST_SPRUNG = 80
"""Kamada and Kawai's method takes cubic time, and stopped halfway it is worse than the sketch alone."""
CLEARANCE = 0.55
"""Between a place and a link that passes it."""
LEAST_GAP = 0.75
ISLAND_GAP = 1.9
"""Between places on different islands."""
_TURNS = np.linspace(0, math.tau, 12, endpoint=False)
RINGS = np.vstack([radius * np.column_stack([np.cos(_TURNS), np.sin(_TURNS)]) for radius in (0.35, 0.9)])
"""Steps to try from a place."""


class Hint(NamedTuple):
    place: str
    bearing: float
    """Degrees clockwise from north."""
    of: str | None
    """None for the middle of the map."""


def _lengths(steps: Points) -> Points:
    return np.asarray(np.maximum(np.hypot(steps[:, 0], steps[:, 1]), 1e-9))


@dataclass
class _Network:
    """The places by number. Its methods take a point for each, and most give better ones."""

    ends: Indices
    """Of each link."""
    lengths: Points
    """What each link should measure."""
    islands: Indices
    hinted: Indices
    """Rows of a place and of what it is to lie beyond, which is -1 for the middle."""
    headings: Points
    scatter: Points
    """A point for each place that depends only on its id and the seed, and so not on the other places."""

    def graph(self) -> "rustworkx.PyGraph[int, float]":
        graph: rustworkx.PyGraph[int, float] = rustworkx.PyGraph()
        graph.add_nodes_from(range(len(self.scatter)))
        edges = zip(self.ends.tolist(), self.lengths, strict=True)
        graph.add_edges_from([(a, b, length) for (a, b), length in edges])
        return graph

    def sketch(self) -> Points:
        """The broad shape, by scaling the distances to a few places far apart (Brandes and Pich)."""
        graph = self.graph()
        count = len(self.scatter)
        columns = []
        nearest = np.full(count, np.inf)
        for _ in range(min(count, PIVOTS)):
            pivot = int(nearest.argmax())
            found = dict(rustworkx.dijkstra_shortest_path_lengths(graph, pivot, float).items())
            columns.append(np.array([found.get(place, 0.0) for place in range(count)]))
            nearest = np.minimum(nearest, columns[-1])
        squares = np.column_stack(columns) ** 2
        centred = squares - squares.mean(axis=0) - squares.mean(axis=1, keepdims=True) + squares.mean()
        axes, weights, _ = np.linalg.svd(centred, full_matrices=False)
        points = axes[:, :2] * np.sqrt(weights[:2])
        return self.scaled(points * np.where((points * self.scatter).sum(axis=0) < 0, -1, 1))

    def scaled(self, points: Points) -> Points:
        drawn = _lengths(points[self.ends[:, 0]] - points[self.ends[:, 1]])
        return np.asarray((points - points.mean(axis=0)) * self.lengths.sum() / drawn.sum())

    def sprung(self, points: Points) -> Points:
        """With the distances on paper as near as may be to those along the links."""
        steps = 20 * len(points)
        start = {place: (x, y) for place, (x, y) in enumerate(points.tolist())}
        found = rustworkx.kamada_kawai_layout(self.graph(), pos=start, weight_fn=float, max_outer=steps)
        return self.scaled(np.array([found[place] for place in start]))

    def _hinted_steps(self, points: Points) -> Points:
        origins = np.vstack([points, points.mean(axis=0)])
        return np.asarray(points[self.hinted[:, 0]] - origins[self.hinted[:, 1]])

    def turned(self, points: Points) -> Points:
        """Turned to suit the hints; or else to lie across the page, much as it lay before any new place."""
        points = np.asarray(points - points.mean(axis=0))
        # A few places, picked by their ids, carry most of the weight, so a new one seldom turns the map.
        weights = 0.6 ** np.argsort(np.argsort(1000 * self.scatter[:, 0] % 1)).clip(0, 60)
        fit = points.T @ (self.scatter * weights[:, None])
        steps = self._hinted_steps(points)
        fit = 0.01 * fit / np.linalg.norm(fit) + (steps / _lengths(steps)[:, None]).T @ self.headings
        left, _, right = np.linalg.svd(fit)
        points = np.asarray(points @ left @ right)
        (across, both), (_, down) = points.T @ points
        if len(self.hinted) or math.hypot(across - down, 2 * both) < 0.2 * (across + down):
            return np.asarray(points)
        turn = math.atan2(2 * both, across - down) / 2
        return np.asarray(points @ [[math.cos(turn), -math.sin(turn)], [math.sin(turn), math.cos(turn)]])

    def _steps_to_hints(self, points: Points) -> Points:
        """How far each hinted place is from lying where it was asked to."""
        steps = self._hinted_steps(points)
        radius = 1.2 * np.median(_lengths(points - points.mean(axis=0)))
        ahead = np.maximum((steps * self.headings).sum(axis=1), np.where(self.hinted[:, 1] < 0, radius, 1))
        aside = (steps * self.headings[:, ::-1] * (1, -1)).sum(axis=1).clip(-0.25 * ahead, 0.25 * ahead)
        wanted = self.headings * ahead[:, None] + self.headings[:, ::-1] * (1, -1) * aside[:, None]
        return np.asarray(wanted - steps)

    def _close(self, points: Points) -> tuple[Indices, Points, Indices]:
        """Places near each other and the gap that they need; and links near a place that is not their end."""
        spots = np.asarray(shapely.points(points))
        tree = shapely.STRtree(spots)
        pairs = tree.query(shapely.box(*(points - ISLAND_GAP).T, *(points + ISLAND_GAP).T))
        pairs = pairs[:, pairs[0] < pairs[1]]
        linked = np.isin(pairs[0] * len(points) + pairs[1], self.ends @ (len(points), 1))
        gaps = np.where(
            self.islands[pairs[0]] != self.islands[pairs[1]], ISLAND_GAP, np.where(linked, 1, 1.2)
        )
        passing = tree.query(shapely.linestrings(points[self.ends]), "dwithin", CLEARANCE + 0.25)
        return pairs, gaps, passing[:, (self.ends[passing[0]] != passing[1][:, None]).all(axis=1)]

    def spaced(self, points: Points, rounds: int) -> Points:
        """Eased apart, so that each has room and no link runs through a third place."""
        one, other = self.ends.T
        for nth in range(rounds):
            if nth % 4 == 0:
                pairs, gaps, (passing, passed) = self._close(points)
            along = points[other] - points[one]
            pull = along * (0.07 * (1 - self.lengths / _lengths(along)))[:, None]
            apart = points[pairs[0]] - points[pairs[1]]
            push = apart * (0.3 * np.maximum(gaps / _lengths(apart) - 1, 0))[:, None]
            off = points[passed] - points[one[passing]]
            share = ((off * along[passing]).sum(axis=1) / _lengths(along[passing]) ** 2).clip(0, 1)[:, None]
            off -= share * along[passing]
            dodge = off * (0.3 * np.maximum(CLEARANCE / _lengths(off) - 1, 0))[:, None]
            hinted = 0.5 * self._steps_to_hints(points)
            forces = (
                (one, pull), (other, -pull), (pairs[0], push), (pairs[1], -push), (passed, dodge),
                (one[passing], -dodge * (1 - share)), (other[passing], -dodge * share),
                (self.hinted[:, 0], hinted), (self.hinted[:, 1], -hinted),
            )  # fmt: skip
            # The last row takes the pull on the middle of the map, which stays where it is.
            moves = np.zeros((len(points) + 1, 2))
            np.add.at(moves, np.concatenate([at for at, _ in forces]), np.vstack([by for _, by in forces]))
            longest = 0.16 - 0.13 * nth / rounds
            points = points + moves[:-1] * np.minimum(1, longest / _lengths(moves[:-1]))[:, None]
        return points

    def crossings(self, points: Points, every: int = 1) -> Indices:
        """Each link, or each of a sample, as often as it is crossed."""
        ends = points[self.ends]
        lines = np.asarray(shapely.linestrings(ends))
        one, other = shapely.STRtree(lines).query(lines[::every])
        one = one * every
        return np.asarray(one[cross(ends[one, 0], ends[one, 1], ends[other, 0], ends[other, 1])])

    def worth_untangling(self, points: Points) -> bool:
        """Not if nothing crosses, and not if everything does."""
        every = len(self.ends) // 50 + 1
        return (
            len(self.crossings(points, every)) * every < 3 * len(self.ends)
            and len(self.crossings(points)) > 0
        )

    def _less_crossed(self, points: Points, place: int) -> Points:
        """Where nearby its links would cross fewest others; or where it is, if nowhere is better."""
        own = (self.ends == place).any(axis=1)
        neighbours = points[self.ends[own].sum(axis=1) - place]
        hubs = np.vstack([neighbours, neighbours.mean(axis=0), points[place]])
        around = (hubs[:, None] + RINGS).reshape(-1, 2) + 0.05 * self.scatter[place]
        tries = np.vstack([points[place], hubs[-2] + 0.05 * self.scatter[place], around])
        others = points[self.ends[~own]]
        within = (others.max(axis=1) >= tries.min(axis=0)) & (others.min(axis=1) <= tries.max(axis=0))
        starts, ends = others[within.all(axis=1)].transpose(1, 0, 2)
        if len(starts) > 100:
            return np.asarray(tries[0])
        cuts = cross(tries[:, None, None], neighbours[None, :, None], starts, ends).sum(axis=(1, 2))
        crowding = np.maximum(0, 0.8 - distances(tries, np.vstack([starts, ends, neighbours])).min(axis=1))
        best = (cuts + 0.6 * crowding + 0.1 * distances(tries, neighbours).mean(axis=1)).argmin()
        return np.asarray(tries[best if cuts[best] < cuts[0] else 0])

    def untangled(self, points: Points) -> Points:
        """The places on crossed links move, those with fewest links first."""
        points = points.copy()
        degrees = np.bincount(self.ends.ravel())
        tangled = np.setdiff1d(self.ends[self.crossings(points)], self.hinted[:, 0])
        movable = sorted(tangled[degrees[tangled] <= 8], key=lambda place: degrees[place])
        for place in movable[: 40 + len(points) // 8]:
            points[place] = self._less_crossed(points, place)
        return points

    def settled(self, start: Points) -> Points:
        small = len(start) <= MOST_SPRUNG
        points = self.turned(self.sprung(start) if small else start)
        if len(self.hinted) and small:
            # Moved before the rest are sprung again, a place takes its neighbours with it.
            points[self.hinted[:, 0]] += self._steps_to_hints(points)
            points = self.turned(self.sprung(points))
        points[self.hinted[:, 0]] += self._steps_to_hints(points) * (small | (self.hinted[:, 1:] >= 0))
        # Places with the same links would lie on one spot, with nothing to say which way to part.
        points = _coiled(points) + 0.02 * self.scatter
        crowded = np.median(nearest_gaps(points))
        points = self.spaced(points * np.clip(0.85 / crowded, 1, 1.6 + len(points) / 1000), 40)
        for _ in range(4):
            if not self.worth_untangling(points):
                break
            crossings = len(self.crossings(points))
            tried = self.spaced(self.untangled(self.untangled(points)), 24)
            squeezed = nearest_gaps(tried).min() < 0.6 * nearest_gaps(points).min()
            if squeezed or len(self.crossings(tried)) >= crossings:
                break
            points = tried
        return _parted(points)


def _coiled(points: Points) -> Points:
    """A long thin chain is wound up, or its map would be nearly all margin."""
    centred = points - points.mean(axis=0)
    along, across = (centred @ np.linalg.svd(centred, full_matrices=False)[2].T).T
    pitch = np.ptp(across) + 2.2
    if np.ptp(along) < max(24, 6 * pitch):
        return points
    turns = np.sqrt(2 * math.tau * (along - along.min()) / pitch + math.tau**2)
    radii = pitch * turns / math.tau + across
    return np.asarray(np.column_stack([np.cos(turns), np.sin(turns)]) * radii[:, None])


def _parted(points: Points) -> Points:
    """However hard their links pull, no two places are left on top of each other."""
    for _ in range(100):
        spots = np.asarray(shapely.points(points))
        pairs = shapely.STRtree(spots).query(spots, "dwithin", LEAST_GAP)
        one, other = pairs[:, pairs[0] != pairs[1]]
        if not len(one):
            break
        apart = points[one] - points[other]
        points = points * 1.005
        np.add.at(points, one, apart * (0.4 * (1.15 * LEAST_GAP / _lengths(apart) - 1))[:, None])
    return points


def nearest_gaps(points: Points) -> Points:
    """From each point to the next nearest."""
    spots = np.asarray(shapely.points(points))
    tree = shapely.STRtree(spots)
    gaps = tree.query_nearest(spots, return_distance=True, exclusive=True, all_matches=False)[1]
    return np.where(np.bincount(tree.query(spots)[0]) > 1, 0, gaps)


def arrange(
    islands: Mapping[str, int], lengths: Mapping[Link, float], hints: Sequence[Hint], seed: int
) -> dict[str, tuple[float, float]]:
    """`islands` has every place, and the links join them all. The order of neither matters."""
    keys = sorted(islands)
    if len(keys) == 1:
        return {keys[0]: (0, 0)}
    number = {key: at for at, key in enumerate(keys)}
    pairs = sorted(lengths)
    hints = sorted(hints)
    bearings = np.radians([hint.bearing for hint in hints])
    hinted = [(number[hint.place], number.get(hint.of or "", -1)) for hint in hints]
    dice = (random.Random(f"{seed} {key}") for key in keys)
    network = _Network(
        ends=np.array([(number[a], number[b]) for a, b in pairs]),
        lengths=np.array([lengths[pair] for pair in pairs], dtype=float),
        islands=np.array([islands[key] for key in keys]),
        hinted=np.array(hinted, dtype=np.intp).reshape(-1, 2),
        headings=np.column_stack([np.sin(bearings), np.cos(bearings)]),
        scatter=np.array([(die.uniform(-1, 1), die.uniform(-1, 1)) for die in dice]),
    )
    sketch = network.sketch()
    best = network.settled(sketch + 0.1 * network.scatter)
    # A small map can afford fresh starts, if the first leaves a crossing.
    shuffles = np.random.RandomState(seed % 2**32)
    for _ in range(min(5, 150 // len(keys))):
        if network.worth_untangling(best):
            tried = network.settled(sketch + shuffles.normal(0, sketch.std(), sketch.shape))
            best = min(best, tried, key=lambda points: len(network.crossings(points)))
    return {key: (x, y) for key, (x, y) in zip(keys, best.round(3).tolist(), strict=True)}
