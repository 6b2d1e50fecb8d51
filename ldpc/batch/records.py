"""Reads JSON, JSON Lines, CSV and Excel files as records, however people have saved them."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice, zip_longest
from pathlib import Path
from zipfile import BadZipFile

from ldpc.errors import InputError
from ldpc.files import read_text

_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 20
csv.field_size_limit(2**24)  # A policy can be longer than the default allows.


@dataclass(frozen=True)
class Record:
    place: str
    cells: Mapping[str, object] = field(default_factory=dict)
    """By column, as typed."""
    fault: str | None = None
    """Why this record can't be read, though the rest of the file can."""


@lru_cache(maxsize=1024)
def column_key(name: str) -> str:
    """`Utterance ID`, `utterance-id` and `utterance_id` are one column."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def read_records(path: Path, columns: Collection[str]) -> list[Record]:
    """In a table, the header is the row that names the most of `columns`."""
    match path.suffix.lower():
        case ".json" | ".jsonl" | ".ndjson":
            return _json(path)
        case ".csv" | ".tsv" | ".txt":
            return _table(path, _csv_rows(path, columns), columns)
        case ".xlsx":
            return _table(path, _xlsx_rows(path), columns)
    raise InputError(f"Can't tell the format of {path}. Use .json, .jsonl, .csv, .tsv or .xlsx.")


def _json(path: Path) -> list[Record]:
    text = read_text(path)
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError) as error:
        if path.suffix.lower() == ".json" and not str(error).startswith("Extra data"):
            raise InputError(f"{path} is not valid JSON. {error}.") from error
        lines = enumerate(text.split("\n"), start=1)
        return [_json_line(f"line {number}", line) for number, line in lines if line.strip()]
    items = whole if isinstance(whole, list) else [whole]
    return [_json_item(f"item {number}", item) for number, item in enumerate(items, start=1)]


def _json_line(place: str, line: str) -> Record:
    try:
        return _json_item(place, json.loads(line))
    except (ValueError, RecursionError) as error:
        return Record(place, fault=f"This is not valid JSON: {getattr(error, 'msg', error)}.")


def _json_item(place: str, item: object) -> Record:
    if isinstance(item, dict):
        return Record(place, item)
    return Record(place, fault='This must be a JSON object, such as {"question": "…"}.')


def _csv_rows(path: Path, columns: Collection[str]) -> list[list[str]]:
    text = read_text(path)

    def rows(separator: str, *, strict: bool = False) -> Iterator[list[str]]:
        lines = io.StringIO(text, newline="")
        return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)

    def header_fit(separator: str) -> int:
        top = islice(rows(separator), _ROWS_ABOVE_HEADER)
        return max((_known(row, columns) for row in top), default=0)

    read: list[list[str]] = []
    try:
        # Unless strict, one stray quotation mark swallows the rows after it.
        read.extend(rows(max(_SEPARATORS, key=header_fit), strict=True))
    except csv.Error as error:
        raise InputError(
            f"{path}, row {len(read) + 1}: {error}. Close the cell's quotation marks, and double "
            "any inside it."
        ) from error
    return read


def _xlsx_rows(path: Path) -> list[list[str]]:
    import openpyxl

    try:
        sheet = openpyxl.load_workbook(path, data_only=True).worksheets[0]
    except (OSError, BadZipFile, KeyError, SyntaxError, ValueError) as error:
        raise InputError(f"Can't read {path} as an Excel workbook: {error}") from error
    return [["" if cell is None else str(cell) for cell in row] for row in sheet.values]


def _known(row: Sequence[str], columns: Collection[str]) -> int:
    return sum(column_key(cell) in columns for cell in row)


def _table(path: Path, rows: list[list[str]], columns: Collection[str]) -> list[Record]:
    fits = [_known(row, columns) for row in rows[:_ROWS_ABOVE_HEADER]]
    if not any(fits):
        raise InputError(
            f"{path} has no header row. Add one, with names like {', '.join(islice(columns, 8))}."
        )
    top = fits.index(max(fits))
    header = [name.strip() for name in rows[top]]
    if twice := [name for name, n in Counter(map(column_key, header)).items() if name and n > 1]:
        raise InputError(f"{path} has two columns called {twice[0]!r}. Rename or remove one.")
    return [
        _row(f"row {number}", header, row)
        for number, row in enumerate(rows[top + 1 :], start=top + 2)
        if any(cell.strip() for cell in row)
    ]


def _row(place: str, header: Sequence[str], row: Sequence[str]) -> Record:
    cells = {
        name or f"column {number}": cell
        for number, (name, cell) in enumerate(zip_longest(header, row, fillvalue=""), start=1)
        if name or cell.strip()
    }
    if any(cell.strip() for cell in row[len(header) :]):
        fault = "This has more cells than the header. Put text that holds the separator in quotes."
        return Record(place, cells, fault)
    return Record(place, cells)
