"""Trains an adapter on ShARC's training policies and `corpus/`, and saves it as a variant.

Three in ten of ShARC's training policies are held out, the same ones as in any compile. The
variant is compared with the shipped prompts on those.
"""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated, Literal, TypeAlias

import dspy
import typer

from experiments import corpus
from experiments.compiles import compared
from experiments.readers import Outcomes, figures
from experiments.results import Rows, TrainsetOption, publish
from ldpc.benchmarks.examples import verdict_of
from ldpc.core.gold import Labels
from ldpc.deciding.decider import Decider
from ldpc.files.progress import track
from ldpc.models.setup import Setup
from ldpc.optimizers.finetuning.training import ON_A_CPU, train
from ldpc.optimizers.trainsets import TrainingSet, load_trainset
from ldpc.program import LDPC
from ldpc.stages.answer import ConditionReader
from ldpc.stages.formulate import Formulator
from ldpc.stages.stage import Stage
from ldpc.tracking.run import tracked
from ldpc.variant import Variant

Examples: TypeAlias = dict[Stage, Sequence[dspy.Example]]


def for_reading(setup: Setup, sharc: Labels) -> Examples:
    reader = ConditionReader(setup)
    ours = reader.examples(Labels(readings=list(corpus.readings())), 0)
    return {reader: ours + reader.examples(sharc, 0)[:480]}


def for_drafting(setup: Setup, sharc: Labels) -> Examples:
    """Choose the training examples of `formulate`.

    Most of ShARC's rules have one condition, and a few of those teach as much as all. A formula
    that names a condition twice mostly comes from a dialog that skipped a question.
    """
    single = [gold for gold in sharc.rules if len(gold.rule.conditions) == 1]
    tidy = [gold for gold in sharc.rules if gold.rule.text.count("Q") == len(gold.rule.conditions)]
    rules = [*corpus.rules(), *(gold for gold in tidy if gold not in single[90:])]
    formulator = Formulator(setup)
    return {formulator: formulator.examples(Labels(rules), 0)}


def readers_compared(variant: Variant, data: TrainingSet) -> Rows:
    """Decide the held-out cases that have a scenario by their gold rules, so only reading errs."""
    _, held_out = data.split()
    rules = {gold.id: gold.rule for gold in held_out.rules}
    told = [each for each in held_out.cases if each.case.scenario and each.tree in rules]

    def verdicts(decide: Decider) -> Outcomes:
        for each in track(told, "Deciding held-out cases"):
            yield verdict_of(each.answer), decide(rules[each.tree], each.case).verdict

    setups = {"adapter": Setup.of(variant=variant), "demos": Setup.of({"adapter": False})}
    return [{"reader": by, **figures(verdicts(Decider(setup)))} for by, setup in setups.items()]


def drafters_compared(variant: Variant, data: TrainingSet) -> Rows:
    return [compared(LDPC(), LDPC(variant=variant), data)]


ADAPTERS = {
    "reading": (for_reading, readers_compared),
    "drafting": (for_drafting, drafters_compared),
}


def main(
    name: Annotated[Literal["reading", "drafting"], typer.Argument(help="Which to train.")],
    trainset: TrainsetOption = "sharc",
) -> None:
    data = load_trainset(trainset)
    sharc, _ = data.split()
    examples, compare = ADAPTERS[name]
    with tracked("experiment", f"{name}-adapter") as run:
        run.log(asdict(ON_A_CPU))
        lora = train(
            examples(Setup.of({"device": "cpu"}), sharc),
            sharc.policies,
            ON_A_CPU,
            lambda step, loss: run.log(metrics={"loss": loss}, step=step),
        )
        variant = Variant(adapters=dict.fromkeys(lora.instructions, lora.folder))
        variant.save(f"{name}.json")
        publish(run, f"{name}_adapter", compare(variant, data))


if __name__ == "__main__":
    typer.run(main)
