"""When orders are given. Each waits for its phase to close, and names the `step` that then carries it out."""

from campaigner.rulesets.kit.rehearsal import Rehearsed


class PoliticalOrder(Rehearsed):
    phases = ("political",)
    held = True


class OperationsOrder(Rehearsed):
    phases = ("operations",)
    held = True


class EconomicOrder(Rehearsed):
    phases = ("economy",)
    held = True
