"""Turns a file's records into cases. A record that is no case fails alone."""

import logging
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ldpc.batch.records import Record, column_key, read_records
from ldpc.case import Case
from ldpc.errors import InputError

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
    records = read_records(path, _FIELDS)
    if not records:
        raise InputError(f"{path} holds no cases.")
    columns = list(dict.fromkeys(name for record in records for name in record.cells))
    given = {_FIELDS.get(column_key(name)) for name in columns}
    defaults = {"policy": policy, "question": question}
    for name, default in defaults.items():
        if columns and default is None and name not in given:
            raise InputError(f"{path} has no {name} column. Add one, or give --{name}.")
    rows = [_row(path, str(n), record, defaults) for n, record in enumerate(records, start=1)]

    if unread := [name for name in columns if column_key(name) not in _FIELDS]:
        logger.warning("%s: nothing reads the columns %s.", path, ", ".join(unread))
    if repeated := [id for id, count in Counter(row.id for row in rows).items() if count > 1]:
        logger.warning("%s: several rows share the ids %s.", path, ", ".join(repeated[:10]))
    return rows


def _row(path: Path, id: str, record: Record, defaults: Mapping[str, object]) -> Row:
    filled = [
        (name, cell)
        for column, cell in record.cells.items()
        if (name := _FIELDS.get(column_key(column))) and cell is not None and str(cell).strip()
    ]
    fields = {**defaults, **dict(filled)}
    id = str(fields.pop("id", id)).strip()
    try:
        if record.fault:
            raise InputError(record.fault)
        if twice := [name for name, cell in filled if name != "id" and fields[name] != cell]:
            raise InputError(f"Two columns give the {twice[0]}. Remove one.")
        return Row(id, Case.of(**fields), record.cells)
    except InputError as error:
        return Row(id, InputError(f"{path.name}, {record.place}: {error}"), record.cells)
