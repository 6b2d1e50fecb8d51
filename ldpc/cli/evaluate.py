from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ldpc.cli.batch import exit_if_any_failed
from ldpc.cli.options import JsonOption, LmOption, NliOption, settings_from


class Benchmark(StrEnum):
    SHARC = "sharc"


def evaluate(
    benchmark: Annotated[Benchmark, typer.Argument(metavar="BENCHMARK", help="sharc")],
    data: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="The data set's file or folder. Otherwise it downloads."),
    ] = None,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Use a fixed random sample of N rows.")
    ] = None,
    policies: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Use a fixed random sample of N policies."),
    ] = None,
    direct: Annotated[
        bool, typer.Option("--direct", help="Score the baseline: the LM asked for the verdict.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="OUT", help="Also write the decisions, as batch does."
        ),
    ] = None,
    lm: LmOption = None,
    nli: NliOption = None,
    as_json: JsonOption = False,
) -> None:
    """Predict a benchmark's rows and score them. Run again, it keeps the rows already done."""
    from ldpc.baseline import Baseline
    from ldpc.batch.decider import Decider
    from ldpc.batch.journal import Journal
    from ldpc.batch.output import check_output, write_output
    from ldpc.batch.run import run
    from ldpc.benchmarks import sharc, sharc_score
    from ldpc.benchmarks.predictions import Prediction
    from ldpc.cli.show_score import show_score
    from ldpc.program import LDPC
    from ldpc.storage import private_cache

    settings = settings_from(lm, nli)
    examples = sharc.sample(sharc.load(data), limit, policies)
    rows = [example.row for example in examples]
    program = Baseline(settings) if direct else LDPC(config=settings)
    if output:
        check_output(output)
    with (
        Journal.beside(output)
        if output
        else Journal(private_cache("evaluations.journal")) as journal
    ):
        if output:
            journal.require_replaceable(output)
        results = run(rows, Decider.of(program, settings), journal)
        if output:
            write_output(output, rows, results, journal)
    score = sharc_score.score(
        examples, {str(result.id): Prediction.of(result.model_dump()) for result in results}
    )
    if as_json:
        print(score.model_dump_json(indent=2))
    else:
        show_score(score)
    exit_if_any_failed(results)
