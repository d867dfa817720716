"""Speaks to GitHub's REST API: paging, rate limits and retries."""

import os
import re
from collections.abc import Iterator, Mapping
from datetime import datetime
from email.message import Message
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from time import sleep
from typing import Any, NamedTuple, TypeVar
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request

import msgspec

from campaigner.core.data import Json
from campaigner.core.problems import BadInput
from campaigner.trust.web import open_url

T = TypeVar("T")
VERSION = "2022-11-28"  # later versions drop `merge_commit_sha`
GONE = (404, 410)
TRIES = 4
TIMEOUT = 30
LONGEST_WAIT = 3660
"""Seconds. The token's allowance is renewed every hour."""


class Refused(BadInput):
    """GitHub said no. A status of 0 means that it said nothing."""

    def __init__(self, status: int, request: str, reason: str, transient: bool = False) -> None:
        answer = f"answered {status} to" if status else "did not answer"
        super().__init__(f"GitHub {answer} {request}: {reason}")
        self.status = status
        self.reason = reason
        self.transient = transient
        """Whether it is an outage or a rate limit, which time alone will mend."""


def is_transient(error: Exception) -> bool:
    return isinstance(error, Refused) and error.transient


class Reply(NamedTuple):
    status: int
    headers: Message
    body: bytes

    @property
    def time(self) -> datetime:
        return parsedate_to_datetime(self.headers["Date"])

    @property
    def reason(self) -> str:
        try:
            said = msgspec.json.decode(self.body, type=dict[str, Any])
        except msgspec.MsgspecError:
            return self.body[:200].decode("utf-8", "replace") or "no reason was given"
        details = (error.get("message") for error in said.get("errors", ()) if isinstance(error, dict))
        return "; ".join(filter(None, (said.get("message"), *details)))

    @property
    def broken(self) -> bool:
        return not 0 < self.status < 500

    @property
    def retry_after(self) -> float | None:
        """The seconds to wait, if a rate limit turned the request away."""
        if self.status not in (403, 429):
            return None
        if self.headers["Retry-After"]:
            return float(self.headers["Retry-After"])
        if self.headers["X-RateLimit-Remaining"] == "0":
            return max(float(self.headers["X-RateLimit-Reset"]) - self.time.timestamp(), 1)
        return 60 if "rate limit" in self.reason else None

    def read(self, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(self.body, type=kind)
        except msgspec.MsgspecError as error:
            cut_short = not isinstance(error, msgspec.ValidationError)
            raise Refused(self.status, "a request", f"that cannot be read ({error})", cut_short) from None


class Api:
    def __init__(self, token: str) -> None:
        self.token = token
        self.url = os.environ.get("GITHUB_API_URL", "https://api.github.com").rstrip("/")

    def call(self, method: str, path: str, body: Json = None) -> Reply:
        for attempt in range(1, TRIES + 1):
            reply = self._once(method, path, body)
            if 200 <= reply.status < 300:
                return reply
            wait = reply.retry_after
            # A POST that failed on the way back may have worked. The next run looks before it sends again.
            if wait is None and method != "POST" and reply.broken:
                wait = 2**attempt
            if wait is None or wait > LONGEST_WAIT or attempt == TRIES:
                break
            sleep(wait)
        transient = reply.broken or reply.retry_after is not None
        raise Refused(reply.status, f"{method} {path.partition('?')[0]}", reply.reason, transient)

    def _once(self, method: str, path: str, body: Json) -> Reply:
        request = Request(self.url + path, None if body is None else msgspec.json.encode(body), method=method)
        request.add_header("Accept", "application/vnd.github+json")
        request.add_header("Content-Type", "application/json")
        request.add_header("X-GitHub-Api-Version", VERSION)
        request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        try:
            with open_url(request, TIMEOUT) as answer:
                return Reply(answer.status, answer.headers, answer.read())
        except HTTPError as error:
            with error:
                return Reply(error.code, error.headers, error.read())
        except (OSError, HTTPException) as error:
            return Reply(0, Message(), str(error).encode())

    def get(self, kind: type[T], path: str) -> T:
        return self.call("GET", path).read(kind)

    def find(self, kind: type[T], path: str) -> T | None:
        try:
            return self.get(kind, path)
        except Refused as refusal:
            if refusal.status not in GONE:
                raise
            return None

    def pages(
        self, kind: type[T], path: str, query: Mapping[str, str] | None = None, within: str = ""
    ) -> Iterator[T]:
        """Fetches each page when it is reached. `within` names the list, where GitHub wraps one."""
        listing: Any = list[kind]  # type: ignore[valid-type]
        following = f"{path}?{urlencode({**(query or {}), 'per_page': 100})}"
        while following:
            reply = self.call("GET", following)
            page = reply._replace(body=bytes(reply.read(dict[str, msgspec.Raw])[within])) if within else reply
            yield from page.read(listing)
            # Only the query is taken from the link, so that the token goes to no other address.
            link = re.search(r'<[^?>]*\?([^>]*)>; rel="next"', reply.headers["Link"] or "")
            following = f"{path}?{link[1]}" if link else ""
