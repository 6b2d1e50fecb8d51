"""Scores formulas written from gold questions, with the shipped demos and with each variant."""

from statistics import fmean
from typing import Annotated, Any

import typer

from experiments.ablation import STUDIED
from experiments.results import TrainsetOption, new_plot, publish
from ldpc.benchmarks.rule_score import score_rule
from ldpc.files.progress import track
from ldpc.optimizers.trainsets import load_trainset
from ldpc.program import LDPC
from ldpc.tracking.run import tracked


def main(
    variants: Annotated[list[str] | None, typer.Argument()] = None,
    trainset: TrainsetOption = "qa4pc",
    policies: int = 60,
) -> None:
    golds = load_trainset(trainset).split()[1].sample(STUDIED + policies).rules
    sets = {"studied": golds[:STUDIED], "fresh": golds[STUDIED:]}
    rows: list[dict[str, Any]] = []
    with tracked("experiment", "formulas") as run:
        for variant in (None, *(variants or ())):
            program, name = LDPC(variant=variant), variant or "shipped"
            for kind, rules in ((kind, rules) for kind, rules in sets.items() if rules):
                results = (
                    score_rule(program.drafter, each, from_gold_questions=True) for each in rules
                )
                right = fmean(each.correct for each in track(results, kind, len(rules)))
                rows.append({"demos": name, "on": kind, "policies": len(rules), "right": right})
        plot = new_plot("formulas equivalent to gold", "")
        plot.barh(["{demos}, {on}".format(**row) for row in rows], [row["right"] for row in rows])
        publish(run, "formulas", rows, plot)


if __name__ == "__main__":
    typer.run(main)
