"""The files under `.github/` that make a repository a campaign: workflows, an issue form and the engine."""

from pathlib import Path

import jinja2

from campaigner.bundle import bundled
from campaigner.github import wheel
from campaigner.github.client import PUBLISH, SIGNAL
from campaigner.inbox.git import Git
from campaigner.publish.desk_data import BRANCH
from campaigner.reading.schema_files import campaign_schemas
from campaigner.record.campaign import Record
from campaigner.record.store import pretty
from campaigner.version import __version__

ENGINE = ".github/engine"
ISSUE_FORM = ".github/ISSUE_TEMPLATE/orders.yml"
ENVIRONMENT = "campaign"
"""Holds the secret, which only the default branch's workflows can then read."""
WORKFLOWS = ("signal.yml", "verdict.yml", "publish.yml", "clock.yml")
SOURCES = ("constraints.txt", "pyproject.toml", "engine/**", "schemas/**", "site/**", "templates/**")
"""What an engine that is installed from source is made of."""
PYTHON = "3.11"  # the version for which constraints.txt was resolved


def _holds_engine(root: Path) -> bool:
    """Campaigner's own repository, or a copy, runs its sample campaign on the engine beside it."""
    return (root / "engine/campaigner/version.py").is_file()


def written(source: str, from_source: bool = False, **more: object) -> bytes:
    """One of the files in `templates/github/`, filled in."""
    # GitHub's own `${{ }}` must pass through, so these templates use other brackets.
    templates = jinja2.Environment(
        "<%", "%>", "<<", ">>",
        loader=jinja2.FileSystemLoader(bundled("templates") / "github"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )  # fmt: skip
    constraints = "constraints.txt" if from_source else f"{ENGINE}/constraints.txt"
    package = "." if from_source else f"{ENGINE}/*.whl"
    sources = SOURCES if from_source else [f"{ENGINE}/*"]
    values = {
        "branch": BRANCH,
        "python": PYTHON,
        "environment": ENVIRONMENT,
        "install": f"--constraint {constraints} {package}",
        "constraints": constraints,
        "sources": ", ".join(f"'{pattern}'" for pattern in sources),
        "for_maps": " ".join(wheel.FOR_MAPS),
    }
    return templates.get_template(source).render(values | more).encode()


def github_files(from_source: bool = False, compressed: bool = False) -> dict[str, bytes]:
    sources = {f".github/workflows/{name}": f"workflows/{name}.j2" for name in WORKFLOWS}
    sources[ISSUE_FORM] = "orders.yml"
    files = {path: written(source, from_source) for path, source in sources.items()}
    if not from_source:
        files[f"{ENGINE}/{wheel.NAME}"] = wheel.wheel(compressed)
        files[f"{ENGINE}/constraints.txt"] = bundled("constraints.txt").read_bytes()
    return files


def is_installed(root: Path) -> bool:
    """Whether any version of the workflows is there."""
    return all((root / ".github/workflows" / name).is_file() for name in (SIGNAL, PUBLISH))


def _schemas(record: Record) -> dict[str, bytes]:
    if _holds_engine(record.root):
        return {}
    return {path: pretty(schema) for path, schema in campaign_schemas(record.ruleset).items()}


def refresh_schemas(root: Path) -> list[str]:
    """Brings the editors' schemas up to an edit of the rulebook. Unlike a workflow, a job may push these."""
    record = Record(root)
    schemas = _schemas(record) if record.settings.rules else {}
    # One that the umpire has deleted stays so.
    stale = [
        path for path in schemas if (root / path).is_file() and not _is_current(root / path, schemas[path])
    ]
    for path in stale:
        (root / path).write_bytes(schemas[path])
    return stale


def outdated(root: Path) -> dict[str, bytes | None]:
    """The files that are not as this engine would write them. None is for one that should go."""
    wanted = github_files(_holds_engine(root)) | _schemas(Record(root))
    stale: dict[str, bytes | None] = {
        f"{ENGINE}/{path.name}": None for path in (root / ENGINE).glob("campaigner-*.whl")
    }
    return {path: data for path, data in (stale | wanted).items() if not _is_current(root / path, data)}


def _is_current(path: Path, data: bytes | None) -> bool:
    found = path.read_bytes() if path.is_file() else None
    if found and data and found != data and path.name == wheel.NAME:
        return wheel.are_alike(found, data)
    return found == data or (found is not None and found.replace(b"\r\n", b"\n") == data)


def upgrade(root: Path) -> list[str]:
    """Writes and commits whatever is out of date, and returns its paths."""
    changes = outdated(root)
    for path, data in changes.items():
        if data is None:
            (root / path).unlink()
        else:
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(data)
    if changes:
        paths = {ENGINE if path.startswith(ENGINE) else path for path in changes}
        Git(root).commit(sorted(paths), f"Run the campaign on Campaigner {__version__}")
    return sorted(changes)
