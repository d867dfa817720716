"""A mistake in how an order is declared stops its ruleset from loading, and names itself."""

import dataclasses
from typing import Annotated

import msgspec
import pytest

from campaigner.contract import ANY_PHASE, Ask, Count, Order, Pace
from campaigner.core.wiring import WiringError
from campaigner.rulesets.kit.turns import Phase, Together, Turns
from support import toy

SOUND = {
    "__doc__": "Digs.",
    "heading": "Dig",
    "sentence": "{by} will dig {depth} feet.",
    "phases": ("works",),
    "held": True,
    "step": "digging",
    "effect": lambda self, game, by: None,
}


def order(fields=(("depth", Count),), **changes):
    namespace = {name: value for name, value in (SOUND | changes).items() if value is not ...}
    return msgspec.defstruct("Dig", fields, bases=(Order,), tag="dig", namespace=namespace)


def load(*orders, close=("digging",), pace=None):
    phases = Phase(id="works", title="works", simultaneous=True, close=close), Phase(id="rest", title="rest")
    return dataclasses.replace(toy.RULESET, choices=None, orders=orders, pace=pace or Turns(*phases))


def depending_on(candidates):
    return [("depth", Annotated[Count, Ask("Depth", candidates)]), ("width", Count)]


def test_sound_declarations_load():
    together = order(effect=...)
    assert load(together, close=(Together(print, together),)).order_types["dig"] is together
    assert load(order(phases=ANY_PHASE, held=...), close=("",)).order_types["dig"].phases == ANY_PHASE


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"heading": ...}, "has no heading"),
        ({"__doc__": ...}, "has no docstring"),
        ({"effect": ...}, "has no effect"),
        ({"effect": ..., "held": False}, "has no effect"),
        ({"sentence": "{by} will dig {dpeth}."}, "has no field `dpeth`, which its sentence names"),
        ({"asked": ("dpeth",)}, "has no field `dpeth`, which it lists in `asked`"),
        ({"phases": ..., "held": ...}, "names no phases"),
        ({"phases": ANY_PHASE}, "names no phases"),
        ({"phases": ("wroks",)}, "names a phase wroks, and the phases are works, rest"),
        ({"held": ...}, "is an order of the simultaneous phase works, and does not say whether it is `held`"),
        ({"phases": ("works", "rest")}, "is held, but the phase rest is not simultaneous"),
        ({"step": ...}, "is held, and no step of the phase works takes it up"),
        ({"fields": depending_on(lambda game, by, wdith: ())}, "has no field `wdith`"),
        ({"fields": depending_on(lambda game, by, width: ())}, "asks for `depth` before `width`"),
    ],
)
def test_a_mistake_in_an_order_is_named(changes, fault):
    with pytest.raises(WiringError, match=f"toy: .*`dig` {fault}"):
        load(order(**changes))


def test_a_mistake_in_a_ruleset_or_a_phase_is_named():
    with pytest.raises(WiringError, match="two orders are called `dig`"):
        load(order(), order())
    with pytest.raises(WiringError, match="no order of the phase works is held for its step “filling”"):
        load(order(), close=("digging", "filling"))
    with pytest.raises(WiringError, match="closes with `plot`, which it does not hold"):
        load(order(), close=("digging", Together(print, toy.Plot)))
    with pytest.raises(WiringError, match="`dig` waits for a phase, and this game has none"):
        load(order(), pace=Pace())
