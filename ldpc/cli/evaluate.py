import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from ldpc.cli import options
from ldpc.cli.batch import exit_if_any_failed
from ldpc.errors import InputError

Benchmark = Literal["sharc", "qa4pc", "folio", "pathquestion"]


def evaluate(
    benchmark: Annotated[
        Benchmark, typer.Argument(metavar="BENCHMARK", help="sharc, qa4pc, folio or pathquestion.")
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
    from ldpc.cli import benchmarks
    from ldpc.cli.show_score import show_figures
    from ldpc.tracking.run import tracked

    on_cases = benchmark in ("sharc", "qa4pc")
    for flag, misplaced in {
        "--report": report and (benchmark != "sharc" or direct),
        "--fol": fol and benchmark != "folio",
        "--direct, --policies or -o": (direct or policies or output) and not on_cases,
        "--nli, --answerer, --as-of or --mode": (nli or answerers or as_of or mode)
        and not on_cases,
        "--variant": variant and benchmark == "folio",
    }.items():
        if misplaced:
            raise InputError(f"This evaluation takes no {flag}. Leave it out.")
    flags = {"variant": variant, "nli": nli, "answerers": answerers, "as_of": as_of, "mode": mode}
    settings = options.settings_from(lm, **flags)
    if benchmark == "folio":
        work = benchmarks.on_folio(settings, data, limit, fol=fol)
    elif benchmark == "pathquestion":
        work = benchmarks.on_pathquestion(settings, data, limit)
    else:
        chosen = benchmarks.Chosen(data, limit, policies, output, report, direct)
        work = benchmarks.on_cases(benchmark, settings, chosen)
    with tracked("evaluate", name or benchmark + "-direct" * direct) as run:
        run.log({"benchmark": benchmark, "limit": limit, "policies": policies})
        figures, rows = work(run)
    if as_json:
        print(json.dumps(figures | {"run": run.id}, indent=2))
    else:
        show_figures(figures)
        if run.id:
            print(f"Run {run.id[:8]}")
    failures = [(row["id"], row["error"]) for row in rows if row["error"]]
    exit_if_any_failed(failures, len(failures), len(rows))
