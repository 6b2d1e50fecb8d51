"""Prints scores for a person to read."""

from collections.abc import Mapping
from typing import Any

from rich import box
from rich.table import Table

from ldpc.cli.terminal import stdout
from ldpc.runs.benchmarks.difference import WORTH
from ldpc.runs.benchmarks.sharc_score import Score


def show_score(score: Score) -> None:
    policies = "1 policy" if score.policies == 1 else f"{score.policies:,} policies"
    stdout.print(
        f"{score.rows:,} rows on {policies}: {score.correct:,} correct, "
        f"{score.wrong:,} wrong, {score.failed:,} failed\n"
    )
    stdout.print(f"Micro accuracy  {percent(score.micro_accuracy, score.micro_standard_error)}")
    stdout.print(f"Macro accuracy  {percent(score.macro_accuracy, score.macro_standard_error)}")
    bleus = (score.bleu_1, score.bleu_2, score.bleu_3, score.bleu_4)
    stdout.print(f"BLEU-1 to 4     {'  '.join(map(percent, bleus))}")
    stdout.print(f"Wrong yes, no   {percent(score.wrong_yes)}  {percent(score.wrong_no)}")
    worth = score.micro_accuracy - 2 * (score.wrong_yes + score.wrong_no)
    stdout.print(f"Score           {percent(worth)}  (right, less twice a wrong yes or no)")
    error = ", and ± is one standard error, clustered by policy"
    has_error = score.micro_standard_error is not None
    stdout.print(f"(These are percentages{error if has_error else ''})", style="dim")
    stdout.print(_counts("gold \\ predicted", score.confusion))
    if any(sum(row.values()) for level, row in score.agreement.items() if level != "unanimous"):
        stdout.print(_counts("sampled formulas", score.agreement))


def show_figures(figures: Mapping[str, Any]) -> None:
    """Print an evaluation's figures. Groups that have the same keys share one table."""
    if "confusion" in figures:
        show_score(Score.model_validate(figures))
        show_blame(figures.get("blame", {}))
        shown = {*Score.model_fields, "left_out", "blame", WORTH}
        figures = {name: value for name, value in figures.items() if name not in shown}
    tables: dict[tuple[str, ...], Table] = {}
    for name, value in figures.items():
        if isinstance(value, Mapping):
            new = Table("", *map(_label, value), box=box.SIMPLE_HEAD)
            tables.setdefault(tuple(value), new).add_row(
                _label(name), *(_shown(*each) for each in value.items())
            )
        else:
            stdout.print(f"{_label(name).capitalize():18} {_shown(name, value)}")
    stdout.print(*tables.values(), end="")


def show_blame(counts: Mapping[str, int]) -> None:
    if counts:
        stdout.print(_counts("lost by", {stage: {"rows": n} for stage, n in counts.items()}))


def _label(name: str) -> str:
    return name.replace("_", " ")


def _shown(name: str, value: float | None) -> str:
    return (
        f"{round(value or 0, 2):,}"
        if isinstance(value, int) or name == "mean_calls"
        else percent(value)
    )


def percent(share: float | None, error: float | None = None) -> str:
    if share is None:
        return "n/a"
    return f"{100 * share:.1f}" + (f" ± {100 * error:.1f}" if error is not None else "")


def _counts(corner: str, rows: Mapping[str, Mapping[str, int]]) -> Table:
    table = Table(corner, box=box.SIMPLE_HEAD)
    for column in next(iter(rows.values())):
        table.add_column(column, justify="right")
    for name, counts in rows.items():
        table.add_row(name, *(f"{count:,}" for count in counts.values()))
    return table
