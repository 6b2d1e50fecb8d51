import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from ldpc.cli import options
from ldpc.cli.batch import exit_if_any_failed
from ldpc.errors import InputError

_QA4PC = ("rule_equivalence", "question_accuracy", "verdict_accuracy")


def evaluate(
    benchmark: Annotated[
        Literal["sharc", "qa4pc"], typer.Argument(metavar="BENCHMARK", help="sharc or qa4pc.")
    ],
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
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="The MLflow run's name.")] = None,
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    nli: options.NliOption = None,
    mode: options.ModeOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Predict a benchmark's rows and score them, as an MLflow run."""
    from ldpc.baseline import Baseline
    from ldpc.benchmarks import evaluation, qa4pc, sharc
    from ldpc.cli.show_score import percent, show_score
    from ldpc.tracking.run import tracked

    settings = options.settings_from(lm, variant=variant, nli=nli, mode=mode)
    if direct and settings.variant:
        raise InputError(
            "The baseline uses no variant. Leave that out, and name its model with --lm."
        )
    program = Baseline(settings) if direct else options.program_from(settings)
    loaded = qa4pc.load(data, "test") if benchmark == "qa4pc" else sharc.load(data)
    with tracked("evaluate", name or benchmark + "-direct" * direct) as run:
        run.log({"benchmark": benchmark, "limit": limit, "policies": policies})
        run.log_program(program)
        if isinstance(loaded, qa4pc.Split):
            result = evaluation.evaluate_qa4pc(program, loaded, limit, policies, output)
        else:
            result = evaluation.evaluate_cases(program, loaded, limit, policies, output)
        run.log_evaluation(result)
    if as_json:
        print(json.dumps(result.figures | {"run": run.id}, indent=2))
    else:
        show_score(result.score)
        for figure in (each for each in _QA4PC if each in result.extra):
            print(f"{figure.replace('_', ' ').capitalize():18} {percent(result.extra[figure])}")
        if run.id:
            print(f"Run {run.id[:8]}")
    exit_if_any_failed(result.results)
