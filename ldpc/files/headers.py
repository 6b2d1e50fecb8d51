"""Finds a table's header, and refuses a table whose other rows might change what it means."""

import re
from collections.abc import Collection, Sequence, Set
from pathlib import Path
from statistics import median_low

from ldpc.errors import InputError
from ldpc.files.lines import Line, count_known
from ldpc.text.quantities.rates import periods_in

FIGURE = re.compile(r"[-−(]?[£$€]? ?\d[\d.,' ]*[%)£$€]?")
_PERIOD = "(?:hour|day|week|fortnight|month|quarter|year|annum)"
_TERMS = re.compile(
    rf"(?i)(?<![\d,.])['’]?000s?\b|[£$€] ?(?:k|m|bn)\b|\b(?:thousand|million)s\b|\bin pence\b"
    rf"|(?:\bper |/ ?){_PERIOD}\b|\bp\.?(?:a|w|cm)\b"
)
"""A scale or a period, which changes what a column's figures mean."""
_UNIT = re.compile(rf"(?i)[£$€%]|\b(?:{_PERIOD}(?:s|ly)|an? {_PERIOD}|daily|annual(?:ly)?)\b")


def header_among(path: Path, top: Sequence[Line], columns: Collection[str]) -> Line:
    """Take the first row that names one of the `columns`, and that is not a title."""
    if not (named := [line for line in top if count_known(line.cells, columns)]):
        raise InputError(
            f"{path} has no header row with a name that LDPC reads. "
            f"Head the columns with names like {', '.join([*columns][:5])}."
        )
    # A title may hold a column's name too, but it has other words beside that.
    wholly = [line for line in named if count_known(line.cells, columns) == len(line.filled)]
    first = next((line for line in named if not is_title(line, top)), named[0])
    header = max([first, *wholly], key=lambda line: count_known(line.cells, columns))
    require_only_titles(path, top[: top.index(header)], header)
    return header


def is_title(line: Line, top: Sequence[Line]) -> bool:
    """Say whether a line is a title: narrower than the table, and not just by a blank heading."""
    if not (below := [each.filled for each in top if each.number > line.number]):
        return False
    own, usual = len(line.filled), median_low(map(len, below))
    is_above_data = len(below[0]) >= usual and any(map(FIGURE.fullmatch, below[0]))
    return own < usual and not (is_above_data and 2 * own > usual)


def require_only_titles(path: Path, above: Sequence[Line], header: Line) -> None:
    fix = f"If it can be passed over, delete it, or give `batch` --header-row {header.number}."
    wide = [line for line in above if len(line.filled) >= max(2, len(header.filled))]
    numeric = [line for line in above if any(map(FIGURE.fullmatch, line.filled[1:]))]
    if rows := next((each for each in (wide, numeric) if each[1:]), None):
        raise InputError(f"{path}, row {rows[0].number} seems to start another table. {fix}")
    for line in above:
        # A title starts in the first column. What stands further along is part of a heading.
        if any(map(_TERMS.search, line.cells)) or any(map(_is_unit, line.cells[1:])):
            raise InputError(f"{_gives_terms(path, line)} {fix}")


def require_no_units(path: Path, first: Line, below: Sequence[Line]) -> None:
    """Refuse a first row that is the header's second line, with units over the figures below."""
    for place, cell in enumerate(first.cells):
        column = (each for line in below for each in line.cells[place : place + 1])
        if _is_unit(cell) and any(map(FIGURE.fullmatch, column)):
            raise InputError(f"{_gives_terms(path, first)} Then delete the row.")


def require_no_terms(path: Path, note: Line) -> None:
    """Refuse a note among the rows, such as "All figures in thousands"."""
    if _TERMS.search(text := note.filled[0]) and not re.search("[1-9]", text):
        raise InputError(f"{_gives_terms(path, note)} Then delete the row.")


def require_same_period(path: Path, note: Line, periods: Set[str]) -> None:
    """Refuse a note such as "Weekly pay", where the rule takes sums to be for another period."""
    text = " ".join(note.filled)
    is_a_case = note.number > 1 and re.search(r"[£$€]\d", text)
    if periods and not is_a_case and (named := periods_in(text)) and len(named | periods) > 1:
        raise InputError(f"{_gives_terms(path, note)} If it isn't about them, delete the row.")


def _is_unit(cell: str) -> bool:
    has_terms = _TERMS.search(cell) or _UNIT.search(cell)
    return (
        bool(has_terms) and not re.search("[1-9]|^[£$€]?0(?!00)", cell) and len(cell.split()) <= 4
    )


def _gives_terms(path: Path, line: Line) -> str:
    return (
        f"{path}, row {line.number} gives a unit, a scale or a period: {' '.join(line.filled)!r}. "
        "Write that in the headings of the columns that it is for."
    )
