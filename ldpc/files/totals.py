"""Tells a table's rows of totals from its cases, by adding its figures up."""

import math
import re
from collections.abc import Sequence

from ldpc.files.headers import FIGURE
from ldpc.files.lines import Line

_LABEL = re.compile(r"(?i)((grand|sub)[ -]?)?totals?:?")
_AVERAGE = re.compile(r"(?i)average:?")
_WORD = re.compile(r"(?i)\b(sub-?)?(totals?|sum)\b")

Figures = dict[int, float]
"""A row's numbers, by their columns' places."""


class Totals:
    def __init__(self, top: Sequence[Line]) -> None:
        """`top` has the first rows, which show the columns of figures. The first is for labels."""
        places = {n for line in top for n, cell in enumerate(line.cells) if FIGURE.fullmatch(cell)}
        self._sums = dict.fromkeys(sorted(places - {0}), 0.0)
        self._at_subtotal = self._before_group = dict(self._sums)
        self._rows, self._group, self._cases_have_labels = 0, "", True

    def is_total(self, line: Line) -> bool:
        """Take the next row. Cases with the same label form a group, such as a household."""
        label = line.cells[0].strip()
        figures = {n: x for n in self._sums if (x := _figure(line.cells[n : n + 1])) is not None}
        if figures and self._sums_up(line, label, figures):
            self._at_subtotal = dict(self._sums)
            return True
        if label != self._group:
            self._group, self._before_group = label, dict(self._sums)
        self._rows += 1
        self._cases_have_labels &= bool(label)
        for place, figure in figures.items():
            self._sums[place] += figure
        return False

    def _sums_up(self, line: Line, label: str, figures: Figures) -> bool:
        """Say whether a row holds totals. Unless it starts with "Total", it must add up."""
        if _LABEL.fullmatch(line.filled[0]):
            return True
        if self._rows > 1 and _AVERAGE.fullmatch(line.filled[0]):
            return all(abs(x - self._sums[n] / self._rows) <= 0.5 for n, x in figures.items())
        is_called_so = _WORD.search(label) or any(map(_LABEL.fullmatch, line.filled))
        if is_called_so and _WORD.sub("", label).strip(" :-") == self._group:
            return self._adds_up(figures, self._before_group)
        is_vague = _WORD.search(label) if label else self._cases_have_labels
        may_be_answers = {*figures.values()} <= {0, 1}
        return bool(is_vague and self._rows > 1 and not may_be_answers) and any(
            self._adds_up(figures, start) for start in ({}, self._at_subtotal)
        )

    def _adds_up(self, figures: Figures, start: Figures) -> bool:
        return all(math.isclose(x, self._sums[n] - start.get(n, 0)) for n, x in figures.items())


def _figure(cells: Sequence[str]) -> float | None:
    try:
        return float("".join(cells).replace(",", "").strip("£$€ "))
    except ValueError:
        return None
