"""Reads JSON, JSON Lines, CSV and Excel files record by record, however people have saved them."""

import csv
import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice, zip_longest
from pathlib import Path
from statistics import median_low
from types import MappingProxyType
from typing import NamedTuple

from ldpc.errors import InputError, warn_once
from ldpc.files.reading import read_lines, read_text
from ldpc.files.workbooks import workbook_rows

_SEPARATORS = "\t;|,"  # If two fit equally, the one that is rarer in text wins.
_ROWS_ABOVE_HEADER = 20
csv.field_size_limit(2**24)  # A policy can be longer than the default allows.
_TOTAL = re.compile(r"(?i)\s*((grand|sub)[ -]?)?(totals?|sum|average):?\s*")
_FIGURE = re.compile(r"[-−(]?[£$€]? ?[\d.,' ]+[%)£$€]?")
_DECIMAL_COMMA = re.compile(r"[-−]?[£$€]? ?((\d+|\d{1,3}([. ]\d{3})+),\d\d?|0,\d+) ?[%£$€]?")
_POINT_BEFORE_THREE = re.compile(r"[1-9]\d{0,2}\.\d{3}")
# These find an unquoted £52,000 among cells that were joined by a null character.
_SPLIT_NUMBER = re.compile(r"(?<![\d.])\d{1,3}\x00\d{3}(\.\d+)?(\x00|$)")
_SPLIT_SUM = re.compile(r"[£$€]\d{1,3}\x000\d\d(\.\d+)?(\x00|$)")


class Record(NamedTuple):
    place: str
    cells: Mapping[str, object] = MappingProxyType({})
    """The cells by column name, as they were typed."""
    fault: str | None = None
    """Why this record can't be read, though the rest of the file can."""
    separator: str = ""

    def as_value(self, cell: str) -> str:
        """Rewrite a decimal comma, which spreadsheets save along with semicolons, as a point.

        Among semicolons, a point may part the thousands, so such a number is given both ways.
        """
        if self.separator != ";":
            return cell
        if _DECIMAL_COMMA.fullmatch(cell):
            return cell.replace(".", "").replace(",", ".")
        return f"{cell} or {cell.replace('.', '')}" if _POINT_BEFORE_THREE.fullmatch(cell) else cell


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


def read_records(path: Path, columns: Collection[str]) -> Iterator[Record]:
    """Read a file's records. In a table, the header is the row that names the most `columns`."""
    match path.suffix.lower():
        case ".json":
            return _json(path)
        case ".jsonl" | ".ndjson":
            return _json_lines(path)
        case ".csv" | ".tsv" | ".txt" | ".xlsx":
            return _table(path, columns)
    raise InputError(f"Can't tell the format of {path}. Use .json, .jsonl, .csv, .tsv or .xlsx.")


def lines_of(path: Path, columns: Collection[str] = ()) -> Iterator[Line]:
    """Read a table's non-empty rows. The expected `columns` help to detect its separator."""
    if path.suffix.lower() == ".xlsx":
        separator, rows = "", workbook_rows(path)
    else:
        rows = _csv_rows(path, separator := _separator(path, columns))
    numbered = enumerate(rows, start=1)
    return (Line(number, row, separator) for number, row in numbered if "".join(row).strip())


def is_title(line: Line, top: Sequence[Line]) -> bool:
    """Say whether a line is a title: narrower than the table, and not just by a blank heading."""
    if not (below := [each.filled for each in top if each.number > line.number]):
        return False
    own, usual = len(line.filled), median_low(map(len, below))
    is_above_data = len(below[0]) >= usual and any(map(_FIGURE.fullmatch, below[0]))
    return own < usual and not (is_above_data and 2 * own > usual)


def records_under(path: Path, header: Line, lines: Iterator[Line]) -> Iterator[Record]:
    names = [name.strip() for name in header.cells]
    if twice := [name for name, n in Counter(map(column_key, names)).items() if name and n > 1]:
        raise InputError(f"{path} has two columns called {twice[0]!r}. Rename or remove one.")
    top = list(islice(lines, _ROWS_ABOVE_HEADER))
    usual_width = median_low([len(line.cells) for line in top] or [0])
    for line in chain(top, lines):
        if _is_total(line):
            warn_once(f"{path}, row {line.number} holds totals, so it is left out.")
        else:
            yield _record(line, names, usual_width)


