"""Runs a planned compile, and keeps only what beats the program that it started from."""

import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from typing import NamedTuple

import dspy

from ldpc.errors import ModelError
from ldpc.optimizers.plan import Plan
from ldpc.optimizers.tasks import Effort, Outcome, Task
from ldpc.optimizers.trainsets import TrainingSet
from ldpc.optimizers.validation import Compilable, outcomes
from ldpc.runs.benchmarks.difference import WORTH
from ldpc.runs.usage import Meter
from ldpc.stages.programs import stages_of
from ldpc.stages.proposals import ProposalAdapter
from ldpc.stages.stage import Stage
from ldpc.steps import watching
from ldpc.variant import Prompt, Variant

_LEAST_GAIN = 0.02
"""What a stage is taken to have to gain even if it seems never to run or never to err."""
_KEPT = "so it keeps the prompt it had"


class Standing(NamedTuple):
    """How a variant does on the selection policies."""

    program: float
    """The whole program's share of right verdicts, less twice its share of wrong ones."""
    failed: int
    """How many rows got no verdict. A row that fails is not wrong, so failing could pay."""
    stage: float = 0

    @classmethod
    def of(cls, program: Compilable, select: TrainingSet) -> "Standing":
        figures = outcomes(program, select).figures
        return cls(round(figures[WORTH], 9), figures["failed"])

    def beats(self, other: "Standing") -> bool:
        """The whole program's score decides, and the stage's own metric breaks a tie."""
        is_better = (self.program, self.stage) > (other.program, other.stage)
        return is_better and self.failed <= other.failed

    def against(self, old: "Standing") -> str:
        failures = ", but more rows failed" if self.failed > old.failed else ""
        return (
            f"its metric went from {old.stage:.1%} to {self.stage:.1%}, and right less twice "
            f"wrong from {old.program:.1%} to {self.program:.1%}{failures}"
        )


@dataclass(frozen=True)
class Compiled:
    program: Compilable
    variant: Variant
    improved: bool
    notes: Mapping[str, str]
    """What became of each stage."""
    candidates: Sequence[tuple[str, float, Variant]]


