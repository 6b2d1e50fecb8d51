"""Runs ordinary functions side by side, so that the calls they make can be served in batches.

The functions take turns on one thread, as greenlets. Each runs until it calls `batched`. So they
need no locks, and the same tasks always give the same batches.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from contextvars import copy_context
from typing import Any, NamedTuple, TypeVar

from greenlet import getcurrent, greenlet

T = TypeVar("T")
R = TypeVar("R")


class _Call(NamedTuple):
    serve: Callable[[Sequence[Any]], Sequence[Any]]
    item: object
    result: Future[Any]


class _Task(greenlet):
    """A greenlet that switches to its parent with the calls that it is waiting for."""


def side_by_side(work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """Return `work(item)` for each item. The first exception stops them all.

    It can be nested, and the inner tasks then share batches with the outer ones.
    """
    results: dict[int, R] = {}

    def start(number: int, item: T) -> _Task:
        task = _Task(lambda: results.update({number: work(item)}))
        task.gr_context = copy_context()
        return task

    tasks = [start(*each) for each in enumerate(items)]
    try:
        while calls := [call for task in tasks if not task.dead for call in task.switch() or ()]:
            _wait_for(calls)
    finally:
        for task in filter(None, tasks):  # A greenlet is true from its start until its end.
            task.throw()
    return [results[number] for number in range(len(tasks))]


def batched(serve: Callable[[Sequence[T]], Sequence[R | Exception]], item: T) -> R:
    """Return the item's result from one call of `serve` with all the items that wait for it.

    To fail one item alone, `serve` returns an exception in its place.
    """
    call = _Call(serve, item, Future())
    while not call.result.done():
        _wait_for([call])
    result: R = call.result.result()
    return result


def _wait_for(calls: Sequence[_Call]) -> None:
    if isinstance(task := getcurrent(), _Task) and task.parent:
        task.parent.switch(calls)
        return
    batches = defaultdict(list)
    for call in calls:
        batches[call.serve].append(call)
    # Only the smallest batch is served, since its tasks may go on to join a larger one.
    batch = min(batches.values(), key=len)
    try:
        results = batch[0].serve([call.item for call in batch])
    except Exception as error:
        results = [error] * len(batch)
    for call, result in zip(batch, results, strict=True):
        if isinstance(result, Exception):
            call.result.set_exception(result)
        else:
            call.result.set_result(result)
