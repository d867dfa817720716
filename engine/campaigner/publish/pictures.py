"""Players' pictures, as the site shows them."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from campaigner.publish.folder import own_file

MAX_BYTES = 25_000_000


@dataclass(frozen=True)
class Picture:
    address: str
    width: int
    height: int
    thumbnail: str


class Gallery:
    def __init__(self, root: Path, last_site: Path) -> None:
        self.root, self.last_site = root, last_site
        self.files: dict[str, bytes] = {}
        self.notes: list[str] = []
        self._hung: dict[str, Picture | None] = {}

    def hang(self, name: str) -> Picture | None:
        """None, with a note, for a picture that cannot be shown."""
        if name not in self._hung:
            found = self._prepare(name)
            if isinstance(found, str):
                self.notes.append(f"{name}: {found}, so its story is shown without it.")
            self._hung[name] = None if isinstance(found, str) else found
        return self._hung[name]

    def _prepare(self, name: str) -> Picture | str:
        from campaigner.publish import redrawing  # Pillow is slow to import

        path = own_file(self.root, name) if name.startswith("media/") else None
        if path is None:
            return "the picture is missing, or is a link"
        if path.stat().st_size > MAX_BYTES:
            return f"the picture is over {MAX_BYTES // 10**6} MB"
        original = path.read_bytes()
        stem = f"pictures/{hashlib.sha256(original).hexdigest()[:20]}"
        address, thumbnail = f"{stem}.webp", f"{stem}-small.webp"
        earlier = [file for each in (address, thumbnail) if (file := own_file(self.last_site, each))]
        try:
            large, small = map(Path.read_bytes, earlier) if len(earlier) == 2 else redrawing.redrawn(original)
            width, height = redrawing.size(large)
        except redrawing.TooLarge:
            return f"the picture has over {redrawing.MAX_PIXELS // 10**6} million pixels"
        except Exception:  # Pillow's decoders raise errors of every kind on a damaged file
            return "this is not a whole PNG, JPEG or WebP picture"
        self.files |= {address: large, thumbnail: small}
        return Picture(address, width, height, thumbnail)
