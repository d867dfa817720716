"""The short cuts for many held orders give what the long way does."""

from random import Random

from campaigner.core.data import digest, plain
from campaigner.core.position import Held
from campaigner.record.held import HeldEncoder, PositionHasher


def test_spelling_and_hashing_follow_any_change_to_the_held_orders_or_the_state():
    rng, encoder, hasher = Random(1), HeldEncoder(), PositionHasher()
    held, earlier, state = [], {}, {}
    for step in range(500):
        kept = rng.choice([held] * 6 + [held[1:], held[:-1], []])
        held = kept + [Held("york", "york", {"order": "plot"}, "é.yaml", step)] * rng.randrange(3)
        earlier = rng.choice([earlier] * 6 + [{}, {"balances": {"gold": step}}])
        state = rng.choice([state, state | {"turn": rng.choice([1, True, [step]])}, {"owners": {"é": step}}])
        position = earlier | {"id": "game", "state": state, "step": step} | encoder.encode(held)
        assert position.get("held", []) == plain(held)
        assert hasher.digest(position) == digest(position)
