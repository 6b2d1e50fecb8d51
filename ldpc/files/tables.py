"""Reads JSON, JSON Lines, CSV and Excel files record by record, however people have saved them."""

import csv
import json
import logging
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time
from functools import lru_cache
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

from ldpc.core.errors import InputError
from ldpc.files.reading import read_lines, read_text

_SEPARATORS = "\t;|,"  # If two fit equally, the one that is rarer in text wins.
_ROWS_ABOVE_HEADER = 20
csv.field_size_limit(2**24)  # A policy can be longer than the default allows.
_warn_once = lru_cache(maxsize=8)(logging.getLogger(__name__).warning)


@dataclass(frozen=True)
class Record:
    place: str
    cells: Mapping[str, object] = field(default_factory=dict)
    """The cells by column name, as they were typed."""
    fault: str | None = None
    """Why this record can't be read, though the rest of the file can."""


class Line(NamedTuple):
    number: int
    cells: Sequence[str]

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
    rows = _xlsx_rows(path) if path.suffix.lower() == ".xlsx" else _csv_rows(path, columns)
    return (Line(number, row) for number, row in enumerate(rows, start=1) if "".join(row).strip())


def records_under(path: Path, header: Line, lines: Iterable[Line]) -> Iterator[Record]:
    names = [name.strip() for name in header.cells]
    if twice := [name for name, n in Counter(map(column_key, names)).items() if name and n > 1]:
        raise InputError(f"{path} has two columns called {twice[0]!r}. Rename or remove one.")
    is_text = path.suffix.lower() != ".xlsx"
    return (_record(f"row {number}", names, row, is_text) for number, row in lines)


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


def _csv_rows(path: Path, columns: Collection[str]) -> Iterator[list[str]]:
    def rows(separator: str, *, strict: bool = False) -> Iterator[list[str]]:
        return csv.reader(
            read_lines(path), delimiter=separator, skipinitialspace=True, strict=strict
        )

    def fit(separator: str) -> tuple[int, int]:
        top = list(islice(rows(separator), _ROWS_ABOVE_HEADER))
        widths = Counter(len(row) for row in top if len(row) > 1)
        known = max((_known(row, columns) for row in top), default=0)
        return known, max(widths.values(), default=0) if known != 1 else separator == ","

    number = 0
    try:
        # Without `strict`, one stray quotation mark would swallow the rows after it.
        for row in rows(max(_SEPARATORS, key=fit), strict=True):
            number += 1
            yield row
    except csv.Error as error:
        raise InputError(
            f"{path}, row {number + 1}: {error}. Close the cell's quotation marks, and double "
            "any inside it."
        ) from error


def _xlsx_rows(path: Path) -> Iterator[list[str]]:
    import openpyxl

    try:
        with path.open("rb") as file:
            first, *others = openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets
            for sheet in (first, *others):
                sheet.reset_dimensions()  # Some programs misstate them.
            if unread := [sheet.title for sheet in others if any(map(any, sheet.values))]:
                _warn_once(f"Only the first sheet of {path} is read, and not {', '.join(unread)}.")
            yield from (list(map(_as_typed, row)) for row in first.rows)
    except (OSError, BadZipFile, KeyError, SyntaxError, ValueError) as error:
        raise InputError(f"Can't read {path} as an Excel workbook: {error}") from error


def _as_typed(cell: Any) -> str:
    if isinstance(value := cell.value, datetime) and value.time() == time():
        return str(value.date())
    # A number format such as 000 shows 7 as 007.
    if isinstance(value, int) and set(shown := cell.number_format) == {"0"}:
        return str(value).zfill(len(shown))
    return "" if value is None else str(value)


def _known(row: Sequence[str], columns: Collection[str]) -> int:
    return sum(column_key(cell) in columns for cell in row)


def _table(path: Path, columns: Collection[str]) -> Iterator[Record]:
    lines = lines_of(path, columns)
    top = list(islice(lines, _ROWS_ABOVE_HEADER))
    fits = [_known(line.cells, columns) for line in top]
    if not any(fits):
        raise InputError(
            f"{path} has no header row with a name that LDPC reads. "
            f"Head the columns with names like {', '.join(islice(columns, 5))}."
        )
    header = fits.index(max(fits))
    return records_under(path, top[header], chain(top[header + 1 :], lines))


def _record(place: str, header: Sequence[str], row: Sequence[str], is_text: bool) -> Record:
    if len(row) == len(header) and all(header):
        return Record(place, dict(zip(header, row, strict=True)))
    cells = {
        name or f"column {number}": cell
        for number, (name, cell) in enumerate(zip_longest(header, row, fillvalue=""), start=1)
        if name or cell.strip()
    }
    if any(cell.strip() for cell in row[len(header) :]):
        fault = "This has more cells than the header. Put text that holds the separator in quotes."
        return Record(place, cells, fault)
    if (
        is_text
        and len(row) == 1 < len(header)
        and len(header) - 1 in map(row[0].count, _SEPARATORS)
    ):
        fault = "This seems to have another separator than the header. Use the header's."
        return Record(place, cells, fault)
    return Record(place, cells)
