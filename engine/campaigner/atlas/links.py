"""Decides which provinces are joined by land and by sea, and checks that none is cut off."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

from campaigner.atlas.checks import Index, written_links
from campaigner.atlas.geometry import Figure
from campaigner.atlas.ground import Ground
from campaigner.atlas.partition import Link, link, touching
from campaigner.atlas.places import Fault, Pair, Places
from campaigner.atlas.provinces import Territory, washed_by


@dataclass
class Links:
    borders: set[Link]
    routes: set[Link]
    channels: set[Link]
    """Between two seas."""
    coasts: set[Link]
    """Between a sea and a province."""

    @property
    def all(self) -> set[Link]:
        return self.borders | self.routes | self.channels | self.coasts


def neighbours(links: Iterable[Link], key: str) -> tuple[str, ...]:
    return tuple(sorted(b if a == key else a for a, b in links if key in (a, b)))


def steps_from(links: Iterable[Link], start: str) -> dict[str, int]:
    near = defaultdict(list)
    for a, b in links:
        near[a].append(b)
        near[b].append(a)
    steps = {start: 0}
    queue = [start]
    for key in queue:
        for other in near[key]:
            if other not in steps:
                steps[other] = steps[key] + 1
                queue.append(other)
    return steps


def _pairs(places: Places, written: Iterable[Pair]) -> set[Link]:
    index = Index("province", places.provinces)
    return {link(index[a], index[b]) for a, b in written}


def _roads(lands: Mapping[str, Territory], ground: Ground) -> Iterator[Link]:
    """A city has a road to each place on its island, unless a third lies between them."""
    for a, b in combinations(sorted(lands), 2):
        if lands[a].shape == lands[b].shape == "area":
            continue
        start = lands[a].centre
        end = lands[b].centre
        middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        radius = math.dist(start, end) / 2
        between = any(
            math.dist(land.centre, middle) < radius for key, land in lands.items() if key not in (a, b)
        )
        if not between and ground.joined(start, end):
            yield a, b


def _sea_links(
    places: Places, lands: dict[str, Territory], seas: dict[str, Figure]
) -> tuple[set[Link], set[Link]]:
    provinces = Index("province", places.provinces)
    zones = Index("sea", places.seas)
    unlisted = {sea.key for sea in places.seas if sea.borders is None}
    channels = {pair for pair in touching(seas) if unlisted.issuperset(pair)}
    coasts = set()
    for sea in places.seas:
        channels |= {link(sea.key, zones[other]) for other in sea.borders or () if zones[other] != sea.key}
        shores = (
            washed_by(seas[sea.key], lands) if sea.coasts is None else (provinces[key] for key in sea.coasts)
        )
        coasts |= {link(sea.key, shore) for shore in shores}
    return channels, coasts


def _add_routes(links: Links, crossings: dict[Link, float], spacing: float) -> None:
    """Shortest first: those that join what was apart, save a long march, or give a second way out."""
    for (a, b), length in sorted(crossings.items(), key=lambda item: (item[1], item[0])):
        steps = steps_from(links.all, a).get(b)
        lonely = min(len(neighbours(links.all, a)), len(neighbours(links.all, b))) < 2
        if (
            steps is None
            or (steps > 3 and length < 2 * spacing)
            or (lonely and steps > 1 and length < 1.5 * spacing)
        ):
            links.routes.add((a, b))


def _join_the_rest(links: Links, lands: Mapping[str, Territory], ground: Ground, places: Places) -> None:
    """Joins what is still apart by the nearest road or voyage that the overrides allow."""
    removed = _pairs(places, (*places.remove.land_borders, *places.remove.sea_routes))
    # A province that was parted from its neighbours on purpose is reported, not quietly rejoined.
    pairs = [
        pair for pair in combinations(sorted(lands), 2) if not any(set(pair) & set(cut) for cut in removed)
    ]
    reached = {key: steps_from(links.all, key) for key in lands}
    for a, b in sorted(pairs, key=lambda pair: math.dist(lands[pair[0]].centre, lands[pair[1]].centre)):
        if b in reached[a]:
            continue
        walk = ground.joined(lands[a].centre, lands[b].centre) or "box" in (lands[a].shape, lands[b].shape)
        if walk and places.land_borders is None:
            links.borders.add((a, b))
        elif not walk and places.sea_routes is None:
            links.routes.add((a, b))
        else:
            continue
        reached = {key: steps_from(links.all, key) for key in lands}


def decide(
    places: Places,
    ground: Ground,
    lands: dict[str, Territory],
    seas: dict[str, Figure],
    drawn: Iterable[Link],
    crossings: dict[Link, float],
) -> Links:
    frozen = places.land_borders
    borders = {*drawn, *_roads(lands, ground)} if frozen is None else _pairs(places, frozen)
    borders |= _pairs(places, (*places.add.land_borders, *(strait.between for strait in places.straits)))
    routes = _pairs(places, (*(places.sea_routes or ()), *places.add.sea_routes))
    links = Links(borders, routes, *_sea_links(places, lands, seas))
    if places.sea_routes is None and not places.seas:
        _add_routes(links, crossings, ground.spacing)
    links.borders -= _pairs(places, places.remove.land_borders)
    links.routes -= _pairs(places, places.remove.sea_routes)
    _join_the_rest(links, lands, ground, places)
    return links


def cut_off(places: Places, links: Links) -> Iterator[Fault]:
    """One fault for each group of provinces that cannot reach the largest group."""
    keys = [place.key for place in places.provinces]
    groups = {
        tuple(key for key in keys if key in reach) for reach in (steps_from(links.all, key) for key in keys)
    }
    index = Index("province", places.provinces)
    names = {place.key: place.name for place in places.provinces}
    for group in sorted(groups, key=lambda group: (-len(group), keys.index(group[0])))[1:]:
        removals = (
            path
            for path, (a, b) in written_links(places)
            if path[0] == "remove" and (index[a] in group) != (index[b] in group)
        )
        who = ", ".join(names[key] for key in group[:5]) + (
            f" and {len(group) - 5} more" if group[5:] else ""
        )
        text = f"{who} cannot be reached from the rest of the map; add a land border, a strait or a sea route"
        yield Fault(next(removals, ("provinces", keys.index(group[0]))), text)
