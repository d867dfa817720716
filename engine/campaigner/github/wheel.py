"""Packs the running engine as a wheel, however it was installed. The same engine gives the same bytes."""

import base64
import csv
import hashlib
import io
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from campaigner.bundle import bundled
from campaigner.version import __version__

NAME = f"campaigner-{__version__}-py3-none-any.whl"
_INFO = f"campaigner-{__version__}.dist-info"
_BUNDLED = ("templates", "site", "schemas", "constraints.txt")
_FOR_THE_CONSOLE = ("starlette", "uvicorn")
"""Only workflows install this wheel, and none opens the console."""
FOR_MAPS = ("rustworkx", "shapely")
"""With numpy they outweigh all the rest. Only Start compiles a map, so it installs them itself."""


def _under(top: Path, prefix: str) -> Iterator[tuple[str, bytes]]:
    for path in [top] if top.is_file() else top.rglob("*"):
        parts = path.relative_to(top).parts
        is_left_out = any(part.startswith(".") or part in ("__pycache__", "bundled") for part in parts)
        if not is_left_out and path.is_file():
            yield "/".join((prefix, *parts)), path.read_bytes()


def _description() -> dict[str, bytes]:
    installed = metadata.distribution("campaigner")
    fields = ["Metadata-Version: 2.1", "Name: campaigner", f"Version: {__version__}"]
    fields += [f"Requires-Python: {installed.metadata['Requires-Python']}"]
    left_out = (*_FOR_THE_CONSOLE, *FOR_MAPS)
    needs = (need for need in sorted(installed.requires or ()) if "extra ==" not in need)
    fields += [f"Requires-Dist: {need}" for need in needs if not need.startswith(left_out)]
    texts = {
        "METADATA": fields,
        "WHEEL": [
            "Wheel-Version: 1.0",
            "Generator: campaigner",
            "Root-Is-Purelib: true",
            "Tag: py3-none-any",
        ],
        "entry_points.txt": ["[console_scripts]", "campaigner = campaigner.cli:main"],
    }
    return {f"{_INFO}/{name}": "\n".join([*lines, ""]).encode() for name, lines in texts.items()}


def _manifest(files: dict[str, bytes]) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for name, data in files.items():
        checksum = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
        rows.writerow([name, f"sha256={checksum}", len(data)])
    rows.writerow([f"{_INFO}/RECORD", "", ""])
    return text.getvalue().encode()


def wheel(compressed: bool = False) -> bytes:
    found = list(_under(Path(__file__).parent.parent, "campaigner"))
    found += [file for name in _BUNDLED for file in _under(bundled(name), f"campaigner/bundled/{name}")]
    files = dict(sorted(found)) | _description()
    files[f"{_INFO}/RECORD"] = _manifest(files)
    packed = io.BytesIO()
    # Seldom compressed: zlib's output differs between machines, and git stores an upgrade as a small change.
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED if compressed else zipfile.ZIP_STORED)
    return packed.getvalue()


def are_alike(one: bytes, other: bytes) -> bool:
    """Whether two wheels list the same files, with the same hashes, however each is compressed."""
    try:
        with zipfile.ZipFile(io.BytesIO(one)) as first, zipfile.ZipFile(io.BytesIO(other)) as second:
            return first.read(f"{_INFO}/RECORD") == second.read(f"{_INFO}/RECORD")
    except (zipfile.BadZipFile, KeyError):
        return False
