"""When a nation's orders are given and carried out."""

from campaigner.contract import Order


class TurnOrder(Order):
    """Given in the one phase of orders, and held until it closes. Its `step` is one of `sequence.TURNS`."""

    phases = ("orders",)
    held = True
