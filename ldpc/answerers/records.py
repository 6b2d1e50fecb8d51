"""Answers conditions by their lookups: from the case's own row, and then from the records."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from ldpc.case import Case, Cell
from ldpc.decision import Fact
from ldpc.errors import InputError
from ldpc.logic import Truth
from ldpc.records.base import KnowledgeBase
from ldpc.records.lookups import Records, look_up, recorded
from ldpc.records.names import Triple, key
from ldpc.records.values import is_error
from ldpc.rules.facts.answers import FactFinding, RuleFacts
from ldpc.rules.findings import Finding, Findings
from ldpc.rules.rule import Rule
from ldpc.values.headings import without_terms


@dataclass
class RecordsAnswerer:
    rule: Rule
    base: KnowledgeBase | None

    def answer(self, case: Case, facts: RuleFacts) -> Findings:
        rule, findings = self.rule, Findings()
        for cell in case.cells:
            if cell.fact:
                triple = Triple("this row", cell.column, cell.text)
                _read(findings, facts, cell.fact, triple, cell.day_first)
        if not (case.subject or rule.record_lookups):
            return findings
        subject, stores = self._stores(case)
        if case.subject and self.base:
            self._facts(findings, subject, self.base, facts)
            findings.warnings += self._mismatches(self.base)
        elif (rule.lookups or rule.facts) and not case.cells:
            findings.warnings.append(
                f"No records were given, so nothing was looked up for {subject!r}."
            )
        for id, form in rule.record_lookups.items():
            for store in stores:
                value, triples, doubts, faults = look_up(form, subject, store, facts.today)
                findings.warnings += doubts
                if faults:
                    findings.faults[id] = " ".join(faults)
                elif value is not Truth.MAYBE:
                    evidence = "; ".join(dict.fromkeys(", ".join(each) for each in triples))
                    findings.found[id] = Finding(value, evidence=evidence)
                if faults or value is not Truth.MAYBE:
                    break
        return findings

    def _facts(
        self, findings: Findings, subject: str, base: KnowledgeBase, facts: RuleFacts
    ) -> None:
        """Read from the records each fact that the case's own row lacks."""
        for id, fact in self.rule.facts.items():
            if id in findings.facts or id not in self.rule.used:
                continue
            column = _column_of(fact, base)
            match recorded(base, subject, column, fact.of):
                case [only]:
                    _read(findings, facts, id, only, base.relations[key(column)].day_first)
                case [_, *_] as several:
                    values = " and ".join(repr(each.object) for each in several)
                    findings.warnings.append(
                        f"The {column} of {subject} is {values}, which leaves it unknown."
                    )

    def _stores(self, case: Case) -> tuple[str, list[Records]]:
        """Return the person's name, and where to look it up."""
        subject = case.subject or "this row"
        stores: list[Records] = [_OwnRow(subject, case.cells)] if case.cells else []
        if case.subject and self.base:
            _require_subject(self.base, case.subject)
            stores.append(self.base)
        return subject, stores

    def _mismatches(self, base: KnowledgeBase) -> list[str]:
        if not (self.rule.lookups or self.rule.facts):
            return ["No condition has a `lookup`, so the records were not used."]
        return [
            f"{id} looks up {name!r}, which {base.path.name} lacks."
            for id, name in self.rule.columns
            if key(name) not in base.relations
        ]


def _column_of(fact: Fact, base: KnowledgeBase) -> str:
    """Find a fact's `column`, or else its name, alone or with terms as in "Rent (£ a week)"."""
    if fact.column and key(fact.column) in base.relations:
        return fact.column
    names = (each.name for each in base.relations.values())
    alike = [name for name in names if key(fact.id) in map(key, without_terms(name))]
    return alike[0] if len(alike) == 1 else fact.id


def _read(
    findings: Findings, facts: RuleFacts, id: str, cell: Triple, day_first: bool | None
) -> None:
    subject, column, text = cell
    if text[0] in "#<N" and is_error(text):
        findings.warnings.append(f"The {column} of {subject} is {text!r}, which leaves it unknown.")
        return
    try:
        if text[0] == "[":
            findings.facts |= facts.findings(id, text, f"{subject}, {column}")
        else:
            fact = facts.rule.fact(id)
            heading = _heading(column, fact.column, id, fact.question)
            if (value := facts.read(id, text, heading, day_first)) is not None:
                findings.facts[id] = FactFinding(
                    value, text, f"{subject}, {column}, {text}", heading, day_first
                )
    except InputError as error:
        findings.faults[id] = f"The {column} of {subject} can't be read. {error}"


@lru_cache(maxsize=1024)
def _heading(column: str, own: str | None, id: str, question: str) -> str:
    """Give the heading whose units count. A fact's plain name or question has none."""
    if own and key(own) == key(column):
        return own
    is_plain = key(column) in map(key, (id, id.rpartition(".")[2], question))
    return "" if is_plain or key(without_terms(column)[-1]) == key(column) else column


def _require_subject(base: KnowledgeBase, subject: str) -> None:
    if not base.describes(subject):
        raise InputError(
            f"{base.path.name} has no record of {subject!r}. Spell it as the first column does."
        )


class _OwnRow:
    def __init__(self, name: str, cells: Sequence[Cell]) -> None:
        self._name = name
        self.relations = {key(cell.column): cell for cell in cells if not cell.fact}

    def describes(self, name: str) -> bool:
        return name == self._name

    def facts(self, name: str, relation: str, *, reverse: bool = False) -> list[Triple]:
        cell = self.relations.get(key(relation))
        return (
            [Triple(name, cell.column, cell.text)]
            if cell and name == self._name and not reverse
            else []
        )
