"""Downloads a pinned package from wherever the user's npm or pip is set to look."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from campaigner.publish.desk_engine.packing import Unavailable

NPM_DEFAULT = "https://registry.npmjs.org/"
SILENCE = 15
"""Seconds for which a registry may say nothing."""
PATIENCE = 180
"""Seconds for a whole download."""
MAX_BYTES = 50_000_000


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


def from_npm(pin: Pin, folder: Path) -> bytes:
    """The package's tarball. `folder` is an empty one to work in."""
    npm = shutil.which("npm")
    if npm is None:
        return _checked(pin, _without_npm(pin))
    limits = ("--fetch-retries=0", f"--fetch-timeout={SILENCE * 1000}", "--no-update-notifier")
    _run(pin, "npm", [npm, "pack", f"{pin.name}@{pin.version}", "--loglevel=error", *limits], folder)
    return _checked(pin, b"".join(path.read_bytes() for path in folder.glob("*.tgz")))


def from_pip(pin: Pin, folder: Path, platform: str, python: str) -> bytes:
    """The package's wheel for another Python than this one."""
    command = [*_pip(pin), "download", f"{pin.name}=={pin.version}", "--dest", str(folder), "--no-deps"]
    command += ["--only-binary=:all:", f"--platform={platform}", f"--python-version={python}"]
    command += ["--retries=0", f"--timeout={SILENCE}", "--no-input", "--disable-pip-version-check", "--quiet"]
    _run(pin, "pip", command, folder)
    return _checked(pin, b"".join(path.read_bytes() for path in folder.glob("*.whl")))


def _pip(pin: Pin) -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    program = shutil.which("pip3") or shutil.which("pip")
    if program is None:
        raise Unavailable(f"There is no pip to fetch {pin} with; run `python -m ensurepip`.")
    return [program]


def _run(pin: Pin, tool: str, command: list[str], folder: Path) -> None:
    try:
        done = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE
        )
    except subprocess.TimeoutExpired:
        raise _failed(pin, tool, f"it took over {PATIENCE} seconds") from None
    except OSError as error:
        raise _failed(pin, tool, str(error)) from None
    if done.returncode:
        lines = done.stderr.decode(errors="replace").splitlines()
        errors = [line for line in lines if "error" in line.lower()] or lines or ["it gave no reason"]
        raise _failed(pin, tool, errors[0].strip())


def npm_registry() -> str:
    """Where npm would look, if it were installed."""
    settings = {name.lower(): value for name, value in os.environ.items()}
    if settings.get("npm_config_registry"):
        return settings["npm_config_registry"]
    file = Path(settings.get("npm_config_userconfig") or "~/.npmrc").expanduser()
    text = file.read_text(encoding="utf-8", errors="replace") if file.is_file() else ""
    found = re.findall(r"""^\s*registry\s*=\s*["']?([^\s"']+)""", text, re.MULTILINE)
    return os.path.expandvars(found[-1]) if found else NPM_DEFAULT


def _without_npm(pin: Pin) -> bytes:
    from http.client import HTTPException  # these are slow to import
    from urllib.request import Request

    from campaigner.trust.web import open_url

    content = b""
    deadline = time.monotonic() + PATIENCE
    try:
        address = f"{npm_registry().rstrip('/')}/{pin.name}/-/{pin.name}-{pin.version}.tgz"
        with open_url(Request(address), SILENCE) as reply:
            while len(content) < MAX_BYTES and (more := reply.read1(1 << 20)):
                content += more
                if time.monotonic() > deadline:
                    raise TimeoutError(f"it took over {PATIENCE} seconds")
    except (OSError, HTTPException, ValueError) as error:
        raise _failed(pin, "npm", str(error)) from None
    return content


def _failed(pin: Pin, tool: str, why: str) -> Unavailable:
    # A registry's address may hold a password, and notes end up in public logs.
    why = re.sub(r"[^\s/']+@", "", why)[:200]
    return Unavailable(
        f"{pin} could not be fetched ({why}). Check the connection, and where {tool} is set to look."
    )


def _checked(pin: Pin, content: bytes) -> bytes:
    if hashlib.sha256(content).hexdigest() != pin.sha256:
        raise Unavailable(
            f"The download of {pin} was cut short or altered, and is not used. "
            "If it happens again, check the registry or proxy that it came from."
        )
    return content
