"""Generates Mapgame's worlds: a places file for each number of nations, compiled by the atlas.

    python tools/mapgame_world.py [NATIONS]...

The rules fix which provinces touch. This lays that pattern round an inner sea, gives it capes, firths and
isles, and bends the whole so that no two realms look alike. Bending never tears, so the borders survive it.
"""

import json
import math
import sys
from collections.abc import Callable, Iterator
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from shapely import Point as Spot
from shapely import Polygon

from campaigner import atlas

MAPS = Path(__file__).parents[1] / "engine" / "campaigner" / "rulesets" / "mapgame" / "map"
SEEDS = {4: 5, 5: 6, 6: 2, 7: 1, 8: 4}
"""For each number of nations, one whose drawing has the rules' borders and few pinched provinces."""

Point = tuple[float, float]
Entry = dict[str, Any]


class Realm(NamedTuple):
    name: str
    race: str
    colour: str
    provinces: str
    """Its Capital, Port, Heartland, West, East and Freehold."""
    gulf: str


REALMS = (
    Realm("Aldmark", "human", "#d0706a",
          "Kingsmere, Gullhaven, Barleymarch, Harrow Downs, Larkfield, Eelwick", "Herring Bay"),
    Realm("Kazrund", "dwarf", "#7f82c6",
          "Karak Dorn, Anvil Quay, Ironcrown, Tinker Fells, Grimspire, Peatholm", "Slag Sound"),
    Realm("Sylvara", "elf", "#7fb37a",
          "Lethariel, Swanmoor, Elderwood, Dewhills, Whisperglade, Mistfen", "Glimmer Bay"),
    Realm("Gorrak", "orc", "#e0914f",
          "Urgath, Skullwharf, Red Waste, Gnawed Hills, Bonesand, Leechmire", "Gulf of Teeth"),
    Realm("Verenne", "human", "#bb7fb4",
          "Belcastel, Port Aurel, Vinedale, Montclair, Sunmeadow, Heronsey", "Azure Gulf"),
    Realm("Dunhal", "dwarf", "#e3c355",
          "Dun Morrag, Copperhithe, Frostpeaks, Cairnlands, Stormhorn, Saltbog", "Grey Firth"),
    Realm("Ithilan", "elf", "#3f9c8c",
          "Caer Ithil, Moonstrand, Silverbough, Starfall, Nightbriar, Wispwater", "Pearl Gulf"),
    Realm("Urzag", "orc", "#a9a351",
          "Mazgul, Wreckers' Reach, Ashen Erg, Wargback, Scorchmark, Blackreed", "Bitter Bight"),
)  # fmt: skip
HOMELANDS = {"human": "plains", "dwarf": "mountains", "elf": "forest", "orc": "desert"}
ROLES = {
    "capital": (20, "plains", "city", ["barracks", "inn", "fort"]),
    "port": (15, "plains", "town", ["shipyard"]),
    "heartland": (10, None, "hamlet", []),
    "west": (5, "hills", "hamlet", []),
    "east": (5, None, "hamlet", []),
    "freehold": (15, "swamp", "town", []),
}
"""Tax, terrain (None for the homeland's), settlement and buildings."""
GARRISONS = {"capital": {"armsman": 2, "spearman": 1, "archer": 1}, "freehold": {"spearman": 3}}
BORDERS = ("capital port", "capital heartland", "capital west", "capital east", "port west", "port east")
BORDERS += ("heartland west", "heartland east", "east freehold")
MINOR_COLOUR = "#c9bfa5"

# One realm, from the outer ocean down to the inner sea. `<` is the Freehold of the realm before.
PATTERN = (
    "w h h h h h e",
    "w . h h h . e",
    "w w c c c e e",
    "w . c c c . e",
    "w w . c . e e",
    "< . p p p . f",
    "< . p p p . f",
)
INNER_COAST = ((0, -0.16), (0.1, -0.1), (0.16, 0.06), (0.17, 0.24), (0.24, 0.24), (0.27, 0.05), (0.4, -0.06))
"""Along and inland, from a Freehold's cape, up a firth, to the Port. The other half mirrors it."""


def waves(dice: Random, *sizes: tuple[float, float]) -> Callable[[float], float]:
    """Smooth noise: a sine for each frequency and height."""
    phases = [dice.uniform(0, math.tau) for _ in sizes]
    return lambda t: sum(h * math.sin(f * t + p) for (f, h), p in zip(sizes, phases, strict=True))


