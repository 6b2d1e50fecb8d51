"""Reads the rows of a CSV file or a workbook, as cells of text."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ldpc.errors import InputError
from ldpc.files.reading import lines_in, read_text
from ldpc.files.workbooks import workbook_rows

SEPARATORS = "\t;|,"  # If two fit equally, the one that is rarer in text wins.
ROWS_ABOVE_HEADER = 20
csv.field_size_limit(2**24)  # A policy can be longer than the default allows.
_IN_PROSE = re.compile(r"[,;] |[£$€]\d{1,3}(,\d{3})+")


class Line(NamedTuple):
    number: int
    cells: Sequence[str]
    separator: str
    """It is empty in a workbook."""

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]


@lru_cache(maxsize=1024)
def column_key(name: str) -> str:
    """Normalise a column's name, so that `Utterance ID` and `utterance-id` are `utterance_id`."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def count_known(row: Sequence[str], columns: Collection[str]) -> int:
    return sum(column_key(cell) in columns for cell in row)


def lines_of(path: Path, columns: Collection[str] = (), sheet: str | None = None) -> Iterator[Line]:
    """Read a table's non-empty rows. The expected `columns` help to detect its separator."""
    if path.suffix.lower() == ".xlsx":
        separator, rows = "", workbook_rows(path, sheet)
    else:
        text = read_text(path)
        rows = _csv_rows(path, text, separator := _separator(text, columns))
    numbered = enumerate(rows, start=1)
    return (Line(number, row, separator) for number, row in numbered if "".join(row).strip())


def _separator(text: str, columns: Collection[str]) -> str:
    def fit(separator: str) -> tuple[int, int]:
        rows = csv.reader(lines_in(text), delimiter=separator, skipinitialspace=True)
        top = list(islice(rows, ROWS_ABOVE_HEADER))
        widths = Counter(len(row) for row in top if len(row) > 1)
        known = max((count_known(row, columns) for row in top), default=0)
        return known, max(widths.values(), default=0) if known != 1 else separator == ","

    try:
        return max(SEPARATORS, key=fit)
    except csv.Error:
        return ","  # Reading the rows raises the error again, with its place.


def _csv_rows(path: Path, text: str, separator: str) -> Iterator[list[str]]:
    # Without `strict`, one stray quotation mark would swallow the rows after it.
    rows = csv.reader(lines_in(text), delimiter=separator, skipinitialspace=True, strict=True)
    number, read = 1, 0
    try:
        for row in rows:
            if rows.line_num > read + 1 and _holds_rows(row, separator):
                raise csv.Error("two quotation marks make one cell of what look like several rows")
            yield row
            number, read = number + 1, rows.line_num
    except csv.Error as error:
        raise InputError(
            f"{path}, row {number}: {error}. Close the cell's quotation marks and double any "
            "inside it, or save the file as .xlsx."
        ) from error


def _holds_rows(row: Sequence[str], separator: str) -> bool:
    """Say whether each line of a row of several lines would be a whole row by itself."""
    lines = separator.join(_IN_PROSE.sub("", cell) for cell in row).split("\n")
    return all(line.count(separator) == len(row) - 1 > 0 for line in lines if line.strip())
