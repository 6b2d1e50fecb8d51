"""Plans a compile, refusing at once what can't work, and then runs it."""

import random
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from importlib.util import find_spec
from typing import Generic, TypeVar

import dspy

from ldpc.benchmarks.examples import verdict_of
from ldpc.core.errors import InputError, ModelError, SetupError
from ldpc.optimizers.metrics import verdict_metric
from ldpc.optimizers.recipes import RECIPES, Effort, Task
from ldpc.optimizers.trainsets import CASE_FIELDS, TrainingSet
from ldpc.stages.programs import Program, stages_of
from ldpc.stages.prompts import prompt_of
from ldpc.stages.stage import Stage
from ldpc.variant import Prompt, Variant

P = TypeVar("P", bound=Program)


@dataclass(frozen=True)
class Options:
    optimizer: str
    stages: Sequence[str] = ()
    """By default, all that the training set suits."""
    demos: int = 8
    budget: int = 2000
    """LM calls, validation included."""
    validate: int = 20
    seed: int = 0
    teacher: str | None = None


@dataclass(frozen=True)
class Compiled:
    variant: Variant
    notes: Mapping[str, str]
    """What became of each stage."""
    candidates: Sequence[tuple[str, float, Variant]]


class Compilation(Generic[P]):
    def __init__(self, program: P, trainset: TrainingSet, options: Options) -> None:
        self.options, self.recipe = options, RECIPES[options.optimizer]
        self._check(trainset)
        # With every model named, the global LM that optimizers need can't take a stage over.
        lms = {stage.key: stage.current_lm for stage in program.stages.values()}
        self.program = program.with_lms(lms)
        self.teacher = program.with_lms({"default": options.teacher} if options.teacher else lms)
        self.train, held_out = trainset.split()
        self.held_out = held_out.sample(options.validate)
        train, select = self.train.split() if self.recipe.searches else (self.train, TrainingSet())
        if train.cases:
            self._choose([n for n, stage in program.stages.items() if stage.learns_from_verdicts])
            self.tasks = [self._program_task(train, select)]
        else:
            tasks = list(self._stage_tasks(train, select))
            self._choose([task.name for task in tasks])
            self.tasks = [task for task in tasks if task.name in self.options.stages]
            if "answer" not in self.options.stages:  # Reading scenarios is slow to validate.
                self.held_out = replace(self.held_out, readings=())
            elif set(self.options.stages) == {"answer"}:
                self.held_out = replace(self.held_out, rules=())
        if self.estimate > options.budget:
            raise InputError(
                f"This needs about {self.estimate:,} LM calls, and the budget is "
                f"{options.budget:,}. Raise --budget, or lower --validate or choose fewer stages."
            )

    @property
    def estimate(self) -> int:
        """LM calls, cached or not."""
        runs = (self.recipe.runs(self._effort(task)) * task.calls_per_run for task in self.tasks)
        return self._validation_calls + sum(runs)

    def run(self) -> Compiled:
        prompts, notes = dict(self.program.setup.variant.prompts), {}
        candidates = []
        for task in self.tasks:
            for stage in stages_of(task.teacher).values():
                _ = stage.identity  # An optimizer would take a dead teacher for a wrong one.
            task.teacher._compiled = True  # Or DSPy swaps its demos for the examples.
            try:
                with dspy.context(lm=task.writer), redirect_stdout(sys.stderr):
                    outcome = self.recipe.run(task, self._effort(task))
            except dspy.LMError as error:
                raise ModelError(f"Proposing instructions failed: {error}") from error
            for name, stage in self._chosen(outcome.module):
                prompt, notes[name] = self._review(stage)
                prompts |= {name: prompt} if prompt else {}
            for name, score, module in outcome.candidates:
                tried = {n: prompt_of(s, self.options.optimizer) for n, s in self._chosen(module)}
                candidates.append((f"{task.name}, {name}", score, self._variant(prompts | tried)))
        return Compiled(self._variant(prompts), notes, candidates)

    def _check(self, trainset: TrainingSet) -> None:
        name, package = self.options.optimizer, self.recipe.package
        if package and not find_spec(package):
            raise SetupError(f"{name} needs the package {package}. Run: pip install {package}")
        if self.recipe.needs_rules and trainset.cases:
            raise InputError(
                f"{name} needs gold rules, and this training set has none. Use bootstrap."
            )
        if self.options.demos < 1 and name != "labeled":
            raise InputError(f"{name} needs --demos of 1 or more.")

    def _choose(self, suited: Sequence[str]) -> None:
        """Settle which stages to compile, of those that the training set has labels for."""
        if unknown := set(self.options.stages) - set(suited):
            raise InputError(
                f"Can't compile {min(unknown)!r} on this. Choose from {', '.join(suited)}."
            )
        if not suited:
            raise InputError("No stage can learn from this training set. Choose another.")
        self.options = replace(self.options, stages=self.options.stages or tuple(suited))

    def _stage_tasks(self, train: TrainingSet, select: TrainingSet) -> Iterator[Task]:
        seed = self.options.seed
        train = _hard_rules_first(train, random.Random(seed))
        select = replace(select, rules=select.sample(len(select.rules)).rules)
        for name, student in self.program.stages.items():
            if examples := student.examples(train, seed):
                teacher = self.teacher.stages[name]
                yield Task(
                    name,
                    student,
                    teacher,
                    writer=teacher.current_lm,
                    train=examples,
                    select=student.examples(select, seed),
                    metric=student.metric,
                    calls_per_run=student.calls_per_example,
                    labelled=True,
                )

    def _program_task(self, train: TrainingSet, select: TrainingSet) -> Task:
        return Task(
            "program",
            self.program,
            self.teacher,
            writer=self.teacher.stages["decompose"].current_lm,
            train=self._cases(train),
            select=self._cases(select),
            metric=verdict_metric,
            calls_per_run=1 + self.program.settings.samples,
            labelled=False,
        )

    def _cases(self, part: TrainingSet) -> list[dspy.Example]:
        examples = [
            dspy.Example(**vars(each.case), verdict=verdict_of(each.answer)).with_inputs(
                *CASE_FIELDS
            )
            for each in part.cases
        ]
        return random.Random(self.options.seed).sample(examples, len(examples))

    def _chosen(self, module: dspy.Module) -> list[tuple[str, Stage]]:
        return [each for each in stages_of(module).items() if each[0] in self.options.stages]

    @property
    def _validation_calls(self) -> int:
        samples, held_out = self.program.settings.samples, self.held_out
        rules, cases = len(held_out.rules) * (1 + 2 * samples), len(held_out.cases) * (1 + samples)
        return 2 * (rules + cases + len(held_out.readings) + len(held_out.questions) * 2 * samples)

    def _effort(self, task: Task) -> Effort:
        calls = (self.options.budget - self._validation_calls) // len(self.tasks)
        runs = max(calls, 0) // task.calls_per_run
        return Effort(
            self.options.demos,
            runs,
            self.options.seed,
            self.program.workers,
        )

    def _review(self, stage: Stage) -> tuple[Prompt | None, str]:
        """Name a prompt for what really happened, which may be less than was asked for."""
        optimizer = self.options.optimizer
        prompt = prompt_of(stage, optimizer)
        before = prompt_of(self.program.stages[stage.name], optimizer)
        bootstrapped = sum(bool(demo.get("augmented")) for demo in stage.predictor.demos)
        reworded = prompt.instructions != before.instructions
        note = f"{len(prompt.demos)} demos"
        if prompt.nearest:
            return prompt, f"the nearest {prompt.nearest} of {note}"
        if optimizer == "labeled" or bootstrapped or reworded:
            if bootstrapped:
                note += f", {bootstrapped} bootstrapped"
            return prompt, f"{note}, new instructions" if reworded else note
        if prompt == before:
            return None, "nothing beat the prompt it had, which is kept"
        if prompt.demos or (self.recipe.searches and not self.train.cases):
            labelled = prompt.model_copy(update={"optimizer": "labeled"})
            return labelled, f"no demo was bootstrapped; {note} from gold rules"
        return None, "no demo was bootstrapped, so it keeps the prompt it had"

    def _variant(self, prompts: dict[str, Prompt]) -> Variant:
        seen = {*self.program.setup.variant.training_policies, *self.train.policies}
        variant = Variant(
            compiled=tuple(prompts), prompts=prompts, training_policies=tuple(sorted(seen))
        )
        return self.program.as_variant(variant)


def _hard_rules_first(train: TrainingSet, chance: random.Random) -> TrainingSet:
    """Shuffle the rules, with those of several conditions three times as likely to come early."""
    rules = sorted(
        train.rules, key=lambda gold: chance.random() / (3 if len(gold.rule.conditions) > 1 else 1)
    )
    return replace(train, rules=rules)
