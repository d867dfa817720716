"""The archive that holds one game, and as much of Campaigner and its libraries as judging orders needs."""

import hashlib
import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import campaigner.version
from campaigner.core.ruleset import AnyRuleset
from campaigner.publish.cache import Files, keep_if_possible, recall, zipped
from campaigner.publish.desk_engine import libraries
from campaigner.publish.desk_engine.packing import Unavailable, compressed
from campaigner.rulebook import Editions, has_rulebook
from campaigner.rulesets import ENTRY_POINTS, bundled_rulesets

PACKAGE = Path(campaigner.version.__file__).parent
ENGINE = (
    "__init__.py", "contract.py", "preview.py", "previewer.py", "version.py", "core",
    "rulebook/__init__.py", "rulesets/__init__.py", "rulesets/kit",
    "reading/__init__.py", "reading/losses.py", "reading/markup.py", "reading/orders.py",
    "reading/rows.py", "reading/tidy.py", "reading/validation.py",
)  # fmt: skip
LIBRARIES = {
    "bech32": ["bech32"],
    "markdown-it-py": ["markdown_it"],
    "mdurl": ["mdurl"],
    "tzdata": ["tzdata/__init__.py", "tzdata/zoneinfo/Europe/__init__.py", "tzdata/zoneinfo/Europe/Rome"],
}
"""What the core and the reading of orders use of each. Rome is where the Lotto is drawn."""
FOR_TABLES = {"ruamel.yaml": ["ruamel/yaml"]}
RULES_PAGE = tuple(
    f"/prose/{name}.py" for name in ("page", "orders", "battles", "triggers", "tables", "markdown")
)
DRAWINGS = ("/chart.json", "/places.yaml")


def packed(ruleset: AnyRuleset) -> Files:
    try:
        files = contents(ruleset)
    except OSError as error:
        raise Unavailable(f"It needs {error.filename}, which cannot be read ({error.strerror}).") from None
    key = hashlib.sha256()
    for name in sorted(files):
        key.update(f"{name} {len(files[name])}\n".encode() + files[name])
    archive = recall(f"game-{ruleset.id}", key.hexdigest())
    if archive is None:
        archive = compressed({"game": zipped(files)})
        keep_if_possible(f"game-{ruleset.id}", key.hexdigest(), archive)
    return archive


def import_name(ruleset: AnyRuleset) -> str:
    """As `pkgutil.resolve_name` takes it."""
    if _is_whole_rulebook(ruleset):
        return "campaigner.rulebook.blank:RULESET"
    if ruleset.id in bundled_rulesets():
        return f"campaigner.rulesets.{_folder(ruleset.id)}:RULESET"
    offer = _offer(ruleset)
    return f"{offer.module}:{offer.attr}"


def contents(ruleset: AnyRuleset) -> Files:
    files: Files = {}
    games = [] if _is_whole_rulebook(ruleset) else [ruleset.id]
    if games and ruleset.id not in bundled_rulesets():
        files = libraries.outside_game(_offer(ruleset))
        games = list(_bundled_games_used(files))
    for part in (*ENGINE, *(f"rulesets/{_folder(name)}" for name in games)):
        files |= libraries.read(PACKAGE / part, f"campaigner/{part}")
    if has_rulebook(ruleset):
        code = libraries.read(PACKAGE / "rulebook", "campaigner/rulebook")
        files |= {name: content for name, content in code.items() if _judges(name)}
        files |= libraries.parts_of("simpleeval", ["simpleeval.py"])
    files = {name: content for name, content in files.items() if not name.endswith(DRAWINGS)}
    has_tables = ruleset.tables or any(name.endswith((".yaml", ".yml")) for name in files)
    for library, parts in (LIBRARIES | (FOR_TABLES if has_tables else {})).items():
        files |= libraries.parts_of(library, parts)
    return files


def _judges(name: str) -> bool:
    """Whether a file of the rulebook's package is code that judging an order may need."""
    return name.endswith(".py") and not name.endswith(RULES_PAGE)


def _is_whole_rulebook(ruleset: AnyRuleset) -> bool:
    return isinstance(ruleset.rulebooks, Editions) and ruleset.rulebooks.base is None


def _folder(name: str) -> str:
    return name.replace("-", "_")


def _offer(ruleset: AnyRuleset) -> metadata.EntryPoint:
    return next(iter(metadata.entry_points(group=ENTRY_POINTS, name=ruleset.id)))


def _bundled_games_used(files: Files) -> Iterator[str]:
    """A game from another package may be a variant of one of ours."""
    code = b"".join(content for name, content in files.items() if name.endswith(".py"))
    for name in bundled_rulesets():
        if re.search(rb"\b%b\b" % name.replace("-", "[-_]").encode(), code):
            yield name
