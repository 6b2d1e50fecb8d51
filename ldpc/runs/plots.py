"""The plots that are logged with a run."""

from collections.abc import Mapping, Sequence
from typing import Any

from matplotlib.figure import Figure


def confusion_plot(confusion: Mapping[str, Mapping[str, int]]) -> Figure:
    counts = [list(row.values()) for row in confusion.values()]
    most = max(map(max, counts))
    figure = Figure(figsize=(5, 4), layout="constrained")
    axes = figure.subplots()
    axes.imshow(counts, cmap="Blues")
    axes.set_yticks(range(len(counts)), list(confusion))
    axes.set_xticks(range(len(counts[0])), list(next(iter(confusion.values()))))
    axes.set(xlabel="predicted", ylabel="gold")
    for y, row in enumerate(counts):
        for x, count in enumerate(row):
            colour = "white" if count > most / 2 else "black"
            axes.text(x, y, f"{count:,}", ha="center", va="center", color=colour)
    return figure


def cost_plot(rows: Sequence[Mapping[str, Any]]) -> Figure:
    """Plot each set-up's score, with its interval, against its LM's time."""
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for row in rows:
        cost, mean = row["seconds_a_row"], row["score"]
        label = row["set_up"].replace("$", r"\$")  # Otherwise it could start a formula.
        axes.errorbar(cost, mean, row["score_margin"], fmt="o", capsize=3, label=label)
    axes.set(xlabel="LM seconds for a row", ylabel="right less twice wrong, on held-out policies")
    axes.legend(fontsize="x-small")
    return figure
