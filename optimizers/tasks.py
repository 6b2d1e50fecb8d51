"""What an optimizer is given to work on, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import dspy

from ldpc.errors import ReplyError
from ldpc.files.progress import track
from ldpc.optimizers.metrics import Metric

_FEWEST_TRIALS = 4


@dataclass(frozen=True)
class Task:
    """One stage with examples from gold labels, or the whole program with labelled cases."""

    name: str
    student: dspy.Module
    teacher: dspy.Module
    writer: dspy.BaseLM
    """The LM that proposes new instructions."""
    train: list[dspy.Example]
    select: list[dspy.Example]
    """Examples from other policies, for choosing among candidates."""
    metric: Metric
    calls_per_run: int
    labelled: bool
    """Whether the examples can serve as demos as they are."""
    gold: Sequence[dspy.Example] = ()
    """For one rule's cases, demos of `answer` that are made from their conditions' labels."""

    def marks(self, module: Any, examples: Sequence[dspy.Example]) -> list[float]:
        """Run a module on each example, and score its reply. One that can't be used scores 0."""

        def mark(example: dspy.Example) -> float:
            try:
                return self.metric(example, module(**example.inputs())).score
            except ReplyError:
                return 0

        size = module.setup.settings.concurrency
        starts = track(range(0, len(examples), size), f"Scoring {self.name}")
        return [each for n in starts for each in module.map(mark, examples[n : n + size])]

    def score(self, module: dspy.Module, examples: Sequence[dspy.Example]) -> float:
        return fmean(self.marks(module, examples) or [0])


@dataclass(frozen=True)
class Effort:
    demos: int
    runs: int
    """How many times the student or the teacher may be run on an example."""
    selectable: int
    """How many examples there are to choose on."""
    seed: int
    threads: int
    stages: Sequence[str]
    """The stages that are being compiled."""
    bootstrapped: int
    """How many of the demos may come from the teacher."""
    has_teacher: bool = False
    from_scratch: bool = False
    log: Callable[[str, float, int], object] = lambda name, value, step: None
    """Records a point on a curve, such as the training loss."""

    @property
    def select(self) -> int:
        return min(max(self.runs // 10, 2), self.selectable)

    @property
    def trial(self) -> int:
        """The number of runs for one candidate, if half of the attempts at a demo succeed."""
        return self.select + 2 * self.bootstrapped

    @property
    def trials(self) -> int:
        return max(self.runs // self.trial, _FEWEST_TRIALS)


class Candidate(NamedTuple):
    name: str
    score: float
    module: dspy.Module


@dataclass(frozen=True)
class Outcome:
    module: dspy.Module
    candidates: Sequence[Candidate] = ()
    adapters: Mapping[str, Path] = field(default_factory=dict)
    """The folder of the adapter that was trained, by the stages that it serves."""
