"""Trains an adapter on ShARC's training policies and `corpus/`, and saves it as a variant.

Three in ten of ShARC's training policies are held out, the same ones as in any compile. The
variant is compared with the shipped prompts on 60 of those.
"""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated, Literal, TypeAlias

import dspy
import typer

from experiments import corpus
from experiments.compiles import compared
from experiments.results import TrainsetOption, publish
from ldpc.core.gold import Labels
from ldpc.models.setup import Setup
from ldpc.optimizers.finetuning.training import ON_A_CPU, train
from ldpc.optimizers.trainsets import load_trainset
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
    """Most of ShARC's rules have one condition, and a few of those teach as much as all.

    A formula that names a condition twice mostly comes from a dialog that skipped a question.
    """
    single = [gold for gold in sharc.rules if len(gold.rule.conditions) == 1]
    tidy = [gold for gold in sharc.rules if gold.rule.text.count("Q") == len(gold.rule.conditions)]
    rules = [*corpus.rules(), *(gold for gold in tidy if gold not in single[90:])]
    formulator = Formulator(setup)
    return {formulator: formulator.examples(Labels(rules), 0)}


ADAPTERS = {"reading": for_reading, "drafting": for_drafting}


def main(
    name: Annotated[Literal["reading", "drafting"], typer.Argument(help="Which to train.")],
    trainset: TrainsetOption = "sharc",
) -> None:
    data = load_trainset(trainset)
    sharc, _ = data.split()
    with tracked("experiment", f"{name}-adapter") as run:
        run.log(asdict(ON_A_CPU))
        lora = train(
            ADAPTERS[name](Setup.of({"device": "cpu"}), sharc),
            sharc.policies,
            ON_A_CPU,
            lambda step, loss: run.log(metrics={"loss": loss}, step=step),
        )
        variant = Variant(adapters=dict.fromkeys(lora.instructions, lora.folder))
        variant.save(f"{name}.json")
        publish(run, f"{name}_adapter", [compared(LDPC(), LDPC(variant=variant), data)])


if __name__ == "__main__":
    typer.run(main)