class World:
    def __init__(self, nations: int, seed: int) -> None:
        self.nations, self.dice = nations, Random(f"{nations}/{seed}")
        dice = self.dice
        self.radius = 135 + 35 * nations
        widths = [dice.uniform(0.9, 1.12) for _ in range(nations)]
        self.bounds = [edge / sum(widths) for edge in (0, *accumulate(widths))]
        self.shore = waves(dice, (3, 0.12), (5, 0.05))
        self.depth = waves(dice, (3, 0.08), (nations + 1, 0.08))
        self.lean = waves(dice, (nations - 1, 0.09), (2 * nations + 1, 0.03))
        self.shears = [
            (dice.uniform(0, math.pi), waves(dice, (math.tau / length, height)))
            for length, height in (
                (1700, 70),
                (1200, 45),
                (800, 26),
                (520, 15),
                (430, 12),
                (260, 7),
                (210, 6),
            )
        ]

    def point(self, along: float, inland: float) -> Point:
        """`along` counts realms clockwise. `inland` runs from 0 at the inner sea to 1 at the ocean."""
        along += self.lean(math.tau * along / self.nations) * min(inland, 1.2)
        realm, part = divmod(along % self.nations, 1)
        start, end = self.bounds[int(realm)], self.bounds[int(realm) + 1]
        angle = math.tau * (start + part * (end - start))
        # The land runs deepest towards the sheet's corners, so that it fills the sheet and hides the ring.
        depth = (290 + 12 * self.nations) * (1 + self.depth(angle) - 0.2 * math.cos(4 * angle))
        reach = self.radius * (1 + self.shore(angle)) + inland * (depth if inland > 0 else 300)
        return self.bent(-1.2 * reach * math.cos(angle), 0.88 * reach * math.sin(angle))

    def bent(self, x: float, y: float) -> Point:
        for heading, wave in self.shears:
            shift = wave(x * math.cos(heading) + y * math.sin(heading))
            x, y = x - shift * math.sin(heading), y + shift * math.cos(heading)
        return round(x), round(y)

    def _shaken(self, along: float, inland: float, by: float) -> Point:
        return self.point(along + self.dice.uniform(-by, by), inland + self.dice.uniform(-by, by))

    def anchors(self, realm: int, role: str) -> list[Point]:
        marks = {role[0]: 0} | ({"<": 1} if role == "freehold" else {})
        return [
            self._shaken(realm + marks[mark] + (column + 0.5) / 7, 0.84 - 0.135 * row, 0.03)
            for row, line in enumerate(PATTERN)
            for column, mark in enumerate(line.split())
            if mark in marks
        ]

    def inner_sea(self) -> Iterator[Point]:
        mirrored = [(1 - along, inland) for along, inland in reversed(INNER_COAST[1:])]
        for realm in range(self.nations):
            cape = self.dice.uniform(0.4, 1.5)
            for along, inland in (*INNER_COAST, (0.5, self.dice.uniform(-0.15, 0)), *mirrored):
                yield self._shaken(realm + along, inland * (cape if inland < 0 else 1), 0.015)

    def ocean_coast(self) -> Iterator[Point]:
        count = self.nations
        capes = waves(
            self.dice, (count + 2, 0.16), (2 * count + 3, 0.16), (4 * count - 1, 0.11), (7 * count + 1, 0.07)
        )
        for step in range(count * 28):
            bulge = capes(math.tau * step / 28 / count)
            yield self._shaken(step / 28, 1 + bulge * (0.9 if bulge > 0 else 0.5), 0.012)

    def outer_isles(self, coast: list[Point]) -> Iterator[list[Point]]:
        """Off the bays, where they do not widen the sheet."""
        taken = list(coast)
        for _ in range(self.nations * 6):
            centre, size = self.point(self.dice.uniform(0, self.nations), 1.17), self.dice.uniform(10, 24)
            clear = all(math.dist(centre, point) > 2 * size + 22 for point in taken)
            if clear and not Polygon(coast).contains(Spot(centre)):
                taken.append(centre)
                yield self.island(centre, size)

    def island(self, centre: Point, size: float) -> list[Point]:
        ragged = waves(self.dice, (2, 0.18), (3, 0.16), (5, 0.12))
        turns = (math.tau * step / 14 for step in range(14))
        return [
            (
                round(centre[0] + 1.3 * size * (1 + ragged(turn)) * math.cos(turn)),
                round(centre[1] + 0.85 * size * (1 + ragged(turn)) * math.sin(turn)),
            )
            for turn in turns
        ]


def ident(realm: int, role: str, nations: int) -> str:
    return f"{REALMS[realm % nations].name.lower()}-{role}"


