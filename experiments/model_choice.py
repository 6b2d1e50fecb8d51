"""Repeats the paper's model-choice study: both of its tasks, by LM and by the number of demos."""

from itertools import product
from statistics import fmean
from typing import Annotated, Any

import typer

from experiments.results import TrainsetOption, new_plot, publish
from ldpc.optimizers.compilation import Compilation, Options
from ldpc.optimizers.trainsets import load_trainset
from ldpc.optimizers.validation import validate
from ldpc.program import LDPC
from ldpc.tracking.run import tracked

DEMOS = [0, 1, 3, 5, 9, 15, 20]
TASKS = {"formula_equivalence": "formula from gold questions", "rule_equivalence": "whole rule"}


def main(
    lms: list[str],
    trainset: TrainsetOption = "qa4pc",
    k: Annotated[list[int], typer.Option("-k", help="A number of demos. Repeatable.")] = DEMOS,
    seeds: int = 5,
    policies: int = 60,
    name: Annotated[str, typer.Option(help="Of the run, and of its files.")] = "model_choice",
) -> None:
    data = load_trainset(trainset)
    rows: list[dict[str, Any]] = []
    with tracked("experiment", name) as run:
        run.log({"lms": lms, "k": k, "seeds": seeds, "data_digest": data.digest})
        for lm, demos, seed in product(lms, k, range(seeds)):
            options = Options("labeled", demos=demos, budget=10**9, validate=policies, seed=seed)
            compilation = Compilation(LDPC(lm=lm), data, options)
            program = LDPC(lm=lm, variant=compilation.run().variant)
            scored = validate(program, compilation.held_out)
            cell = {"lm": lm, "demos": demos, "seed": seed, "policies": len(scored.rows)}
            rows.append(cell | scored.metrics)

        plot = new_plot("demos", "equivalent to gold")
        for (colour, lm), (task, style) in product(
            enumerate(lms), zip(TASKS, ("o--", "o-"), strict=True)
        ):
            means = [fmean(r[task] for r in rows if (r["lm"], r["demos"]) == (lm, n)) for n in k]
            plot.plot(k, means, style, color=f"C{colour}", label=f"{lm}, {TASKS[task]}")
        plot.legend(fontsize="small")
        publish(run, name, rows, plot)


if __name__ == "__main__":
    typer.run(main)
