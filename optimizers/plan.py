"""Plans a compile: which policies serve for what, and each stage's task."""

import random
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import dspy

from ldpc.errors import InputError, warn_once
from ldpc.optimizers.examples import examples_for, gold_demos
from ldpc.optimizers.finetuning.recipe import require_trainable
from ldpc.optimizers.metrics import Metric, as_metric, calls_per_example, metric_for, verdict_metric
from ldpc.optimizers.recipes import FROM_GOLD, Recipe
from ldpc.optimizers.tasks import Effort, Task
from ldpc.optimizers.trainsets import CASE_FIELDS, TrainingSet
from ldpc.optimizers.validation import Compilable, cases_of
from ldpc.runs.benchmarks.examples import verdict_of
from ldpc.stages.programs import stages_of
from ldpc.stages.stage import Stage

M = TypeVar("M", bound=dspy.Module)

_BOOTSTRAPPED = 4
_DECIDING = ("decompose", "filter", "formulate", "answer", "answer.condition")


@dataclass(frozen=True)
class Options:
    optimizer: Any = "bootstrap"
    """A recipe's name, or one of DSPy's optimizers."""
    stages: Sequence[str] = ()
    """By default, all that the training set suits."""
    demos: int = 8
    budget: int = 2000
    """LM calls for the search. Choosing its winner and validating that come on top."""
    validate: int = 20
    seed: int = 0
    teacher: str | dspy.BaseLM | None = None
    metric: Callable[..., Any] | None = None
    from_scratch: bool = False
    """Whether to start from no demos, and not from those that the stages have."""
    keep_worse: bool = False
    """For a study of an optimizer itself: keep its result even if that loses."""

    @property
    def optimizer_name(self) -> str:
        return self.optimizer if isinstance(self.optimizer, str) else type(self.optimizer).__name__


