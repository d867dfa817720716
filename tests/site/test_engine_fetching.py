"""Pyodide is fetched once, from where npm and pip are set to look: here, a mock with tiny stand-ins."""

import gzip
import hashlib
import io
import json
import os
import shutil
import tarfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from campaigner.publish.cache import CACHE, zipped
from campaigner.publish.desk_engine import SWITCH, registries, runtime
from campaigner.publish.desk_engine.packing import Unavailable, unzipped
from campaigner.publish.server import serving

NPM = shutil.which("npm")
TARBALL = f"npm/pyodide/-/pyodide-{runtime.PYODIDE.version}.tgz"
INFO = f"msgspec-{runtime.MSGSPEC.version}.dist-info"
ABOUT = f"Metadata-Version: 2.1\nName: msgspec\nVersion: {runtime.MSGSPEC.version}\n"
WHEEL = zipped(
    {
        "msgspec/__init__.py": b"",
        f"{INFO}/METADATA": ABOUT.encode(),
        f"{INFO}/WHEEL": b"Wheel-Version: 1.0\n",
    }
)


def tarball():
    files = {
        "package.json": json.dumps({"name": "pyodide", "version": runtime.PYODIDE.version}).encode(),
        "pyodide.mjs": b"loader",
        "pyodide.asm.mjs": b"module",
        "pyodide.asm.wasm": b"wasm",
        "python_stdlib.zip": zipped({"os.py": b"", "pdb.py": b""}),
    }
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """The folder that both registries serve. There is no npm, and none of this machine's settings."""
    folder = tmp_path / "registry"
    wheel = f"pip/msgspec/msgspec-{runtime.MSGSPEC.version}-cp314-cp314-{runtime.PLATFORM}.whl"
    for pin, name, content in (("PYODIDE", TARBALL, tarball()), ("MSGSPEC", wheel, WHEEL)):
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_bytes(content)
        digest = hashlib.sha256(content).hexdigest()
        monkeypatch.setattr(runtime, pin, getattr(runtime, pin)._replace(sha256=digest))
    for name in list(os.environ):
        if name.lower().startswith(("pip_", "npm_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setattr(shutil, "which", lambda name: None)
    monkeypatch.delenv(SWITCH)
    with serving(folder) as address:
        monkeypatch.setenv(CACHE, str(tmp_path / "cache"))
        monkeypatch.setenv("npm_config_registry", f"{address}npm")
        monkeypatch.setenv("PIP_INDEX_URL", f"{address}pip")
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
        yield folder


@pytest.fixture
def no_pip(monkeypatch):
    """It takes a second to start."""
    monkeypatch.setattr(runtime, "from_pip", lambda *arguments: WHEEL)


def test_it_is_fetched_once_and_then_needs_no_registry(registry):
    first = runtime.packed()
    parts = {name.partition("-")[0]: gzip.decompress(content) for name, content in first.items()}
    assert parts["wasm"] == b"wasm"
    assert list(unzipped(parts["stdlib"])) == ["os.py"]
    assert unzipped(parts["msgspec"]) == unzipped(WHEEL)
    shutil.rmtree(registry)
    assert runtime.packed() == first


@pytest.mark.skipif(NPM is None, reason="there is no npm on PATH")
def test_npm_fetches_it_if_it_is_installed(registry, tmp_path, monkeypatch):
    # Only npm would follow the listing to this other address.
    content = (registry / TARBALL).rename(registry / "npm/moved.tgz").read_bytes()
    version = runtime.PYODIDE.version
    address = os.environ["npm_config_registry"]  # noqa: SIM112
    release = {"name": "pyodide", "version": version, "dist": {"tarball": f"{address}/moved.tgz"}}
    listing = {"name": "pyodide", "versions": {version: release}}
    (registry / "npm/pyodide/index.html").write_text(json.dumps(listing))
    monkeypatch.setattr(shutil, "which", lambda name: NPM)
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    assert registries.from_npm(runtime.PYODIDE, tmp_path) == content


def test_without_npm_its_settings_file_is_still_read(registry, tmp_path, monkeypatch):
    (tmp_path / "npmrc").write_text(
        '; registry=http://old.invalid\n@club:registry=http://club.invalid\nregistry = "http://${HOST}/npm"\n'
    )
    monkeypatch.delenv("npm_config_registry")
    monkeypatch.setenv("NPM_CONFIG_USERCONFIG", str(tmp_path / "npmrc"))
    monkeypatch.setenv("HOST", "mirror.invalid")
    assert registries.npm_registry() == "http://mirror.invalid/npm"


def test_a_torn_download_is_not_used_and_is_tried_again_only_later(registry, no_pip, tmp_path):
    whole = (registry / TARBALL).read_bytes()
    (registry / TARBALL).write_bytes(whole[:-1])
    with pytest.raises(Unavailable, match="cut short or altered"):
        runtime.packed()
    assert [path.name for path in (tmp_path / "cache").iterdir()] == ["failed.txt"]
    (registry / TARBALL).write_bytes(whole)
    with pytest.raises(Unavailable, match="try again after 5 minutes"):
        runtime.packed()
    os.utime(tmp_path / "cache/failed.txt", (0, 0))
    assert len(runtime.packed()) == 5


def test_builds_at_once_agree_and_a_damaged_cache_is_mended(registry, no_pip, tmp_path):
    with ThreadPoolExecutor() as pool:
        first, *others = pool.map(lambda _: runtime.packed(), range(4))
    assert others == [first] * 3
    (kept,) = (tmp_path / "cache").iterdir()
    whole = kept.read_bytes()
    kept.write_bytes(whole.replace(b"\x1f\x8b", b"??"))
    assert runtime.packed() == first
    assert kept.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_named(registry, tmp_path):
    (tmp_path / "cache").touch()
    with pytest.raises(Unavailable, match=f"cannot be kept in .*cache.*set {CACHE}"):
        runtime.packed()


def test_offline_the_site_is_built_with_a_note_and_no_engine(registry, young, built, monkeypatch):
    with serving(registry) as closed:
        monkeypatch.setenv("npm_config_registry", closed)
    site = built(young)
    (note,) = site.notes
    assert f"{runtime.PYODIDE} could not be fetched" in note
    assert "refused" in note
    assert f"{SWITCH}=off" in note
    assert json.loads(site.read("desk/engine.json")) == {"engine": None}
    assert site.names("desk/engine/*") == []
