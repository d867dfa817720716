"""The places file: what an umpire writes to get a map."""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from campaigner.atlas.style.themes import ThemeName
from campaigner.core.data import Data, Json
from campaigner.core.words import slug

LONGEST_NAME = 80

Id = Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
Colour = Annotated[str, Meta(pattern=r"^#([0-9a-fA-F]{3}){1,2}$")]
Point = tuple[float, float]
"""Longitude and latitude. On invented land: east and north, in any unit."""
Outline = Annotated[tuple[Point, ...], Meta(min_length=3)]
Pair = tuple[str, str]
"""Two provinces, by id or name."""
Start = tuple[str, ...]
"""The provinces that one faction begins with, by id or name."""
Shape = Literal["area", "city", "box"]
Terrain = Literal["plains", "hills", "mountains", "forest", "swamp", "desert"]
Row = Annotated[str, Meta(extra_json_schema={"x-row": True})]
Cells = Annotated[tuple[Name, ...], Meta(extra_json_schema={"x-also": ["hexes", "square", "squares"]})]
"""Names such as B1."""
Bearing = Literal["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]
Compass = Annotated[
    Bearing,
    Meta(
        extra_json_schema={
            "x-synonyms": {"n": "north", "e": "east", "s": "south", "w": "west"}
            | {"ne": "north-east", "se": "south-east", "sw": "south-west", "nw": "north-west"}
        }
    ),
]
Where = tuple[str | int, ...]
"""A path into the file, such as ("provinces", 3, "anchors")."""


class Fault(NamedTuple):
    path: Where
    text: str


class BadPlaces(Exception):
    """Everything that is wrong with a places file."""

    def __init__(self, faults: list[Fault]) -> None:
        super().__init__("\n".join(f"{'.'.join(map(str, path))}: {text}" for path, text in faults))
        self.faults = faults


def refuse(faults: Iterable[Fault]) -> None:
    """Raises BadPlaces, if there are any."""
    found = list(faults)
    if found:
        raise BadPlaces(found)


# Letters that Unicode does not take apart into a plain letter and an accent.
_SPELLED_OUT = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ð": "d", "þ": "th", "ł": "l", "đ": "d", "ı": "i"}
)


def latin_id(name: str) -> str:
    """Ids end up in file names and addresses, so they keep to plain letters. Empty if the name has none."""
    return slug(slug(name).translate(_SPELLED_OUT).encode("ascii", "ignore").decode())


class Named(Data):
    name: Name
    id: Id | None = None
    """Defaults to the name in lower case, with hyphens."""

    @property
    def key(self) -> str:
        return self.id or latin_id(self.name)


class Nation(Named):
    colour: Colour | None = None
    short: str = ""
    letter: Annotated[str, Meta(max_length=2)] = ""
    aliases: tuple[str, ...] = ()
    playable: bool = True
    faith: str | None = None
    army: str | None = None
    treasury: int | None = None
    stability: int | None = None
    prestige: int | None = None
    fleets: Annotated[int, Meta(ge=0)] | None = None
    siege_trains: Annotated[int, Meta(ge=0)] | None = None
    traits: dict[str, Json] = field(default_factory=dict)


class Place(Named, kw_only=True):
    """A province."""

    anchors: tuple[Point, ...] = ()
    """Points that lie inside it."""
    hex: Cells = ()
    near: str | None = None
    """With no anchors: a province to draw it beside."""
    toward: Annotated[Compass | None, Meta(extra_json_schema={"x-also": ["towards"]})] = None
    """With no anchors: its side of the map, or of the province that it is near."""
    owner: str | None = None
    region: str = ""
    aliases: tuple[str, ...] = ()
    shape: Shape | None = None
    """Defaults to "area", or to "city" in the roads style."""
    terrain: Terrain | None = None
    coastal: bool | None = None
    """Overrules the drawing."""
    label: Point | None = None
    port: Point | None = None
    """Where its sea routes start."""
    outline: tuple[Annotated[str, Meta(extra_json_schema={"x-text": "line"})], ...] = ()
    """What the file of outlines calls it, if not by its name. Several make one province."""
    rank: str | None = None
    army: str | None = None
    pieces: tuple[Name, ...] = ()
    """The kinds of piece that stand here at the opening, one name for each piece."""
    traits: dict[str, Json] = field(default_factory=dict)


class SeaZone(Named, kw_only=True):
    at: Point | None = None
    """Where its name and its counters go."""
    hex: Cells = ()
    anchors: tuple[Point, ...] = ()
    """More points that lie inside it."""
    borders: tuple[str, ...] | None = None
    coasts: tuple[str, ...] | None = None
    traits: dict[str, Json] = field(default_factory=dict)

    @property
    def centre(self) -> Point:
        """`at`, which every sea has by the time that anything is drawn."""
        assert self.at
        return self.at

    @property
    def points(self) -> tuple[Point, ...]:
        return self.centre, *self.anchors


