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

from campaigner.atlas.geometry import Points, distances
from campaigner.atlas.partition import Link

Indices = NDArray[np.intp]
PIVOTS = 40
EFFORT = 1.2e7
"""Each step of Kamada and Kawai's method visits every pair of places. This many visits are allowed."""
CLEARANCE = 0.55
"""Between a place and a link that passes it."""
OFFING = 1.9
"""Between places on different islands."""


class Hint(NamedTuple):
    place: str
    bearing: float
    """Degrees clockwise from north."""
    of: str | None
    """None for the middle of the map."""


def _lengths(steps: Points) -> Points:
    return np.asarray(np.maximum(np.hypot(steps[:, 0], steps[:, 1]), 1e-9))


def crossed(lines: NDArray[np.object_]) -> Indices:
    """Each two lines that cross, both ways round."""
    return np.asarray(shapely.STRtree(lines).query(lines, "crosses"))


def _side(start: Points, end: Points, point: Points) -> Points:
    along = end - start
    off = point - start
    return np.asarray(along[..., 0] * off[..., 1] - along[..., 1] * off[..., 0])


@dataclass
class _Web:
    """The places by number."""

    ends: Indices
    lengths: Points
    islands: Indices
    hinted: Indices
    """Rows of a place and of what it is to lie beyond, which is -1 for the middle."""
    headings: Points
    scatter: Points
    """A point for each place that depends only on its id and the seed, and so not on the other places."""

    def graph(self) -> rustworkx.PyGraph:  # type: ignore[type-arg]
        graph: rustworkx.PyGraph[int, float] = rustworkx.PyGraph()
        graph.add_nodes_from(range(len(self.scatter)))
        graph.add_edges_from(
            [(a, b, length) for (a, b), length in zip(self.ends.tolist(), self.lengths, strict=True)]
        )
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
        steps = min(20 * len(points), int(EFFORT / len(points) ** 2))
        if steps < len(points) / 10:
            return points
        start = {place: (x, y) for place, (x, y) in enumerate(points.tolist())}
        found = rustworkx.kamada_kawai_layout(self.graph(), pos=start, weight_fn=float, max_outer=steps)
        return self.scaled(np.array([found[place] for place in start]))

    def _hinted_steps(self, points: Points) -> Points:
        origins = np.vstack([points, points.mean(axis=0)])
        return np.asarray(points[self.hinted[:, 0]] - origins[self.hinted[:, 1]])

    def turned(self, points: Points) -> Points:
        """Turned to suit the hints; or else to lie across the page, much as it lay before any new place."""
        points = points - points.mean(axis=0)
        fit = points.T @ self.scatter
        steps = self._hinted_steps(points)
        fit = 0.01 * fit / np.linalg.norm(fit) + (steps / _lengths(steps)[:, None]).T @ self.headings
        left, _, right = np.linalg.svd(fit)
        points = points @ left @ right
        (across, both), (_, down) = points.T @ points
        if len(self.hinted) or math.hypot(across - down, 2 * both) < 0.2 * (across + down):
            return points
        turn = math.atan2(2 * both, across - down) / 2
        return np.asarray(points @ [[math.cos(turn), -math.sin(turn)], [math.sin(turn), math.cos(turn)]])

    def _wishes(self, points: Points) -> Points:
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
        pairs = tree.query(shapely.box(*(points - OFFING).T, *(points + OFFING).T))
        pairs = pairs[:, pairs[0] < pairs[1]]
        linked = np.isin(pairs[0] * len(points) + pairs[1], self.ends @ (len(points), 1))
        gaps = np.where(self.islands[pairs[0]] != self.islands[pairs[1]], OFFING, np.where(linked, 1, 1.2))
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
            wish = 0.5 * self._wishes(points)
            forces = (
                (one, pull), (other, -pull), (pairs[0], push), (pairs[1], -push), (passed, dodge),
                (one[passing], -dodge * (1 - share)), (other[passing], -dodge * share),
                (self.hinted[:, 0], wish), (self.hinted[:, 1], -wish),
            )  # fmt: skip
            # The last row takes the pull on the middle of the map, which stays where it is.
            moves = np.zeros((len(points) + 1, 2))
            np.add.at(moves, np.concatenate([at for at, _ in forces]), np.vstack([by for _, by in forces]))
            longest = 0.16 - 0.13 * nth / rounds
            points = points + moves[:-1] * np.minimum(1, longest / _lengths(moves[:-1]))[:, None]
        return points

    def tangles(self, points: Points) -> Indices:
        return crossed(np.asarray(shapely.linestrings(points[self.ends])))[0]

    def untangled(self, points: Points) -> Points:
        """Each place on a crossed link moves to wherever nearby its links cross fewest others."""
        points = points.copy()
        turns = np.linspace(0, math.tau, 12, endpoint=False) + 0.1
        ring = np.column_stack([np.cos(turns), np.sin(turns)])
        degrees = np.bincount(self.ends.ravel())
        tangled = np.setdiff1d(self.ends[self.tangles(points)], self.hinted[:, 0])
        for place in sorted(tangled[degrees[tangled] <= 8], key=lambda place: degrees[place])[
            : 40 + len(points) // 4
        ]:
            own = (self.ends == place).any(axis=1)
            friends = points[self.ends[own].sum(axis=1) - place]
            hubs = np.vstack([friends, friends.mean(axis=0), points[place]])
            tries = np.vstack(
                [hubs[::-1][:2], (hubs[:, None] + np.vstack([0.35 * ring, 0.9 * ring])).reshape(-1, 2)]
            )
            others = points[self.ends[~own]]
            others = others[
                ((others.max(axis=1) >= tries.min(axis=0)) & (others.min(axis=1) <= tries.max(axis=0))).all(
                    axis=1
                )
            ]
            if len(others) > 150:
                continue
            start, end = others[:, 0], others[:, 1]
            here, there = tries[:, None, None], friends[None, :, None]
            cuts = (_side(here, there, start) * _side(here, there, end) < -1e-12) & (
                _side(start, end, here) * _side(start, end, there) < -1e-12
            )
            crowding = np.maximum(0, 0.8 - distances(tries, np.vstack([start, end, friends])).min(axis=1))
            costs = cuts.sum(axis=(1, 2)) + 0.6 * crowding + 0.1 * distances(tries, friends).mean(axis=1)
            if cuts[costs.argmin()].sum() < cuts[0].sum():
                points[place] = tries[costs.argmin()]
        return points

    def settled(self, start: Points) -> Points:
        points = self.turned(self.sprung(start))
        if len(self.hinted):
            # Moved before the rest are sprung again, a place takes its neighbours with it.
            points[self.hinted[:, 0]] += self._wishes(points)
            points = self.turned(self.sprung(points))
            points[self.hinted[:, 0]] += self._wishes(points)
        # Places with the same links would lie on one spot, with nothing to say which way to part.
        points = points + 0.02 * self.scatter
        crowded = np.median(nearest_gaps(points))
        points = self.spaced(points * np.clip(0.85 / crowded, 1, 2), 40)
        for _ in range(4):
            tangles = len(self.tangles(points))
            tried = self.spaced(self.untangled(self.untangled(points)), 24) if tangles else points
            if len(self.tangles(tried)) >= tangles:
                break
            points = tried
        return points


