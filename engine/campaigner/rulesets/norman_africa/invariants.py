"""What must never be true of a position."""

from collections import Counter
from collections.abc import Iterator

from campaigner.rulesets.norman_africa.conquest import army_of
from campaigner.rulesets.norman_africa.initiative import POINTS, free_points
from campaigner.rulesets.norman_africa.state import (
    NORMANS,
    SIDES,
    Africa,
    assault_on,
    free_fleets,
    idle_armies,
    owner,
    siege_of,
)


def invariants(game: Africa) -> Iterator[str]:
    state = game.state
    out = game.state.expeditions
    hosted = Counter((e.target, e.stage == "siege") for e in out)
    led = Counter(e.army for e in out if e.army)
    wrongs = {
        "the sides do not hold two initiative points between them": sum(state.initiative.values()) != POINTS,
        "a side uses an initiative point that it lacks": any(free_points(game, s) < 0 for s in SIDES),
        "more fleets are at sea than exist": free_fleets(game) < 0,
        "a city hosts two battles or two sieges": any(count > 1 for count in hosted.values()),
        "an army is on two attacks": any(count > 1 for count in led.values()),
        "a Norman attack has no army": any(e.side == NORMANS and not army_of(game, e) for e in out),
        "an army rests in an enemy city": any(owner(game, army.at) != NORMANS for army in idle_armies(game)),
        "a side attacks its own city": any((owner(game, e.target) == e.side) != e.relief for e in out),
        "a relief has no siege to lift": any(e.relief and not siege_of(game, e.target) for e in out),
        "a battle has no attacker": any(not assault_on(game, battle.province) for battle in state.battles),
        "a city revolts that is not Norman": bool(state.revolt and owner(game, state.revolt) != NORMANS),
    }
    return (wrong for wrong, found in wrongs.items() if found)
