"""The files that come with Campaigner. No script is ever served from anywhere else."""

from functools import cache
from pathlib import Path, PurePosixPath

from starlette.responses import Response

from campaigner.bundle import bundled
from campaigner.publish.folder import files_in

TYPES = {
    ".css": "text/css",
    ".csv": "text/csv",
    ".html": "text/html",
    ".ics": "text/calendar",
    ".jpg": "image/jpeg",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".xml": "application/xml",
}


@cache
def _ours() -> dict[str, Path]:
    return files_in(bundled("site"))


def asset(name: str) -> Response | None:
    path = _ours().get(name)
    if path and path.suffix == ".js":
        return Response(path.read_bytes(), media_type="text/javascript")
    return as_file(name, path.read_bytes()) if path else None


def as_file(name: str, content: bytes) -> Response:
    """A browser will not run this as a script, whatever its name."""
    return Response(content, media_type=TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"))
