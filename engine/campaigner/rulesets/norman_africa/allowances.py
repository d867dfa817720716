"""What a side has left to order with in the open phase."""

from collections.abc import Iterator

from campaigner.contract import Allowance
from campaigner.rulesets.norman_africa.diplomacy import embassies
from campaigner.rulesets.norman_africa.initiative import free_points
from campaigner.rulesets.norman_africa.state import LAST_LANDING, NORMANS, Africa, free_fleets, idle_armies


def allowances(game: Africa, side: str) -> Iterator[Allowance]:
    state = game.state
    if state.turn.phase == "diplomacy":
        hint = "Each city that you took this turn earns one, which is lost unless you use it now."
        yield Allowance("Diplomacy rolls", len(embassies(game, side)), hint=hint)
    if state.turn.phase != side:
        return
    hint = "Each attack takes one, which a siege or a drawn battle keeps tied up."
    yield Allowance("Initiative points", free_points(game, side), state.initiative[side], hint)
    if side != NORMANS:
        return
    hint = "Each attack takes one, until it has the city or comes home."
    yield Allowance("Free armies", len(idle_armies(game)), len(state.armies), hint)
    if state.turn.number <= LAST_LANDING:
        hint = "Each landing takes one, which is spent if the city falls or the army is destroyed."
        yield Allowance("Free fleets", free_fleets(game), state.fleets, hint)
