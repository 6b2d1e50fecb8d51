"""Seconds for a row of ShARC dev, three ways, with one model and no reply cached."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import Any

import typer
from dspy.utils.exceptions import AdapterParseError

from experiments.plain import PlainLDPC
from experiments.results import SharcOption, new_plot, publish
from ldpc.baseline import Baseline
from ldpc.benchmarks import sharc
from ldpc.benchmarks.evaluation import evaluate_cases
from ldpc.logic import FormulaError
from ldpc.program import LDPC
from ldpc.settings import DEFAULT_LM, DEFAULT_NLI, Settings
from ldpc.tracking.run import tracked


def main(
    data: SharcOption = None,
    lm: str = DEFAULT_LM,
    plain_rows: int = 2,
    direct_rows: int = 100,
    variant: str | None = None,
) -> None:
    dev = sharc.load(data)

    def raced(way: str, rows: Sequence[sharc.Example], work: Callable[[], float | None]) -> Any:
        with TemporaryDirectory() as cold:
            os.environ["LDPC_CACHE_DIR"] = cold
            started = time.monotonic()
            accuracy, seconds = work(), time.monotonic() - started
        return {
            "way": way,
            "rows": len(rows),
            "seconds_a_row": seconds / len(rows),
            "micro_accuracy": accuracy,
        }

    def ours(way: str, program: LDPC | Baseline, rows: Sequence[sharc.Example]) -> Any:
        return raced(way, rows, lambda: evaluate_cases(program, rows).score.micro_accuracy)

    def plainly(rows: Sequence[sharc.Example]) -> Any:
        program = PlainLDPC(lm, DEFAULT_NLI)

        def work() -> None:
            for each in rows:
                with suppress(AdapterParseError, FormulaError):  # The time was spent all the same.
                    program(each.case)

        return raced("plain DSPy and transformers", rows, work)

    results = [
        plainly(sharc.sample(dev, plain_rows, None)),
        ours("the LM directly", Baseline(Settings(lm=lm)), sharc.sample(dev, direct_rows, None)),
        *(
            ours(f"LDPC, {mode} mode", LDPC(lm=lm, config={"mode": mode}, variant=variant), dev)
            for mode in ("paper", "rule")
        ),
    ]
    plot = new_plot("seconds for a row", "")
    plot.barh([row["way"] for row in results], [row["seconds_a_row"] for row in results], log=True)
    with tracked("experiment", "race") as run:
        publish(run, "race", results, plot)


if __name__ == "__main__":
    typer.run(main)
