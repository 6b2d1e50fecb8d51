"""Turns a file's records into cases. A record that is no case fails alone."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ldpc.batch.records import Record, column_key, read_records
from ldpc.case import Case, Turn, is_id, read_answer, wording
from ldpc.errors import InputError
from ldpc.rules.file import RuleFile

_FIELDS = {
    **{name: name for name in ("id", "policy", "question", "scenario", "history")},
    "utterance_id": "id",
    "snippet": "policy",
}

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Row:
    id: str
    case: Case | InputError
    cells: Mapping[str, object] = field(default_factory=dict)
    """The input's columns, as typed."""


def read_cases(path: Path, policy: str | None = None, question: str | None = None) -> list[Row]:
    """`policy` and `question` serve the rows that lack their own."""
    return _read(path, _FIELDS, {"policy": policy, "question": question})


def read_rule_cases(path: Path, file: RuleFile) -> list[Row]:
    """A column that is named after a condition, by its id or its question, answers it."""
    columns = dict(_FIELDS)
    for id, question in file.rule.conditions.items():
        columns |= dict.fromkeys(
            map(column_key, [id, question, question.rstrip("?"), f"{id}: {question}"]), id
        )
    rows = _read(path, columns, {"policy": file.policy, "question": file.question})
    for name in dict.fromkeys(name for row in rows for name in row.cells):
        if is_id(name) and name.upper() not in file.rule.conditions:
            raise InputError(
                f"{path} has a column {name}, and the rule has no such condition. "
                "Check that the file was filled in for this rule."
            )
    own = wording(file.policy), wording(file.question)
    foreign = InputError(
        "This row has another policy or question than the rule's. Decide it apart."
    )
    return [
        replace(row, case=foreign)
        if isinstance(row.case, Case)
        and (wording(row.case.policy), wording(row.case.question)) != own
        else row
        for row in rows
    ]


def row_of(id: str, record: Record) -> Row:
    return _Reader(_FIELDS, {"policy": None, "question": None}).row(id, record, record.place)


def _read(path: Path, known: Mapping[str, str], defaults: Mapping[str, str | None]) -> list[Row]:
    if not (records := read_records(path, known)):
        raise InputError(f"{path} holds no cases.")
    columns = list(dict.fromkeys(name for record in records for name in record.cells))
    given = {known.get(column_key(name)) for name in columns}
    for name, default in defaults.items():
        if columns and default is None and name not in given:
            raise InputError(f"{path} has no {name} column. Add one, or give --{name} or --rule.")
    reader, file = _Reader(known, defaults), path.name
    rows = [reader.row(str(n), r, f"{file}, {r.place}") for n, r in enumerate(records, start=1)]

    if unread := [name for name in columns if column_key(name) not in known]:
        logger.warning("%s: nothing reads the columns %s.", path, ", ".join(unread))
    if repeated := [id for id, count in Counter(row.id for row in rows).items() if count > 1]:
        logger.warning("%s: several rows share the ids %s.", path, ", ".join(repeated[:10]))
    return rows


class _Reader:
    def __init__(self, known: Mapping[str, str], defaults: Mapping[str, str | None]) -> None:
        self._known, self._defaults = known, defaults
        self._cases: dict[str, Case] = {}  # A table of answers repeats a few cases many times.

    def row(self, number: str, record: Record, place: str) -> Row:
        filled = [
            (name, cell)
            for column, cell in record.cells.items()
            if (name := self._known.get(column_key(column)))
            and cell is not None
            and str(cell).strip()
        ]
        id = next((str(cell).strip() for name, cell in filled if name == "id"), number)
        id = id.encode(errors="backslashreplace").decode()  # JSON can hold half a character.
        filled = [each for each in filled if each[0] != "id"]
        try:
            if record.fault:
                raise InputError(record.fault)
            if (key := repr(filled)) not in self._cases:
                self._cases[key] = self._case(filled)
            return Row(id, self._cases[key], record.cells)
        except InputError as error:
            return Row(id, InputError(f"{place}: {error}"), record.cells)

    def _case(self, filled: Sequence[tuple[str, object]]) -> Case:
        fields = {**self._defaults, **dict(filled)}
        if twice := [name for name, cell in filled if fields[name] != cell]:
            raise InputError(f"Two columns give the {twice[0]}. Remove one.")
        answers = [Turn(id, read_answer(id, fields.pop(id))) for id in list(fields) if is_id(id)]
        case = Case.of(**fields)
        return replace(case, history=(*case.history, *answers))
