"""What the checker must know of the file, besides the rulebook that was read from it."""

import re
from dataclasses import dataclass, field

from campaigner.core.nodes import Items, Node, Scalar
from campaigner.core.words import slug
from campaigner.rulebook.parts import Part

ANY_FIELD = "?"
"""What is lost of a part that has a key of no meaning."""


@dataclass
class Layout:
    """Where keys stand, and what could not be read. Its absence is no second mistake."""

    lines: dict[tuple[int, str], int] = field(default_factory=dict)
    """By a part's line and a field's name."""
    lost_fields: set[tuple[int, str]] = field(default_factory=set)
    lost_words: set[str] = field(default_factory=set)
    """Any of them may be a name that was to be declared."""

    def line_of(self, part: Part, name: str) -> int:
        return self.lines.get((part.line, name), part.line)

    def has_lost(self, part: Part, *names: str) -> bool:
        return any((part.line, name) in self.lost_fields for name in (*names, ANY_FIELD))

    def lose_words(self, node: Node) -> None:
        if isinstance(node, Scalar):
            self.lost_words.update(map(slug, [node.text[:80], *re.findall(r"[\w-]{1,80}", node.text)]))
            return
        inner = node.items if isinstance(node, Items) else [each for pair in node.pairs for each in pair]
        for each in inner:
            self.lose_words(each)
