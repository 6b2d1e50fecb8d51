import json
import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich import box
from rich.table import Column, Table

from ldpc.cli.options import JsonOption
from ldpc.cli.terminal import plain, stdout
from ldpc.errors import InputError

if TYPE_CHECKING:
    from ldpc.runs.compare import Summary

runs = typer.Typer(name="runs", invoke_without_command=True)
_RUN = "A run's name, or the start of its id."
_FIGURES = {
    "micro_accuracy": "micro",
    "macro_accuracy": "macro",
    "verdict_accuracy": "verdicts",
    "rule_equivalence": "rules",
    "formula_equivalence": "formulas",
    "question_accuracy": "answers",
    "cgd_pd.accuracy": "CGD-PD",
    "hits_at_1": "hits",
    "2_hop_both.hits_at_1": "2-hop hits",
    "3_hop_both.hits_at_1": "3-hop hits",
}


@runs.callback()
def listing(
    context: typer.Context,
    where: Annotated[
        list[str] | None,
        typer.Option(metavar="FIELD=TEXT", help="Such as optimizer=mipro. Repeatable."),
    ] = None,
    sort: Annotated[
        str | None,
        typer.Option(metavar="METRIC", help="Put the highest first, such as micro_accuracy."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List tracked runs side by side, compare two, or promote one."""
    if context.invoked_subcommand:
        return

    from ldpc.runs.compare import summaries

    found = _chosen(summaries(), where or [], sort)
    if as_json:
        print(json.dumps([each.model_dump() for each in found], indent=2))
        return
    if where and not found:
        print(f"No run has {' and '.join(where)}.")
        return
    headings = ("run", "models", "set-up", "accuracy", "LM seconds")
    table = Table(
        *(Column(each, overflow="fold") for each in headings), box=box.HORIZONTALS, show_lines=True
    )
    for each in found:
        table.add_row(*map(plain, _cells(each)))
    stdout.print(table)


@runs.command()
def compare(
    first: Annotated[str, typer.Argument(metavar="FIRST", help=_RUN)],
    second: Annotated[str, typer.Argument(metavar="SECOND", help=_RUN)],
    report: Annotated[
        Path | None, typer.Option(metavar="HTML", help="Write a page of the rows that changed.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """The second run's accuracy and score less the first's, and what each cost."""
    from ldpc.cli.show_cost import show_cost
    from ldpc.runs.benchmarks.difference import Difference
    from ldpc.runs.benchmarks.report import write_changes
    from ldpc.runs.compare import costs_of, shared_rows

    found = Difference.of(pairs := shared_rows(first, second))
    if report:
        write_changes(report, (first, second), pairs)
    costs = {run: costs_of(run) for run in (first, second)}
    if as_json:
        print(json.dumps(found.model_dump() | {"cost": costs}, indent=2))
        return
    print(f"On {found.rows:,} shared rows of {found.policies:,} policies:")
    print(f"  {first} {found.first:.1%}, {second} {found.second:.1%}")
    print(f"  difference {found}, which is {second} less {first}")
    print(f"  score {found.first_score:.1%} and {found.second_score:.1%}: {found.of_score}")
    for run, cost in costs.items():
        show_cost(cost, run)
    if report:
        print(f"Wrote {report}.")


@runs.command()
def promote(
    run: Annotated[str, typer.Argument(metavar="RUN", help=_RUN)],
    target: Annotated[str, typer.Argument(metavar="NAME@ALIAS", help="Such as grants@champion.")],
) -> None:
    """Point an alias at the variant that a run used, with any models it swapped in."""
    from ldpc.runs.registry import promote

    print(promote(run, target))


def _chosen(found: "list[Summary]", where: list[str], metric: str | None) -> "list[Summary]":
    for field, sign, text in (each.partition("=") for each in where):
        if not sign:
            raise InputError(f"Write --where {field} as FIELD=TEXT, such as optimizer=mipro.")
        found = [run for run in found if run.has(field, text)]
    if not (metric and found):
        return found
    if metric not in (known := {name for run in found for name in run.metrics}):
        raise InputError(f"No run has {metric!r}. Sort by one of {', '.join(sorted(known))}.")
    return sorted(found, key=lambda run: -run.metrics.get(metric, -math.inf))


def _cells(run: "Summary") -> list[str]:
    state = run.kind if run.status == "FINISHED" else f"{run.kind}, {run.status.lower()}"
    models = sorted(set(run.models.values()))
    if len(models) > 1:
        models = [f"{stage}={model}" for stage, model in sorted(run.models.items())]
    figures = [
        f"{label} {run.metrics[name]:.1%}"
        for name, label in _FIGURES.items()
        if name in run.metrics
    ]
    set_up = run.model_dump(include={"optimizer", "seed", "data", "rows"})
    seconds = sum(value for name, value in run.metrics.items() if name.endswith(".model_seconds"))
    return [
        "\n".join([run.name, f"{run.id[:8]} {state}", *run.aliases]),
        "\n".join(models),
        "\n".join(f"{name} {value}" for name, value in set_up.items() if value is not None),
        "\n".join(figures),
        f"{seconds:,.0f}",
    ]
