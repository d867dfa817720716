"""Players' pictures, redrawn from their pixels so that nothing else in the file is published."""

import hashlib
import warnings
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from campaigner.publish.folder import own_file

LONGEST_SIDE = 1400
MAX_BYTES = 25_000_000
MAX_PIXELS = 60_000_000


@dataclass(frozen=True)
class Picture:
    address: str
    width: int
    height: int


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
        path = own_file(self.root, name) if name.startswith("media/") else None
        if path is None:
            return "the picture is missing, or is a link"
        if path.stat().st_size > MAX_BYTES:
            return f"the picture is over {MAX_BYTES // 10**6} MB"
        original = path.read_bytes()
        address = f"pictures/{hashlib.sha256(original).hexdigest()[:20]}.webp"
        earlier = own_file(self.last_site, address)
        try:
            data = earlier.read_bytes() if earlier else _redrawn(original)
            size = Image.open(BytesIO(data)).size
        except Image.DecompressionBombError:
            return f"the picture has over {MAX_PIXELS // 10**6} million pixels"
        except Exception:  # Pillow's decoders raise errors of every kind on a damaged file
            return "this is not a whole PNG, JPEG or WebP picture"
        self.files[address] = data
        return Picture(address, *size)


def _redrawn(original: bytes) -> bytes:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        source = Image.open(BytesIO(original), formats=("PNG", "JPEG", "WEBP"))
        if source.width * source.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        source.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
        upright = (ImageOps.exif_transpose(source) or source).convert("RGBA")
    upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    out = BytesIO()
    Image.frombytes("RGBA", upright.size, upright.tobytes()).save(out, "WEBP", quality=80)
    return out.getvalue()
