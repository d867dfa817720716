"""When orders are given. Each waits for its phase to close, and names the `step` that then carries it out."""

from typing import ClassVar

from campaigner.rulesets.old_regime.speech import Spoken


class PoliticalOrder(Spoken):
    phases = ("political",)
    held = True


class OperationsOrder(Spoken):
    phases: ClassVar[tuple[str, ...]] = ("operations",)
    held = True


class EconomicOrder(Spoken):
    phases: ClassVar[tuple[str, ...]] = ("economy",)
    held = True
