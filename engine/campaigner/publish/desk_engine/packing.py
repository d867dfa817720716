"""Packs files for the browser."""

import gzip
import hashlib
import io
import zipfile
from collections.abc import Mapping

from campaigner.publish.cache import Files


class Unavailable(Exception):
    """Says why the desk can have no engine, and what to do, in whole sentences."""


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def compressed(parts: Mapping[str, bytes]) -> Files:
    """Named by content. Not `.gz`, which some hosts have the browser inflate and others do not."""
    return {
        f"{part}-{hashlib.sha256(content).hexdigest()[:16]}.bin": gzip.compress(content, 6, mtime=0)
        for part, content in parts.items()
    }