def provinces(world: World) -> Iterator[Entry]:
    for n, realm in enumerate(REALMS[: world.nations]):
        for name, (role, figures) in zip(realm.provinces.split(", "), ROLES.items(), strict=True):
            tax, terrain, settlement, buildings = figures
            id = ident(n, role, world.nations)
            node = REALMS[(n - (role in ("west", "heartland"))) % world.nations].name
            traits = {"tax": tax, "node": node, "settlement": settlement}
            traits |= {"buildings": buildings, "garrison": GARRISONS.get(role)}
            yield {
                "id": id,
                "name": name,
                "aliases": [f"{role} of {realm.name}", f"{role} {n + 1}"],
                "owner": id if role == "freehold" else realm.name.lower(),
                "region": realm.name,
                "terrain": terrain or HOMELANDS[realm.race],
                "coastal": role in ("port", "freehold"),
                **({"rank": "capital"} if role == "capital" else {}),
                "traits": {key: value for key, value in traits.items() if value},
                "anchors": world.anchors(n, role),
            }
    traits = {"tax": 20, "settlement": "major-city", "buildings": ["keep"], "garrison": {"spearman": 4}}
    isle = {"id": "isle", "name": "Crown Isle", "owner": "isle", "terrain": "hills", "coastal": True}
    yield isle | {"traits": traits, "anchors": [world.bent(45, 0)]}


def nations(count: int) -> Iterator[Entry]:
    for realm in REALMS[:count]:
        yield {"name": realm.name, "colour": realm.colour, "traits": {"race": realm.race}}
    minor = {"colour": MINOR_COLOUR, "playable": False}
    for n, realm in enumerate(REALMS[:count]):
        name, id = realm.provinces.split(", ")[-1], ident(n, "freehold", count)
        named = {"id": id, "name": f"Free {name}", "letter": name[:2], "aliases": [name, f"freehold {n + 1}"]}
        yield named | minor | {"traits": {"freehold": True}}
    yield {
        "id": "isle",
        "name": "The Islemen",
        "short": "the Islemen",
        "letter": "Is",
        "aliases": ["Crown Isle"],
    } | minor


def seas(world: World) -> Iterator[Entry]:
    count = world.nations
    for n, realm in enumerate(REALMS[:count]):
        yield {
            "id": ident(n, "gulf", count),
            "name": realm.gulf,
            "borders": [ident(n + 1, "gulf", count), "deep"],
            "coasts": [ident(n, "port", count), ident(n, "freehold", count)],
            "traits": {"terrain": "gulf"},
            "at": world.point(n + 0.72, -0.24),
            "anchors": [
                world.point(n + along, inland) for along, inland in ((0.4, -0.2), (1.05, -0.27), (0.77, 0.1))
            ],
        }
    near = 0.2 * world.radius
    around = [world.bent(1.6 * near * math.cos(turn), near * math.sin(turn)) for turn in range(6)]
    deep = {
        "id": "deep",
        "name": "The Deep",
        "borders": [],
        "coasts": ["isle"],
        "traits": {"terrain": "deep"},
    }
    yield deep | {"at": world.bent(-105, 0), "anchors": around}


def borders(count: int) -> Iterator[list[str]]:
    for n in range(count):
        yield from ([ident(n, role, count) for role in pair.split()] for pair in BORDERS)
        yield from ([ident(n, role, count), ident(n + 1, "west", count)] for role in ("east", "freehold"))


def places_file(count: int, seed: int) -> str:
    world = World(count, seed)
    coast, sea = list(world.ocean_coast()), list(world.inner_sea())
    isle = world.island(world.bent(45, 0), 62)
    sections: dict[str, list[Any]] = {
        "nations": list(nations(count)),
        "provinces": list(provinces(world)),
        "seas": list(seas(world)),
        "land-borders": list(borders(count)),
        "land": [coast, *world.outer_isles(coast)],
        # The atlas cuts water out of all land, so the sea is drawn as a ring that leaves the Isle standing.
        "water": [[*sea, sea[0], *isle, isle[0]]],
    }
    lines = [
        "# Written by tools/mapgame_world.py.",
        "title: The Girdled Sea",
        f"subtitle: and its {count} realms",
    ]
    lines += [f"size: {1150 + 105 * count}", f"seed: {seed}", "sea-routes: []"]
    for key, entries in sections.items():
        lines += [f"{key}:", *(f"  - {json.dumps(entry)}" for entry in entries)]
    return "\n".join(lines) + "\n"


def main(counts: list[int]) -> None:
    for count in counts or SEEDS:
        folder, text = MAPS / str(count), places_file(count, SEEDS[count])
        board, chart = atlas.compile_file(text.encode(), "places.yaml")
        atlas.save(folder, board, chart)
        (folder / "places.yaml").write_text(text, encoding="utf-8")
        print(f"{count} nations: {len(board.provinces)} provinces", *chart.notes, sep="\n  ")


if __name__ == "__main__":
    main([int(count) for count in sys.argv[1:]])
