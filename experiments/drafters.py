"""Scores the `outline` drafter on the ablation's validation set, with NLI reading the scenarios."""

from pathlib import Path
from typing import Annotated

import typer

from experiments.ablation import FIGURES, validation_set
from experiments.results import NLI_READS, SharcOption, publish
from ldpc.benchmarks.evaluation import decided
from ldpc.program import LDPC
from ldpc.tracking.run import tracked


def main(
    tuned: Annotated[Path, typer.Argument(help="A variant that has an adapter for `outline`.")],
    data: SharcOption = None,
) -> None:
    examples, rows = validation_set(data, 30), []
    with tracked("experiment", "drafters") as run:
        for way, variant in {"outline": None, "outline, fine-tuned": tuned}.items():
            program = LDPC(config=NLI_READS | {"drafter": "outline"}, variant=variant)
            rows.append(
                {"way": way, **decided(program, examples).score.model_dump(include=FIGURES)}
            )
        publish(run, "drafters", rows)


if __name__ == "__main__":
    typer.run(main)
