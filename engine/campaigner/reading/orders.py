"""Tidies and validates orders, from nodes. An unreadable order does not spoil the others."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct, field
from msgspec.structs import replace

from campaigner.core.board import Board
from campaigner.core.data import Json, fields_of, plain, unwrap
from campaigner.core.inputs import WrittenOrder
from campaigner.core.nodes import Items, Node, Pairs, Scalar
from campaigner.core.orders import Order
from campaigner.core.problems import BadInput, Fault, Problem
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.scalars import Unreadable
from campaigner.reading.tidy import KeyPath, Tidier, board_names, choose, squeezed
from campaigner.reading.validation import line_of, validated

MAX_ORDERS = 500


class ReadOrder(Struct, frozen=True):
    file: str
    written: WrittenOrder
    faults: tuple[Fault, ...] = ()
    lines: dict[KeyPath, int] = field(default_factory=dict)
    warnings: tuple[Fault, ...] = ()
    """Where what was read may not be what was meant. Those of the whole file go with its first order."""

    def fault(self, problem: Problem) -> Fault:
        """Puts a problem that the game found on the line of its field."""
        line = line_of({(): self.written.line} | self.lines, tuple(problem.field.split(".")))
        return Fault(self.file, line, problem.text)


def unreadable(faults: tuple[Fault, ...], line: int | None = None) -> ReadOrder:
    texts = tuple(f"line {fault.line}: {fault.text}" for fault in faults)
    return ReadOrder(faults[0].file, WrittenOrder(line or faults[0].line, faults=texts), faults)


@cache
def _nested_fields(kind: type[Order]) -> list[str]:
    return [name for name, each in fields_of(kind).items() if "x-order" in unwrap(each.type)[1]]


class OrderTidier:
    def __init__(self, ruleset: AnyRuleset, board: Board) -> None:
        self.kinds = ruleset.order_types
        self.spellings = {squeezed(name): name for name in self.kinds}
        self.names = board_names(board)

    def tidy(self, documents: list[Node], file: str, warnings: Sequence[Fault] = ()) -> list[ReadOrder]:
        """Never empty, and never raises. `warnings` are those of the whole file."""
        nodes = [node for part in documents for node in (part.items if isinstance(part, Items) else [part])]
        nodes = [node for node in nodes if not (isinstance(node, Scalar) and node.empty)]
        if not nodes:
            return [unreadable((Fault(file, 1, "the file holds no order; start one with `order:`"),))]
        if len(nodes) > MAX_ORDERS:
            text = f"the file holds {len(nodes)} orders, and the limit is {MAX_ORDERS}; split it"
            return [unreadable((Fault(file, nodes[MAX_ORDERS].line, text),))]
        orders = [self._one(node, file) for node in nodes]
        if warnings:
            orders[0] = replace(orders[0], warnings=(*warnings, *orders[0].warnings))
        return orders

    def _one(self, node: Node, file: str) -> ReadOrder:
        tidier = Tidier(self.names)
        tidier.lines[()] = node.line
        try:
            name, fields = self._split(node, file)
            fields, inner = self._inner_orders(fields, self.kinds[name], file)
            value = {"order": name} | tidier.struct(fields, self.kinds[name], ()) | inner
            order = validated(value, self.kinds[name], tidier, file)
        except BadInput as error:
            return replace(unreadable(error.faults, node.line), warnings=tidier.warnings_in(file))
        return ReadOrder(
            file, WrittenOrder(node.line, plain(order)), lines=tidier.lines, warnings=tidier.warnings_in(file)
        )

    def _inner_orders(self, fields: Pairs, kind: type[Order], file: str) -> tuple[Pairs, dict[str, Json]]:
        """Takes out and reads any field that is itself an order."""
        nested = _nested_fields(kind)
        if not nested:
            return fields, {}
        inner = {}
        rest = []
        for key, value in fields.pairs:
            if squeezed(key.text) not in nested:
                rest.append((key, value))
                continue
            order = value.items[0] if isinstance(value, Items) and len(value.items) == 1 else value
            read = self._one(order, file)
            if read.faults:
                raise BadInput(read.faults)
            inner[squeezed(key.text)] = read.written.order
        return Pairs(fields.line, rest), inner

    def _split(self, node: Node, file: str) -> tuple[str, Pairs]:
        """The order's name, and its other fields."""
        if isinstance(node, Scalar) and ":" not in node.text:
            node = Pairs(node.line, [(Scalar(node.line, "order"), node)])  # a bare `- done`
        if not isinstance(node, Pairs):
            raise BadInput.at(file, node.line, "an order is `key: value` lines; put a space after each colon")
        named = [(key, value) for key, value in node.pairs if squeezed(key.text) == "order"]
        if len(named) > 1:
            again = f"`order` is already given on line {named[0][0].line}"
            raise BadInput.at(
                file, named[1][0].line, f"{again}; start each order with a dash, as in `- order: …`"
            )
        name = named[0][1] if named else None
        if not isinstance(name, Scalar) or name.empty:
            raise BadInput.at(
                file, node.line, "this does not say which order it is; add `order:` and the order's name"
            )
        try:
            known = choose(name.text, self.spellings, "an order in this game")
        except Unreadable as error:
            raise BadInput.at(file, name.line, str(error)) from None
        return known, Pairs(node.line, [pair for pair in node.pairs if pair[0] is not named[0][0]])
