"""Reads JSON, JSON Lines, CSV and Excel files record by record, however people have saved them."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from itertools import chain, islice, zip_longest
from pathlib import Path
from statistics import median_low
from types import MappingProxyType
from typing import NamedTuple

from ldpc.errors import InputError, warn_once
from ldpc.files.headers import (
    FIGURE,
    header_among,
    require_no_terms,
    require_no_units,
    require_same_period,
)
from ldpc.files.lines import ROWS_ABOVE_HEADER, SEPARATORS, Line, column_key, lines_of
from ldpc.files.reading import lines_in, read_json, read_text
from ldpc.files.totals import Totals

_DECIMAL_COMMA = re.compile(r"[-−]?[£$€]? ?((\d+|\d{1,3}([. ]\d{3})+),\d\d?|0,\d+) ?[%£$€]?")
_MARK_BEFORE_THREE = re.compile(r"€?[1-9]\d{0,2}[.,]\d{3}")
# These find an unquoted £52,000 among cells that were joined by a null character.
_SPLIT_NUMBER = re.compile(r"(?<![\d.])\d{1,3}\x00\d{3}(\.\d+)?(\x00|$)")
_SPLIT_SUM = re.compile(r"[£$€]\d{1,3}\x00(\d)\d\d(\.\d+)?(?=\x00|$)")


class Layout(NamedTuple):
    """What a user can say of a table that is ambiguous."""

    sheet: str | None = None
    header_row: int | None = None
    ignored: Collection[str] = ()
    """The headings of columns that must not be read."""
    periods: Set[str] = frozenset()
    """Those that the rule takes bare sums to be for."""


PLAIN = Layout()


class Record(NamedTuple):
    place: str
    cells: Mapping[str, object] = MappingProxyType({})
    """The cells by column name, as they were typed."""
    fault: str | None = None
    """Why this record can't be read, though the rest of the file can."""
    separator: str = ""

    def as_value(self, cell: str) -> str:
        """Rewrite a decimal comma, which spreadsheets save along with semicolons, as a point.

        Among semicolons, either mark may part the thousands, so 2,750 is given both ways.
        """
        if self.separator != ";":
            return cell
        if _DECIMAL_COMMA.fullmatch(cell):
            return cell.replace(".", "").replace(",", ".")
        if _MARK_BEFORE_THREE.fullmatch(cell):
            return f"{cell.replace(',', '.')} or {re.sub('[.,]', '', cell)}"
        return cell


def read_records(path: Path, columns: Collection[str], layout: Layout = PLAIN) -> Iterator[Record]:
    """Read a file's records. In a table, the header is a row that names some of the `columns`."""
    match path.suffix.lower():
        case ".json":
            return _json(path)
        case ".jsonl" | ".ndjson":
            return _json_lines(path)
        case ".csv" | ".tsv" | ".txt" | ".xlsx":
            return _table(path, columns, layout)
    raise InputError(f"Can't tell the format of {path}. Use .json, .jsonl, .csv, .tsv or .xlsx.")


@contextmanager
def cells_of(record: Record, path: Path) -> Iterator[dict[str, object]]:
    """Yield a record's cells by their columns' keys. An `InputError` then names its place."""
    try:
        if record.fault:
            raise InputError(record.fault)
        yield {column_key(name): cell for name, cell in record.cells.items()}
    except InputError as error:
        raise InputError(f"{path}, {record.place}: {error}") from error


