"""A score as a person reads it."""

from collections.abc import Mapping

from rich import box
from rich.table import Table

from ldpc.benchmarks.sharc_score import Score
from ldpc.cli.terminal import stdout


def show_score(score: Score) -> None:
    stdout.print(
        f"{score.rows:,} rows on {score.policies:,} policies: {score.correct:,} correct, "
        f"{score.wrong:,} wrong, {score.failed:,} failed\n"
    )
    stdout.print(f"Micro accuracy  {percent(score.micro_accuracy, score.micro_standard_error)}")
    stdout.print(f"Macro accuracy  {percent(score.macro_accuracy, score.macro_standard_error)}")
    bleus = (score.bleu_1, score.bleu_2, score.bleu_3, score.bleu_4)
    stdout.print(f"BLEU-1 to 4     {'  '.join(map(percent, bleus))}")
    stdout.print("(± is one standard error, clustered by policy)", style="dim")
    stdout.print(_counts("gold \\ predicted", score.confusion))
    if score.agreement:
        stdout.print(_counts("sampled formulas", score.agreement))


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
