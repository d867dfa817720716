"""Players' pictures, as the site shows them."""

import hashlib
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from campaigner.publish.folder import files_in, own_file


@dataclass(frozen=True)
class Picture:
    address: str
    width: int
    height: int
    thumbnail: str


class PictureStore:
    def __init__(self, root: Path, last_site: Path) -> None:
        self.root = root
        self.last_site = last_site
        self.files: dict[str, bytes] = {}
        self.notes: list[str] = []
        self._added: dict[str, Picture | None] = {}

    def add(self, name: str) -> Picture | None:
        """None, with a note, for a picture that cannot be shown."""
        if name not in self._added:
            found = self._prepare(name)
            if isinstance(found, str):
                self.notes.append(f"{name}: {found}, so its story is shown without it.")
            self._added[name] = None if isinstance(found, str) else found
        return self._added[name]

    @cached_property
    def _names(self) -> dict[str, str]:
        """Each file's name, by its normal form. A Mac splits accents, and puts a narrow space before PM."""
        names = (f"media/{name}" for name in files_in(self.root / "media"))
        return {unicodedata.normalize("NFKC", name): name for name in names}

    def _find(self, name: str) -> Path | None:
        if not name.startswith("media/"):
            return None
        normal = unicodedata.normalize("NFKC", name)
        return own_file(self.root, name) or own_file(self.root, self._names.get(normal, name))

    def _prepare(self, name: str) -> Picture | str:
        from campaigner.publish import redrawing  # Pillow is slow to import

        path = self._find(name)
        if path is None:
            return "the picture is missing, or is a link"
        try:
            with redrawing.reading(path) as original:
                stem = f"pictures/{hashlib.sha256(original).hexdigest()[:20]}"
                address = f"{stem}.webp"
                thumbnail = f"{stem}-small.webp"
                redrawing.size(original)  # the limits hold even for one that the last site showed
                large, small = self._earlier(address, thumbnail) or redrawing.redrawn(original)
                width, height = redrawing.size(large)
        except redrawing.Unusable as error:
            return str(error)
        self.files |= {address: large, thumbnail: small}
        return Picture(address, width, height, thumbnail)

    def _earlier(self, address: str, thumbnail: str) -> tuple[bytes, bytes] | None:
        large = own_file(self.last_site, address)
        small = own_file(self.last_site, thumbnail)
        return (large.read_bytes(), small.read_bytes()) if large and small else None
