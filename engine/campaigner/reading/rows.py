"""Reads a drawing made of letters, one row to a line, however it was typed."""

import re

from campaigner.core.nodes import Items, Node, Scalar

_DASH = re.compile(r"^\s*- +")


def rows(node: Node) -> list[Node]:
    """Each row with its own line. All are marked as quoted, since a lone `~` is a letter here."""
    if isinstance(node, Items):
        return [row for item in node.items for row in _row(item)]
    return _row(node)


def _row(node: Node) -> list[Node]:
    if isinstance(node, Items):
        letters = [item.text for item in node.items if isinstance(item, Scalar)]
        if len(letters) == len(node.items):
            return [Scalar(node.line, " ".join(letters), quoted=True)]
    if not isinstance(node, Scalar):
        return [node]
    return [Scalar(line, text, quoted=True) for line, text in _lines(node) if text.strip()]


def _lines(node: Scalar) -> list[tuple[int, str]]:
    """YAML runs lines together unless they follow `|`, so those are taken as they were typed."""
    source = node.source
    if source is None or source.row == source.end_row:
        return [(node.line, text) for text in node.text.split("\n")]
    if source.style == "|":
        return list(enumerate(node.text.split("\n"), node.line + 1))
    typed = source.lines[source.row : source.end_row + 1]
    if len(typed) > source.end_row - source.row:
        typed[-1] = typed[-1][: source.end_column]
    typed[0] = "" if source.style == ">" else typed[0][source.column :]
    # A row whose dash is indented further than the one above is, to YAML, more of that row.
    return [(line, _DASH.sub("", text).strip(source.style)) for line, text in enumerate(typed, node.line)]
