"""Who is winning."""

from collections.abc import Mapping
from typing import NamedTuple

from campaigner.core.data import Json
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.view import FactionView, View
from campaigner.publish.phrases import say_number


class Standing(NamedTuple):
    rank: int
    id: str
    seen: FactionView
    provinces: list[str]
    merit: float


def target_fact(ruleset: AnyRuleset) -> str:
    """Empty, unless each faction is measured against a target of its own."""
    return ruleset.scoring.target if ruleset.scoring else ""


def merit(score: float, facts: Mapping[str, Json], target: str) -> float:
    """What the standings go by: the score, or its percentage of the target."""
    return round(100 * score / facts[target], 2) if facts.get(target) else score


def say_merit(seen: FactionView, target: str) -> str:
    if not seen.facts.get(target):
        return say_number(seen.score)
    return f"{say_number(round(merit(seen.score, seen.facts, target), 1))}%"


def standings(view: View, ruleset: AnyRuleset) -> list[Standing]:
    merits = {id: merit(seen.score, seen.facts, target_fact(ruleset)) for id, seen in view.factions.items()}

    def order(id: str) -> tuple[bool, bool, float]:
        return id not in view.winners, view.factions[id].out, -merits[id]

    return [
        Standing(
            1 + sum(order(other) < order(id) for other in view.factions),
            id,
            view.factions[id],
            [key for key, seen in view.provinces.items() if seen.owner == id and not seen.off_board],
            merits[id],
        )
        for id in sorted(view.factions, key=order)
    ]