def _json(path: Path) -> Iterator[Record]:
    try:
        whole = json.loads(read_text(path))
    except (json.JSONDecodeError, RecursionError) as error:
        if str(error).startswith("Extra data"):
            return _json_lines(path)
        raise InputError(f"{path} is not valid JSON. {error}.") from error
    items = whole if isinstance(whole, list) else [whole]
    return (_json_item(f"item {number}", item) for number, item in enumerate(items, start=1))


def _json_lines(path: Path) -> Iterator[Record]:
    for number, line in enumerate(read_lines(path), start=1):
        try:
            if line.strip():
                yield _json_item(f"line {number}", json.loads(line))
        except (ValueError, RecursionError) as error:
            fault = f"This is not valid JSON: {getattr(error, 'msg', error)}."
            yield Record(f"line {number}", fault=fault)


def _json_item(place: str, item: object) -> Record:
    if isinstance(item, dict):
        return Record(place, item)
    return Record(place, fault='This must be a JSON object, such as {"question": "…"}.')


def _separator(path: Path, columns: Collection[str]) -> str:
    def fit(separator: str) -> tuple[int, int]:
        rows = csv.reader(read_lines(path), delimiter=separator, skipinitialspace=True)
        top = list(islice(rows, _ROWS_ABOVE_HEADER))
        widths = Counter(len(row) for row in top if len(row) > 1)
        known = max((_known(row, columns) for row in top), default=0)
        return known, max(widths.values(), default=0) if known != 1 else separator == ","

    try:
        return max(_SEPARATORS, key=fit)
    except csv.Error:
        return ","  # Reading the rows raises the error again, with its place.


def _csv_rows(path: Path, separator: str) -> Iterator[list[str]]:
    number = 0
    try:
        # Without `strict`, one stray quotation mark would swallow the rows after it.
        for row in csv.reader(
            read_lines(path), delimiter=separator, skipinitialspace=True, strict=True
        ):
            number += 1
            yield row
    except csv.Error as error:
        raise InputError(
            f"{path}, row {number + 1}: {error}. Close the cell's quotation marks, and double "
            "any inside it."
        ) from error


def _known(row: Sequence[str], columns: Collection[str]) -> int:
    return sum(column_key(cell) in columns for cell in row)


def _table(path: Path, columns: Collection[str]) -> Iterator[Record]:
    lines = lines_of(path, columns)
    top = list(islice(lines, _ROWS_ABOVE_HEADER))
    named = [line for line in top if _known(line.cells, columns)]
    if not named:
        raise InputError(
            f"{path} has no header row with a name that LDPC reads. "
            f"Head the columns with names like {', '.join(islice(columns, 5))}."
        )
    # A title or a row of data may hold a column's name too. But a title is narrower than the
    # table, and data comes after the header.
    wholly = [line for line in named if _known(line.cells, columns) == len(line.filled)]
    first = next((line for line in named if not is_title(line, top)), named[0])
    header = max([first, *wholly], key=lambda line: _known(line.cells, columns))
    return records_under(path, header, chain(top[top.index(header) + 1 :], lines))


def _is_total(line: Line) -> bool:
    if not _TOTAL.fullmatch(line.cells[0] or line.filled[0]):
        return False
    figures = line.filled[1:]
    return bool(figures) and all(map(_FIGURE.fullmatch, figures))


def _record(line: Line, header: Sequence[str], usual_width: int) -> Record:
    place, row = f"row {line.number}", line.cells
    if len(row) == len(header) and all(header):
        cells = dict(zip(header, row, strict=True))
    else:
        cells = {
            name or f"column {number}": cell
            for number, (name, cell) in enumerate(zip_longest(header, row, fillvalue=""), start=1)
            if name or cell.strip()
        }
    return Record(place, cells, _fault(line, len(header), usual_width), line.separator)


def _fault(line: Line, width: int, usual_width: int) -> str | None:
    row, joined = line.cells, "\0".join(line.cells) if line.separator == "," else ""
    if len(row) == width and not _SPLIT_SUM.search(joined):  # So it is with nearly every row.
        return None
    is_longer = len(row) > width and bool(line.separator)
    # A separator inside a value shifts the later cells, even if only an empty one falls off.
    if (
        any(cell.strip() for cell in row[width:])
        or (is_longer and (len(row) > usual_width or _SPLIT_NUMBER.search(joined)))
        or _SPLIT_SUM.search(joined)
    ):
        return "This has more cells than the header. Put text that holds the separator in quotes."
    if line.separator and len(row) == 1 < width and width - 1 in map(row[0].count, _SEPARATORS):
        return "This seems to have another separator than the header. Use the header's."
    return None
