"""Imports point towards the core, and only a game's own folder names it."""

import ast
import re
import runpy
from pathlib import Path

import pytest

import campaigner
from campaigner.bundle import bundled
from campaigner.rulesets import bundled_rulesets

PACKAGE = Path(campaigner.__file__).parent
MAY_IMPORT = {
    "core": set(),
    "trust": {"core"},
    "rulesets": {"core"},
    "reading": {"core", "rulesets"},
    "record": {"core", "trust", "rulesets"},
    "inbox": {"core", "trust", "reading", "record"},
    "commands": {"core", "trust", "reading", "record", "inbox"},
    "atlas": {"core", "reading"},
    "bots": {"core", "trust", "rulesets", "reading", "inbox", "commands"},
    "publish": {"core", "trust", "rulesets", "reading", "record", "atlas"},
    "github": {"core", "trust", "reading", "record", "inbox", "commands", "publish"},
}
IMPURE = {
    "os",
    "io",
    "sys",
    "subprocess",
    "socket",
    "urllib",
    "time",
    "secrets",
    "shutil",
    "ruamel",
    "jinja2",
}


def imports(layer):
    for file in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((file, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{file} has a relative import"
                yield from ((file, [*node.module.split("."), alias.name]) for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_towards_the_core(layer):
    allowed = MAY_IMPORT[layer] | {layer, "bundle", "decoding", "version"}
    assert [
        (f.name, name) for f, name in imports(layer) if name[0] == "campaigner" and name[1] not in allowed
    ] == []


def test_the_core_touches_no_file_clock_or_network():
    assert [(file.name, name) for file, name in imports("core") if name[0] in IMPURE] == []
    source = "".join(file.read_text(encoding="utf-8") for file in (PACKAGE / "core").glob("*.py"))
    assert not re.findall(r"datetime\.now|\.today\(|\bopen\(|\.read_(?:text|bytes)\(", source)


@pytest.mark.parametrize("name", bundled_rulesets())
def test_only_a_games_own_folder_names_it(name):
    own = PACKAGE / "rulesets" / name.replace("-", "_")
    files = [*PACKAGE.rglob("*.py"), *bundled("templates").rglob("*.*"), *bundled("site").glob("*.js")]
    spelling = re.compile(name.replace("-", "[-_ ]"), re.IGNORECASE)
    assert [f for f in files if own not in f.parents and spelling.search(f.read_text(encoding="utf-8"))] == []


def test_the_published_schemas_have_not_drifted():
    folder = bundled("schemas")
    stored = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.json")}
    made = runpy.run_path(str(Path(__file__).parents[1] / "tools/schemas.py"))["schema_files"]()
    stale = sorted(name for name in made.keys() | stored.keys() if made.get(name) != stored.get(name))
    assert stale == [], "run: python tools/schemas.py"
