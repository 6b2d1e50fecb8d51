"""Turns a file's records into cases. An invalid record fails without stopping the others."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from ldpc.case import Case, Cell, Turn, is_id, read_answer, wording
from ldpc.errors import InputError
from ldpc.files.reading import file_digest
from ldpc.files.tables import Record, column_key, read_records
from ldpc.rules.reading import RuleFile
from ldpc.rules.rule import Rule
from ldpc.text.quantities.dates import order_shown_by

_FIELDS = {
    **{name: name for name in ("id", "scenario", "history", "policy", "question", "subject")},
    "utterance_id": "id",
    "snippet": "policy",
}
_ID_HEADING = re.compile(r"\w+_(id|ref|reference|number|no\.?)")
_IDS_SHOWN = 10

logger = logging.getLogger(__name__)


class Row(NamedTuple):
    id: str
    case: Case | InputError
    cells: Mapping[str, object] = MappingProxyType({})
    """The input's columns, as typed."""
    place: str = ""


class CaseFile:
    """A file of cases, which is read once to check it, and then again while it is decided."""

    def __init__(self, path: Path, reader: "_Reader", labels: Sequence[str] = ()) -> None:
        """`labels` names columns that the caller reads, and that the program never sees."""
        self._labels = labels
        self._path, self._reader, self._digest = path, reader, file_digest(path)
        # A workbook is slow to read, so its records are kept.
        self._kept = list(self._read()) if path.suffix.lower() == ".xlsx" else None
        self._count, ids = 0, set()
        names: dict[str, object] = {}
        repeated: dict[str, None] = {}
        for record in self._records():
            if not self._count:
                reader.find_id_column(record)
            self._count += 1
            names |= record.cells
            reader.note_date_orders(record)
            if (id := reader.id(record, self._count)) in ids:
                repeated[id] = None
            ids.add(id)
        self.columns = list(names)
        self._check()
        if repeated:
            shown = ", ".join(list(repeated)[:_IDS_SHOWN])
            logger.warning("%s has an id on several rows: %s.", path, shown)

    def needs_reading(self, rule: Rule) -> bool:
        """Say whether a model may have to read a scenario, or an answer in other words."""
        columns = set(map(column_key, self.columns))
        cases = (row.case for row in self if isinstance(row.case, Case))
        asked = (wording(question) for case in cases for question in case.asked)
        return "scenario" in columns or (
            "history" in columns and any(each not in rule.condition_names for each in asked)
        )

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Row]:
        for number, record in enumerate(self._records(), start=1):
            yield self._reader.row(record, number, self._path.name)

    def require_unchanged(self) -> None:
        if file_digest(self._path) != self._digest:
            raise InputError(
                f"{self._path} changed while the batch ran, so no output was written. Run the "
                "batch again, and it will keep the rows that are still the same."
            )

    def _records(self) -> Iterable[Record]:
        return self._kept or self._read()

    def _read(self) -> Iterator[Record]:
        return read_records(self._path, self._reader.known | self._reader.looked_up)

    def _check(self) -> None:
        path, reader, keys = self._path, self._reader, set(map(column_key, self.columns))
        if not self._count:
            raise InputError(f"{path} holds no cases.")
        for name, default in reader.defaults.items():
            if keys and default is None and name not in map(reader.known.get, keys):
                raise InputError(
                    f"{path} has no {name} column. Add one, or give --{name} or --rule."
                )
        unread = [
            c
            for c in self.columns
            if column_key(c) not in (*reader.known, *reader.looked_up, *self._labels)
        ]
        if reader.rule and (stray := next(filter(is_id, unread), None)):
            raise InputError(
                f"{path} has a column {stray}, and the rule has no such condition. "
                "Check that the file was filled in for this rule."
            )
        if unread:
            hint = (
                " To answer a condition, a column needs its id or question." if reader.rule else ""
            )
            if reader.rule and reader.rule.rule.facts:
                hint += " A fact can name any other heading as its `column`."
            logger.warning(
                "%s has columns that nothing reads: %s.%s", path, ", ".join(unread), hint
            )
        wanted = reader.rule.rule.columns if reader.rule else ()
        absent = {name: None for id, name in wanted if keys.isdisjoint({column_key(name), id})}
        if absent and "subject" not in keys:
            logger.warning("%s lacks columns that the rule looks up: %s.", path, ", ".join(absent))


def read_cases(
    path: Path, policy: str | None = None, question: str | None = None, labels: Sequence[str] = ()
) -> CaseFile:
    """Open a file of cases. `policy` and `question` are the defaults for rows without their own."""
    return CaseFile(path, _Reader(policy, question), labels)


