import json
from typing import TYPE_CHECKING, Annotated

import typer

from ldpc.cli.options import JsonOption

if TYPE_CHECKING:
    from ldpc.tracking.compare import Summary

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
def listing(context: typer.Context, as_json: JsonOption = False) -> None:
    """List tracked runs side by side, compare two, or promote one."""
    if context.invoked_subcommand:
        return
    from rich import box
    from rich.table import Column, Table

    from ldpc.cli.terminal import plain, stdout
    from ldpc.tracking.compare import summaries

    found = summaries()
    if as_json:
        print(json.dumps([each.model_dump() for each in found], indent=2))
        return
    headings = ("run", "models", "accuracy", "LM seconds")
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
    as_json: JsonOption = False,
) -> None:
    """The second run's accuracy less the first's, row by row, with a 95% interval."""
    from ldpc.tracking.compare import paired_difference

    found = paired_difference(first, second)
    if as_json:
        print(found.model_dump_json(indent=2))
        return
    print(f"On {found.rows:,} shared rows of {found.policies:,} policies:")
    print(f"  {first} {found.first:.1%}, {second} {found.second:.1%}")
    interval = (
        "{:+.1%} to {:+.1%}".format(*found.interval) if found.interval else "unknown on one policy"
    )
    print(f"  difference {found.difference:+.1%} (95% interval {interval})")


@runs.command()
def promote(
    run: Annotated[str, typer.Argument(metavar="RUN", help=_RUN)],
    target: Annotated[str, typer.Argument(metavar="NAME@ALIAS", help="Such as grants@champion.")],
) -> None:
    """Point an alias at the variant that a run used, with any models it swapped in."""
    from ldpc.tracking.registry import promote

    print(promote(run, target))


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
    seconds = sum(value for name, value in run.metrics.items() if name.endswith(".model_seconds"))
    return [
        "\n".join([run.name, f"{run.id[:8]} {state}", *run.aliases]),
        "\n".join(models),
        "\n".join(figures),
        f"{seconds:,.0f}",
    ]
