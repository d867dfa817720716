"""Finds the files that a places file names. They lie in its folder, and travel with it."""

from pathlib import Path, PurePosixPath, PureWindowsPath

from campaigner.atlas.places.model import BadPlaces, Fault, Places
from campaigner.core.words import same_file, slug, suggest
from campaigner.reading import document

MAX_BYTES = {"picture": 25_000_000, "outlines": 40_000_000}
TAKEN = ("places.yaml", "board.json", "chart.json")
"""What a campaign's map folder holds already."""


def refusal(key: str, written: str, why: str) -> BadPlaces:
    return BadPlaces([Fault((key, "file"), f"{written}: {why}")])


def _named(places: Places) -> dict[str, str]:
    """Each file as it is written, by the key that names it."""
    sections = {"picture": places.picture, "outlines": places.outlines}
    return {key: section.file for key, section in sections.items() if section}


def _relative(written: str) -> PurePosixPath:
    """A path reads the same everywhere, whichever way its slashes lean."""
    return PurePosixPath(written.replace("\\", "/"))


def _missing(name: str, present: list[Path]) -> str:
    visible = [path.name for path in present if not path.name.startswith(".")]
    stem = slug(PurePosixPath(name).stem)
    alike = [other for other in visible if slug(PurePosixPath(other).stem) == stem]
    advice = f"did you mean {alike[0]}?" if alike else suggest(name, visible)
    if not advice.startswith("did you mean"):
        advice = "put it there, or correct its name"
    return f"there is no such file beside the places file; {advice}"


def _find(folder: Path, key: str, written: str) -> Path:
    """Names are matched letter for letter, so that what compiles on Windows compiles on Linux."""
    parts = _relative(written).parts
    if PureWindowsPath(written).anchor or ".." in parts or "://" in written:
        raise refusal(key, written, "this is outside the places file's folder; copy it in, and give its name")
    if any(part.startswith(".") for part in parts) or (parts and parts[0].lower() in TAKEN):
        raise refusal(key, written, "a campaign cannot keep a file of that name; rename it")
    path = folder
    for part in parts:
        present = sorted(path.iterdir()) if path.is_dir() else []
        matches = [other for other in present if same_file(other.name, part)]
        if not matches:
            raise refusal(key, written, _missing(part, present))
        path = min(matches, key=lambda match: match.name != part)
        # Resolving also finds a junction, which Windows does not call a link.
        if path.is_symlink() or path.resolve().parent != path.parent.resolve():
            raise refusal(key, written, "this is reached through a link; copy the file itself in")
    if not path.is_file():
        raise refusal(key, written, "this is not a file; name one that is beside the places file")
    return path


def beside(places_file: Path) -> dict[str, Path]:
    """The files that a sound places file names, by their paths from its folder."""
    places = document.read(places_file.read_bytes(), str(places_file), Places).value
    return {
        str(_relative(written)): _find(places_file.parent, key, written)
        for key, written in _named(places).items()
    }


def read(folder: Path, key: str, written: str) -> bytes:
    try:
        path = _find(folder, key, written)
        size = path.stat().st_size
        if size > MAX_BYTES[key]:
            text = f"the file is {size / 10**6:.1f} MB, and the limit is {MAX_BYTES[key] // 10**6} MB"
            raise refusal(key, written, f"{text}; save a smaller copy")
        if not size:
            raise refusal(key, written, "the file is empty; save it again")
        return path.read_bytes()
    except OSError as error:
        raise refusal(key, written, f"it cannot be read ({error.strerror})") from None