class Strait(Data):
    """Water that is crossed as if by land."""

    between: Pair
    name: str = ""
    at: Point | None = None


class Changes(Data):
    land_borders: tuple[Pair, ...] = ()
    sea_routes: tuple[Pair, ...] = ()


class Caption(Data):
    """A name written across sea or land that plays no part in the game."""

    text: Name
    at: Point
    size: Annotated[float, Meta(ge=6, le=80)] = 20
    angle: float | None = None
    """Degrees clockwise. By default it follows the parallel."""


class Conic(Data):
    lon0: Annotated[float, Meta(ge=-180, le=180)]
    parallels: tuple[Annotated[float, Meta(ge=-85, le=85)], Annotated[float, Meta(ge=-85, le=85)]]
    kind: Literal["lambert-conformal-conic"] = "lambert-conformal-conic"


class Grid(Data):
    """Hexes or squares, drawn as rows of letters."""

    key: dict[str, Name]
    """The terrain that each letter stands for."""
    rows: Annotated[tuple[Row, ...], Meta(min_length=1)]
    top: Literal["pointy", "flat"] = "pointy"


class Picture(Data):
    """A map that someone drew. Points are then pixels from its top left."""

    file: str
    sea: tuple[Point, ...] = ()
    """Points in its sea, which spreads from each as far as its colour does."""
    names: bool = True
    """False for a picture that has its own lettering."""


class Outlines(Data):
    """Provinces' shapes, from a GeoJSON file."""

    file: str
    name: str = "name"
    """The property that names a feature."""
    box: tuple[float, float, float, float] | None = None
    """West, south, east and north."""
    earth: bool = True
    """False for an invented world, which has none of the Earth's coasts, rivers or seas round it."""


_OR_ITS_NAME = Meta(extra_json_schema={"x-bare": ["name"]})
_OR_ITS_FILE = Meta(extra_json_schema={"x-bare": ["file"]})


class Places(Data):
    provinces: tuple[Annotated[Place, _OR_ITS_NAME], ...] = ()
    nations: tuple[Annotated[Nation, _OR_ITS_NAME], ...] = ()
    starts: dict[str, Start] | tuple[Start, ...] = ()
    """The playable nations take these in order."""
    seas: tuple[SeaZone, ...] = ()
    title: Annotated[str, Meta(max_length=80)] = ""
    subtitle: Annotated[str, Meta(max_length=120)] = ""
    theme: ThemeName = "parchment"
    captions: tuple[Caption, ...] | None = None
    """By default the real seas are named."""
    style: Literal["provinces", "roads", "network", "no-map"] = "provinces"

    land_borders: tuple[Pair, ...] | None = None
    """If given, these and no others, whatever the drawing says."""
    sea_routes: tuple[Pair, ...] | None = None
    straits: tuple[Strait, ...] = ()
    add: Changes = field(default_factory=Changes)
    remove: Changes = field(default_factory=Changes)

    hexes: Grid | None = None
    squares: Grid | None = None

    land: tuple[Outline, ...] = ()
    """Invented land, in place of the Earth's."""
    water: tuple[Outline, ...] = ()
    """Seas cut out of the invented land."""
    out_of_play: tuple[Point, ...] = ()
    """Anchors of land that belongs to no province."""
    reach_km: Annotated[float, Meta(gt=0, le=5000)] | None = None
    """Land farther than this from every anchor is out of play."""
    reach: Annotated[float, Meta(gt=0)] | None = None
    """The same on a picture, in its pixels."""
    picture: Annotated[Picture, _OR_ITS_FILE] | None = None
    outlines: Annotated[Outlines, _OR_ITS_FILE] | None = None
    projection: Conic | None = None
    size: Annotated[int, Meta(ge=600, le=5000)] | None = None
    """Roughly the longer side, in pixels. A larger map has more room for names and counters."""
    seed: Annotated[int, Meta(ge=0)] = 0
    """Another number gives other wiggles."""

    @property
    def lettered(self) -> bool:
        """Whether the provinces' names and the title are ours to write."""
        return self.picture is None or self.picture.names

    @property
    def on_earth(self) -> bool:
        """Whether points are longitudes and latitudes."""
        flat = self.land or self.hexes or self.squares or self.picture
        return not flat and (self.style != "network" or self.outlines is not None)

    @property
    def numbered_starts(self) -> list[tuple[Where, Start]]:
        """In order, each with its path in the file."""
        if isinstance(self.starts, dict):
            numbers = sorted(self.starts, key=lambda number: (len(number), number))
            return [(("starts", number), self.starts[number]) for number in numbers]
        return [(("starts", at), start) for at, start in enumerate(self.starts)]

    def shape(self, place: Place) -> Shape:
        return place.shape or ("area" if self.style == "provinces" else "city")
