import json
from pathlib import Path
from typing import Annotated

import typer

from ldpc.benchmarks import BENCHMARKS
from ldpc.cli import options
from ldpc.cli.batch import exit_if_any_failed
from ldpc.core.errors import InputError


def evaluate(
    benchmark: Annotated[
        str, typer.Argument(metavar="BENCHMARK", help=f"One of {', '.join(BENCHMARKS)}.")
    ],
    data: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="The data set's file or folder. Otherwise it downloads."),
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
        typer.Option(metavar="HTML", help="For sharc: trace errors to their causes, in this page."),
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
    from pkgutil import resolve_name

    from ldpc.benchmarks.benchmark import Options
    from ldpc.cli.show_score import show_figures
    from ldpc.tracking.run import tracked

    if benchmark not in BENCHMARKS:
        raise InputError(f"Unknown benchmark {benchmark!r}. Choose from {', '.join(BENCHMARKS)}.")
    kind = resolve_name(f"ldpc.benchmarks.{BENCHMARKS[benchmark]}")
    chosen = Options(data, limit, policies, output, report, direct, fol, rule, policy, question)
    flags: dict[str, object] = {
        "variant": variant,
        "nli": nli,
        "answerers": answerers,
        "as_of": as_of,
        "mode": mode,
    }
    flags["records"] = records
    for flag, value in (chosen._asdict() | flags).items():
        if value and flag not in {"data", *kind.flags}:
            spelt = "answerer" if flag == "answerers" else flag.replace("_", "-")
            raise InputError(f"This evaluation takes no --{spelt}. Leave it out.")
    if rule:
        options.require_rule_mode(mode)
    work = kind(options.settings_from(lm, **flags), chosen)
    with tracked("evaluate", name or (f"{benchmark}-direct" if direct else benchmark)) as run:
        run.log({"benchmark": benchmark, "limit": limit, "policies": policies})
        run.log_program(work.program)
        evaluation = work.run()
        run.log_evaluation(evaluation)
    figures, rows = evaluation.figures, evaluation.rows
    if as_json:
        print(json.dumps(figures | {"run": run.id}, indent=2))
    else:
        show_figures(figures)
        if run.id:
            print(f"Run {run.id[:8]}")
    failures = [(row["id"], row["error"]) for row in rows if row["error"]]
    exit_if_any_failed(failures, len(failures), len(rows))
