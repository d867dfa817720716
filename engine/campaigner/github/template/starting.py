"""Makes a campaign in a copy of the template. It is one push, so a run that fails leaves nothing behind."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from campaigner.commands.init import NewCampaign, create_campaign, draft_settings
from campaigner.core.data import Json
from campaigner.core.problems import BadInput
from campaigner.core.settings import Settings
from campaigner.github.client import BOT, START, Account, RepoClient
from campaigner.github.clone import AS_THE_BOT, Clone
from campaigner.github.markdown import Trusted, inert, render
from campaigner.github.template.form import FormReader, read_form
from campaigner.github.template.writing import SECRET_PAGE
from campaigner.github.waking import awaits_start
from campaigner.github.workflows import ISSUE_FORM, written
from campaigner.publish.addresses import pages_of
from campaigner.publish.desk_data import BRANCH
from campaigner.reading.settings import SETTINGS
from campaigner.record.campaign import Record
from campaigner.trust.advice import dice_warnings
from campaigner.trust.secret import FILE, VARIABLE, Keyring, Secret

LABEL = "checklist"
TERMINAL_PART = "\n## For the umpire"
"""From here on, the usual README is for somebody with a terminal."""


class Dispatch(Struct):
    """The press of “Run workflow”."""

    sender: Account
    inputs: dict[str, Json] | None = None


def start_campaign(root: Path, client: RepoClient) -> Iterator[str]:
    """Yields a sentence as each step is done, and says the same on the run's own page."""
    try:
        for sentence in _start(root, client):
            _summarise(sentence)
            yield sentence
    except BadInput as error:
        _summarise(*str(error).split("\n"))
        raise


def _summarise(*lines: str) -> None:
    if "GITHUB_STEP_SUMMARY" in os.environ:
        with Path(os.environ["GITHUB_STEP_SUMMARY"]).open("a", encoding="utf-8") as summary:
            summary.writelines(f"{inert(line)}\n\n" for line in lines)


def _start(root: Path, client: RepoClient) -> Iterator[str]:
    # The form is read from GitHub's own file: a step's `env` would be printed in its log.
    if "GITHUB_EVENT_PATH" not in os.environ:
        raise BadInput("this is for the Start workflow; on your own machine, use `campaigner init`")
    dispatch = msgspec.json.decode(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes(), type=Dispatch)
    _check_repository(client, dispatch.sender.login)
    clone = Clone(root, client)
    clone.catch_up()
    if awaits_start(root):
        try:
            secret = _secret(root)
            form = read_form(dispatch.inputs or {})
            reader = FormReader(form, secret is not None, client.now().replace(second=0))
            new = reader.campaign(dispatch.sender.login)
        except BadInput as error:
            raise BadInput(f"{error}\nNothing was changed. Put that right, and run Start again.") from None
        settings = replace(
            draft_settings(new), repository=client.repository.full_name, auto_merge=form.auto_merge
        )
        _commit(clone, client, new, settings, secret)
        clone.push("HEAD", BRANCH)
        yield f"{settings.title} is open."
    elif _has_checklist(client):
        raise BadInput(
            f"this campaign has started already, so nothing was changed; to alter it, edit {SETTINGS}"
        )
    else:
        yield "This campaign has started already, so the form was not read. Its setting up is being finished."
    yield from _follow_up(Record(root), client)


def _check_repository(client: RepoClient, login: str) -> None:
    repository = client.repository
    if repository.is_template:
        raise BadInput("this is the template itself; press “Use this template”, and run Start in your copy")
    if repository.fork:
        raise BadInput("a campaign cannot run in a fork; go to the template, and press “Use this template”")
    if client.branch != BRANCH:
        raise BadInput(f"a campaign lives on the branch {BRANCH}; rename {client.branch} in the settings")
    # GitHub lets anyone with write access run a workflow.
    if client.find(f"collaborators/{login}/permission").get("permission") != "admin":
        raise BadInput(f"whoever runs Start becomes the umpire, and {login} is no admin here; ask the owner")


def _secret(root: Path) -> Secret | None:
    """The engine makes a secret of any text, but here other text is a slip that no backup would match."""
    secrets = Keyring.of(root).secrets
    if secrets and secrets[0].identity not in os.environ.get(VARIABLE, "").upper():
        raise BadInput(f"{VARIABLE} is not a whole secret; paste the one line that begins AGE-SECRET-KEY-1")
    return secrets[0] if secrets else None


def _commit(
    clone: Clone, client: RepoClient, new: NewCampaign, settings: Settings, secret: Secret | None
) -> None:
    """Nothing under `.github/workflows/` changes, since a workflow's token may not push that."""
    files = new.files | {ISSUE_FORM: written("orders.yml")}
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "campaign")
        create_campaign(draft, new.ruleset, settings, files, secret or Secret.known_to_all())
        shutil.copytree(draft, clone.root, ignore=shutil.ignore_patterns(".git", FILE), dirs_exist_ok=True)
    readme = clone.root / "README.md"
    heading, _, usual = readme.read_text(encoding="utf-8").partition(TERMINAL_PART)[0].partition("\n")
    site = f"The campaign's site: <{pages_of(client.repository.full_name)}>"
    checklist = _checklist(Record(clone.root), client, _has_pages(client))
    readme.write_text(f"{heading}\n\n{site}\n{usual}{TERMINAL_PART}\n\n{checklist}\n", encoding="utf-8")
    clone.commit(["."], "Open the campaign", by=AS_THE_BOT)


def _follow_up(record: Record, client: RepoClient) -> Iterator[str]:
    """The checklist comes last of what matters, so a later run can tell that an earlier was cut short."""
    has_pages = _has_pages(client)
    if has_pages:
        client.start_publish(BRANCH)
        yield "Started Publish. The site takes a few minutes to appear."
    if not record.position.lock.has_secret:
        yield f"With no {VARIABLE}, drand rolls the dice, and there is no fog and no sealing."
    if client.repository.has_issues:
        mentions = " ".join(f"@{umpire.github}" for umpire in record.settings.umpires if umpire.github)
        body = f"{mentions}: the campaign is open.\n\n{_checklist(record, client, has_pages)}"
        client.send("POST", "issues", title="Finish setting up the campaign", body=body, labels=[LABEL])
    yield "A few settings are left for you. The README lists them, and so does a new issue."
    client.send("PUT", f"actions/workflows/{START}/disable")


def _has_pages(client: RepoClient) -> bool:
    return client.find("pages").get("build_type") == "workflow"


def _has_checklist(client: RepoClient) -> bool:
    return any(client.issues(state="all", labels=LABEL, creator=BOT))


def _checklist(record: Record, client: RepoClient, has_pages: bool) -> str:
    return render(
        None,
        "template/checklist",
        home=Trusted(client.repository.html_url),
        site=Trusted(pages_of(client.repository.full_name)),
        secret_page=Trusted(SECRET_PAGE),
        repository=client.repository,
        settings=record.settings,
        has_pages=has_pages,
        has_secret=record.position.lock.has_secret,
        warnings=list(dice_warnings(record.settings)),
    )
