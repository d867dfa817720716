from random import Random

import pytest

from campaigner.rulesets.kit.movement import Mover, move_all


def moved(*forces, halts=""):
    """A force is its side, its start and path as letters, and its size."""
    movers = [Mover(f"{side}{way}", side, way[0], way[1:], size) for side, way, size in forces]
    move_all(movers, lambda a, b: a != b, lambda mover, place: place in halts)
    return movers


@pytest.mark.parametrize(
    ("forces", "ends"),
    [
        pytest.param([("red", "abcd", 1), ("blue", "c", 1)], "cc", id="a standing enemy stops a march"),
        pytest.param([("red", "abcd", 1), ("blue", "cba", 9)], "bb", id="enemies stop where they meet"),
        pytest.param([("red", "abc", 1), ("blue", "ba", 2)], "aa", id="the smaller stays in a swap"),
        pytest.param([("red", "ab", 1), ("blue", "ba", 1)], "aa", id="of equals the later id stays"),
        pytest.param([("red", "ab", 1), ("red", "ba", 2)], "ba", id="friends pass"),
        pytest.param([("red", "abc", 1), ("blue", "bcd", 1)], "cd", id="a pursuer a step behind misses"),
        pytest.param([("red", "ab", 1), ("blue", "a", 1)], "ba", id="a force may leave an enemy"),
    ],
)
def test_where_forces_end(forces, ends):
    assert "".join(mover.at for mover in moved(*forces)) == ends


def test_enemy_land_stops_a_march_that_enters_it():
    [mover] = moved(("red", "abcd", 1), halts="ac")
    assert (mover.at, mover.came_from, mover.cut_short) == ("c", "b", True)


def test_the_order_of_the_forces_makes_no_difference():
    rng = Random(1)
    for _ in range(200):
        forces = [
            (side, "".join(rng.sample("abcd", rng.randint(1, 4))), rng.randint(1, 2)) for side in "xxyz"
        ]
        assert [m.entered for m in moved(*forces)] == [m.entered for m in moved(*forces[::-1])][::-1]
