"""Progress bars, on standard error."""

import time
from collections.abc import Iterable, Iterator, Sized
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import timedelta
from typing import TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

T = TypeVar("T")

stderr = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
_SECONDS_BETWEEN_LINES = 30


def track(items: Iterable[T], description: str, total: int | None = None) -> Iterator[T]:
    """Yield the items while showing a progress bar or, in a log file, an occasional line."""
    if total is None:
        total = len(items) if isinstance(items, Sized) else 0
    if stderr.is_terminal:
        with Progress(
            *Progress.get_default_columns(),
            MofNCompleteColumn(),
            console=stderr,
            transient=True,
            redirect_stdout=False,
            speed_estimate_period=3600,  # Cached rows come in bursts between slow ones.
        ) as bar:
            yield from bar.track(items, total=total, description=description)
        return
    started = reported = time.monotonic()
    for done, item in enumerate(items, start=1):
        yield item
        if (now := time.monotonic()) - reported > _SECONDS_BETWEEN_LINES and done < total:
            left = timedelta(seconds=round((now - started) / done * (total - done)))
            stderr.print(f"{description}: {done}/{total}, about {left} left")
            reported = now


def waiting(description: str) -> AbstractContextManager[object]:
    """Show a spinner during work of unknown length."""
    return stderr.status(description) if stderr.is_terminal else nullcontext()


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
