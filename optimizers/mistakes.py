"""A search that suits an embedded model, for which a new prompt is costly and using it is cheap.

Each round runs the prompt on fresh training examples, adds two that it gets wrong as demos, and
keeps them if the selection examples then score better.
"""

from copy import deepcopy

import dspy

from ldpc.optimizers.tasks import Candidate, Effort, Outcome, Task

_DEMOS_A_ROUND = 2
_TRIED_AT_ONCE = 8


def learn_from_mistakes(task: Task, effort: Effort) -> Outcome:
    select, waiting = task.select[: effort.select], list(task.train)
    tried = [best := Candidate("start", task.score(task.student, select), task.student)]
    runs_left = max(effort.runs, 3 * effort.trial) - len(select)
    while best.score < 1:
        room = min(effort.demos - len(best.module.predictor.demos), _DEMOS_A_ROUND)
        wrong: list[dspy.Example] = []
        while len(wrong) < room and waiting and runs_left > len(select):
            some, waiting = waiting[:_TRIED_AT_ONCE], waiting[_TRIED_AT_ONCE:]
            marks = task.marks(best.module, some)
            wrong += [example for example, mark in zip(some, marks, strict=True) if mark < 1]
            runs_left -= len(some)
        if not wrong:
            break
        waiting += wrong[room:]  # Their turn comes again, once the fresh examples run out.
        module = deepcopy(best.module)
        module.predictor.demos += wrong[:room]
        tried.append(Candidate(f"round {len(tried)}", task.score(module, select), module))
        best = max(best, tried[-1], key=lambda each: each.score)
        runs_left -= len(select)
    return Outcome(best.module, tried)
