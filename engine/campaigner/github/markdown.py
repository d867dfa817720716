"""Renders comments. Every value is escaped unless a template says otherwise, since players write most."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import quote

import jinja2

from campaigner.bundle import bundled
from campaigner.core.problems import BadInput
from campaigner.core.time import say_time
from campaigner.core.words import counted

OWN = "templates/github"
LONGEST = 600
LONGEST_COMMENT = 60_000  # bytes; GitHub takes 65,536 characters
_MARKUP = re.compile(r"[\\`*_\[\]<>&~|$]")
# GitHub finds mentions and links after it has read the Markdown, so a backslash does not stop them.
_LIVE = re.compile(r"[@#]|:(?=[^\s\d])|(?<!\d):(?=\d)|www(?=\.)|GH(?=-\d)", re.IGNORECASE)
_OPENER = re.compile(r"^(?=[-+=#]|\d+[.)])")
_JOINER = "\u2060"
_NAMES = re.compile(r"(?<!`)`([a-z][\w ,:.…-]{0,60})`(?!`)")


class Trusted(str):
    """Markdown that the engine wrote."""


def inert(value: object) -> str:
    """One line that reads as the text did, and can mention nobody, link nowhere and format nothing."""
    if isinstance(value, Trusted):
        return value
    text = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", " ", str(value)).split())
    text = text if len(text) <= LONGEST else f"{text[:LONGEST]}…"
    # Messages set the names of fields as code. Those stay as they are, to be copied.
    parts = _NAMES.split(text)
    parts[::2] = [_LIVE.sub(rf"\g<0>{_JOINER}", _MARKUP.sub(r"\\\g<0>", part)) for part in parts[::2]]
    parts[1::2] = [f"`{part}`" for part in parts[1::2]]
    return _OPENER.sub(_JOINER, "".join(parts))


def address(*parts: str) -> Trusted:
    """A link's target: one of GitHub's own addresses, and then any text."""
    return Trusted("/".join([parts[0], *(quote(part) for part in parts[1:])]))


@cache
def _templates(root: Path | None) -> jinja2.Environment:
    own = [root / OWN] if root else []
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([*own, bundled("templates") / "github"]),
        undefined=jinja2.StrictUndefined,
        finalize=inert,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"time": say_time, "counted": counted}
    environment.globals["address"] = address
    return environment


def render(root: Path | None, name: str, **values: object) -> str:
    """In the wording of the campaign at `root`, if it has its own."""
    file = f"{name}.md.j2"
    try:
        return _templates(root).get_template(file).render(values).strip()
    except Exception as error:
        if not (root and (root / OWN / file).is_file()):
            raise
        raise BadInput(f"{OWN}/{file}: {error}; mend this template, or delete it to use ours") from None
