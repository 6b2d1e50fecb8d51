"""Turns a record into a case. Each column has one meaning, which its heading gives."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

from ldpc.case import MAX_VALUE, Case, Cell, Turn, read_answer, wording
from ldpc.errors import InputError
from ldpc.files.lines import column_key
from ldpc.files.tables import Record
from ldpc.rules.reading import RuleFile
from ldpc.text.quantities.dates import order_shown_by

_FIELDS = {
    **{name: name for name in ("id", "scenario", "history", "policy", "question", "subject")},
    "utterance_id": "id",
    "snippet": "policy",
}


class Row(NamedTuple):
    id: str
    case: Case | InputError
    cells: Mapping[str, object] = MappingProxyType({})
    """The input's columns, as typed."""
    place: str = ""


def row_of(record: Record, number: int) -> Row:
    return RowReader(None, None).row(record, number, "The request")


class RowReader:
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
        self.twofold = {
            key: self.known.pop(key) for key in self.looked_up if self.known.get(key, "id") != "id"
        }
        """The headings that a lookup reads, and that name a condition or a field too."""
        self._orders: dict[str, set[bool]] = {key: set() for key in self.looked_up}
        self._case = lru_cache(maxsize=4096)(self._new_case)  # A table repeats a few cases often.

    def ignore(self, headings: Collection[str]) -> None:
        for key in map(column_key, headings):
            for meanings in (self.known, self.looked_up, self.twofold):
                meanings.pop(key, None)

    def adapt_to(self, headings: Collection[str]) -> None:
        """Choose the column of ids, and for each fact its own `column` over its other names."""
        keys = list(map(column_key, headings))
        ids = [key for key in keys if key.endswith("_id") and key not in self.known]
        if ids and "id" not in map(self.known.get, keys):
            self.known[ids[0]] = "id"
        for id, fact in self.rule.rule.facts.items() if self.rule else ():
            if fact.column and column_key(fact.column) in keys:
                self.ignore([k for k, n in self.looked_up.items() if n == id != fact.column])

    def note_date_orders(self, record: Record) -> None:
        """Note whether a record's dates put the day first: one 25/03/1990 settles its column."""
        for column, cell in record.cells.items() if self._orders else ():
            if (seen := self._orders.get(column_key(column))) is not None:
                seen.update(order_shown_by(str(cell)[:MAX_VALUE]))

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
            if long := next((each for each in cells if len(each.text) > MAX_VALUE), None):
                raise InputError(f"The {long.column} has over {MAX_VALUE} characters. Shorten it.")
            if record.fault:
                raise InputError(record.fault)
            # A table's cells are all texts, but JSON may hold lists.
            hashable = record.separator or all(isinstance(cell, str) for _, cell in filled)
            case = (self._case if hashable else self._new_case)(tuple(filled))
        except InputError as error:
            return Row(id, InputError(f"{place}: {error}"), record.cells, place)
        return Row(id, replace(case, cells=tuple(cells)) if cells else case, record.cells, place)

    def _new_case(self, filled: Sequence[tuple[str, object]]) -> Case:
        fields: dict[str, Any] = {**self.defaults, **dict(filled)}
        if twice := [name for name, cell in filled if fields[name] != cell]:
            raise InputError(f"Two columns differ about `{twice[0]}`. Remove one.")
        answered = [id for id in fields if id not in _FIELDS]
        answers = [Turn(id, read_answer(id, fields.pop(id))) for id in answered]
        own = {name: fields.pop(name) for name in self.defaults}
        case = self.rule.case(**fields) if self.rule else Case.of(**own, **fields)
        if self.rule and any(wording(str(own[n])) != wording(getattr(self.rule, n)) for n in own):
            raise InputError(
                "This row has another policy or question than the rule's. Decide it apart."
            )
        names = self.rule.rule.condition_names if self.rule else {}
        told = {names.get(wording(question)): answer for question, answer in case.history}
        if twice := [id for id, answer in answers if told.get(id, answer) is not answer]:
            raise InputError(f"The history and a column differ about {twice[0]}. Remove one.")
        return replace(case, history=(*case.history, *answers))


def _text(cell: object) -> str:
    return "" if cell is None else str(cell).strip()
