import copy
from random import Random

from campaigner.record.patch import diff, exact_diff, patched


def value(rng, depth=0):
    kind = rng.randrange(4 if depth < 3 else 2)
    if kind == 2:
        return [value(rng, depth + 1) for _ in range(rng.randrange(5))]
    if kind == 3:
        return {
            rng.choice(["a", "b/c", "~1", "", "0"]): value(rng, depth + 1) for _ in range(rng.randrange(4))
        }
    return rng.choice([None, 2, 3, "x"])


def test_a_diff_patches_the_old_into_the_new_and_leaves_the_old_alone():
    rng = Random(1)
    for _ in range(3000):
        old, new = [value(rng), value(rng)], [value(rng) for _ in range(rng.randrange(4))]
        kept = copy.deepcopy(old)
        assert patched(old, diff(old, new)) == new
        assert old == kept


def test_a_small_change_is_a_small_patch():
    assert diff({"a": [1, 2, 3, 4]}, {"a": [1, 3, 4]}) == [{"op": "remove", "path": "/a/1"}]


def test_a_queue_that_moves_up_is_one_removal_and_one_addition():
    assert diff([1, 2, 3, 4, 5, 6], [2, 3, 4, 5, 6, 7]) == [
        {"op": "remove", "path": "/0"},
        {"op": "add", "path": "/5", "value": 7},
    ]


def test_an_exact_diff_tells_one_from_true():
    assert patched({"a": 1}, exact_diff({"a": 1}, {"a": True}))["a"] is True
    assert exact_diff({"a": 1, "b": 2}, {"a": 1, "b": 3}) == [{"op": "replace", "path": "/b", "value": 3}]
