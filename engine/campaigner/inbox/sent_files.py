"""Turns one order file into the inputs that the fold takes."""

import re
from datetime import datetime

from msgspec import Struct

from campaigner.core.data import Json
from campaigner.core.inputs import OrderFile, Receipt
from campaigner.core.lotto.order import LottoResult
from campaigner.core.position import Position
from campaigner.core.problems import BadInput, Fault
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.scheduler import Pending
from campaigner.core.seats.admitting import names_put_forward
from campaigner.core.seats.newcomers import with_names
from campaigner.core.settings import UMPIRE, Settings
from campaigner.core.words import slug
from campaigner.reading.order_files import OrderReader
from campaigner.reading.orders import ReadOrder, unreadable
from campaigner.reading.text import MAX_BYTES, decode, too_big
from campaigner.reading.tidy import squeezed
from campaigner.trust.sealing import HEADER, Unopened, armour_in, open_envelope
from campaigner.trust.secret import Keyring

ORDERS = "orders"
_BYSTANDERS = re.compile(r"/(\.[^/]*|readme(\.\w+)?|thumbs\.db|desktop\.ini)$", re.IGNORECASE)


def is_order_file(path: str) -> bool:
    """Anything under `orders/` that somebody may have meant as an order."""
    return path.startswith(f"{ORDERS}/") and not _BYSTANDERS.search(path)


def sealed_block(data: bytes) -> bytes | None:
    try:
        return data if data.startswith(HEADER) else armour_in(decode(data))
    except BadInput:
        return None  # the reader says what is wrong with it


class SentFile(Struct, frozen=True):
    receipt: Receipt
    data: bytes | None
    """None if it is too big to read, or not a regular file."""
    size: int = 0


class SentFileReader:
    def __init__(self, ruleset: AnyRuleset, position: Position, keyring: Keyring) -> None:
        self.ruleset = ruleset
        self.position = position
        self.keyring = keyring
        self.board = ruleset.terms(position.settings).board
        self.newcomers = position.newcomers
        self.reader = self._new_reader()
        self.met_sealed = False
        """Whether any file so far was sealed, opened or not."""

    def heed(self, settings: Settings) -> None:
        """Reads the next files by these settings' rulebook."""
        ruleset = self.ruleset.under(settings) if settings.ruleset == self.ruleset.id else self.ruleset
        if ruleset is not self.ruleset:
            self.ruleset = ruleset
            self.board = ruleset.terms(settings).board
            self.reader = self._new_reader()

    def _new_reader(self) -> OrderReader:
        return OrderReader(self.ruleset, with_names(self.board, self.newcomers))

    def sender(self, path: str) -> str:
        folder = path.split("/")[1] if path.count("/") > 1 else ""
        named = self.reader.names["faction"].get(squeezed(folder))
        return named or (UMPIRE if squeezed(folder) == UMPIRE else slug(folder))

    def misfiled(self, sent_file: SentFile) -> Fault | None:
        path = sent_file.receipt.file
        if not re.search(r"\.ya?ml(\.age)?$", path, re.IGNORECASE):
            return Fault(path, 1, "an order file's name must end in .yaml; send it again under such a name")
        if sent_file.size > MAX_BYTES:
            return too_big(path, sent_file.size)
        if sent_file.data is None:
            return Fault(path, 1, "this is a link, not a file; send the file itself")
        return None

    def order_files(self, sent_file: SentFile) -> list[tuple[Pending, list[ReadOrder]]]:
        """A faction that the file admits may be named in it, and in every later one."""
        read = self._order_files(sent_file)
        files = (pending.input for pending, _ in read if isinstance(pending.input, OrderFile))
        new = [name for name in names_put_forward(files) if name not in self.newcomers]
        if not new:
            return read
        self.newcomers += tuple(new)
        self.reader = self._new_reader()
        return self._order_files(sent_file)

    def _order_files(self, sent_file: SentFile) -> list[tuple[Pending, list[ReadOrder]]]:
        receipt = sent_file.receipt
        data = sent_file.data or b""
        sender = self.sender(receipt.file)
        fault = self.misfiled(sent_file)
        if fault:
            orders = [unreadable((fault,))]
        elif sealed := sealed_block(data):
            self.met_sealed = True
            try:
                return [self._unseal(sealed, sender, receipt)]
            except Unopened as error:
                advice = (
                    f"this sealed file was not read, since {error}; seal your orders with `campaigner seal`"
                )
                orders = [unreadable((Fault(receipt.file, 1, advice),))]
        else:
            orders = self.reader.read(data, receipt.file)
        order_files = [
            OrderFile(sender, receipt, (order.written,), part=(place, len(orders)))
            for place, order in enumerate(orders, 1)
        ]
        return [
            (Pending(self._due(order_file), order_file), [order])
            for order_file, order in zip(order_files, orders, strict=True)
        ]

    def _unseal(self, sealed: bytes, sender: str, receipt: Receipt) -> tuple[Pending, list[ReadOrder]]:
        envelope = open_envelope(sealed, self.keyring.secrets)
        if envelope.game != self.position.id:
            raise Unopened("it was sealed for another campaign")
        if envelope.sender != sender:
            raise Unopened("it was sealed by another sender")
        orders = self.reader.read(envelope.orders, receipt.file)
        order_file = OrderFile(
            sender, receipt, tuple(order.written for order in orders), True, envelope.phase
        )
        return Pending(receipt.sent, order_file), orders

    def _due(self, order_file: OrderFile) -> datetime:
        """A Lotto result may be committed early, but takes effect no sooner than its draw."""
        order = umpires_order(order_file, "draw")
        draw = self.ruleset.read_order(order) if order else None
        if isinstance(draw, LottoResult):
            return max(order_file.receipt.sent, draw.draw.held)
        return order_file.receipt.sent


def umpires_order(given: object, name: str) -> Json:
    """The order, if this input is the umpire's open order of that name."""
    if not isinstance(given, OrderFile) or given.sender != UMPIRE or given.sealed:
        return None
    order = given.orders[0].order
    return order if order and order["order"] == name else None
