"""Teaches the stand-in for GitHub that its owner may stop watching a repository."""

from support.github_api import Call, route

Call.do_DELETE = Call.answer


@route("DELETE", "/subscription", "admin")
def _(hub, call):
    hub.settings.pop("subscription", None)
    return 204, None
