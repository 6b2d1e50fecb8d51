"""Trains an adapter on ShARC's training policies and `corpus/`, and saves it as a variant.

Three in ten of ShARC's training policies are held out, the same ones as in any compile.
"""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Annotated, Literal, TypeAlias

import dspy
import typer

from experiments import corpus
from experiments.results import TrainsetOption
from ldpc.core.gold import Labels
from ldpc.models.setup import Setup
from ldpc.optimizers.finetuning.training import ON_A_CPU, train
from ldpc.optimizers.trainsets import load_trainset
from ldpc.stages.answer import ConditionReader
from ldpc.stages.formulate import Formulator
from ldpc.stages.relevance import RelevanceJudge
from ldpc.stages.stage import Stage
from ldpc.tracking.run import tracked
from ldpc.variant import Variant

Examples: TypeAlias = dict[Stage, Sequence[dspy.Example]]


def for_reading(setup: Setup, sharc: Labels) -> Examples:
    reader, judge = ConditionReader(setup), RelevanceJudge(setup)
    ours = reader.examples(Labels(readings=list(corpus.readings())), 0)
    return {reader: ours + reader.examples(sharc, 0)[:480], judge: judge.examples(sharc, 0)[:280]}


def for_drafting(setup: Setup, sharc: Labels) -> Examples:
    """Most of ShARC's rules have one condition, and a few of those teach as much as all.

    A formula that names a condition twice mostly comes from a dialog that skipped a question.
    """
    single = [gold for gold in sharc.rules if len(gold.rule.conditions) == 1]
    tidy = [gold for gold in sharc.rules if gold.rule.text.count("Q") == len(gold.rule.conditions)]
    rules = [*corpus.rules(), *(gold for gold in tidy if gold not in single[90:])]
    formulator = Formulator(setup)
    return {formulator: formulator.examples(Labels(rules), 0)}


ADAPTERS = {"reading": (for_reading, 2, 1e-4), "drafting": (for_drafting, 4, 3e-4)}
"""Each adapter's examples, rank and learning rate. The ranks keep the total under 10 MB."""


def main(
    name: Annotated[Literal["reading", "drafting"], typer.Argument(help="Which to train.")],
    trainset: TrainsetOption = "sharc",
) -> None:
    sharc, _ = load_trainset(trainset).split()
    examples_of, rank, rate = ADAPTERS[name]
    regimen = replace(ON_A_CPU, rank=rank, learning_rate=rate)
    with tracked("experiment", f"{name}-adapter") as run:
        run.log(asdict(regimen))
        lora = train(
            examples_of(Setup.of({"device": "cpu"}), sharc),
            sharc.policies,
            regimen,
            lambda step, loss: run.log(metrics={"loss": loss}, step=step),
        )
    Variant(adapters=dict.fromkeys(lora.instructions, lora.folder)).save(f"{name}.json")


if __name__ == "__main__":
    typer.run(main)
