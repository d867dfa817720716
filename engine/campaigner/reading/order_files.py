"""Reads the bytes of an order file."""

from campaigner.core.problems import BadInput
from campaigner.reading.orders import OrderTidier, ReadOrder, unreadable
from campaigner.reading.parser import parse


class OrderReader(OrderTidier):
    def read(self, data: bytes, file: str) -> list[ReadOrder]:
        """Never empty, and never raises: a file that cannot be read is one unreadable order."""
        try:
            documents, warnings = parse(data, file)
        except BadInput as error:
            return [unreadable(error.faults)]
        return self.tidy(documents, file, warnings)
