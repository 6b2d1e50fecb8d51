"""Plans a compile, refusing at once what can't work, and then runs it."""

import random
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from importlib.util import find_spec

import dspy

from ldpc.benchmarks.gold import GoldRule
from ldpc.benchmarks.sharc_score import verdict_of
from ldpc.decaf import DecAF
from ldpc.errors import InputError, ModelError, SetupError
from ldpc.optimizers.examples import reader_examples, stage_examples
from ldpc.optimizers.metrics import reader_metric, stage_metric, verdict_metric
from ldpc.optimizers.recipes import RECIPES, Effort, Task
from ldpc.optimizers.trainsets import CASE_FIELDS, TrainingSet
from ldpc.program import LDPC
from ldpc.settings import RULE_STAGES
from ldpc.stages.stage import Stage, stages_of, workers_for
from ldpc.variant import Prompt, Variant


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


class Compilation:
    def __init__(self, program: LDPC | DecAF, trainset: TrainingSet, options: Options) -> None:
        suited = ("reader",) if trainset.questions else RULE_STAGES
        self.options = options = replace(options, stages=options.stages or suited)
        self.recipe = RECIPES[options.optimizer]
        self._check(trainset, suited)
        # With every model named, the global LM that optimizers need can't take a stage over.
        names = {name: stage.current_lm.model for name, stage in stages_of(program).items()}
        self.program = type(program)(lm=names, config=program.settings, variant=program.variant)
        teacher = options.teacher or names
        self.teacher = type(program)(lm=teacher, config=program.settings, variant=program.variant)
        self.train, held_out = trainset.split()
        self.held_out = held_out.sample(options.validate)
        self.tasks = list(self._tasks())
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
        prompts, notes = dict(self.program.variant.prompts), {}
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
                tried = {n: Prompt.of(s, self.options.optimizer) for n, s in self._chosen(module)}
                candidates.append((f"{task.name}, {name}", score, self._variant(prompts | tried)))
        return Compiled(self._variant(prompts), notes, candidates)

    def _check(self, trainset: TrainingSet, suited: Sequence[str]) -> None:
        name, package = self.options.optimizer, self.recipe.package
        if unknown := set(self.options.stages) - set(suited):
            raise InputError(
                f"Can't compile {min(unknown)!r} on this. Choose from {', '.join(suited)}."
            )
        if package and not find_spec(package):
            raise SetupError(f"{name} needs the package {package}. Run: pip install {package}")
        if self.recipe.needs_rules and trainset.cases:
            raise InputError(
                f"{name} needs gold rules, and this training set has none. Use bootstrap."
            )
        if self.options.demos < 1 and name != "labeled":
            raise InputError(f"{name} needs --demos of 1 or more.")

    def _tasks(self) -> Iterator[Task]:
        train, select = self.train.split() if self.recipe.searches else (self.train, TrainingSet())
        teacher, samples = self.teacher, self.program.settings.samples
        if isinstance(self.program, DecAF) or isinstance(teacher, DecAF):
            student, own = (stages_of(each)["reader"] for each in (self.program, teacher))
            learn, choose = (
                reader_examples(e.questions, self.options.seed) for e in (train, select)
            )
            yield Task(
                "reader", student, own, own.current_lm, learn, choose, reader_metric, samples, True
            )
            return
        if not train.rules:
            examples = (self._cases(train), self._cases(select))
            writer = teacher.decompose.current_lm
            yield Task(
                "program",
                self.program,
                teacher,
                writer,
                *examples,
                verdict_metric,
                1 + samples,
                False,
            )
            return
        chance = random.Random(self.options.seed)
        golds = _hard_ones_often(train, chance), select.sample(len(select.rules)).rules
        for name, student in self._chosen(self.program):
            own = stages_of(teacher)[name]
            learn, choose = (stage_examples(name, each, self.options.seed) for each in golds)
            calls = {"decompose": 1 + samples, "filter": 1, "formulate": samples}[name]
            metric = stage_metric(name, self.program)
            yield Task(name, student, own, own.current_lm, learn, choose, metric, calls, True)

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
        return 2 * (rules + cases + len(held_out.questions) * 2 * samples)

    def _effort(self, task: Task) -> Effort:
        calls = (self.options.budget - self._validation_calls) // len(self.tasks)
        runs = max(calls, 0) // task.calls_per_run
        return Effort(
            self.options.demos,
            runs,
            self.options.seed,
            workers_for(self.program, self.program.settings),
        )

    def _review(self, stage: Stage) -> tuple[Prompt | None, str]:
        """Name a prompt for what really happened, which may be less than was asked for."""
        optimizer = self.options.optimizer
        prompt = Prompt.of(stage, optimizer)
        before = Prompt.of(stages_of(self.program)[stage.name], optimizer)
        bootstrapped = sum(bool(demo.get("augmented")) for demo in stage.predict.demos)
        reworded = prompt.instructions != before.instructions
        note = f"{len(prompt.demos)} demos"
        if prompt.nearest:
            return prompt, f"the nearest {prompt.nearest} of {note}"
        if optimizer == "labeled" or bootstrapped or reworded:
            return prompt, note + f", {bootstrapped} bootstrapped" * bool(
                bootstrapped
            ) + ", new instructions" * reworded
        if prompt == before:
            return None, "nothing beat the prompt it had, which is kept"
        if prompt.demos or (self.recipe.searches and not self.train.cases):
            return prompt.model_copy(
                update={"optimizer": "labeled"}
            ), f"no demo was bootstrapped; {note} from gold rules"
        return None, "no demo was bootstrapped, so it keeps the prompt it had"

    def _variant(self, prompts: dict[str, Prompt]) -> Variant:
        seen = {*self.program.variant.training_policies, *self.train.policies}
        variant = Variant(
            compiled=tuple(prompts), prompts=prompts, training_policies=tuple(sorted(seen))
        )
        return variant.as_run(stages_of(self.program), self.program.settings)


def _hard_ones_often(train: TrainingSet, chance: random.Random) -> list[GoldRule]:
    """Shuffled, with rules of several conditions three times as likely to come early."""
    return sorted(
        train.rules, key=lambda gold: chance.random() / (3 if len(gold.rule.conditions) > 1 else 1)
    )
