"""Advances the campaign with GitHub's receipts, and pushes the record."""

from pathlib import Path

from campaigner.commands.advance import ADVANCED, Progress, advance
from campaigner.core.problems import BadInput
from campaigner.github import listing
from campaigner.github.client import RepoClient
from campaigner.github.clone import AS_THE_BOT
from campaigner.github.host import GitHub
from campaigner.github.waking import awaits_start
from campaigner.github.workflows import refresh_schemas
from campaigner.inbox.git import Git
from campaigner.trust.secret import VARIABLE, Keyring

RACES = 5


def advance_and_push(root: Path, client: RepoClient) -> Progress:
    """A push that loses a race is thrown away and worked out again: state is never merged."""
    if awaits_start(root):
        raise BadInput("there is no campaign here to publish; the README says how to start one")
    if Git(root).ask("--no-optional-locks", "status", "--porcelain", "--untracked-files=no"):
        raise BadInput("this checkout has changes that are not committed; commit or remove them first")
    for _ in range(RACES):
        host = GitHub(root, client)
        # Even with the variable unset, `rekey` must not make a secret here, where it would be lost.
        keyring = Keyring(host.record.own_keyring().secrets, VARIABLE)
        progress = advance(root, host.now, host=host, keyring=keyring)
        clone = host.clone
        host.accounts.save()
        _list_verdicts(host, progress)
        schemas = refresh_schemas(root) if progress.taken else []
        if not clone.commit(["state", *schemas], f"{ADVANCED} {progress.step}", by=AS_THE_BOT):
            return progress
        try:
            clone.push("HEAD", client.branch)
        except BadInput as error:
            clone.run("reset", "--quiet", "--hard", host.tip)
            if clone.tip_of(client.branch) == host.tip:
                raise BadInput(f"{error}\n`campaigner doctor` finds the rule that blocks it.") from None
        else:
            progress.committed = True
            return progress
    raise BadInput(f"{client.branch} moved {RACES} times during this run; the next one will catch up")


def _list_verdicts(host: GitHub, progress: Progress) -> None:
    """Against the record as this run leaves it, which is what the next sweep will compare them with."""
    try:
        listing.save(GitHub(host.record.root, host.client, host.threads, host.tip), progress.taken > 0)
    except Exception as error:  # the record must not wait for them
        progress.warnings.append(f"The site keeps its earlier verdicts, as the new ones failed: {error}")
