"""How each optimizer is run on a task, and roughly what that costs."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import dspy
from dspy.teleprompt.gepa.instruction_proposal import InstructionProposer

from ldpc.errors import InputError, ReplyError
from ldpc.optimizers.finetuning.recipe import finetune
from ldpc.optimizers.mistakes import learn_from_mistakes
from ldpc.optimizers.tasks import Candidate, Effort, Outcome, Task
from ldpc.stages.neighbours import Neighbours
from ldpc.stages.programs import stages_of

_ROUNDS = 2


def _labeled(task: Task, effort: Effort) -> Outcome:
    optimizer = dspy.LabeledFewShot(effort.demos)
    return Outcome(optimizer.compile(task.student, trainset=task.train, sample=False))


def _knn(task: Task, effort: Effort) -> Outcome:
    module = dspy.LabeledFewShot(len(task.train)).compile(task.student, trainset=task.train)
    for stage in stages_of(module).values():
        stage.neighbours = Neighbours(effort.demos, stage.shown_demos, stage.setup.embedder)
    return Outcome(module)


def _bootstrapping(task: Task, effort: Effort) -> dict[str, Any]:
    return {
        "metric": lambda example, reply, trace=None: task.metric(example, reply).score,
        "metric_threshold": 1,  # Otherwise partly right replies would become demos.
        "max_bootstrapped_demos": effort.bootstrapped,
        "max_labeled_demos": effort.demos if task.labelled else 0,
        "max_errors": max(effort.runs // 10, dspy.settings.max_errors),
    }


def _bootstrap(task: Task, effort: Effort) -> Outcome:
    optimizer = dspy.BootstrapFewShot(**_bootstrapping(task, effort), max_rounds=_ROUNDS)
    train = task.train[: max(effort.runs // _ROUNDS, effort.demos)]
    if effort.has_teacher:  # DSPy asks one at a time, and then finds these replies in the cache.
        task.marks(task.teacher, train[: 2 * effort.bootstrapped])
    module = optimizer.compile(task.student, teacher=task.teacher, trainset=train)
    return _with_gold(replace(task, student=module), effort)


def _with_gold(task: Task, effort: Effort) -> Outcome:
    """Make up the number of a rule's demos from its labels, where the teacher gave too few."""
    if task.gold:
        predictor = task.student.stages["answer"].predictor
        told = {each.scenario for each in predictor.demos}
        more = [each for each in task.gold if each.scenario not in told]
        more = more[: max(effort.demos - len(predictor.demos), 0)]
        predictor.demos += [_where_agreed(task, e) for e in more] if effort.has_teacher else more
    return Outcome(task.student)


def _where_agreed(task: Task, demo: dspy.Example) -> dspy.Example:
    """Keep the conditions that the teacher read as labelled, with the teacher's evidence.

    A label has no evidence, and a sentence that only seems to fit teaches a model to guess.
    """
    case = next(each.case for each in task.train if each.scenario == demo.scenario)
    labels = {each["id"]: each["value"] for each in demo.readings}
    try:
        read = (each for each in task.teacher(case=case).conditions if each.id in demo.conditions)
    except ReplyError:
        return demo
    agreed = [each for each in read if each.answer == labels.get(each.id, "unknown")]
    readings = [
        {"id": c.id, "evidence": c.evidence, "value": c.answer}
        for c in agreed
        if c.id in labels and c.evidence
    ]
    return dspy.Example(demo, conditions={c.id: c.question for c in agreed}, readings=readings)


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
        instruction_proposer=InstructionProposer(adapter=dspy.settings.adapter),
        num_threads=effort.threads,
        track_stats=True,
        seed=effort.seed,
    )
    best = optimizer.compile(task.student, trainset=task.train, valset=task.select[: effort.select])
    results = best.__dict__.pop("detailed_results")
    tried = enumerate(zip(results.val_aggregate_scores, results.candidates, strict=True))
    return Outcome(best, [Candidate(f"candidate {n}", *each) for n, each in tried])


def _users_own(optimizer: Any, task: Task, effort: Effort) -> Outcome:
    offered = {"teacher": task.teacher, "valset": task.select[: effort.select]}
    taken = inspect.signature(optimizer.compile).parameters
    arguments = {name: value for name, value in offered.items() if name in taken}
    if not effort.has_teacher:  # Some optimizers name this argument only to refuse it.
        arguments.pop("teacher", None)
    return Outcome(optimizer.compile(task.student, trainset=task.train, **arguments))


@dataclass(frozen=True)
class Recipe:
    run: Callable[[Task, Effort], Outcome]
    runs: Callable[[Effort], int] = field(default=lambda effort: effort.trials * effort.trial)
    """Estimates how many runs the optimizer will make."""
    needs_rules: bool = False

    @classmethod
    def of(cls, optimizer: object) -> "Recipe":
        """Take a recipe's name, or any of DSPy's optimizers."""
        if isinstance(optimizer, dspy.KNNFewShot):
            raise InputError('KNNFewShot gives no prompt that can be saved. Use optimizer="knn".')
        if callable(getattr(optimizer, "compile", None)) and not isinstance(optimizer, type):
            return cls(partial(_users_own, optimizer), lambda effort: 0)
        if optimizer not in RECIPES:
            raise InputError(
                f"There is no optimizer {optimizer!r}. Choose from {', '.join(RECIPES)}, or in "
                "Python give an instance of one of DSPy's."
            )
        return RECIPES[str(optimizer)]


FROM_GOLD = Recipe(_with_gold, lambda effort: 0)
RECIPES = {
    "labeled": Recipe(_labeled, lambda effort: 0, needs_rules=True),
    "knn": Recipe(_knn, lambda effort: 0, needs_rules=True),
    "bootstrap": Recipe(_bootstrap, lambda effort: 2 * _ROUNDS * effort.bootstrapped),
    "mistakes": Recipe(learn_from_mistakes, needs_rules=True),
    "random-search": Recipe(_random_search),
    "mipro": Recipe(_mipro),
    "gepa": Recipe(_gepa),
    "finetune": Recipe(finetune, lambda effort: effort.runs * effort.has_teacher),
}
