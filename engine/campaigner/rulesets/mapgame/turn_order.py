"""When a nation's orders are given and carried out."""

from campaigner.contract import Board, Json
from campaigner.rulesets.kit.dry_run import DryRunOrder
from campaigner.rulesets.mapgame.forces import NEW


class TurnOrder(DryRunOrder):
    """Given in the one phase of orders, and held until it closes. Its `step` is one of `sequence.TURNS`."""

    phases = ("orders",)
    held = True

    @classmethod
    def spoken(cls, field: str, value: Json, board: Board) -> str | None:
        return "a new force" if (field, value) == ("army", NEW) else None
