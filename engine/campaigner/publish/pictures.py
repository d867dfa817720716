"""Players' pictures, as the site shows them."""

import hashlib
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from campaigner.publish.folder import files_in, own_file

MAX_BYTES = 25_000_000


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
        self._hung: dict[str, Picture | None] = {}

    def add(self, name: str) -> Picture | None:
        """None, with a note, for a picture that cannot be shown."""
        if name not in self._hung:
            found = self._prepare(name)
            if isinstance(found, str):
                self.notes.append(f"{name}: {found}, so its story is shown without it.")
            self._hung[name] = None if isinstance(found, str) else found
        return self._hung[name]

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
        from campaigner.reading.pictures import TooLarge

        path = self._find(name)
        if path is None:
            return "the picture is missing, or is a link"
        if path.stat().st_size > MAX_BYTES:
            return f"the picture is over {MAX_BYTES // 10**6} MB"
        original = path.read_bytes()
        stem = f"pictures/{hashlib.sha256(original).hexdigest()[:20]}"
        address = f"{stem}.webp"
        thumbnail = f"{stem}-small.webp"
        earlier = [file for each in (address, thumbnail) if (file := own_file(self.last_site, each))]
        try:
            redrawing.size(original)  # the limits hold even for one that the last site showed
            large, small = map(Path.read_bytes, earlier) if len(earlier) == 2 else redrawing.redrawn(original)
            width, height = redrawing.size(large)
        except TooLarge as error:
            return str(error)
        except Exception:  # Pillow's decoders raise errors of every kind on a damaged file
            return "this is not a whole PNG, JPEG or WebP picture"
        self.files |= {address: large, thumbnail: small}
        return Picture(address, width, height, thumbnail)
