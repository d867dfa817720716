"""A battle fought with dice, and what each unit gets back after any battle or siege."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Literal

from campaigner.contract import capitalised, listed
from campaigner.rulesets.italian_wars import bribes
from campaigner.rulesets.italian_wars.realm import hilly
from campaigner.rulesets.italian_wars.reports import Report
from campaigner.rulesets.italian_wars.state import Italy, Stance, Unit
from campaigner.rulesets.kit.battles import Side

Outcome = Literal["won", "drew", "lost"]
Roll = Callable[[int, str, bool], int]
"""Sides, label, and whether it is secret."""

OTHER: dict[Side, Side] = {"attacker": "defender", "defender": "attacker"}
ENGINEERING: dict[Stance, int] = {"hold": 2, "engage": 1, "attack": 0}
FEUDS = {"swiss": "landsknecht", "landsknecht": "swiss"}
DECISIVE_MARGIN = 2
BREAKING_POINT = 4


def recovered(lost: int, outcome: Outcome) -> int:
    """Half rounded up, a quarter rounded up, or a quarter rounded down."""
    return {"won": (lost + 1) // 2, "drew": (lost + 3) // 4, "lost": lost // 4}[outcome]


def outcome_for(side: Side, winner: Side | None) -> Outcome:
    if winner is None:
        return "drew"
    return "won" if side == winner else "lost"


def light_cavalry(units: Mapping[str, Unit], routed: Collection[str]) -> int:
    return sum(unit.kind == "light-cavalry" and id not in routed for id, unit in units.items())


def owners_of(game: Italy, region: str, side: Side) -> list[str]:
    armies = game.state.armies
    return list(
        dict.fromkeys(armies[id].owner for id in game.state.clashes[region].sides[side] if id in armies)
    )


def side_name(game: Italy, region: str, side: Side) -> str:
    return listed(map(game.who, owners_of(game, region, side)))


def stance_of(game: Italy, region: str, side: Side) -> Stance:
    """That of its strongest army, which is listed first."""
    armies = game.state.armies
    return next((armies[id].stance for id in game.state.clashes[region].sides[side] if id in armies), "hold")


def _modifiers(game: Italy, region: str, side: Side) -> dict[str, int]:
    state = game.state
    stance = stance_of(game, region, side)
    foe = OTHER[side]
    engineers = {s: bool(state.engineers_of(*armies)) for s, armies in state.clashes[region].sides.items()}
    sapped = engineers[foe] and stance_of(game, region, foe) == "attack"
    return {
        "strength": sum(bribes.effective(state, id) for id in state.engaged(region)[side]) // 10,
        "attacking": stance == "attack",
        "the hills": stance == "hold" and hilly(game, region) and not sapped,
        "an engineer": ENGINEERING[stance] * engineers[side],
    }


def roll_battle(game: Italy, region: str, roll: Roll) -> tuple[Report, list[tuple[str, str]]]:
    """A report, and the two sides' sums. It changes nothing."""
    totals = {}
    sums = []
    for side in OTHER:
        dice = sum(roll(6, f"the {side} in {game.where(region)}", False) for _ in range(2))
        modifiers = {why: int(points) for why, points in _modifiers(game, region, side).items() if points}
        totals[side] = dice + sum(modifiers.values())
        added = "".join(f" + {points} for {why}" for why, points in modifiers.items())
        sums.append((capitalised(side_name(game, region, side)), f"rolled {dice}{added} = {totals[side]}"))
    winner = next((side for side in OTHER if totals[side] - totals[OTHER[side]] >= DECISIVE_MARGIN), None)
    losses = _losses(game, region, winner, roll)
    routed = tuple(_routs(game, region, winner, losses, roll))
    result = "victory" if winner else "draw"
    return Report(province=region, result=result, winner=winner, losses=losses, routed=routed), sums


def _losses(game: Italy, region: str, winner: Side | None, roll: Roll) -> dict[str, int]:
    engaged = game.state.engaged(region)
    losses = {}
    for side, units in engaged.items():
        die = 6 if OTHER[side] == winner else 3
        facing = {unit.kind for unit in engaged[OTHER[side]].values()}
        for id, unit in units.items():
            extra = (game.state.armies[unit.post].stance == "attack") + (FEUDS.get(unit.kind) in facing)
            losses[id] = min(unit.strength, roll(die, f"the losses of {id}", False) + extra)
    return losses


def _routs(
    game: Italy, region: str, winner: Side | None, losses: dict[str, int], roll: Roll
) -> Iterator[str]:
    for side, units in game.state.engaged(region).items():
        beaten = OTHER[side] == winner
        for id, unit in units.items():
            if beaten or id in game.state.bribes:
                # A public roll for a unit that was not beaten would give the bribe away.
                nerve = roll(6, f"the morale of {id}", not beaten) - bribes.penalty(game.state, id)
                if unit.strength - losses[id] + nerve <= BREAKING_POINT:
                    yield id
