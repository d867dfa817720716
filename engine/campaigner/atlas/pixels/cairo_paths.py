"""Path data as Cairo's own paths, which can be drawn any number of times without being read again."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

import cairocffi
from cairocffi import cairo, ffi

_TERSE = re.compile(r"[Mm][-\d. Mmlhvqtz]*")
_COMMAND = re.compile(r"([a-zM])([^a-zM]*)")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")


def is_terse(data: str) -> bool:
    """Whether it has only the few commands in which coasts, hills and letters are written."""
    return bool(_TERSE.fullmatch(data))


class Outline:
    """Traces terse path data. It calls Cairo directly, as a map has a hundred thousand points."""

    def __init__(self, data: str) -> None:
        context = cairocffi.Context(cairocffi.ImageSurface(cairocffi.FORMAT_A8, 1, 1))
        pen = _Pen(context._pointer)
        for command, numbers in _COMMAND.findall(data):
            pen.follow(command, list(map(float, _NUMBER.findall(numbers))))
        self._path = ffi.gc(cairo.cairo_copy_path(context._pointer), cairo.cairo_path_destroy)

    def add_to(self, context: Any, x: float, y: float) -> None:
        pointer = context._pointer
        cairo.cairo_save(pointer)
        cairo.cairo_translate(pointer, x, y)
        cairo.cairo_append_path(pointer, self._path)
        cairo.cairo_restore(pointer)


class _Pen:
    """Points are complex numbers. It keeps its own place, since Cairo's is rounded."""

    def __init__(self, pointer: Any) -> None:
        self.pointer = pointer
        self.at = 0j
        self.start = 0j
        self.heading = 0j
        """From the last curve's control point to its end."""

    def follow(self, command: str, numbers: Sequence[float]) -> None:
        steps = list(map(complex, numbers[::2], numbers[1::2]))
        match command:
            case "M":
                self._move(steps[0])
                self._lines([point - last for last, point in pairwise(steps)])
            case "m":
                self._move(self.at + steps[0])
                self._lines(steps[1:])
            case "l":
                self._lines(steps)
            case "h":
                self._lines(numbers)
            case "v":
                self._lines([number * 1j for number in numbers])
            case "q":
                for control, end in zip(steps[::2], steps[1::2], strict=True):
                    self._curve(control, end)
            case "t":
                for end in steps:
                    self._curve(self.heading, end)
            case "z":
                cairo.cairo_close_path(self.pointer)
                self.at = self.start
                self.heading = 0j

    def _move(self, to: complex) -> None:
        cairo.cairo_move_to(self.pointer, to.real, to.imag)
        self.at = to
        self.start = to

    def _lines(self, steps: Sequence[complex]) -> None:
        line_to = cairo.cairo_line_to
        points = list(accumulate(steps, initial=self.at))
        for point in points[1:]:
            line_to(self.pointer, point.real, point.imag)
        self.at = points[-1]
        self.heading = 0j

    def _curve(self, control: complex, end: complex) -> None:
        """A quadratic curve, as the cubic one that Cairo takes."""
        first = self.at + control * 2 / 3
        second = first + end / 3
        self.at += end
        self.heading = end - control
        cairo.cairo_curve_to(
            self.pointer, first.real, first.imag, second.real, second.imag, self.at.real, self.at.imag
        )
