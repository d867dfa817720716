"""Writes the template: the workflows and their engine, the Start form, and the page that makes a secret."""

import base64
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from campaigner.bundle import bundled
from campaigner.catalogue.about import Setup
from campaigner.catalogue.choosing import choose_game
from campaigner.commands.new_repository import new_repository
from campaigner.core.problems import BadInput
from campaigner.github.client import FULL_NAME, START
from campaigner.github.template import form
from campaigner.github.workflows import ISSUE_FORM, github_files, written
from campaigner.inbox.git import Git
from campaigner.publish.addresses import pages_of
from campaigner.trust.secret import VARIABLE
from campaigner.version import __version__

SECRET_PAGE = "docs/index.html"
"""Pages can serve this folder as it stands, with no workflow."""
LARGEST_FILE = 10_000_000
"""GitHub will not copy a template that has a larger one."""


@dataclass(frozen=True)
class Game:
    id: str
    title: str
    seats: Sequence[str]
    takes_names: bool
    has_phases: bool
    has_fog: bool
    setups: dict[str, Setup]
    """By what the form calls them."""


def _game(name: str) -> Game:
    chosen = choose_game(name)
    ruleset = chosen.ruleset
    seats = form.board_of(chosen, chosen.options()).seats
    setups = {
        f"{name}{form.SETUP_MARK}{setup.id}" if nth else name: setup
        for nth, setup in enumerate(chosen.about.setups)
    }
    has_phases = form.has_phases(ruleset)
    return Game(name, ruleset.title, seats, bool(chosen.files), has_phases, bool(ruleset.secrets), setups)


def secret_page() -> bytes:
    """One file that asks for nothing, so that it works as well from a folder of downloads."""
    age = base64.b64encode((bundled("site") / "vendor/age.js").read_bytes()).decode()
    return written("template/secret.html.j2", age=age, variable=VARIABLE)


def _files(games: Sequence[Game], repository: str | None) -> dict[str, bytes]:
    files = github_files(compressed=True)
    del files[ISSUE_FORM]  # Start adds it
    page = pages_of(repository) if repository else ""
    return files | {
        f".github/workflows/{START}": written("template/start.yml.j2", games=games, form=form),
        "README.md": written("template/README.md.j2", games=games, page=page, file=SECRET_PAGE),
        SECRET_PAGE: secret_page(),
        "docs/age-LICENSES.txt": (bundled("site") / "vendor/age-LICENSES.txt").read_bytes(),
        "docs/.nojekyll": b"",
    }


def write_template(root: Path, games: Sequence[str], repository: str | None) -> None:
    if repository and not FULL_NAME.fullmatch(repository):
        raise BadInput(f"{repository} cannot name a repository; write it as OWNER/NAME")
    with new_repository(root) as draft:
        for path, data in _files([_game(name) for name in games], repository).items():
            if len(data) > LARGEST_FILE:
                raise BadInput(f"{path} would be over 10 MB, and GitHub cannot copy such a template")
            (draft / path).parent.mkdir(parents=True, exist_ok=True)
            (draft / path).write_bytes(data)
        git = Git(draft)
        git.run("add", "--force", ".")  # the user's own list of files to ignore may have `*.whl` on it
        git.commit(["."], f"A template for campaigns on Campaigner {__version__}")


def how_to_publish(root: Path, repository: str | None) -> Iterator[str]:
    name = repository or "OWNER/NAME"
    yield f"The template is in {root}. To publish it, with GitHub's `gh` command:"
    yield f"  gh repo create {name} --public --push --source {shlex.quote(str(root))}"
    yield f"  gh repo edit {name} --template"
    if repository:
        yield f"Then, at https://github.com/{name}/settings/pages, deploy from main and the folder /docs."
        yield f"That puts the page that makes a secret at {pages_of(name)}, where the README links to it."
    else:
        yield "Umpires will download the page that makes a secret. With --repository, they get a link."