def read_rule_cases(path: Path, file: RuleFile, labels: Sequence[str] = ()) -> CaseFile:
    """Open a file of cases to decide by a rule file.

    A column answers the condition or fact that it is named after, and any lookup that names it.
    """
    return CaseFile(path, _Reader(file.policy, file.question, file), labels)


def headings_for(file: RuleFile) -> list[str]:
    """List the keys of all the columns that a rule could read."""
    reader = _Reader(file.policy, file.question, file)
    return [*reader.known, *reader.looked_up]


def row_of(record: Record, number: int) -> Row:
    return _Reader(None, None).row(record, number, "The request")


class _Reader:
    def __init__(
        self, policy: str | None, question: str | None, rule: RuleFile | None = None
    ) -> None:
        self.defaults, self.rule = {"policy": policy, "question": question}, rule
        self.known, self.looked_up = dict(_FIELDS), {}
        if rule:
            # The error for a file with no header suggests these names, in this order.
            self.known = {"id": "id", **{id.lower(): id for id in rule.rule.conditions}, **_FIELDS}
            self.looked_up = {column_key(name): name for _, name in rule.rule.columns}
            for id, text in rule.rule.questions.items():
                names = map(column_key, [id, text, text.rstrip("?"), f"{id}: {text}"])
                if id in rule.rule.facts:
                    self.looked_up = dict.fromkeys(names, id) | self.looked_up
                else:
                    self.known |= dict.fromkeys(names, id)
        self._orders: dict[str, set[bool]] = {key: set() for key in self.looked_up}
        self._case = lru_cache(maxsize=4096)(self._new_case)  # A table repeats a few cases often.

    def find_id_column(self, record: Record) -> None:
        """With no `id` column, take a first column such as `Staff ID` for it."""
        keys = list(map(column_key, record.cells))
        if keys and "id" not in map(self.known.get, keys) and _ID_HEADING.fullmatch(keys[0]):
            self.known.setdefault(keys[0], "id")

    def note_date_orders(self, record: Record) -> None:
        """Note whether a record's dates put the day first: one 25/03/1990 settles its column."""
        for column, cell in record.cells.items() if self._orders else ():
            if (seen := self._orders.get(column_key(column))) is not None:
                seen.update(order_shown_by(str(cell)))

    def id(self, record: Record, number: int) -> str:
        for column, cell in record.cells.items():
            if self.known.get(column_key(column)) == "id" and (id := _text(cell)):
                # JSON can hold a lone surrogate, which UTF-8 can't encode.
                return id.encode(errors="backslashreplace").decode()
        return str(number)

    def row(self, record: Record, number: int, file: str) -> Row:
        id, filled, cells = self.id(record, number), [], []
        for column, cell in record.cells.items():
            if cell is None or not (text := str(cell).strip()):
                continue
            if (name := self.known.get(key := column_key(column), "id")) != "id":
                filled.append((name, cell))
            if key in self.looked_up:
                orders = self._orders[key]
                day_first = True in orders if len(orders) == 1 else None
                cells.append(Cell(self.looked_up[key], record.as_value(text), day_first))
        place = f"{file}, {record.place}"
        try:
            if len(cells) > 1 and len(set(cells)) > len({cell.column for cell in cells}):
                raise InputError("Two columns differ about one fact. Remove one.")
            if record.fault:
                raise InputError(record.fault)
            # A table's cells are all texts, but JSON may hold lists.
            hashable = record.separator or all(isinstance(cell, str) for _, cell in filled)
            case = (self._case if hashable else self._new_case)(tuple(filled))
        except InputError as error:
            return Row(id, InputError(f"{place}: {error}"), record.cells, place)
        return Row(id, replace(case, cells=tuple(cells)) if cells else case, record.cells, place)

    def _new_case(self, filled: Sequence[tuple[str, object]]) -> Case:
        fields = {**self.defaults, **dict(filled)}
        if twice := [name for name, cell in filled if fields[name] != cell]:
            raise InputError(f"Two columns differ about `{twice[0]}`. Remove one.")
        answered = [id for id in fields if id not in _FIELDS]
        answers = [Turn(id, read_answer(id, fields.pop(id))) for id in answered]
        case = Case.of(**fields, facts=self.rule.rule.fact_names if self.rule else None)
        if self.rule and any(
            wording(getattr(case, n)) != wording(getattr(self.rule, n)) for n in self.defaults
        ):
            raise InputError(
                "This row has another policy or question than the rule's. Decide it apart."
            )
        return replace(case, history=(*case.history, *answers))


def _text(cell: object) -> str:
    return "" if cell is None else str(cell).strip()
