"""Prints what each stage's model cost."""

from rich import box
from rich.table import Column, Table

from ldpc.cli.terminal import plain, stdout
from ldpc.runs.usage import Costs

_COLUMNS = {
    "calls": "calls",
    "cache_hits": "cached",
    "input_tokens": "tokens in",
    "output_tokens": "tokens out",
    "model_seconds": "seconds",
}


def show_cost(costs: Costs, heading: str = "stage") -> None:
    table = Table(
        plain(heading),
        *(Column(h, justify="right") for h in _COLUMNS.values()),
        box=box.SIMPLE_HEAD,
    )
    for stage, cost in costs.items():
        table.add_row(stage, *(f"{cost[name]:,.0f}" for name in _COLUMNS))
    if costs:
        stdout.print(table)