class Plan:
    def __init__(self, program: Compilable, trainset: TrainingSet, options: Options) -> None:
        self.options, self.recipe = options, Recipe.of(options.optimizer)
        self._check(trainset)
        self.rule = trainset.rule
        self.program = _pinned(program)
        """The program that a compile has to beat."""
        self._teacher = _teacher(self.program, options.teacher)
        train, select, held_out = _parts(trainset, self.program)
        self.seen = {*train.policies, *select.policies}
        by_stage = self.recipe.needs_rules or options.optimizer == "finetune"
        if trainset.has_only_cases or (trainset.rule and not by_stage):
            # Demos come from the stages that the teacher runs. Instructions are the student's.
            is_for_demos = options.optimizer != "gepa"
            running = (self._teacher if is_for_demos else self.program).running_stages
            suited = [name for name, stage in running.items() if _learns_from_verdicts(stage)]
            has_gold = trainset.readings and "answer.condition" in suited
            if has_gold and options.optimizer == "bootstrap":
                suited, self.recipe = ["answer"], FROM_GOLD  # Labels teach it more than it does.
            self.stages = self._chosen(suited)
            self.tasks = [self._program_task(train, select)]
        else:
            tasks = list(self._stage_tasks(train, select))
            self.stages = self._chosen([task.name for task in tasks])
            self.tasks = [task for task in tasks if task.name in self.stages]
        self.select, self.held_out = (self._sample(part) for part in (select, held_out))
        if options.optimizer == "finetune":
            require_trainable([self.program.stages[name] for name in self.stages])
        if (least := self._search_calls(0)) > options.budget:
            raise InputError(
                f"This needs about {least:,} LM calls, and the budget is {options.budget:,}. "
                "Raise --budget, or choose fewer stages."
            )

    @property
    def estimate(self) -> int:
        """The fewest LM calls that the search and all the scoring can take, cached or not."""

        def calls(part: TrainingSet) -> int:
            cases = [each.case for each in cases_of(part)]
            return len({each.topic for each in cases}) + sum(bool(each.scenario) for each in cases)

        choosing = sum(len(self.deciding(task)) * task.calls_per_run for task in self.tasks)
        reporting = calls(self.held_out) + len(self.held_out.readings)
        reporting += len(self.held_out.questions)
        searching = self._search_calls(self.options.budget // len(self.tasks))
        return searching + 2 * (calls(self.select) + choosing + reporting)

    def deciding(self, task: Task) -> Sequence[dspy.Example]:
        """The examples on which a stage's own metric chooses the winner."""
        readings = len(self.select.readings) if task.name.startswith("answer") else 0
        return task.select[: max(readings, 2 * self.options.validate)]

    def effort(self, task: Task, calls: int) -> Effort:
        options, runs = self.options, calls // task.calls_per_run
        return Effort(
            options.demos,
            runs,
            len(task.select),
            options.seed,
            self.program.workers,
            self.stages,
            has_teacher=bool(options.teacher),
            from_scratch=options.from_scratch,
            bootstrapped=options.demos if self.rule else min(options.demos, _BOOTSTRAPPED),
        )

    def _search_calls(self, each: int) -> int:
        return sum(self.recipe.runs(self.effort(t, each)) * t.calls_per_run for t in self.tasks)

    def _check(self, trainset: TrainingSet) -> None:
        name = self.options.optimizer_name
        if self.recipe.needs_rules and trainset.has_only_cases:
            raise InputError(
                f"{name} needs gold rules or values, and this training set has none. Use bootstrap."
            )
        if self.options.demos < 1 and name not in ("labeled", "finetune"):
            raise InputError(f"{name} needs --demos of 1 or more.")
        if self.options.demos < 1 and name == "labeled" and not self.options.from_scratch:
            warn_once("--demos 0 adds nothing. To try a prompt with no demos, add --from-scratch.")

    def _chosen(self, suited: Sequence[str]) -> Sequence[str]:
        """Settle which stages to compile, of those that the training set has labels for."""
        # Where an aid does a stage's work, as `answer.condition` does, that is what is compiled.
        meant = {name.partition(".")[0]: name for name in suited} | {name: name for name in suited}
        if unknown := set(self.options.stages) - meant.keys():
            raise InputError(
                f"Can't compile {min(unknown)!r} on this. Choose from {', '.join(suited)}."
            )
        if not suited:
            raise InputError("No stage can learn from this training set. Choose another.")
        return tuple(map(meant.__getitem__, self.options.stages) if self.options.stages else suited)

    def _sample(self, part: TrainingSet) -> TrainingSet:
        part = part.sample(self.options.validate)
        # Reading is slow, so it is scored by itself only if it may have changed.
        is_needed = {"answer", "answer.condition"} & {*self.stages} or not part.rules
        return part if is_needed and not self.rule else replace(part, readings=())

    def _stage_tasks(self, train: TrainingSet, select: TrainingSet) -> Iterator[Task]:
        seed = self.options.seed
        train = _hard_rules_first(train, random.Random(seed))
        select = replace(select, rules=select.sample(len(select.rules)).rules)
        for name, stage in self.program.running_stages.items():
            examples, to_choose_on = (examples_for(stage, each, seed) for each in (train, select))
            if examples and to_choose_on:
                teacher = self._teacher.stages[name]
                yield Task(
                    name,
                    self._student(stage),
                    teacher,
                    writer=teacher.lm,
                    train=examples,
                    select=to_choose_on,
                    metric=self._metric(metric_for(stage, self.program)),
                    calls_per_run=calls_per_example(stage),
                    labelled=True,
                )

    def _program_task(self, train: TrainingSet, select: TrainingSet) -> Task:
        stages = [self._teacher.stages[name] for name in self.stages]
        student, as_of = self._student(self.program), self.program.settings.as_of
        for name in student.stages.keys() - self.stages:  # DSPy leaves compiled modules alone.
            student.stages[name]._compiled = self._teacher.stages[name]._compiled = True
        return Task(
            "program",
            student,
            self._teacher,
            writer=stages[0].lm,
            train=self._cases(train),
            select=self._cases(select),
            metric=self._metric(verdict_metric),
            calls_per_run=max(calls_per_example(stage) for stage in stages),
            labelled=False,
            gold=gold_demos(train.rule, train.cases, as_of) if train.rule else (),
        )

    def _student(self, module: M) -> M:
        """Copy a module, with its demos where an optimizer adds to them and can't replace them."""
        student = deepcopy(module)
        for stage in stages_of(student).values():
            is_chosen = not self.options.stages or {stage.name, stage.key} & {*self.options.stages}
            kept = [] if is_chosen and self.options.from_scratch else stage.shown_demos
            stage.kept_demos, stage.predictor.demos = kept, []
            if is_chosen:
                stage.neighbours = None  # They would hide the new demos.
        return student

    def _metric(self, usual: Metric) -> Metric:
        return as_metric(self.options.metric) if self.options.metric else usual

    def _cases(self, part: TrainingSet) -> list[dspy.Example]:
        inputs = ["case"] if self.rule else CASE_FIELDS
        examples = [
            dspy.Example(
                **vars(each.case), case=each.case, verdict=verdict_of(each.answer), gold=each.values
            ).with_inputs(*inputs)
            for each in part.cases
        ]
        return random.Random(self.options.seed).sample(examples, len(examples))


def _pinned(program: Compilable) -> Compilable:
    """Pin the program's models, so that nothing an optimizer does can change them."""
    # Optimizers need a global LM, which would take over any stage whose own is not named.
    program = program.with_lms({name: stage.lm for name, stage in program.models.items()})
    return program.with_variant(program.as_variant())


def _teacher(program: Compilable, lm: str | dspy.BaseLM | None) -> Compilable:
    """Copy the program onto the teacher's model, with no aids. With none, it teaches itself."""
    if not lm:
        return deepcopy(program)
    settings, unaided = program.settings, {"assist": False}
    stages = {name: each.model_copy(update=unaided) for name, each in settings.stages.items()}
    setup = program.setup.replacing(
        settings=settings.model_copy(update=unaided | {"stages": stages})
    )
    return program.on(setup).with_lms(dict.fromkeys(setup.lms, lm))


def _learns_from_verdicts(stage: Stage) -> bool:
    """Say whether a right verdict makes a stage's replies good demos."""
    return stage.name in _DECIDING or not type(stage).__module__.startswith("ldpc.")


def _parts(data: TrainingSet, program: Compilable) -> tuple[TrainingSet, ...]:
    """Split the policies into those to learn from, to choose on, and to report on.

    A policy that the program was already trained on would flatter it, so it serves only to learn
    from. If that leaves none to choose on, half of the held-out ones are used.
    """
    rest, held_out = data.split()
    train, select = rest.split() if len(rest.policies) > 1 else (rest, rest)
    fresh = [
        [each for each in part.policies if each not in program.setup.training_policies]
        for part in (select, held_out)
    ]
    if not fresh[0] and fresh[1][1:]:
        return rest, data.on(set(fresh[1][1::2])), data.on(set(fresh[1][::2]))
    if train is select or not all(fresh):
        warn_once("Too few policies are new to the program, so its scores here are too high.")
        return train, select, held_out
    return train, data.on(set(fresh[0])), data.on(set(fresh[1]))


def _hard_rules_first(train: TrainingSet, chance: random.Random) -> TrainingSet:
    """Shuffle the rules, with those of several conditions three times as likely to come early."""
    rules = sorted(
        train.rules, key=lambda gold: chance.random() / (3 if len(gold.rule.conditions) > 1 else 1)
    )
    return replace(train, rules=rules)
