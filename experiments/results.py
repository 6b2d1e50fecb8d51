"""Prints, plots and saves the experiments' figures."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from rich import box
from rich.table import Table

from ldpc.cli.terminal import stdout
from ldpc.runs.run import Run

FOLDER = Path(__file__).parent / "results"
EXAMPLES = Path(__file__).parents[1] / "examples"

NLI_READS: dict[str, Any] = {"answerers": ["quantities", "nli"], "judge_relevance": False}
"""The settings under which the LM only drafts. They take a CPU far less time than the defaults."""

Rows = Sequence[Mapping[str, Any]]
SharcOption = Annotated[
    Path | None, typer.Option(help="ShARC's folder or training file. Otherwise it downloads.")
]


def new_plot(xlabel: str, ylabel: str) -> Axes:
    axes = Figure(figsize=(7, 4), layout="constrained").subplots()
    axes.set(xlabel=xlabel, ylabel=ylabel)
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def publish(run: Run, name: str, rows: Rows, plot: Axes | None = None) -> None:
    """Print the rows, and keep them in `experiments/results/` and in the run."""
    rows = [{k: round(v, 4) if isinstance(v, float) else v for k, v in row.items()} for row in rows]
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{name}.json").write_text(json.dumps(rows, indent=1) + "\n", encoding="utf-8")
    run.log_table(rows, f"{name}.json")
    if plot and (figure := plot.get_figure(root=True)):
        figure.savefig(FOLDER / f"{name}.png")
        run.log_figure(figure, f"{name}.png")
    table = Table(*rows[0], box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*map(str, row.values()))
    stdout.print(table)
