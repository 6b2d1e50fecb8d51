"""Tells a table's rows of totals from its cases, by adding its figures up."""

import math
import re
from collections.abc import Sequence

from ldpc.files.headers import FIGURE
from ldpc.files.lines import Line

_LABEL = re.compile(r"(?i)((grand|sub)[ -]?)?(totals?|average):?")
_WORD = re.compile(r"(?i)\b(sub-?)?(totals?|sum)\b")


class Totals:
    def __init__(self, top: Sequence[Line]) -> None:
        """`top` has the first rows, which show the columns of figures. The first is for labels."""
        places = {n for line in top for n, cell in enumerate(line.cells) if FIGURE.fullmatch(cell)}
        self._sums = dict.fromkeys(sorted(places - {0}), 0.0)
        self._rows, self._at_subtotal = 0, dict(self._sums)

    def is_total(self, line: Line) -> bool:
        """Take the next row. A total is labelled just so, or adds up with a vague label or none."""
        label = line.cells[0].strip()
        figures = {n: x for n in self._sums if (x := _figure(line.cells[n : n + 1])) is not None}
        may_be = figures and (not label or _WORD.search(label) or _LABEL.fullmatch(label))
        if may_be and (_LABEL.fullmatch(line.filled[0]) or self._adds_up(figures)):
            self._at_subtotal = dict(self._sums)
            return True
        self._rows += 1
        for place, figure in figures.items():
            self._sums[place] += figure
        return False

    def _adds_up(self, figures: dict[int, float]) -> bool:
        return (
            self._rows > 1
            and any(figures.values())
            and any(
                all(math.isclose(x, self._sums[n] - start.get(n, 0)) for n, x in figures.items())
                for start in ({}, self._at_subtotal)
            )
        )


def _figure(cells: Sequence[str]) -> float | None:
    try:
        return float("".join(cells).replace(",", "").strip("£$€ "))
    except ValueError:
        return None
