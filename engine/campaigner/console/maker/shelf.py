"""The umpire's own maps. Each is a folder with a places file, beside the campaigns."""

from dataclasses import dataclass
from pathlib import Path, PurePath
from urllib.parse import quote

from campaigner.atlas.places import attachments
from campaigner.atlas.places.model import BadPlaces, Picture, Places
from campaigner.atlas.readers import picture_file
from campaigner.atlas.readers.grid_rows import SEA
from campaigner.catalogue.scenario import PLACES
from campaigner.commands.init import yaml_scalar
from campaigner.console.maker.places_file import PlacesFile, places_of
from campaigner.console.state import unused_folder
from campaigner.core.problems import BadInput
from campaigner.reading.document import read
from campaigner.reading.text import decode

FOLDER = "Your maps"
"""It has a space, so no campaign's folder is ever given this name."""
PICTURE = "picture.webp"
OUTLINES = "outlines.geojson"
TERRAINS = {
    "p": "plains",
    "f": "forest",
    "h": "hills",
    "m": "mountains",
    "s": "swamp",
    "d": "desert",
    "t": "town",
}
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")


@dataclass(frozen=True)
class OwnMap:
    folder: Path

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def file(self) -> Path:
        return self.folder / PLACES

    @property
    def address(self) -> str:
        return f"/console/maps/{quote(self.name)}"

    @property
    def text(self) -> str:
        return decode(self.file.read_bytes())

    @property
    def title(self) -> str:
        try:
            return places_of(self.text).title or self.name
        except BadInput:
            return self.name

    def write(self, text: str) -> None:
        draft = self.folder / ".draft"
        draft.write_bytes(text.encode())
        draft.replace(self.file)


def loaded(data: bytes, name: str) -> picture_file.Artwork:
    try:
        return picture_file.load(data, Picture(name))
    except BadPlaces as bad:
        raise BadInput(bad.faults[0].text.removeprefix(f"{name}: ")) from None


def _heading(title: str) -> str:
    return f"# Made in the map maker, which keeps any comments that you add.\ntitle: {yaml_scalar(title)}\n"


class Shelf:
    def __init__(self, home: Path) -> None:
        self.folder = home / FOLDER

    def maps(self) -> list[OwnMap]:
        return [OwnMap(file.parent) for file in sorted(self.folder.glob(f"*/{PLACES}"))]

    def find(self, name: str) -> OwnMap:
        for own in self.maps():
            if own.name == name:
                return own
        raise BadInput("that map is no longer there; choose another from Make a map")

    def add_picture(self, title: str, data: bytes) -> OwnMap:
        """The copy is upright, and has no metadata, such as where it was photographed."""
        copy = picture_file.webp(loaded(data, PICTURE))
        return self._add(f"{_heading(title)}picture: {{file: {PICTURE}}}\n", {PICTURE: copy})

    def add_hexes(self, title: str, columns: int, rows: int) -> OwnMap:
        """An island of plains."""
        shore = [SEA] * columns
        lines = [shore, *[[SEA, *"p" * (columns - 2), SEA]] * (rows - 2), shore]
        key = ", ".join(f"{letter}: {terrain}" for letter, terrain in TERRAINS.items())
        drawn = "".join(f"    {' ' * (nth % 2)}{' '.join(line)}\n" for nth, line in enumerate(lines))
        return self._add(f"{_heading(title)}hexes:\n  key: {{{key}}}\n  rows: |\n{drawn}", {})

    def add_file(self, written: bytes, beside: bytes) -> OwnMap:
        """`beside` is the picture or the outlines that it names. They are stored under a name of ours."""
        try:
            places = read(written, PLACES, Places).value
        except BadInput as error:
            lines = [f"line {fault.line}: {fault.text}" for fault in error.faults] or [str(error)]
            raise BadInput("\n".join(["that is not a places file that can be read", *lines])) from None
        text = decode(written)
        section = places.picture or places.outlines
        if section is None:
            return self._add(text, {})
        if not beside:
            raise BadInput(f"this map needs {section.file}; choose both files together")
        key = "picture" if places.picture else "outlines"
        name = OUTLINES
        if places.picture:
            loaded(beside, section.file)
            suffix = PurePath(section.file).suffix.lower()
            name = f"picture{suffix}" if suffix in PICTURE_SUFFIXES else PICTURE
        file = PlacesFile(text)
        file.put((key, "file"), name)
        return self._add(file.written(), {name: beside})

    def add_copy(self, places: Path) -> OwnMap:
        beside = b"".join(path.read_bytes() for path in attachments.beside(places).values())
        return self.add_file(places.read_bytes(), beside)

    def _add(self, text: str, beside: dict[str, bytes]) -> OwnMap:
        own = OwnMap(unused_folder(self.folder, places_of(text).title, "map"))
        own.folder.mkdir(parents=True)
        for name, data in beside.items():
            (own.folder / name).write_bytes(data)
        # The places come last, since they are what makes a folder a map.
        own.write(text)
        return own
