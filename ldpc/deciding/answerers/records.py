"""Answers conditions by their lookups: from the case's own row, and then from the records."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from ldpc.core.case import Case, Cell
from ldpc.core.errors import InputError
from ldpc.core.logic import Truth
from ldpc.core.logic.forms import Form, relations_of
from ldpc.deciding.answerers.answerer import Finding, Findings
from ldpc.records.lookups import Records, look_up
from ldpc.records.names import Triple, key

if TYPE_CHECKING:
    from ldpc.records.base import KnowledgeBase


@dataclass
class RecordsAnswerer:
    lookups: Mapping[str, Form]
    base: "KnowledgeBase | None"
    as_of: date | None

    def answer(self, case: Case, conditions: Mapping[str, str]) -> Findings:
        subject = case.subject or "this row"
        stores: list[Records] = [_OwnRow(subject, case.cells)] if case.cells else []
        warnings = []
        if case.subject and self.base:
            _require_subject(self.base, case.subject)
            stores.append(self.base)
            warnings = self._mismatches(self.base)
        elif self.lookups and not case.cells:
            warnings = [f"No records were given, so nothing was looked up for {subject!r}."]
        found, faults, today = {}, {}, self.as_of or date.today()
        for id in (each for each in conditions if each in self.lookups):
            for store in stores:
                try:
                    value, triples, doubts = look_up(self.lookups[id], subject, store, today)
                except InputError as error:
                    faults[id] = str(error)
                    break
                warnings += doubts
                if value is not Truth.MAYBE:
                    evidence = "; ".join(dict.fromkeys(", ".join(each) for each in triples))
                    found[id] = Finding(value, evidence=evidence)
                    break
        return Findings(found, warnings, faults)

    def _mismatches(self, base: "KnowledgeBase") -> list[str]:
        if not self.lookups:
            return ["No condition has a `lookup`, so the records were not used."]
        return [
            f"{id} looks up {name!r}, which {base.path.name} lacks."
            for id, form in self.lookups.items()
            for name in relations_of(form)
            if key(name) not in base.relations
        ]


def _require_subject(base: "KnowledgeBase", subject: str) -> None:
    if subject not in base:
        raise InputError(
            f"{base.path.name} has no record of {subject!r}. Spell it as the first column does."
        )


class _OwnRow:
    def __init__(self, name: str, cells: Sequence[Cell]) -> None:
        self._name = name
        self.relations = {key(cell.column): cell for cell in cells}

    def describes(self, name: str) -> bool:
        return name == self._name

    def facts(self, name: str, relation: str, *, reverse: bool = False) -> list[Triple]:
        cell = self.relations.get(key(relation))
        return (
            [Triple(name, cell.column, cell.text)]
            if cell and name == self._name and not reverse
            else []
        )
