"""CairoSVG, spared what it is slow at: reading long outlines, and looking up each letter and symbol."""

import zlib
from functools import cache
from typing import Any

import cairocffi
from cairosvg.helpers import size, transform
from cairosvg.parser import Node, Tree
from cairosvg.surface import PNGSurface
from PIL import Image

from campaigner.atlas.pixels.cairo_paths import Outline, is_terse

STILL = "data-still"
"""Names a group whose pixels are kept."""
_ADDRESS = "about:map"
"""CairoSVG remembers where each symbol is only in a document that has an address."""
_MOVING = {"transform", "clip-path"}
"""Attributes that CairoSVG must apply before it has the path."""
_PASSED_DOWN = {"id", "data-at", "transform", "fill", "stroke", "stroke-width"}
"""A group with no other attributes has nothing of its own to draw."""


def paint(svg: str, width: int | None, stills: dict[str, bytes]) -> Image.Image:
    # Unless it is told to be unsafe, CairoSVG reads no address but `data:`.
    tree = Tree(bytestring=svg.encode(), url=_ADDRESS, unsafe=False)
    drawn = _Surface(tree, width, stills).cairo
    drawn.flush()
    extent = drawn.get_width(), drawn.get_height()
    return Image.frombuffer("RGBA", extent, drawn.get_data(), "raw", "BGRa", drawn.get_stride())


class _Surface(PNGSurface):  # type: ignore[misc]
    """Gives Cairo what outlines it can. CairoSVG then fills and strokes them, and draws all else."""

    context: Any

    def __init__(self, tree: Any, width: int | None, stills: dict[str, bytes]) -> None:
        self._stills = stills
        self._outline = cache(Outline)
        defined = (node for defs in tree.children if defs.tag == "defs" for node in defs.children)
        self._symbols = {
            f"#{node['id']}": node.element for node in defined if node.tag == "g" and "id" in node
        }
        paths = (path.attrib for path in tree.xml_tree.iterfind(".//{*}path[@id]"))
        self._defined = {f"#{path['id']}": path for path in paths if _is_plain(path)}
        super().__init__(tree, None, 96, output_width=width)

    def draw(self, node: Any) -> None:
        if STILL in node.xml_tree.attrib:
            self._draw_still(node)
        elif self._is_word(node):
            self._draw_word(node)
        elif node.tag == "g" and _PASSED_DOWN.issuperset(node.xml_tree.keys()):
            self._draw_group(node)
        elif node.tag == "use" and node.get("href") in self._symbols and _MOVING.isdisjoint(node):
            self._draw_symbol(node)
        elif not self._is_unseen(node):
            self._draw_shape(node)

    def _draw_still(self, node: Any) -> None:
        name = node[STILL]
        if name in self._stills:
            pixels = bytearray(zlib.decompress(self._stills[name]))
            height = len(pixels) // self.cairo.get_stride()
            layer = cairocffi.ImageSurface(cairocffi.FORMAT_ARGB32, self.width, height, pixels)
        else:
            layer = self._apart(node)
            self._stills[name] = zlib.compress(layer.get_data(), 1)
        with self.context:
            self.context.identity_matrix()
            self.context.set_source_surface(layer)
            self.context.paint()

    def _apart(self, node: Any) -> Any:
        """Draws on a clear sheet."""
        whole = self.context
        layer = cairocffi.ImageSurface(cairocffi.FORMAT_ARGB32, self.width, self.height)
        self.context = cairocffi.Context(layer)
        self.context.set_matrix(whole.get_matrix())
        super().draw(node)
        self.context = whole
        layer.flush()
        return layer

    def _draw_group(self, group: Any) -> None:
        with self.context:
            transform(self, group.get("transform"))
            for child in group.children:
                self.draw(child)

    def _draw_symbol(self, use: Any) -> None:
        """As CairoSVG would, but that searches the whole document for each symbol."""
        symbol = Node(self._symbols[use["href"]], use.style, use.url_fetcher, parent=use)
        with self.context:
            self.context.translate(size(self, use.get("x"), "x"), size(self, use.get("y"), "y"))
            self.draw(symbol)

    def _draw_shape(self, node: Any) -> None:
        if node.tag == "use" and node.get("href") in self._defined and _MOVING.isdisjoint(node):
            node.tag = "path"
            node.update(self._defined[node["href"]])
        if node.tag == "path" and _is_plain(node):
            at = size(self, node.get("x"), "x"), size(self, node.get("y"), "y")
            self._outline(node["d"]).add_to(self.context, *at)
            node = _without_outline(node)
        super().draw(node)

    def _is_unseen(self, node: Any) -> bool:
        """A tooltip, or an outline that is there only to take a tap. A clip's has no paint either."""
        is_bare = node.tag == "path" and node.get("fill") == "none" and "stroke" not in node
        return node.tag == "title" or (is_bare and self.stroke_and_fill)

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
    is_flat = "url(" not in path.get("fill", "") + path.get("stroke", "")  # a gradient may need its bounds
    return is_flat and _MOVING.isdisjoint(path) and is_terse(path.get("d", ""))


def _without_outline(node: Any) -> Any:
    node.tag = "path"
    node["d"] = ""
    return node
