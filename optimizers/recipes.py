"""How each of DSPy's optimizers is run on a task, and roughly what that costs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import dspy

from ldpc.optimizers.metrics import Metric
from ldpc.stages.neighbours import Neighbours
from ldpc.stages.programs import stages_of

_BOOTSTRAPPED = 4
_ROUNDS = 2
_MOST_TRIALS = 30
_MOST_TO_SELECT_ON = 30


@dataclass(frozen=True)
class Task:
    """One stage with examples from gold rules, or the whole program with labelled cases."""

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


@dataclass(frozen=True)
class Effort:
    demos: int
    runs: int
    """How many times the student or the teacher may be run on an example."""
    seed: int
    threads: int

    @property
    def select(self) -> int:
        return min(max(self.runs // 10, 2), _MOST_TO_SELECT_ON)

    @property
    def bootstrapped(self) -> int:
        return min(self.demos, _BOOTSTRAPPED)

    @property
    def trial(self) -> int:
        """The number of runs for one candidate, if half of the attempts at a demo succeed."""
        return self.select + 2 * self.bootstrapped

    @property
    def trials(self) -> int:
        return min(max(self.runs // self.trial, 4), _MOST_TRIALS)


class Candidate(NamedTuple):
    name: str
    score: float
    module: dspy.Module


@dataclass(frozen=True)
class Outcome:
    module: dspy.Module
    candidates: Sequence[Candidate] = ()


def _labeled(task: Task, effort: Effort) -> Outcome:
    optimizer = dspy.LabeledFewShot(effort.demos)
    return Outcome(optimizer.compile(task.student, trainset=task.train, sample=False))


def _knn(task: Task, effort: Effort) -> Outcome:
    module = dspy.LabeledFewShot(len(task.train)).compile(task.student, trainset=task.train)
    for stage in stages_of(module).values():
        stage.neighbours = Neighbours(effort.demos, stage.predictor.demos, stage.setup.embedder)
    return Outcome(module)


def _bootstrapping(task: Task, effort: Effort) -> dict[str, Any]:
    return {
        "metric": lambda example, reply, trace=None: task.metric(example, reply).score,
        "metric_threshold": 1,  # Otherwise partly right replies would become demos.
        "max_bootstrapped_demos": effort.bootstrapped,
        "max_labeled_demos": effort.demos if task.labelled else 0,
    }


def _bootstrap(task: Task, effort: Effort) -> Outcome:
    optimizer = dspy.BootstrapFewShot(**_bootstrapping(task, effort), max_rounds=_ROUNDS)
    train = task.train[: max(effort.runs // _ROUNDS, effort.demos)]
    return Outcome(optimizer.compile(task.student, teacher=task.teacher, trainset=train))


def _random_search(task: Task, effort: Effort) -> Outcome:
    optimizer = dspy.BootstrapFewShotWithRandomSearch(
        **_bootstrapping(task, effort),
        num_candidate_programs=effort.trials - 3,  # DSPy adds three candidates of its own.
        num_threads=effort.threads,
    )
    best = optimizer.compile(
        task.student, teacher=task.teacher, trainset=task.train, valset=task.select[: effort.select]
    )
    tried = best.__dict__.pop("candidate_programs")
    return Outcome(
        best, [Candidate(f"seed {t['seed']}", t["score"] / 100, t["program"]) for t in tried]
    )


def _mipro(task: Task, effort: Effort) -> Outcome:
    optimizer = dspy.MIPROv2(
        **_bootstrapping(task, effort),
        prompt_model=task.writer,
        task_model=task.writer,  # MIPROv2 requires this, though each stage keeps its own LM.
        auto=None,
        num_candidates=max(effort.trials // 2, 3),
        num_threads=effort.threads,
        seed=effort.seed,
    )
    best = optimizer.compile(
        task.student,
        teacher=task.teacher,
        trainset=task.train,
        valset=task.select[: effort.select],
        num_trials=effort.trials,
        minibatch=False,
        program_aware_proposer=False,
    )
    tried = enumerate(best.__dict__.pop("candidate_programs"), start=1)
    return Outcome(best, [Candidate(f"rank {n}", t["score"] / 100, t["program"]) for n, t in tried])


def _gepa(task: Task, effort: Effort) -> Outcome:
    def metric(
        example: Any, reply: Any, trace: Any = None, name: Any = None, own: Any = None
    ) -> Any:
        return dspy.Prediction(**task.metric(example, reply)._asdict())

    optimizer = dspy.GEPA(
        metric,  # type: ignore[arg-type]
        max_metric_calls=effort.trials * effort.trial,
        reflection_lm=task.writer,  # type: ignore[arg-type]
        num_threads=effort.threads,
        track_stats=True,
        seed=effort.seed,
    )
    best = optimizer.compile(task.student, trainset=task.train, valset=task.select[: effort.select])
    results = best.__dict__.pop("detailed_results")
    tried = enumerate(zip(results.val_aggregate_scores, results.candidates, strict=True))
    return Outcome(best, [Candidate(f"candidate {n}", *each) for n, each in tried])


@dataclass(frozen=True)
class Recipe:
    run: Callable[[Task, Effort], Outcome]
    runs: Callable[[Effort], int] = field(default=lambda effort: effort.trials * effort.trial)
    """Estimates how many runs the optimizer will make."""
    needs_rules: bool = False
    searches: bool = True
    """Whether it chooses among candidates, and so needs policies to choose on."""
    package: str | None = None


RECIPES = {
    "labeled": Recipe(_labeled, lambda effort: 0, needs_rules=True, searches=False),
    "knn": Recipe(_knn, lambda effort: 0, needs_rules=True, searches=False),
    "bootstrap": Recipe(
        _bootstrap, lambda effort: 2 * _ROUNDS * effort.bootstrapped, searches=False
    ),
    "random-search": Recipe(_random_search),
    "mipro": Recipe(_mipro, package="optuna"),
    "gepa": Recipe(_gepa, package="gepa"),
}
