"""Plots accuracy against time, for every choice of LM for the decompose and formulate stages."""

from itertools import product
from statistics import fmean, median
from typing import Any

import typer

from experiments.results import TrainsetOption, new_plot, publish
from ldpc.benchmarks.rule_score import score_rule
from ldpc.core.steps import watching
from ldpc.files.progress import track
from ldpc.optimizers.trainsets import load_trainset
from ldpc.program import LDPC
from ldpc.tracking.run import tracked
from ldpc.tracking.usage import Meter


def main(lms: list[str], trainset: TrainsetOption = "qa4pc", policies: int = 60) -> None:
    golds = load_trainset(trainset).split()[1].sample(policies).rules
    rows: list[dict[str, Any]] = []
    with tracked("experiment", "stage_grid") as run:
        plot = new_plot("LM seconds for a rule (median)", "rules equivalent to gold")
        for decompose, formulate in product(lms, repeat=2):
            program = LDPC(lm={"default": decompose, "formulate": formulate})
            correct, seconds = [], []
            for gold in track(golds, "Drafting rules"):
                with watching(meter := Meter()):
                    correct.append(score_rule(program.drafter, gold).correct)
                seconds.append(sum(usage.model_seconds for usage in meter.stages.values()))
            # The median leaves out the one rule that also loaded the model and prefilled the demos.
            point = median(seconds), fmean(correct)
            plot.scatter(*point, label=f"{decompose} then {formulate}")
            models = {"decompose": decompose, "formulate": formulate, "policies": len(golds)}
            rows.append(models | {"seconds": point[0], "rule_equivalence": point[1]})
        plot.legend(fontsize="x-small")
        publish(run, "stage_grid", rows, plot)


if __name__ == "__main__":
    typer.run(main)
