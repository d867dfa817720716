"""When orders are given. Each waits for its phase to close, and names the `step` that then carries it out."""

from campaigner.contract import Order


class PoliticalOrder(Order):
    phases = ("political",)
    held = True


class OperationsOrder(Order):
    phases = ("operations",)
    held = True


class EconomicOrder(Order):
    phases = ("economy",)
    held = True
