from contextvars import ContextVar

import pytest

from ldpc.models.embedded.batching import batched, side_by_side


class Doubler:
    def __init__(self):
        self.batches = []

    def __call__(self, numbers):
        self.batches.append(list(numbers))
        return [2 * number for number in numbers]


def test_a_call_by_itself_is_a_batch_of_one():
    double = Doubler()
    assert batched(double, 4) == 8
    assert double.batches == [[4]]


def test_nested_tasks_share_one_batch():
    double = Doubler()
    results = side_by_side(
        lambda row: side_by_side(lambda n: batched(double, n), row), [[1, 2], [], [3]]
    )
    assert results == [[2, 4], [], [6]]
    assert double.batches == [[1, 2, 3]]


def test_a_task_with_a_step_more_still_joins_the_large_batch():
    first, second = Doubler(), Doubler()
    results = side_by_side(lambda n: batched(second, batched(first, n) if n == 2 else n), [1, 2, 3])
    assert results == [2, 8, 6]
    assert second.batches == [[1, 4, 3]]


def test_a_failed_batch_raises_in_each_of_its_tasks():
    def broken(numbers):
        raise ValueError("no")

    def attempt(number):
        with pytest.raises(ValueError, match="no"):
            batched(broken, number)
        return number

    assert side_by_side(attempt, [1, 2]) == [1, 2]


def test_one_item_can_fail_alone():
    def halve(numbers):
        return [ValueError("odd") if number % 2 else number // 2 for number in numbers]

    def attempt(number):
        try:
            return batched(halve, number)
        except ValueError as error:
            return str(error)

    assert side_by_side(attempt, [2, 3, 4]) == [1, "odd", 2]


def test_an_exception_unwinds_the_tasks_that_wait():
    double, ended = Doubler(), []

    def work(number):
        try:
            return batched(double, 1 / number)
        finally:
            ended.append(number)

    with pytest.raises(ZeroDivisionError):
        side_by_side(work, [1, 0, 2])
    assert ended == [0, 1]
    assert double.batches == []


def test_each_task_has_its_own_copy_of_the_context():
    name, double = ContextVar("name"), Doubler()
    name.set("outer")

    def work(own):
        inherited = name.get()
        name.set(own)
        batched(double, 1)
        return inherited, name.get()

    assert side_by_side(work, "ab") == [("outer", "a"), ("outer", "b")]
    assert name.get() == "outer"
