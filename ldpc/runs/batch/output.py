"""Writes a batch's results as JSON Lines, or as a table beside the input's columns."""

import csv
import json
import logging
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import count
from pathlib import Path
from typing import TypeAlias

from cachetools import LRUCache
from pydantic_core import to_json

from ldpc.decision import Failure, with_answer
from ldpc.errors import InputError
from ldpc.files.lines import column_key
from ldpc.runs.batch.rows import Row
from ldpc.runs.batch.run import Result

Write: TypeAlias = Callable[[Row, Result], object]
Writer: TypeAlias = Callable[[Path, Sequence[str], bool], AbstractContextManager[Write]]
"""It takes the input's columns, and whether each result names its rule."""

_DECISIONS_KEPT = 1024
_ROWS_IN_A_SHEET = 2**20 - 1
_CHARACTERS_IN_A_CELL = 32_767
_ADDED = (
    "verdict",
    "follow_up",
    "because",
    "missing",
    "rule",
    "error",
    "warnings",
    "unconfirmed",
    "reviewed",
    "reasons",
    "amounts",
    "referral",
    "next",
)
_FORMULA_START = re.compile(r"\s*[=+\-@]|[\t\r]")
_RISKY = frozenset("=+-@ \t\r\n\f\v\xa0")
_NUMBER = re.compile(r"[+-]?[\d.,]+")

logger = logging.getLogger(__name__)


def writer_for(path: Path, rows: int) -> Writer:
    if not (writer := _WRITERS.get(path.suffix.lower())):
        raise InputError(
            f"Can't tell what to write to {path}. End its name with .jsonl, .csv or .xlsx."
        )
    if writer is _xlsx and rows > _ROWS_IN_A_SHEET:
        raise InputError(f"A sheet holds {_ROWS_IN_A_SHEET:,} rows. Write to .csv instead.")
    return writer


@contextmanager
def _jsonl(path: Path, columns: Sequence[str], is_named: bool) -> Iterator[Write]:
    # Rows of one case have copies of one decision, which share its tuple of conditions. Each entry
    # holds on to that tuple, so that its `id` isn't given to another.
    written: LRUCache[int, tuple[object, str]] = LRUCache(_DECISIONS_KEPT)

    def line(result: Result) -> str:
        if isinstance(result, Failure) or not result.conditions:
            return result.model_dump_json()
        if (key := id(result.conditions)) not in written:
            written[key] = result.conditions, result.model_dump_json(exclude={"id"})
        return f'{{"id":{to_json(result.id).decode()},{written[key][1][1:]}'

    with path.open("w", encoding="utf-8", newline="\n") as file:
        yield lambda row, result: file.write(f"{line(result)}\n")


@contextmanager
def _csv(path: Path, columns: Sequence[str], is_named: bool) -> Iterator[Write]:
    def as_text(cell: str) -> str:  # A spreadsheet would run it otherwise.
        return f"'{cell}" if _FORMULA_START.match(cell) and not _NUMBER.fullmatch(cell) else cell

    # Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark.
    with path.open("w", encoding="utf-8-sig", newline="", errors="backslashreplace") as file:
        lines = csv.writer(file)
        yield _table(
            columns,
            is_named,
            lambda line: lines.writerow([as_text(c) if c[:1] in _RISKY else c for c in line]),
        )


@contextmanager
def _xlsx(path: Path, columns: Sequence[str], is_named: bool) -> Iterator[Write]:
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    # The rows wait in the file's own folder, which is private, and not among everyone's.
    book = Workbook(path, {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True})
    sheet, numbers, cut = book.add_worksheet("Decisions"), count(), 0

    def append(line: Sequence[str]) -> None:
        nonlocal cut
        number = next(numbers)
        for place, text in enumerate(line):
            cut += len(text) > _CHARACTERS_IN_A_CELL
            if text:
                sheet.write_string(number, place, text.encode(errors="backslashreplace").decode())

    yield _table(columns, is_named, append)
    try:
        book.close()
    except FileCreateError as error:
        raise error.args[0] from None
    if cut:
        logger.warning(
            f"A workbook's cell holds {_CHARACTERS_IN_A_CELL:,} characters, which cut {cut} short. "
            "Write to .csv to keep all."
        )


_WRITERS: dict[str, Writer] = {".jsonl": _jsonl, ".csv": _csv, ".xlsx": _xlsx}


def _table(
    columns: Sequence[str], is_named: bool, append: Callable[[Sequence[str]], object]
) -> Write:
    def write(row: Row, result: Result) -> None:
        added = _in_words(result)
        if is_named:
            added.insert(0, getattr(result, "rule_name", ""))
        for cells in (row.cells, *row.members):
            append(
                [c if type(c := cells.get(name, "")) is str else _cell(c) for name in columns]
                + added
            )

    headings = ["rule_name", *_ADDED] if is_named else [*_ADDED]
    taken = {*map(column_key, columns), *headings}

    def renamed(name: str) -> str:
        return renamed(f"input {name}") if column_key(name) in taken else name

    append([renamed(name) if column_key(name) in headings else name for name in columns] + headings)
    return write


def _cell(value: object) -> str:
    if isinstance(value, str | None):
        return value or ""
    return json.dumps(value, ensure_ascii=False)


def _in_words(result: Result) -> list[str]:
    if isinstance(result, Failure):
        return [result.error if name == "error" else "" for name in _ADDED]
    by_id = result.questions
    return [
        result.verdict,
        result.follow_up or "",
        "; ".join([with_answer(by_id[id]) for id in result.because]),
        "; ".join([by_id[id].question for id in result.missing]),
        result.rule or "",
        "",
        " ".join(result.warnings),
        "; ".join([with_answer(by_id[id]) for id in result.unconfirmed]),
        "yes" if result.reviewed else "no",
        " ".join(result.reasons),
        "; ".join(map(str, result.amounts)),
        result.referral or "",
        result.next or "",
    ]
