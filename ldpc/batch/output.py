"""Writes a batch's results as JSON Lines, or as a table beside the input's columns."""

import csv
import json
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from ldpc.batch.cases import Row
from ldpc.batch.journal import Journal
from ldpc.batch.records import column_key
from ldpc.batch.run import Result
from ldpc.decision import Failure
from ldpc.errors import InputError
from ldpc.files import replacing

_ADDED = ("verdict", "follow_up", "because", "missing", "rule", "error", "warnings")
_FORMULA_START = re.compile(r"\s*[=+\-@]|[\t\r]")
_NUMBER = re.compile(r"[+-]?[\d.,]+")


def check_output(path: Path) -> None:
    if path.suffix.lower() not in _WRITERS:
        raise InputError(
            f"Can't tell what to write to {path}. End its name with .jsonl, .csv or .xlsx."
        )


def write_output(
    path: Path, rows: Sequence[Row], results: Sequence[Result], journal: Journal
) -> None:
    with replacing(path) as draft:
        _WRITERS[path.suffix.lower()](draft, rows, results)
        journal.claim(draft)
        journal.require_replaceable(path)  # It may have been edited while the batch ran.


def _jsonl(path: Path, rows: Sequence[Row], results: Sequence[Result]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{result.model_dump_json()}\n" for result in results)


def _csv(path: Path, rows: Sequence[Row], results: Sequence[Result]) -> None:
    def as_text(cell: str) -> str:  # A spreadsheet would run it otherwise.
        return f"'{cell}" if _FORMULA_START.match(cell) and not _NUMBER.fullmatch(cell) else cell

    # Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark.
    with path.open("w", encoding="utf-8-sig", newline="", errors="backslashreplace") as file:
        csv.writer(file).writerows(map(as_text, line) for line in _table(rows, results))


def _xlsx(path: Path, rows: Sequence[Row], results: Sequence[Result]) -> None:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Decisions")
    for line in _table(rows, results):
        cells = [WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("\ufffd", text)) for text in line]
        for cell in cells:
            cell.data_type = "s"  # Text, even if it starts with "=".
        sheet.append(cells)
    book.save(path)


_WRITERS: dict[str, Callable[[Path, Sequence[Row], Sequence[Result]], None]] = {
    ".jsonl": _jsonl,
    ".csv": _csv,
    ".xlsx": _xlsx,
}


def _table(rows: Sequence[Row], results: Sequence[Result]) -> Iterator[list[str]]:
    columns = list(dict.fromkeys(name for row in rows for name in row.cells))
    yield [f"input {name}" if column_key(name) in _ADDED else name for name in columns] + [*_ADDED]
    for row, result in zip(rows, results, strict=True):
        added = _in_words(result)
        yield [_cell(row.cells.get(name)) for name in columns] + [added.get(n, "") for n in _ADDED]


def _cell(value: object) -> str:
    if isinstance(value, str | None):
        return value or ""
    return json.dumps(value, ensure_ascii=False)


def _in_words(result: Result) -> dict[str, str]:
    if isinstance(result, Failure):
        return {"error": result.error}
    by_id = {condition.id: condition for condition in result.conditions}
    return {
        "verdict": result.verdict,
        "follow_up": result.follow_up or "",
        "because": "; ".join(by_id[id].fact for id in result.because),
        "missing": "; ".join(by_id[id].question for id in result.missing),
        "rule": result.rule or "",
        "warnings": " ".join(result.warnings),
    }
