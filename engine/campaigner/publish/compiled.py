"""Keeps compiled templates from one build to the next. Jinja notices if a source has changed."""

from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

from campaigner.bundle import bundled
from campaigner.publish.cache import keep_if_possible, recall
from campaigner.version import __version__


class Compiled(jinja2.BytecodeCache):
    """Ours are kept in the user's cache. A campaign's own are kept only while the process lasts."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        return filename or name

    def load_bytecode(self, bucket: Bucket) -> None:
        entry = _entry(bucket)
        if entry and bucket.key not in self._kept:
            self._kept[bucket.key] = (recall(*entry) or {}).get("code", b"")
        bucket.bytecode_from_string(self._kept.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        code = self._kept[bucket.key] = bucket.bytecode_to_string()
        entry = _entry(bucket)
        if entry:
            keep_if_possible(*entry, {"code": code})


def _entry(bucket: Bucket) -> tuple[str, str] | None:
    """Its name and key in the cache."""
    path = Path(bucket.key)
    if not path.is_relative_to(bundled("templates")):
        return None
    return f"template-{path.name}", f"{__version__} {jinja2.__version__} {path}"


COMPILED = Compiled()
