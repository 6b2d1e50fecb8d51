"""Scores formulas written from gold questions, with the shipped demos and with each variant."""

from collections.abc import Sequence
from statistics import fmean
from typing import Annotated, Any

import typer

from experiments.ablation import STUDIED
from experiments.results import TrainsetOption, new_plot, publish
from ldpc.benchmarks.rule_score import score_rule
from ldpc.core.gold import GoldRule
from ldpc.files.progress import track
from ldpc.optimizers.trainsets import load_trainset
from ldpc.program import LDPC
from ldpc.tracking.run import tracked


def share_right(program: LDPC, golds: Sequence[GoldRule]) -> float:
    results = (score_rule(program.drafter, each, from_gold_questions=True) for each in golds)
    return fmean(each.correct for each in track(results, "Writing formulas", len(golds)))


def main(
    variants: Annotated[list[str] | None, typer.Argument()] = None,
    trainset: TrainsetOption = "qa4pc",
    policies: int = 60,
) -> None:
    golds = load_trainset(trainset).split()[1].sample(STUDIED + policies).rules[STUDIED:]
    rows: list[dict[str, Any]] = []
    with tracked("experiment", "formulas") as run:
        for variant in (None, *(variants or ())):
            for checked in (False, True):
                right = share_right(LDPC(variant=variant, config={"check_drafts": checked}), golds)
                way = f"{variant or 'shipped'}, {'checked' if checked else 'not checked'}"
                rows.append({"way": way, "policies": len(golds), "right": right})
        plot = new_plot("formulas equivalent to gold", "")
        plot.barh([row["way"] for row in rows], [row["right"] for row in rows])
        publish(run, "formulas", rows, plot)


if __name__ == "__main__":
    typer.run(main)
