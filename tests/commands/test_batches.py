"""Making items ahead changes when they are made, and nothing that their reader sees."""

from itertools import count

import pytest

from campaigner.commands.batches import in_batches


@pytest.mark.parametrize("length", [0, 1, 3, 4, 7])
def test_every_item_comes_once_and_in_order(length):
    assert list(in_batches(range(length), 3)) == list(range(length))


def test_no_more_than_a_batch_is_made_ahead():
    numbers = count()
    next(in_batches(numbers, 3))
    assert next(numbers) == 3


def test_an_error_waits_for_the_items_before_it():
    items = in_batches(map(int, ["1", "2", "three", "4"]), 10)
    assert [next(items), next(items)] == [1, 2]
    with pytest.raises(ValueError, match="three"):
        next(items)
