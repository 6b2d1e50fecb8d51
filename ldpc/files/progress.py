"""Progress bars, on standard error."""

import time
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import timedelta
from functools import partial
from threading import Lock
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

T = TypeVar("T")

stderr = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
_SECONDS_BETWEEN_LINES = 30


class _Display:
    """One display for all that is under way, with a line and the time left for each step."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._lines = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            TaskProgressColumn(),
            TimeRemainingColumn(compact=True),
            console=stderr,
            transient=True,
            redirect_stdout=False,
            speed_estimate_period=3600,  # Cached rows come in bursts between slow ones.
        )

    @contextmanager
    def line(self, description: str, total: int | None) -> Iterator[Callable[[], None]]:
        """Yield a function that advances the line."""
        with self._lock:
            task = self._lines.add_task(description, total=total)
            self._lines.start()
        try:
            yield partial(self._lines.advance, task)
        finally:
            with self._lock:
                self._lines.remove_task(task)
                if not self._lines.tasks:
                    self._lines.stop()


_DISPLAY = _Display()


def track(items: Iterable[T], description: str, total: int | None = None) -> Iterator[T]:
    """Yield the items while showing their progress or, in a log file, an occasional line."""
    if total is None:
        total = len(items) if isinstance(items, Sized) else 0
    if stderr.is_terminal:
        with _DISPLAY.line(description, total) as advance:
            for item in items:
                yield item
                advance()
        return
    started = reported = time.monotonic()
    for done, item in enumerate(items, start=1):
        yield item
        if (now := time.monotonic()) - reported > _SECONDS_BETWEEN_LINES and done < total:
            left = timedelta(seconds=round((now - started) / done * (total - done)))
            is_telling = done >= total / 10  # The first items may take far longer than the rest.
            estimate = f", about {left} left" if is_telling else ""
            stderr.print(f"{description}: {done}/{total}{estimate}")
            reported = now


def waiting(description: str) -> AbstractContextManager[object]:
    """Show work of unknown length."""
    return _DISPLAY.line(description, None) if stderr.is_terminal else nullcontext()


@contextmanager
def without_loading_bars() -> Iterator[None]:
    """Hide the bar that transformers draws for each model, which takes only a moment to load."""
    from transformers.utils import logging

    shown = logging.is_progress_bar_enabled()
    if shown:
        logging.disable_progress_bar()
    try:
        yield
    finally:
        if shown:
            logging.enable_progress_bar()
