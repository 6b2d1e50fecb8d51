"""Counts what each stage's LM costs."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Any, TypeAlias

from ldpc.steps import Step


@dataclass
class Usage:
    calls: int = 0
    cache_hits: int = 0
    uncached_seconds: float = 0
    """The time spent in this run on calls that missed the cache."""
    # The fields below count each distinct reply once, at what it cost when it was first generated,
    # whether in this run or in another.
    input_tokens: int = 0
    output_tokens: int = 0
    model_seconds: float = 0


Costs: TypeAlias = Mapping[str, Mapping[str, float]]
"""The fields of a `Usage`, by stage."""


def costs_in(metrics: Mapping[str, float]) -> Costs:
    """Find each stage's usage among a run's metrics."""
    stages = (name.removesuffix(".cache_hits") for name in metrics if name.endswith(".cache_hits"))
    return {s: {name: metrics.get(f"{s}.{name}", 0) for name in vars(Usage())} for s in stages}


class Meter:
    """A watcher for `ldpc.steps.watching`."""

    def __init__(self) -> None:
        self.stages: defaultdict[str, Usage] = defaultdict(Usage)
        self._seen: set[str] = set()
        self._lock = threading.Lock()

    @contextmanager
    def __call__(self, step: Step) -> Iterator[None]:
        try:
            yield
        finally:
            if cost := step.outputs.get("cost"):
                with self._lock:
                    self._add(self.stages[step.name.partition(".")[0]], cost)

    def _add(self, usage: Usage, cost: dict[str, Any]) -> None:
        usage.calls += 1
        usage.cache_hits += cost["cached"]
        usage.uncached_seconds += 0 if cost["cached"] else cost["seconds"]
        if not (cost["cached"] and cost["key"] in self._seen):
            self._seen.add(cost["key"])
            usage.input_tokens += cost["input_tokens"]
            usage.output_tokens += cost["output_tokens"]
            usage.model_seconds += cost["seconds"]

    def metrics(self) -> dict[str, float]:
        return {
            f"{stage}.{name}": value
            for stage, usage in self.stages.items()
            for name, value in asdict(usage).items()
        }
