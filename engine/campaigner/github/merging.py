"""Merges a pull request at the very commit that was judged."""

from time import sleep

from msgspec import Struct
from msgspec.structs import replace

from campaigner.github.api import Refused
from campaigner.github.client import Pull, RepoClient

# A squash leaves the player's own commit messages, which could mention people or close issues, behind.
METHODS = ("squash", "merge", "rebase")
PAUSES = (2, 5, 15)
"""Seconds. After each merge, GitHub takes a while to work out whether the others can still be merged."""


class NotMerged(Exception):
    """Says why, in GitHub's words."""


class Moved(NotMerged):
    """It has been pushed to since it was judged, which starts another run."""


class _Merged(Struct):
    sha: str


def merge(client: RepoClient, pull: Pull, title: str) -> Pull:
    """The pull request as it then stands."""
    methods = list(METHODS)
    pauses = list(PAUSES)
    while True:
        body = {"sha": pull.head.sha, "merge_method": methods[0], "commit_title": title, "commit_message": ""}
        try:
            reply = client.send("PUT", f"pulls/{pull.number}/merge", **body)
        except Refused as refusal:
            if refusal.transient:
                raise
            if refusal.status == 409:
                raise Moved(refusal.reason) from None
            if refusal.status == 405 and "not allowed" in refusal.reason and methods[1:]:
                del methods[0]
                continue
            latest = client.pull(pull.number) if refusal.status == 405 else None
            if latest and latest.merged_at:  # an earlier try worked, and its answer was lost
                return latest
            if not latest or latest.ended or "not allowed" in refusal.reason or not pauses:
                raise NotMerged(refusal.reason) from None
            sleep(pauses.pop(0))
        else:
            sha = reply.read(_Merged).sha
            return replace(pull, merged_at=reply.time, closed_at=reply.time, merge_commit_sha=sha)
