"""CairoSVG, spared what it is slow at: reading long outlines, and looking up each letter of a word."""

from functools import cache
from typing import Any

from cairosvg.helpers import size, transform
from cairosvg.parser import Tree
from cairosvg.surface import PNGSurface
from PIL import Image

from campaigner.atlas.cairo_paths import Outline, is_terse

_ADDRESS = "about:map"
"""CairoSVG remembers where each symbol is only in a document that has an address."""
_MOVING = {"transform", "clip-path"}
"""Attributes that CairoSVG must apply before it has the path."""


def paint(svg: str, width: int | None) -> Image.Image:
    # Unless it is told to be unsafe, CairoSVG reads no address but `data:`.
    drawn = _Surface(Tree(bytestring=svg.encode(), url=_ADDRESS, unsafe=False), width).cairo
    drawn.flush()
    extent = drawn.get_width(), drawn.get_height()
    return Image.frombuffer("RGBA", extent, drawn.get_data(), "raw", "BGRa", drawn.get_stride())


class _Surface(PNGSurface):  # type: ignore[misc]
    """Gives Cairo what outlines it can. CairoSVG then fills and strokes them, and draws all else."""

    def __init__(self, tree: Any, width: int | None) -> None:
        self._outline = cache(Outline)
        paths = (path.attrib for path in tree.xml_tree.iterfind(".//{*}path[@id]"))
        self._defined = {f"#{path['id']}": path for path in paths if _is_plain(path)}
        super().__init__(tree, None, 96, output_width=width)

    def draw(self, node: Any) -> None:
        if self._is_word(node):
            self._draw_word(node)
            return
        if node.tag == "use" and node.get("href") in self._defined and _MOVING.isdisjoint(node):
            node.tag = "path"
            node.update(self._defined[node["href"]])
        if node.tag == "path" and _is_plain(node):
            at = size(self, node.get("x"), "x"), size(self, node.get("y"), "y")
            self._outline(node["d"]).add_to(self.context, *at)
            node = _without_outline(node)
        super().draw(node)

    def _is_word(self, node: Any) -> bool:
        """As `Style.write` sets one."""
        if node.tag != "g" or node.xml_tree.keys() != ["transform"]:
            return False
        return all(
            letter.keys() == ["href", "x"] and len(self._defined.get(letter.get("href"), ())) == 2
            for letter in node.xml_tree
        )

    def _draw_word(self, word: Any) -> None:
        with self.context:
            transform(self, word["transform"])
            for letter in word.children:
                outline = self._outline(self._defined[letter["href"]]["d"])
                outline.add_to(self.context, size(self, letter["x"], "x"), 0)
            if word.children:
                super().draw(_without_outline(word.children[0]))


def _is_plain(path: Any) -> bool:
    return _MOVING.isdisjoint(path) and is_terse(path.get("d", ""))


def _without_outline(node: Any) -> Any:
    node.tag = "path"
    node["d"] = ""
    return node
