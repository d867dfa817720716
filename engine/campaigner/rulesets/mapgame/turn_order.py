"""When a nation's orders are given and carried out."""

from campaigner.rulesets.kit.rehearsal import Rehearsed


class TurnOrder(Rehearsed):
    """Given in the one phase of orders, and held until it closes. Its `step` is one of `sequence.TURNS`."""

    phases = ("orders",)
    held = True
