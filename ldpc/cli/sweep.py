import json
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import box
from rich.table import Column, Table

from ldpc.cli import options
from ldpc.cli.terminal import plain, stdout
from ldpc.files.atomic import replacing, require_folder


def sweep(
    grid: Annotated[
        Path, typer.Argument(metavar="GRID", help="A .toml file of models, optimizers and seeds.")
    ],
    plot: Annotated[
        Path | None,
        typer.Option(metavar="PNG", help="Also write the plot of score against cost here."),
    ] = None,
    as_json: options.JsonOption = False,
) -> None:
    """Compile and score every combination in a grid. Run again, it goes on where it stopped."""
    from ldpc.sweep import Grid, sweep

    if plot:
        require_folder(plot)
    result = sweep(Grid.load(grid), options.settings_from(None), grid.stem)
    if plot:
        with replacing(plot) as draft:
            result.plot.savefig(draft, format="png")
    if as_json:
        print(json.dumps(result.rows, indent=2))
        return
    names = [name for name in result.rows[0] if any(row[name] is not None for row in result.rows)]
    columns = (Column(name.replace("_", " "), overflow="fold") for name in names)
    caption = "Kept counts the seeds whose compile changed the program."
    if "low" in names:
        caption += " Low and high bound a 95% interval."
    table = Table(*columns, box=box.SIMPLE_HEAD, caption=caption)
    for row in result.rows:
        table.add_row(*(plain(_shown(name, row[name])) for name in names))
    stdout.print(table)
    if plot:
        print(f"Wrote {plot}.")


def _shown(name: str, value: Any) -> str:
    if not isinstance(value, float):
        return "" if value is None else str(value)
    return f"{value:.2f}" if name.startswith("seconds") else f"{value:.1%}"