class Compilation:
    def __init__(
        self, plan: Plan, log: Callable[[str, float, int], object] = lambda *point: None
    ) -> None:
        self._plan, self._log = plan, log

    def run(self) -> Compiled:
        plan = self._plan
        best = plan.program.as_variant()
        notes: dict[str, str] = {}
        candidates = []
        spare = 0
        for task, share in zip(plan.tasks, self._shares(), strict=True):
            effort = replace(plan.effort(task, share + spare), log=self._log)
            with watching(meter := Meter()):
                outcome = self._search(task, effort)
            spare = max(spare + share - sum(each.calls for each in meter.stages.values()), 0)
            for name, score, module in outcome.candidates:
                tried, _ = self._changed(best, Outcome(module), plan.stages)
                candidates.append((f"{task.name}, {name}", score, tried))
            # Each stage's change is tried by itself, so that it gets only its own credit.
            for name in (each for each in plan.stages if task.name in (each, "program")):
                challenger, change = self._changed(best, outcome, [name])
                notes[name] = f"nothing new was found, {_KEPT}"
                if challenger != best:
                    old, new = (self._standing(task, each) for each in (best, challenger))
                    is_kept = new.beats(old) or plan.options.keep_worse
                    notes[name] = f"with {change}, {new.against(old)}"
                    notes[name] += "" if is_kept else f", {_KEPT}"
                    best = challenger if is_kept else best
        improved = best != plan.program.as_variant()
        # Choosing among candidates is learning too, even if the starting prompts won.
        seen = tuple(sorted({*best.training_policies, *plan.seen}))
        variant = best.model_copy(update={"training_policies": seen})
        return Compiled(plan.program.with_variant(variant), variant, improved, notes, candidates)

    def _shares(self) -> list[int]:
        """Share the budget out by how often each stage runs, and how often it errs."""
        plan = self._plan
        if len(plan.tasks) == 1:
            return [plan.options.budget]
        with watching(meter := Meter()):
            rows = len(outcomes(plan.program, plan.select).rows)
        gains = []
        for task in plan.tasks:
            reach = min(meter.stages[task.name.partition(".")[0]].calls / rows, 1)
            errs = 1 - task.score(task.student, plan.deciding(task))
            gains.append(max(reach * errs, _LEAST_GAIN))
        return [int(plan.options.budget * gain / sum(gains)) for gain in gains]

    def _search(self, task: Task, effort: Effort) -> Outcome:
        for stage in stages_of(task.teacher).values():
            if stage.name in self._plan.stages:
                _ = stage.model_identity  # An optimizer would take a dead teacher for a wrong one.
        task.teacher._compiled = True  # Or DSPy swaps its demos for the examples.
        proposals = ProposalAdapter()
        adapter = dspy.settings.adapter or proposals
        try:
            with dspy.context(lm=task.writer, adapter=adapter), redirect_stdout(sys.stderr):
                outcome = self._plan.recipe.run(task, effort)
            if proposals.error and not proposals.succeeded:
                raise proposals.error
        except dspy.LMError as error:
            raise ModelError(f"Proposing instructions failed: {error}") from error
        except Exception as error:
            if type(error) is not Exception:  # DSPy has no class for giving up on a candidate.
                raise
            raise ModelError(
                f"The search for {task.name} stopped: {error} The errors are logged above. "
                "Try the models with `ldpc doctor`."
            ) from error
        return outcome

    def _standing(self, task: Task, variant: Variant) -> Standing:
        program = self._plan.program.with_variant(variant)
        module = program.stages.get(task.name, program)
        score = task.score(module, self._plan.deciding(task))
        return Standing.of(program, self._plan.select)._replace(stage=round(score, 9))

    def _changed(
        self, variant: Variant, outcome: Outcome, names: Sequence[str]
    ) -> tuple[Variant, str]:
        """Apply what an outcome has for some stages to a variant, and describe the change."""
        prompts, adapters, change = dict(variant.prompts), dict(variant.adapters), ""
        for name, stage in (each for each in stages_of(outcome.module).items() if each[0] in names):
            if name in outcome.adapters:
                prompts.pop(name, None)  # The adapter stands in for any prompt.
                adapters[name], change = outcome.adapters[name], "a new adapter"
            elif found := self._new_prompt(stage):
                prompts[name], change = found
        changed = {"compiled": tuple(prompts), "prompts": prompts, "adapters": adapters}
        return variant.model_copy(update=changed), change

    def _new_prompt(self, stage: Stage) -> tuple[Prompt, str] | None:
        """Name a prompt for what really happened, which may be less than was asked for."""
        optimizer = self._plan.options.optimizer_name
        prompt = stage.prompt(optimizer)
        before = self._plan.program.stages[stage.name].prompt(optimizer)
        if prompt == before:
            return None
        if rule := self._plan.rule:  # The prompt has the policy anyway, and once is enough.
            demos = [
                d | {"policy": ""} if d.get("policy") == rule.policy else d for d in prompt.demos
            ]
            prompt = prompt.model_copy(update={"demos": type(prompt.demos)(demos)})
        if prompt.nearest:
            return prompt, f"the nearest {prompt.nearest} of {len(prompt.demos)} demos"
        bootstrapped = sum(bool(demo.get("augmented")) for demo in stage.predictor.demos)
        added = len(stage.shown_demos) - len(stage.kept_demos)
        note = f"{added} {'more ' if stage.kept_demos else ''}demo{'' if added == 1 else 's'}"
        note += f" ({bootstrapped} bootstrapped)" if bootstrapped else ""
        if prompt.instructions != before.instructions:
            return prompt, f"new instructions and {note}" if added else "new instructions"
        if optimizer in ("bootstrap", "random-search", "mipro") and not bootstrapped:
            prompt = prompt.model_copy(update={"optimizer": "labeled"})
            note += " (none bootstrapped)"
        return prompt, note
