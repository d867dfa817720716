"""Players' pictures, redrawn from their pixels so that nothing else in the file is published."""

import hashlib
import warnings
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from campaigner.publish.folder import own_file

LONGEST_SIDE = 1400
THUMBNAIL = (560, 220)
MAX_BYTES = 25_000_000
MAX_PIXELS = 60_000_000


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
            large, small = map(Path.read_bytes, earlier) if len(earlier) == 2 else _redrawn(original)
            width, height = Image.open(BytesIO(large)).size
        except Image.DecompressionBombError:
            return f"the picture has over {MAX_PIXELS // 10**6} million pixels"
        except Exception:  # Pillow's decoders raise errors of every kind on a damaged file
            return "this is not a whole PNG, JPEG or WebP picture"
        self.files |= {address: large, thumbnail: small}
        return Picture(address, width, height, thumbnail)


def _redrawn(original: bytes) -> tuple[bytes, bytes]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        source = Image.open(BytesIO(original), formats=("PNG", "JPEG", "WEBP"))
        if source.width * source.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        source.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
        upright = (ImageOps.exif_transpose(source) or source).convert("RGBA")
    upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return _pixels(upright), _pixels(ImageOps.fit(upright, THUMBNAIL))


def _pixels(image: Image.Image) -> bytes:
    out = BytesIO()
    Image.frombytes("RGBA", image.size, image.tobytes()).save(out, "WEBP", quality=80)
    return out.getvalue()
