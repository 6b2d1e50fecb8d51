"""Bounds the waits for a remote model."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import copy_context
from typing import TypeVar

from dspy import lm15

T = TypeVar("T")


def within(seconds: float, call: Callable[[], T]) -> T:
    """Wait for a call until a deadline. A socket's own timeout starts again at every byte."""
    result: Future[T] = Future()

    def run() -> None:
        try:
            result.set_result(call())
        except Exception as error:
            result.set_exception(error)

    # An executor's threads would keep the process from exiting.
    threading.Thread(target=copy_context().run, args=[run], daemon=True).start()
    if wait([result], seconds).not_done:
        raise too_slow(seconds)
    return result.result()


def too_slow(seconds: float) -> lm15.TimeoutError:
    return lm15.TimeoutError(
        f"No reply in {seconds:g} s. Raise `timeout` or lower `concurrency` in ldpc.toml."
    )
