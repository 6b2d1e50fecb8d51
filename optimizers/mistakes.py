"""A search that suits an embedded model, for which a new prompt is costly and using it is cheap.

Each round runs the prompt on fresh training examples, adds two that it gets wrong as demos, and
keeps them if the selection examples then score better.
"""

from collections.abc import Iterator
from copy import deepcopy
from itertools import islice

import dspy

from ldpc.optimizers.tasks import Candidate, Effort, Outcome, Task

_DEMOS_A_ROUND = 2
_TRIED_AT_ONCE = 8


def learn_from_mistakes(task: Task, effort: Effort) -> Outcome:
    select, untried = task.select[: effort.select], list(task.train)
    tried = [best := Candidate("start", task.score(task.student, select), task.student)]

    def spent() -> int:
        return len(task.train) - len(untried) + len(tried) * len(select)

    def mistakes(module: dspy.Module) -> Iterator[dspy.Example]:
        while untried and spent() + len(select) < max(effort.runs, 3 * effort.trial):
            some, untried[:] = untried[:_TRIED_AT_ONCE], untried[_TRIED_AT_ONCE:]
            marks = task.marks(module, some)
            yield from (example for example, mark in zip(some, marks, strict=True) if mark < 1)

    while room := min(effort.demos - len(best.module.predictor.demos), _DEMOS_A_ROUND):
        if not (wrong := list(islice(mistakes(best.module), room))):
            break
        module = deepcopy(best.module)
        module.predictor.demos += wrong
        tried.append(Candidate(f"round {len(tried)}", task.score(module, select), module))
        best = max(best, tried[-1], key=lambda each: each.score)
    return Outcome(best.module, tried)
