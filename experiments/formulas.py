"""The formula from gold questions alone, by the shipped demos and by each variant."""

from statistics import fmean
from typing import Annotated, Any

import typer

from experiments.results import TrainsetOption, new_plot, publish
from ldpc.benchmarks.rule_score import score_rule
from ldpc.optimizers.trainsets import load_trainset
from ldpc.program import LDPC
from ldpc.progress import track
from ldpc.tracking.run import tracked


def main(
    variants: Annotated[list[str] | None, typer.Argument()] = None,
    trainset: TrainsetOption = "qa4pc",
    policies: int = 60,
) -> None:
    golds = load_trainset(trainset).split()[1].sample(policies).rules
    rows: list[dict[str, Any]] = []
    with tracked("experiment", "formulas") as run:
        for variant in (None, *(variants or ())):
            program, name = LDPC(variant=variant), variant or "shipped"
            right = [
                score_rule(program, gold, from_gold_questions=True).correct
                for gold in track(golds, name)
            ]
            rows.append({"demos": name, "policies": len(golds), "equivalent": fmean(right)})
        plot = new_plot("formulas equivalent to gold", "")
        plot.barh([row["demos"] for row in rows], [row["equivalent"] for row in rows])
        publish(run, "formulas", rows, plot)


if __name__ == "__main__":
    typer.run(main)
