import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from ldpc.cli import options
from ldpc.cli.batch import exit_if_any_failed
from ldpc.runs.benchmarks import BENCHMARKS


def evaluate(
    benchmark: Annotated[
        str, typer.Argument(metavar="BENCHMARK", help=f"One of {', '.join(BENCHMARKS)}.")
    ],
    data: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="The data set's file or folder. Otherwise it downloads."),
    ] = None,
    split: Annotated[
        Literal["dev", "test"] | None, typer.Option(help="For sharc: which one. By default, dev.")
    ] = None,
    rule: Annotated[
        Path | None,
        typer.Option("--rule", metavar="RULE", help="For cases: decide them by this rule file."),
    ] = None,
    policy: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="For cases: the policy, for rows without their own."),
    ] = None,
    question: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="For cases: the question, for rows without their own."),
    ] = None,
    records: options.RecordsOption = None,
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
    report: Annotated[
        Path | None,
        typer.Option(metavar="HTML", help="Write a page of the wrong rows, with their prompts."),
    ] = None,
    fol: Annotated[bool, typer.Option("--fol", help="For folio: use first-order logic.")] = False,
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
    answerers: options.AnswererOption = None,
    as_of: options.AsOfOption = None,
    mode: options.ModeOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Predict a benchmark's rows and score them, as an MLflow run."""
    from ldpc import api
    from ldpc.cli.show_cost import show_cost
    from ldpc.cli.show_score import show_figures

    flags: dict[str, object] = {"variant": variant, "nli": nli, "answerers": answerers}
    flags |= {"as_of": as_of, "mode": mode, "records": records}
    api.benchmark_taking(benchmark, flags)
    if rule:
        options.require_rule_mode(mode)
    evaluation = api.evaluate(
        benchmark=benchmark,
        data=data,
        split=split,
        limit=limit,
        policies=policies,
        rule=rule,
        policy=policy,
        question=question,
        direct=direct,
        fol=fol,
        report=report,
        output=output,
        name=name,
        config=options.settings_from(lm, **flags),
    )
    figures, rows = evaluation.figures, evaluation.rows
    if as_json:
        print(json.dumps(figures | {"cost": evaluation.cost, "run": evaluation.run}, indent=2))
    else:
        show_figures(figures)
        show_cost(evaluation.cost)
        if evaluation.run:
            print(f"Run {evaluation.run[:8]}")
    failures = [(row["id"], row["error"]) for row in rows if row["error"]]
    exit_if_any_failed(failures, len(failures), len(rows))