def nearest_gaps(points: Points) -> Points:
    spots = np.asarray(shapely.points(points))
    _, gaps = shapely.STRtree(spots).query_nearest(
        spots, return_distance=True, exclusive=True, all_matches=False
    )
    return np.asarray(gaps)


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
    dice = (random.Random(f"{seed} {key}") for key in keys)
    web = _Web(
        ends=np.array([(number[a], number[b]) for a, b in pairs]),
        lengths=np.array([lengths[pair] for pair in pairs], dtype=float),
        islands=np.array([islands[key] for key in keys]),
        hinted=np.array(
            [(number[hint.place], number.get(hint.of or "", -1)) for hint in hints], dtype=np.intp
        ).reshape(-1, 2),
        headings=np.column_stack([np.sin(bearings), np.cos(bearings)]),
        scatter=np.array([(die.uniform(-1, 1), die.uniform(-1, 1)) for die in dice]),
    )
    sketch = web.sketch()
    best = web.settled(sketch + 0.1 * web.scatter)
    # A small map can afford fresh starts, if the first leaves a crossing.
    shuffles = np.random.RandomState(seed % 2**32)
    for _ in range(min(5, 150 // len(keys))):
        if len(web.tangles(best)):
            tried = web.settled(sketch + shuffles.normal(0, sketch.std(), sketch.shape))
            best = min(best, tried, key=lambda points: len(web.tangles(points)))
    best = best * np.clip(0.7 / nearest_gaps(best).min(), 1, 1.5)
    return {key: (x, y) for key, (x, y) in zip(keys, best.round(3).tolist(), strict=True)}
