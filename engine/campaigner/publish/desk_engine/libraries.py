"""Reads installed packages, to carry them into the browser."""

import os
import re
from collections.abc import Iterable, Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from campaigner.publish.cache import Files
from campaigner.publish.desk_engine.packing import Unavailable

PROVIDED = {"campaigner", "msgspec"}
COMPILED = (".so", ".pyd", ".dll", ".dylib")
MAX_BYTES = 20_000_000
BROWSER = {
    "implementation_name": "cpython",
    "os_name": "posix",
    "platform_machine": "wasm32",
    "platform_python_implementation": "CPython",
    "platform_system": "Emscripten",
    "python_full_version": "3.14.2",
    "python_version": "3.14",
    "sys_platform": "emscripten",
}
"""What a requirement's marker is tested against."""
_LICENCE = re.compile("LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)


def read(path: str | Path, name: str) -> Files:
    """A file, or all under a folder but for hidden files and Python's own leavings."""
    if not Path(path).is_dir():
        return {name: Path(path).read_bytes()}
    files: Files = {}
    with os.scandir(path) as entries:
        for entry in entries:
            if entry.name.startswith(".") or entry.name == "__pycache__" or entry.name.endswith(".pyi"):
                continue
            if entry.is_file() or entry.is_dir(follow_symlinks=False):
                files |= read(entry.path, f"{name}/{entry.name}")
    return files


def parts_of(library: str, parts: Iterable[str]) -> Files:
    installed = _installed(library)
    files = _licences(installed, library)
    for part in parts:
        files |= read(str(installed.locate_file(part)), part)
    return files


def outside_game(offer: metadata.EntryPoint) -> Files:
    """The package that offers a game, and all that it requires."""
    assert offer.dist is not None
    files = _module(offer.module.partition(".")[0])
    for installed in _with_requirements(offer.dist):
        own = _editable(installed) if _is_editable(installed) else _listed(installed)
        if not own and installed is not offer.dist and _is_editable(installed):
            raise Unavailable(f"The code of {installed.name} was not found; install it without --editable.")
        files |= own | _licences(installed, installed.name)
    compiled = sorted(name for name in files if name.endswith(COMPILED))
    if compiled:
        raise Unavailable(f"A browser can run only pure Python, and {offer.name} needs {compiled[0]}.")
    if sum(map(len, files.values())) > MAX_BYTES:
        raise Unavailable(
            f"With what it requires, {offer.name} is over {MAX_BYTES // 10**6} MB, too much for a phone."
        )
    return files


def _installed(library: str) -> metadata.Distribution:
    try:
        return metadata.distribution(library)
    except metadata.PackageNotFoundError:
        raise Unavailable(f"It needs {library}; install that with pip.") from None


def _with_requirements(first: metadata.Distribution) -> Iterator[metadata.Distribution]:
    from packaging.requirements import Requirement
    from packaging.utils import canonicalize_name

    waiting = [(first, "")]
    seen = set()
    while waiting:
        installed, extra = waiting.pop()
        name = canonicalize_name(installed.name)
        if name in PROVIDED or (name, extra) in seen:
            continue
        seen.add((name, extra))
        yield installed
        for need in map(Requirement, installed.requires or ()):
            if need.marker is None or need.marker.evaluate(BROWSER | {"extra": extra}):
                waiting += [(_installed(need.name), each) for each in ("", *need.extras)]


def _is_editable(installed: metadata.Distribution) -> bool:
    return bool(re.search(r'"editable":\s*true', installed.read_text("direct_url.json") or ""))


def _editable(installed: metadata.Distribution) -> Files:
    """Its list of files has only a pointer to the source, so its modules are found by name."""
    files: Files = {}
    for name in (installed.read_text("top_level.txt") or re.sub(r"[-.]", "_", installed.name)).split():
        files |= _module(name)
    return files


def _listed(installed: metadata.Distribution) -> Files:
    files = {}
    for file in installed.files or ():
        is_code = file.parts[0] != ".." and not file.parts[0].endswith((".dist-info", ".egg-info"))
        if is_code and file.suffix not in (".pyc", ".pyi", ".pth") and Path(file.locate()).is_file():
            files[file.as_posix()] = file.read_binary()
    return files


def _module(name: str) -> Files:
    """From wherever Python imports it, which for an editable install is the author's folder."""
    spec = find_spec(name)
    files: Files = {}
    if spec and spec.submodule_search_locations:
        for folder in filter(os.path.isdir, spec.submodule_search_locations):
            files |= read(folder, name)
    elif spec and spec.origin and spec.has_location:
        files = read(spec.origin, Path(spec.origin).name)
    return files


def _licences(installed: metadata.Distribution, library: str) -> Files:
    # Not `installed.files`, which is slow for a package of many.
    paths = (line.partition(",")[0] for line in (installed.read_text("RECORD") or "").splitlines())
    found = (Path(str(installed.locate_file(path))) for path in paths if ".dist-info/" in path)
    return {
        f"licences/{library}/{path.name}": path.read_bytes()
        for path in found
        if _LICENCE.match(path.name) and path.is_file()
    }
