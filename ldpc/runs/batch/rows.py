"""Turns a record into a case. Each column has one meaning, which its heading gives."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

from ldpc.case import MAX_VALUE, Answer, Case, Turn, as_answer, as_value, read_answer, wording
from ldpc.decision import Fact
from ldpc.errors import InputError
from ldpc.files.lines import column_key
from ldpc.files.tables import Record
from ldpc.rules.reading import RuleFile
from ldpc.runs.batch.values import Values
from ldpc.text.quantities.dates import order_shown_by, readings
from ldpc.values.cells import NOTHING
from ldpc.values.headings import without_terms
from ldpc.values.reading import plain

_FIELDS = {
    **{name: name for name in ("id", "scenario", "history", "policy", "question", "subject")},
    "as_of": "as_of",
    "utterance_id": "id",
    "snippet": "policy",
}


class Row(NamedTuple):
    id: str
    case: Case | InputError
    cells: Mapping[str, object] = MappingProxyType({})
    """The input's columns, as typed."""
    place: str = ""
    members: Sequence[Mapping[str, object]] = ()
    """The same for the further rows of a case that has a row for each member of a list."""


class _Meaning(NamedTuple):
    field: str | None
    looked_up: str | None
    facts: Sequence[str]
    orders: set[bool]
    """Whether the column's dates have been seen to put the day first, or the month."""


def row_of(record: Record, number: int) -> Row:
    return RowReader(None, None).row([record], number, "The request")


