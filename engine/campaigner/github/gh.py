"""The two things asked of GitHub's own command: the umpire's token, and storing a secret."""

import shutil
import subprocess

from campaigner.core.problems import BadInput
from campaigner.github.client import token_given

GET_GH = "get it from cli.github.com, and run `gh auth login --scopes workflow --scopes notifications`"


def _gh(*arguments: str, feed: str = "") -> subprocess.CompletedProcess[str] | None:
    program = shutil.which("gh")
    if program is None:
        return None
    return subprocess.run([program, *arguments], input=feed, capture_output=True, encoding="utf-8")


def umpires_token() -> str:
    given = token_given()
    if given:
        return given
    done = _gh("auth", "token")
    return done.stdout.strip() if done and not done.returncode else ""


def store_secret(repository: str, environment: str, name: str, value: str) -> None:
    done = _gh("secret", "set", name, "--env", environment, "--repo", repository, feed=value)
    if done is None:
        raise BadInput(f"the secret is stored with GitHub's `gh` command, which is not installed; {GET_GH}")
    if done.returncode:
        raise BadInput(f"gh could not store the secret: {done.stderr.strip()}")
