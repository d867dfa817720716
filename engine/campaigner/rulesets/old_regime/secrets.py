"""What a viewer may know: not others' standing orders, or their operations that wait behind a battle."""

from msgspec.structs import replace

from campaigner.rulesets.old_regime.politics.uncontrolled import controlled_by
from campaigner.rulesets.old_regime.state import Campaign, State


def visible_state(game: Campaign, viewer: str | None) -> State:
    state = game.state
    own = {viewer, *controlled_by(game, viewer)} if viewer else set()
    plans = {power: plan for power, plan in state.plans.items() if power in own}
    return replace(state, plans=plans, waiting=[held for held in state.waiting if held.by in own])
