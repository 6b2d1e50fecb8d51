"""The plots that are logged with a run."""

from collections.abc import Mapping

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
