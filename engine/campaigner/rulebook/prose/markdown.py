"""Sets sentences out as Markdown. Whatever the umpire wrote in them stays text."""

import re
from collections.abc import Iterable, Iterator

from campaigner.core.words import capitalised
from campaigner.rulebook.prose.effects import Line

Blocks = Iterator[str]
"""Paragraphs, headings and lists. An empty one is left out."""
DEEPEST = 6
"""Of lists inside lists. Deeper lines are run into one."""


def text(words: str) -> str:
    marked = re.sub(r"[\\`*_\[\]<>|~#&]", r"\\\g<0>", " ".join(words.split()))
    return re.sub(r"^(\d*)([-+=]|(?<=\d)[.)])(?= |$)", r"\1\\\2", marked)


def sentence(words: str, ending: str = ".") -> str:
    closed = words.rstrip().rstrip("”").endswith((".", "!", "?"))
    return text(capitalised(words.strip()) + ("" if closed else ending))


def heading(level: int, title: str) -> str:
    return f"{'#' * level} {text(title)}"


def bullets(lines: Iterable[Line], depth: int = 0) -> str:
    return "\n".join(_bullets(lines, depth))


def _bullets(lines: Iterable[Line], depth: int) -> Iterator[str]:
    for line in lines:
        if line.under and depth < DEEPEST:
            yield f"{'  ' * depth}- {sentence(line.text, ':')}"
            yield from _bullets(line.under, depth + 1)
        else:
            yield f"{'  ' * depth}- {sentence(str(line))}"


def item(label: str, words: str = "", under: tuple[Line, ...] = ()) -> str:
    """An entry of a list, under a label in bold. One short line stands beside the label."""
    if len(under) == 1 and not under[0].under:
        return " ".join(filter(None, (f"- **{text(label)}**", words, sentence(under[0].text))))
    return "\n".join([f"- **{text(label)}** {words}".rstrip(), *_bullets(under, 1)])
