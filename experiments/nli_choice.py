"""Which NLI model reads scenarios best? Gold rules leave the answerer as the only source of error."""

import time
from pathlib import Path
from typing import Annotated

import typer

from ldpc.answerers.entailment import EntailmentModel
from ldpc.answerers.history import HistoryAnswerer
from ldpc.answerers.nli import NliAnswerer
from ldpc.benchmarks import sharc, sharc_rules, sharc_score
from ldpc.benchmarks.predictions import Prediction
from ldpc.decide import decide


def main(
    models: list[str],
    data: Annotated[Path | None, typer.Option(help="ShARC's training file.")] = None,
    limit: int = 500,
) -> None:
    examples = sharc.load(data, "train")
    rules = {gold.id: gold.rule for gold in sharc_rules.gold_rules(examples)[0]}
    told = [each for each in examples if each.case.scenario and each.tree in rules]
    told = sharc.sample(told, rows=limit, policies=None)
    for name in [None, *models]:
        answerers = [NliAnswerer(EntailmentModel(name))] if name else []
        started = time.monotonic()
        decisions = {
            each.id: decide(rules[each.tree], each.case, HistoryAnswerer(), answerers)
            for each in told
        }
        seconds = time.monotonic() - started
        score = sharc_score.score(
            told, {id: Prediction.of(each.model_dump()) for id, each in decisions.items()}
        )
        print(
            name,
            score.micro_accuracy,
            score.micro_standard_error,
            score.confusion,
            seconds,
            flush=True,
        )


if __name__ == "__main__":
    typer.run(main)
