"""Imports point towards the core, and only a game's own folder names it."""

import ast
import re
import runpy
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest

import campaigner
from campaigner.bundle import bundled
from campaigner.rulesets import bundled_rulesets

PACKAGE = Path(campaigner.__file__).parent
MAY_IMPORT = {
    "core": set(),
    "trust": {"core"},
    "rulesets": {"core", "contract"},
    "rulebook": {"core", "rulesets"},
    "reading": {"core", "rulesets", "rulebook"},
    "record": {"core", "trust", "rulesets", "rulebook"},
    "inbox": {"core", "trust", "reading", "record"},
    "commands": {"core", "trust", "reading", "record", "inbox"},
    "atlas": {"core", "reading"},
    "catalogue": {"core", "rulesets", "rulebook", "reading", "atlas"},
    "bots": {"core", "trust", "rulesets", "reading", "inbox", "commands"},
    "publish": {"core", "trust", "rulesets", "rulebook", "reading", "record", "atlas", "catalogue"},
    "club": {
        "core",
        "trust",
        "rulebook",
        "rulesets",
        "reading",
        "record",
        "inbox",
        "commands",
        "atlas",
        "publish",
    },
    "github": {"core", "trust", "reading", "record", "inbox", "commands", "publish", "club", "catalogue"},
    "console": {
        *("core", "trust", "rulesets", "rulebook", "reading", "record", "inbox", "commands", "atlas"),
        *("bots", "publish", "github", "club", "previewer", "catalogue"),
    },
}
SERVER = ("starlette", "uvicorn")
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


def files_in(folder, pattern):
    found = sorted(file for file in folder.rglob(pattern) if "vendor" not in file.parts)
    assert found, f"a check of {folder}/{pattern} would look at nothing"
    return found


def imports(layer):
    for file in files_in(PACKAGE / layer, "*.py"):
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


def test_only_the_console_needs_its_server():
    users = {file.relative_to(PACKAGE).parts[0] for file, name in imports(".") if name[0] in SERVER}
    assert users == {"console"}


def test_every_package_has_its_place():
    assert {file.parent.name for file in PACKAGE.glob("*/__init__.py")} == {*MAY_IMPORT, "cli"}


@pytest.mark.parametrize("name", bundled_rulesets())
def test_a_game_imports_only_the_contract_and_the_kit(name):
    folder = name.replace("-", "_")
    allowed = ("campaigner.contract.", "campaigner.rulesets.kit.", f"campaigner.rulesets.{folder}.")
    ours = {".".join(parts) + "." for _, parts in imports(f"rulesets/{folder}") if parts[0] == "campaigner"}
    assert {module for module in ours if not module.startswith(allowed)} == set()


def test_no_modules_import_each_other():
    """Imports inside functions, and those only for types, count too."""
    modules = {module_name(file) for file in files_in(PACKAGE, "*.py")}
    needs = {module: set() for module in modules}
    for file, parts in imports("."):
        nearest = next((name for name in (".".join(parts), ".".join(parts[:-1])) if name in modules), None)
        needs[module_name(file)] |= {nearest} - {None, module_name(file)}
    # `Game.ruleset` is public, and its type has to name the class whose hooks take a `Game`.
    needs["campaigner.core.game"].remove("campaigner.core.ruleset")
    assert len(list(TopologicalSorter(needs).static_order())) == len(modules)


def test_no_field_hides_a_name_that_an_annotation_uses():
    """The browser's Python works annotations out late, when the class's own names come first."""
    hidden = []
    for file in files_in(PACKAGE, "*.py"):
        classes = (node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.ClassDef))
        for each in classes:
            fields = [node for node in each.body if isinstance(node, ast.AnnAssign)]
            own = {ast.unparse(field.target) for field in fields if field.value or each.bases}
            used = {name for field in fields for name in free_names(field.annotation)}
            hidden += [(file.name, name) for name in own & used]
    assert hidden == []


def free_names(node):
    """Those in a lambda are left out."""
    if isinstance(node, ast.Name):
        yield node.id
    for child in () if isinstance(node, ast.Lambda) else ast.iter_child_nodes(node):
        yield from free_names(child)


def module_name(file):
    return ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")


def has_a_docstring(module, name):
    """Follows imports to where a name is defined. A constant's docstring is the string that follows it."""
    body = ast.parse(Path(import_module(module).__file__).read_bytes()).body
    for node, following in zip(body, [*body[1:], None], strict=True):
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and node.name == name:
            return bool(ast.get_docstring(node))
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == name:
            return isinstance(following, ast.Expr) and isinstance(following.value, ast.Constant)
        if isinstance(node, ast.ImportFrom) and name in [alias.name for alias in node.names]:
            return has_a_docstring(node.module, name)
    return False


@pytest.mark.parametrize("module", ["campaigner.api", "campaigner.contract", "campaigner.preview"])
def test_every_public_name_has_a_docstring(module):
    assert [name for name in import_module(module).__all__ if not has_a_docstring(module, name)] == []


def test_the_core_touches_no_file_clock_or_network():
    assert [(file.name, name) for file, name in imports("core") if name[0] in IMPURE] == []
    source = "".join(file.read_text(encoding="utf-8") for file in files_in(PACKAGE / "core", "*.py"))
    assert not re.findall(r"datetime\.now|\.today\(|\bopen\(|\.read_(?:text|bytes)\(", source)


@pytest.mark.parametrize("name", bundled_rulesets())
def test_only_a_games_own_folder_names_it(name):
    own = PACKAGE / "rulesets" / name.replace("-", "_")
    files = [
        *files_in(PACKAGE, "*.py"),
        *files_in(bundled("templates"), "*.*"),
        *files_in(bundled("site"), "*.js"),
    ]
    spelling = re.compile(name.replace("-", "[-_ ]"), re.IGNORECASE)
    assert [f for f in files if own not in f.parents and spelling.search(f.read_text(encoding="utf-8"))] == []


def test_the_published_schemas_have_not_drifted():
    folder = bundled("schemas")
    stored = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.json")}
    made = runpy.run_path(str(Path(__file__).parents[1] / "tools/schemas.py"))["schema_files"]()
    stale = sorted(name for name in made.keys() | stored.keys() if made.get(name) != stored.get(name))
    assert stale == [], "run: python tools/schemas.py"


def test_the_manuals_tables_of_orders_have_not_drifted():
    tool = runpy.run_path(str(Path(__file__).parents[1] / "tools/manual.py"))
    stored = {file.name: file.read_text(encoding="utf-8") for file in tool["FOLDER"].glob("*.md")}
    assert stored == tool["pages"](), "run: python tools/manual.py"
