"""Plans a compile: which policies serve for what, and each stage's task. It calls no LM."""

import random
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from importlib.util import find_spec
from typing import Any, TypeVar

import dspy

from ldpc.benchmarks.examples import verdict_of
from ldpc.core.errors import InputError, SetupError, warn_once
from ldpc.decaf import DecAF
from ldpc.optimizers.finetuning.recipe import require_trainable
from ldpc.optimizers.metrics import Metric, as_metric, verdict_metric
from ldpc.optimizers.recipes import Recipe
from ldpc.optimizers.tasks import Effort, Task
from ldpc.optimizers.trainsets import CASE_FIELDS, TrainingSet
from ldpc.optimizers.validation import cases_of
from ldpc.program import LDPC
from ldpc.stages.programs import stages_of

M = TypeVar("M", bound=dspy.Module)


@dataclass(frozen=True)
class Options:
    optimizer: Any = "labeled"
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

    @property
    def optimizer_name(self) -> str:
        return self.optimizer if isinstance(self.optimizer, str) else type(self.optimizer).__name__


class Plan:
    def __init__(self, program: LDPC | DecAF, trainset: TrainingSet, options: Options) -> None:
        self.options, self.recipe = options, Recipe.of(options.optimizer)
        self._check(trainset)
        self.program = _prepared(program, options)
        self._teacher = self.program
        if options.teacher:
            lms = dict.fromkeys(self.program.setup.lms, options.teacher)
            self._teacher = self.program.with_lms(lms)
        self.seen, held_out = trainset.split()
        if len(self.seen.policies) > 1:
            train, select = self.seen.split()
        else:
            train = select = self.seen
            warn_once("With so few policies, the one that is learnt from also picks the winner.")
        if trainset.has_only_cases:
            running = self.program.running_stages.items()
            self.stages = self._chosen([name for name, s in running if s.learns_from_verdicts])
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
        """The LM calls of the search, and of scoring before and after it, cached or not."""
        cases = [each.case for part in (self.select, self.held_out) for each in cases_of(part)]
        scoring = len({case.topic for case in cases}) + sum(bool(case.scenario) for case in cases)
        scoring += len(self.held_out.readings) + len(self.held_out.questions)
        return 2 * scoring + self._search_calls(self.options.budget // len(self.tasks))

    def effort(self, task: Task, calls: int) -> Effort:
        options, runs = self.options, calls // task.calls_per_run
        threads, has_teacher = self.program.workers, bool(options.teacher)
        return Effort(options.demos, runs, len(task.select), options.seed, threads, has_teacher)

    def _search_calls(self, each: int) -> int:
        return sum(self.recipe.runs(self.effort(t, each)) * t.calls_per_run for t in self.tasks)

    def _check(self, trainset: TrainingSet) -> None:
        name, package = self.options.optimizer_name, self.recipe.package
        if package and not find_spec(package):
            raise SetupError(f"{name} needs the package {package}. Run: pip install {package}")
        if self.recipe.needs_rules and trainset.has_only_cases:
            raise InputError(
                f"{name} needs gold rules, and this training set has none. Use bootstrap."
            )
        if self.options.demos < 1 and name not in ("labeled", "finetune"):
            raise InputError(f"{name} needs --demos of 1 or more.")

    def _chosen(self, suited: Sequence[str]) -> Sequence[str]:
        """Settle which stages to compile, of those that the training set has labels for."""
        if unknown := set(self.options.stages) - set(suited):
            raise InputError(
                f"Can't compile {min(unknown)!r} on this. Choose from {', '.join(suited)}."
            )
        if not suited:
            raise InputError("No stage can learn from this training set. Choose another.")
        return self.options.stages or tuple(suited)

    def _sample(self, part: TrainingSet) -> TrainingSet:
        part = part.sample(self.options.validate)
        # Reading is slow, so it is scored by itself only if it may have changed.
        return part if "answer" in self.stages or not part.rules else replace(part, readings=())

    def _stage_tasks(self, train: TrainingSet, select: TrainingSet) -> Iterator[Task]:
        seed = self.options.seed
        train = _hard_rules_first(train, random.Random(seed))
        select = replace(select, rules=select.sample(len(select.rules)).rules)
        for name, stage in self.program.running_stages.items():
            if examples := stage.examples(train, seed):
                teacher = self._teacher.stages[name]
                yield Task(
                    name,
                    _building_on_its_demos(stage),
                    teacher,
                    writer=teacher.current_lm,
                    train=examples,
                    select=stage.examples(select, seed) or examples,
                    metric=self._metric(stage.metric),
                    calls_per_run=stage.calls_per_example,
                    labelled=True,
                )

    def _program_task(self, train: TrainingSet, select: TrainingSet) -> Task:
        stages = [self._teacher.stages[name] for name in self.stages]
        return Task(
            "program",
            _building_on_its_demos(self.program),
            self._teacher,
            writer=stages[0].current_lm,
            train=self._cases(train),
            select=self._cases(select),
            metric=self._metric(verdict_metric),
            calls_per_run=max(stage.calls_per_example for stage in stages),
            labelled=False,
        )

    def _metric(self, usual: Metric) -> Metric:
        return as_metric(self.options.metric) if self.options.metric else usual

    def _cases(self, part: TrainingSet) -> list[dspy.Example]:
        examples = [
            dspy.Example(**vars(each.case), verdict=verdict_of(each.answer)).with_inputs(
                *CASE_FIELDS
            )
            for each in part.cases
        ]
        return random.Random(self.options.seed).sample(examples, len(examples))


def _prepared(program: LDPC | DecAF, options: Options) -> LDPC | DecAF:
    """Pin the program's drafter and models, so that nothing an optimizer does can change them."""
    if isinstance(program, LDPC):
        wants_paper = stages_of(program.drafter.paper).keys() & set(options.stages)
        way = "paper" if wants_paper and not program.settings.drafter else program.drafter.way
        program = program.with_settings(drafter=way)
    # Optimizers need a global LM, which would take over any stage whose own is not named.
    program = program.with_lms({s.key: s.current_lm for s in program.running_stages.values()})
    for name, stage in program.running_stages.items():
        if options.from_scratch and name in (options.stages or [name]):
            stage.predictor.demos = []
    return program.with_variant(program.as_variant())


def _building_on_its_demos(module: M) -> M:
    """Copy a module, with its demos set where an optimizer adds to them and can't replace them."""
    student = deepcopy(module)
    for stage in stages_of(student).values():
        stage.kept_demos, stage.predictor.demos = stage.shown_demos, []
    return student


def _hard_rules_first(train: TrainingSet, chance: random.Random) -> TrainingSet:
    """Shuffle the rules, with those of several conditions three times as likely to come early."""
    rules = sorted(
        train.rules, key=lambda gold: chance.random() / (3 if len(gold.rule.conditions) > 1 else 1)
    )
    return replace(train, rules=rules)
