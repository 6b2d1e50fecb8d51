"""Counts what each stage's LM costs."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass

from ldpc.steps import Step


@dataclass
class Usage:
    calls: int = 0
    cache_hits: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    uncached_seconds: float = 0
    """Spent in this run."""
    model_seconds: float = 0
    """What the replies took when they were first made, whether in this run or not."""


class Meter:
    """A watcher for `ldpc.steps.watching`."""

    def __init__(self) -> None:
        self.stages: defaultdict[str, Usage] = defaultdict(Usage)
        self._lock = threading.Lock()

    @contextmanager
    def __call__(self, step: Step) -> Iterator[None]:
        try:
            yield
        finally:
            if cost := step.outputs.get("cost"):
                with self._lock:
                    usage = self.stages[step.name]
                    usage.calls += 1
                    usage.cache_hits += cost["cached"]
                    usage.input_tokens += cost["input_tokens"]
                    usage.output_tokens += cost["output_tokens"]
                    usage.uncached_seconds += 0 if cost["cached"] else cost["seconds"]
                    usage.model_seconds += cost["seconds"]

    def metrics(self) -> dict[str, float]:
        return {
            f"{stage}.{name}": value
            for stage, usage in self.stages.items()
            for name, value in asdict(usage).items()
        }
