"""Compiles the `answer` stage on a domain that its shipped demos know nothing of.

The labels are the conditions' values in the working rules of the folder that `experiments.readers`
takes. The compile splits those rules into ones to learn from, to choose on, and to report on.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

import ldpc
from experiments.readers import TODAY, WORKING_RULES
from experiments.results import publish
from ldpc.core.case import read_answer
from ldpc.core.gold import Reading
from ldpc.optimizers.trainsets import TrainingSet
from ldpc.rulefiles.reading import load_rule
from ldpc.tracking.run import tracked


def readings(real: Path) -> Iterator[Reading]:
    files = {each.stem: each for each in sorted((real / "rules").iterdir())[:WORKING_RULES]}
    for case in json.loads((real / "cases.json").read_bytes()):
        if case["rule"] in files:
            file = load_rule(files[case["rule"]])
            for id, answer in case["values"].items():
                condition = file.rule.conditions[id]
                value = read_answer(condition, answer).truth
                yield Reading(file.policy, case["scenario"], condition, value, file.question)


def main(
    real: Annotated[Path, typer.Argument(help="The folder of real policies.")],
    optimizer: Annotated[str, typer.Option(help="As for ldpc compile.")] = "mistakes",
) -> None:
    labels = TrainingSet(readings=list(readings(real)), name=real.name)
    result = ldpc.compile(
        trainset=labels,
        optimizer=optimizer,
        stages=["answer"],
        demos=6,
        budget=200,
        config={"as_of": TODAY},
    )
    print(result.headline)
    with tracked("experiment", "new_domain") as run:
        publish(run, "new_domain", list(result.rows))


if __name__ == "__main__":
    typer.run(main)
