"""Answers conditions by their lookups: from the case's own row, and then from the records."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ldpc.case import Case, Cell
from ldpc.errors import InputError
from ldpc.logic import Truth
from ldpc.records.base import KnowledgeBase
from ldpc.records.lookups import Records, look_up, recorded
from ldpc.records.names import Triple, key
from ldpc.records.values import is_error
from ldpc.rules.facts.reasoning import RuleFacts
from ldpc.rules.findings import FactFinding, Finding, Findings
from ldpc.rules.rule import Rule


@dataclass
class RecordsAnswerer:
    rule: Rule
    base: KnowledgeBase | None

    def answer(self, case: Case, facts: RuleFacts) -> Findings:
        (subject, stores), lookups, warnings = self._stores(case), self.rule.record_lookups, []
        if case.subject and self.base:
            warnings = self._mismatches(self.base)
        elif self.rule.lookups and not case.cells:
            warnings = [f"No records were given, so nothing was looked up for {subject!r}."]
        findings = self._facts(subject, stores, facts)
        found, faults = findings.found, findings.faults
        for id in lookups:
            for store in stores:
                try:
                    value, triples, doubts = look_up(lookups[id], subject, store, facts.today)
                except InputError as error:
                    faults[id] = str(error)
                    break
                warnings += doubts
                if value is not Truth.MAYBE:
                    evidence = "; ".join(dict.fromkeys(", ".join(each) for each in triples))
                    found[id] = Finding(value, evidence=evidence)
                    break
        return replace(findings, warnings=[*findings.warnings, *warnings])

    def _facts(self, subject: str, stores: Sequence[Records], facts: RuleFacts) -> Findings:
        """Read each fact from the first store that has a value in its column."""
        found, warnings, faults = {}, [], {}
        for id, fact in self.rule.facts.items():
            own = fact.column or id
            places = ((each, own if key(own) in each.relations else id) for each in stores)
            if not (place := next((p for p in places if recorded(p[0], subject, p[1])), None)):
                continue
            holder, column = place
            first, *others = triples = recorded(holder, subject, column)
            if others or is_error(first.object):
                values = " and ".join(repr(each.object) for each in triples)
                warnings.append(f"The {column} of {subject} is {values}, which leaves it unknown.")
                continue
            try:
                day_first = holder.relations[key(column)].day_first
                value = facts.read(
                    id, first.object, column if column == fact.column else "", day_first
                )
                found[id] = FactFinding(value, first.object, ", ".join(first))
            except InputError as error:
                faults[id] = f"The {column} of {subject} can't be read. {error}"
        return Findings({}, found, warnings, faults)

    def _stores(self, case: Case) -> tuple[str, list[Records]]:
        """Return the person's name, and where to look it up."""
        subject = case.subject or "this row"
        stores: list[Records] = [_OwnRow(subject, case.cells)] if case.cells else []
        if case.subject and self.base:
            _require_subject(self.base, case.subject)
            stores.append(self.base)
        return subject, stores

    def _mismatches(self, base: KnowledgeBase) -> list[str]:
        if not self.rule.lookups:
            return ["No condition has a `lookup`, so the records were not used."]
        return [
            f"{id} looks up {name!r}, which {base.path.name} lacks."
            for id, name in self.rule.columns
            if key(name) not in base.relations
        ]


def _require_subject(base: KnowledgeBase, subject: str) -> None:
    if not base.describes(subject):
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