class RowReader:
    def __init__(
        self, policy: str | None, question: str | None, rule: RuleFile | None = None
    ) -> None:
        self.defaults, self.rule = {"policy": policy, "question": question}, rule
        self.known, self.looked_up = dict(_FIELDS), {}
        self.facts = defaultdict[str, list[str]](list)
        """By a heading's key, the facts that it gives. A member's field is as `household.age`."""
        if rule:
            # The error for a file with no header suggests these names, in this order.
            self.known = {"id": "id", **{id.lower(): id for id in rule.rule.conditions}, **_FIELDS}
            for id, text in rule.rule.conditions.items():
                self.known |= dict.fromkeys(_headings(id, text), id)
            self.known |= {column_key(name): id for name, id in rule.rule.aliases.items()}
            self.looked_up = {
                column_key(n): n for id, n in rule.rule.columns if id in rule.rule.conditions
            }
            for fact in self._declared():
                short = fact.id.rpartition(".")[2]
                own = [fact.column or fact.id, fact.id if short in rule.rule.questions else short]
                for key in {*_headings(fact.id, fact.question), *map(column_key, own)}:
                    self.facts[key].append(fact.id)
        self.twofold = {k: self.known.pop(k) for k in self.read if self.known.get(k, "id") != "id"}
        """The headings that a lookup reads, and that name a condition or a field too."""
        self._ignored = set[str]()
        self._meaning = cache(self._new_meaning)
        self._case = lru_cache(maxsize=4096)(self._new_case)  # A table repeats a few cases often.

    @property
    def read(self) -> list[str]:
        """The keys of the headings whose cells are values."""
        return [*self.looked_up, *self.facts]

    def ignore(self, headings: Collection[str]) -> None:
        self._ignored = set(map(column_key, headings))
        for key in self._ignored:
            for meanings in (self.known, self.looked_up, self.facts, self.twofold):
                meanings.pop(key, None)

    def adapt_to(self, headings: Collection[str]) -> None:
        """Choose the column of ids, and for each fact its own `column` over its other names."""
        keys = [key for key in map(column_key, headings) if key not in self._ignored]
        ids = [key for key in keys if key.endswith("_id") and key not in self.known]
        if ids and "id" not in map(self.known.get, keys):
            self.known[ids[0]] = "id"
        for fact in (f for f in self._declared() if f.column and column_key(f.column) in keys):
            for key in [key for key in self.facts if key != column_key(fact.column or "")]:
                self.facts[key] = [id for id in self.facts[key] if id != fact.id]
        self.facts = defaultdict(list, {key: ids for key, ids in self.facts.items() if ids})
        for heading in headings:  # "Pay (£ per week)" is the fact pay.
            key, unclaimed = column_key(heading), self.facts.keys() - keys
            names = [name for name in map(column_key, without_terms(heading)) if name in unclaimed]
            if names and key in keys and key not in {*self.known, *self.read}:
                self.facts[key] = self.facts[names[0]]
            if len(fields := [id for id in self.facts.get(key, ()) if "." in id]) > 1:
                raise InputError(
                    f"The column {heading} could be {' or '.join(fields)}. Head it with one."
                )

    def ids_among(self, headings: Collection[str]) -> list[str]:
        """List the headings that could say whose case a row is in."""
        keys = {
            each: column_key(each) for each in headings if column_key(each) not in self._ignored
        }
        return [
            h
            for h, key in keys.items()
            if key not in self.read and (key == "id" or key.endswith("_id"))
        ]

    def lists_in(self, headings: Collection[str]) -> set[str]:
        """Name the lists whose members' fields have a column."""
        ids = (id for each in headings for id in self._meaning(each).facts)
        return {id.partition(".")[0] for id in ids if "." in id}

    def note_date_orders(self, record: Record) -> None:
        """Note whether a record's dates put the day first: one 25/03/1990 settles its column."""
        for column, cell in record.cells.items():
            if (
                type(cell) is str
                and 5 < len(cell) < MAX_VALUE
                and cell[0].isdecimal()
                and not cell[:3].isdecimal()
            ):
                self._meaning(column).orders.update(order_shown_by(cell))

    def id(self, record: Record, number: int | str) -> str:
        for column, cell in record.cells.items():
            is_id = self._meaning(column).field == "id" and cell is not None
            if is_id and (id := str(cell).strip()):
                # JSON can hold a lone surrogate, which UTF-8 can't encode.
                return id if id.isascii() else id.encode(errors="backslashreplace").decode()
        return str(number)

    def row(self, records: Sequence[Record], number: int, file: str) -> Row:
        """Read one case, from its only record or from one for each member."""
        first, place = records[0], f"{file}, {records[0].place}"
        try:
            case: Case | InputError = self._read(records)
        except InputError as error:
            case = InputError(f"{place}: {error}")
        return Row(self.id(first, number), case, first.cells, place, [r.cells for r in records[1:]])

    def _read(self, records: Sequence[Record]) -> Case:
        filled, values = [], Values(has_members=len(records) > 1)
        for record in records:
            if record.fault:
                where = "" if record is records[0] else f"In {record.place}: "
                raise InputError(where + record.fault)
            for column, cell in record.cells.items():
                field, looked_up, facts, orders = self._meaning(column)
                if cell is None or not (text := str(cell).strip()) or self._is_blank(text, facts):
                    values.skip(facts)
                    continue
                if field and field != "id":
                    filled.append((field, cell))
                if looked_up or facts:
                    text = record.as_value(text) if type(cell) is str else as_value(column, cell)
                    day_first = True in orders if len(orders) == 1 else None
                    values.add(column, text, day_first, looked_up, facts)
            values.end_row(record.place)
        # A table's cells are all texts, but JSON may hold lists.
        hashable = records[0].separator or all(isinstance(cell, str) for _, cell in filled)
        case = (self._case if hashable else self._new_case)(tuple(filled))
        used = self.rule.rule.used if self.rule else {}
        kept = values.cells(used)
        return case.with_cells(kept) if kept else case

    def _is_blank(self, text: str, facts: Sequence[str]) -> bool:
        """Say whether a member's cell counts as empty, as `n/a` does."""
        if not (self.rule and facts and "." in facts[0]):
            return False
        fact = self.rule.rule.fact(facts[0])
        if fact.type == "age" and plain(text) in NOTHING:
            raise InputError(
                f"A member's age is {text!r}. If there is nobody, empty the member's cells and "
                f"write 0 in a column called {fact.id.partition('.')[0]}."
            )
        return as_answer(text) is Answer.UNKNOWN and plain(text) not in map(plain, fact.of)

    def _new_meaning(self, column: str) -> _Meaning:
        key = column_key(column)
        return _Meaning(
            self.known.get(key), self.looked_up.get(key), self.facts.get(key, ()), set()
        )

    def _declared(self) -> Iterator[Fact]:
        """Yield the facts that the rule needs, and their fields. A shared file may have others."""
        if rule := self.rule and self.rule.rule:
            for fact in (each for each in rule.facts.values() if each.id in rule.used):
                yield from (fact, *fact.members)

    def _new_case(self, filled: Sequence[tuple[str, object]]) -> Case:
        fields: dict[str, Any] = {**self.defaults, **dict(filled)}
        if twice := [name for name, cell in filled if fields[name] != cell]:
            raise InputError(f"Two cells differ about `{twice[0]}`. Remove one.")
        answered = [id for id in fields if id not in _FIELDS]
        answers = [Turn(id, read_answer(id, fields.pop(id))) for id in answered]
        own = {name: fields.pop(name) for name in self.defaults}
        if "as_of" in fields and len(days := readings(str(fields["as_of"]).strip())) == 1:
            fields["as_of"] = days[0]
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


def _headings(id: str, question: str) -> Iterator[str]:
    return map(column_key, [id, question, question.rstrip("?"), f"{id}: {question}"])
