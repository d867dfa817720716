"""Python for the browser: Pyodide, and msgspec compiled for it. Fetched once, and kept."""

import io
import tarfile
import tempfile
import time
from pathlib import Path

from campaigner.publish.cache import CACHE, Files, cache_folder, keep, recall, zipped
from campaigner.publish.desk_engine.packing import Unavailable, compressed, unzipped
from campaigner.publish.desk_engine.registries import Pin, from_npm, from_pip

PYODIDE = Pin("pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
MSGSPEC = Pin("msgspec", "0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831")
ABI = "2026_0"
PLATFORM = f"pyemscripten_{ABI}_wasm32"
PYTHON = "3.14"
LAYOUT = 1
"""Raise it when `_repacked` changes, so that no cache gives the old files."""
REST = 300
"""Seconds after a failure in which builds do not try again."""

UNUSED = (
    "_pyrepl/", "dbm/", "doctest.py", "ftplib.py", "imaplib.py", "mailbox.py", "multiprocessing/", "pdb.py",
    "pickletools.py", "poplib.py", "pydoc.py", "smtplib.py", "wsgiref/", "xmlrpc/",
    "encodings/cp", "encodings/iso", "encodings/mac",
)  # fmt: skip
"""Parts of the standard library that are for terminals, servers and old files."""
ZIP_NAMES = "encodings/cp437.py"

CREDITS = f"""The desk judges orders with the files in this folder. Each is gzipped.

loader, module, wasm
    Pyodide {PYODIDE.version}, by the Pyodide contributors and Mozilla, unchanged.
    Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
    Source: https://github.com/pyodide/pyodide
    It holds CPython (see below) and Emscripten's runtime (MIT licence): https://emscripten.org/

stdlib
    Pyodide's copy of Python {PYTHON}'s standard library, with some modules left out.
    Copyright (c) 2001 Python Software Foundation; All Rights Reserved.
    PSF License Version 2, and others: https://docs.python.org/{PYTHON}/license.html

msgspec
    msgspec {MSGSPEC.version}, unchanged. A zip file, which holds its licence (BSD).

game
    Campaigner, this campaign's game and the libraries that they use.
    A zip file, which holds each library's licence under licences/.
"""


def packed() -> Files:
    name = f"pyodide-{PYODIDE.version}"
    key = f"{PYODIDE.sha256} {MSGSPEC.sha256} {LAYOUT}"
    files = recall(name, key)
    if files is None:
        try:
            files = _fetched()
            keep(name, key, files)
        except OSError as error:
            raise Unavailable(
                f"Pyodide cannot be kept in {cache_folder()} ({error.strerror}); "
                f"set {CACHE} to another folder."
            ) from None
    return files


def _fetched() -> Files:
    folder = cache_folder()
    folder.mkdir(parents=True, exist_ok=True)
    failure = folder / "failed.txt"
    if failure.exists() and 0 <= time.time() - failure.stat().st_mtime < REST:
        raise Unavailable(failure.read_text(encoding="utf-8"))
    try:
        with tempfile.TemporaryDirectory(dir=folder, ignore_cleanup_errors=True) as scratch:
            return _repacked(
                from_npm(PYODIDE, Path(scratch)), from_pip(MSGSPEC, Path(scratch), PLATFORM, PYTHON)
            )
    except Unavailable as error:
        text = f"{error} Builds try again after {REST // 60} minutes, or once you delete {failure}."
        failure.write_text(text, encoding="utf-8")
        raise Unavailable(text) from None


def _repacked(tarball: bytes, wheel: bytes) -> Files:
    package = {}
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        for member in archive:
            file = archive.extractfile(member)
            package[member.name.removeprefix("package/")] = file.read() if file else b""
    library = unzipped(package["python_stdlib.zip"])
    used = {name: code for name, code in library.items() if name == ZIP_NAMES or not name.startswith(UNUSED)}
    return compressed(
        {
            "loader": package["pyodide.mjs"],
            "module": package["pyodide.asm.mjs"],
            "wasm": package["pyodide.asm.wasm"],
            "stdlib": zipped(used),
            "msgspec": zipped(unzipped(wheel)),
        }
    )
