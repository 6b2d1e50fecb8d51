"""Compiles on ShARC in several ways, and scores each result against the shipped prompts.

Each way gives the variant that `ldpc compile` gives with the same flags. That command reports
on 20 held-out policies, and this on 60.
"""

from typing import Any

import typer

import ldpc
from experiments.results import SharcOption, publish
from ldpc.benchmarks.difference import Difference, paired
from ldpc.decaf import DecAF
from ldpc.optimizers.compilation import Compilation
from ldpc.optimizers.plan import Options, Plan
from ldpc.optimizers.trainsets import TrainingSet
from ldpc.optimizers.validation import outcomes
from ldpc.program import LDPC
from ldpc.tracking.run import tracked

HELD_OUT = 60
WAYS = (
    Options("mistakes", ["decompose"], demos=4, budget=240),
    Options("mistakes", ["formulate"], demos=4, budget=180),
    Options("labeled", ["answer"], demos=6),
    Options("labeled", ["formulate"]),
)


def compared(old: LDPC | DecAF, new: LDPC | DecAF, data: TrainingSet) -> dict[str, Any]:
    """Compare two programs' verdicts on held-out policies."""
    held_out = data.split()[1].sample(HELD_OUT)
    before, after = outcomes(old, held_out), outcomes(new, held_out)
    return {
        "wrong_before": before.figures["wrong_verdicts"],
        "wrong_after": after.figures["wrong_verdicts"],
        **Difference.of(paired(before.rows, after.rows)).model_dump(),
    }


def measured(way: Options, data: TrainingSet) -> dict[str, Any]:
    plan = Plan(LDPC(), data, way)
    compiled = Compilation(plan).run()
    return {
        "optimizer": way.optimizer,
        "selection": dict(compiled.notes),
        "kept": compiled.improved,
        **compared(plan.program, compiled.program, data),
    }


def main(data: SharcOption = None) -> None:
    trainset = ldpc.load_trainset(data or "sharc")
    with tracked("experiment", "compiles") as run:
        publish(run, "compiles", [measured(way, trainset) for way in WAYS])


if __name__ == "__main__":
    typer.run(main)
