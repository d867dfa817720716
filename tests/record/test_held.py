"""The short cuts for many held orders give what the long way does."""

from random import Random

from campaigner.core.data import digest, plain
from campaigner.core.position import Held
from campaigner.record.held import HeldEncoder, PositionHasher


def test_spelling_and_hashing_follow_any_change_to_the_held_orders():
    rng, encoder, hasher = Random(1), HeldEncoder(), PositionHasher()
    held, earlier = [], {}
    for step in range(500):
        kept = rng.choice([held] * 6 + [held[1:], held[:-1], []])
        held = kept + [Held("york", "york", {"order": "plot"}, "é.yaml", step)] * rng.randrange(3)
        earlier = rng.choice([earlier] * 6 + [{}, {"balances": {"gold": step}}])
        position = earlier | {"id": "game", "step": step} | encoder.encode(held)
        assert position.get("held", []) == plain(held)
        assert hasher.digest(position) == digest(position)