def records_under(
    path: Path, header: Line, lines: Iterator[Line], periods: Set[str] = frozenset()
) -> Iterator[Record]:
    names = [name.strip() for name in header.cells]
    if twice := [name for name, n in Counter(map(column_key, names)).items() if name and n > 1]:
        raise InputError(f"{path} has two columns called {twice[0]!r}. Rename or remove one.")
    if top := list(islice(lines, ROWS_ABOVE_HEADER)):
        require_no_units(path, top[0], top[1:])
    shape, totals, before = _Shape(names, top), Totals(top), header.number
    headings = {name.casefold() for name in names if name}
    for line in chain(top, lines):
        filled, is_after_gap, before = line.filled, line.number > before + 1, line.number
        if repeated := headings.intersection(map(str.casefold, filled)):
            if [cell.casefold() for cell in filled] == [name.casefold() for name in names if name]:
                continue  # A printout repeats its header on each page.
            if len(repeated) > 1 or (is_after_gap and filled[0].casefold() in repeated):
                raise InputError(
                    f"{path}, row {line.number} looks like another header. Give each table a "
                    "file of its own, with one row of headings."
                )
        if len(filled) == 1 < len(names):
            require_no_terms(path, line)
            require_same_period(path, line, periods)
        if totals.is_total(line):
            warn_once(f"{path}, row {line.number} holds totals, so it is left out.")
        else:
            yield Record(f"row {line.number}", shape.cells(line), shape.fault(line), line.separator)


def _json(path: Path) -> Iterator[Record]:
    try:
        whole = read_json(read_text(path))
    except (ValueError, RecursionError) as error:
        if str(error).startswith("Extra data"):
            return _json_lines(path)
        raise InputError(f"{path} is not valid JSON. {error}.") from error
    items = whole if isinstance(whole, list) else [whole]
    return (_json_item(f"item {number}", item) for number, item in enumerate(items, start=1))


def _json_lines(path: Path) -> Iterator[Record]:
    for number, line in enumerate(lines_in(read_text(path)), start=1):
        try:
            if line.strip():
                yield _json_item(f"line {number}", read_json(line))
        except (ValueError, RecursionError) as error:
            fault = f"This is not valid JSON: {getattr(error, 'msg', error)}."
            yield Record(f"line {number}", fault=fault)


def _json_item(place: str, item: object) -> Record:
    if isinstance(item, dict):
        return Record(place, item)
    return Record(place, fault='This must be a JSON object, such as {"question": "…"}.')


def _table(path: Path, columns: Collection[str], layout: Layout) -> Iterator[Record]:
    first = layout.header_row or 0
    lines = (line for line in lines_of(path, columns, layout.sheet) if line.number >= first)
    top = list(islice(lines, ROWS_ABOVE_HEADER))
    header = header_among(path, top[:1] if first else top, columns)
    for title in top[: top.index(header)]:
        require_same_period(path, title, layout.periods)
    below = chain(top[top.index(header) + 1 :], lines)
    return records_under(path, header, below, layout.periods)


class _Shape:
    """What a table's header and first rows say that each row should look like."""

    def __init__(self, header: Sequence[str], top: Sequence[Line]) -> None:
        self._header, self._usual = header, median_low([len(line.cells) for line in top] or [0])
        whole = (line for line in top if not _SPLIT_SUM.search("\0".join(line.cells)))
        self._figures = {
            n for line in whole for n, c in enumerate(line.cells) if FIGURE.fullmatch(c)
        }

    def cells(self, line: Line) -> dict[str, str]:
        if len(line.cells) == len(self._header) and all(self._header):
            return dict(zip(self._header, line.cells, strict=True))
        pairs = enumerate(zip_longest(self._header, line.cells, fillvalue=""), start=1)
        return {name or f"column {n}": cell for n, (name, cell) in pairs if name or cell.strip()}

    def fault(self, line: Line) -> str | None:
        row, width = line.cells, len(self._header)
        joined = "\0".join(row) if line.separator == "," else ""
        split = _SPLIT_SUM.search(joined)
        if split and (split[1] == "0" or joined.count("\0", 0, split.end()) not in self._figures):
            whole = split[0].replace("\0", ",")
            return f"{whole} may be one sum or two cells. Put sums in quotes, or use .xlsx."
        if len(row) == width:  # So it is with nearly every row.
            return None
        # A separator inside a value shifts the later cells, even if only an empty one falls off.
        is_longer = len(row) > width and bool(line.separator)
        if any(cell.strip() for cell in row[width:]) or (
            is_longer and (len(row) > self._usual or _SPLIT_NUMBER.search(joined))
        ):
            return (
                "This has more cells than the header. Put text that holds the separator in quotes."
            )
        if line.separator and len(row) == 1 < width and width - 1 in map(row[0].count, SEPARATORS):
            return "This seems to have another separator than the header. Use the header's."
        return None
