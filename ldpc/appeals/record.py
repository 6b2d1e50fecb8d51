"""A record: all that it takes to decide a case again, with no model and no other file."""

import secrets
from collections.abc import Mapping
from datetime import UTC, date, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel

from ldpc.case import Case
from ldpc.decider import Decider
from ldpc.decision import Decision
from ldpc.digest import digest
from ldpc.files.atomic import replacing
from ldpc.logic import by_kleene
from ldpc.rules.doubt import Doubt
from ldpc.rules.findings import Findings
from ldpc.rules.knowledge import Knowledge
from ldpc.rules.notes import Notes
from ldpc.rules.reading import RuleFile
from ldpc.rules.verdicts import decision_on
from ldpc.rules.writing import as_yaml, fields_of, written
from ldpc.screening import Screening

FORMAT = 1
_OWNER_ONLY = 0o600


class Said(BaseModel):
    """An answer or a reading: a condition's yes, no or unknown, or a fact's value in words."""

    id: str
    question: str
    answer: str | None = None
    evidence: str | None = None
    confidence: float | None = None
    heading: str = ""
    day_first: bool | None = None


class Heard(BaseModel):
    """All that one source said."""

    source: Literal["history", "records", "scenario"]
    conditions: list[Said] = []
    facts: list[Said] = []
    warnings: list[str] = []
    faults: dict[str, str] = {}
    other_matter: str = ""
    correctable: list[str] = []

    @classmethod
    def of(cls, source: Any, findings: Findings, questions: Mapping[str, str]) -> Self:
        return cls(
            source=source,
            conditions=[
                Said(
                    id=id,
                    question=questions[id],
                    answer=each.value.answer,
                    evidence=each.evidence,
                    confidence=each.confidence,
                )
                for id, each in findings.found.items()
            ],
            facts=[
                Said(
                    id=id,
                    question=questions[id],
                    answer=words,
                    evidence=evidence,
                    heading=heading,
                    day_first=order,
                )
                for id, (_, words, evidence, heading, order) in findings.facts.items()
            ],
            warnings=findings.warnings,
            faults=findings.faults,
            other_matter=findings.other_matter,
            correctable=sorted(findings.correctable),
        )


class Entry(BaseModel):
    """The part of a record that is about one rule."""

    rule_text: str
    imports: dict[str, str] = {}
    """The text of each file that the rule takes anything from."""
    doubts: list[Doubt] = []
    logic: Literal["exact", "kleene"] = "exact"
    heard: list[Heard]
    withheld: bool = False
    """Whether an aid for small models held the verdict back. That takes a model to repeat."""
    decision: Decision
    is_abridged: bool = False

    @classmethod
    def of(
        cls, file: RuleFile, known: Knowledge, decision: Decision, *, kleene: bool = False
    ) -> Self:
        return cls(
            rule_text=file.text or as_yaml(file),
            imports=dict(file.rule.imports),
            doubts=[each for each in file.rule.doubts if each.is_serious],
            logic="kleene" if kleene else "exact",
            heard=[Heard.of(*each, file.rule.questions) for each in known.heard],
            withheld=not decision.supported
            and decision_on(known, by_kleene if kleene else None).supported,
            decision=decision,
        )

    def abridged(self) -> Self:
        def bare(text: str) -> str:
            fields = {k: v for k, v in fields_of(text).items() if k not in ("tests", "source")}
            return written(fields, Notes())

        imports = {name: bare(text) for name, text in self.imports.items()}
        texts = {"rule_text": bare(self.rule_text), "imports": imports, "is_abridged": True}
        return self.model_copy(update=texts)


class Record(BaseModel):
    format: int = FORMAT
    reference: str
    ldpc: str
    """The version that decided."""
    decided_at: datetime
    as_of: date
    models: dict[str, str] = {}
    """By stage, the models that read or drafted anything. A name has no address or key in it."""
    variant: str | None = None
    subject: str = ""
    scenario: str = ""
    rules: dict[str, Entry]

    @classmethod
    def of(cls, rules: Mapping[str, Entry], case: Case, known: Knowledge, decider: Decider) -> Self:
        setup, source = decider.setup, decider.setup.settings.variant
        was_read = any(each.source == "scenario" for e in rules.values() for each in e.heard)
        return cls(
            reference=secrets.token_bytes(6).hex("-", 2).upper(),
            ldpc=version("ldpc-policy"),
            decided_at=datetime.now(UTC).replace(microsecond=0),
            as_of=known.today,
            models=decider.reader.models if was_read or case.scenario else {},
            variant=source and f"{Path(source).name} ({digest(setup.variant.model_dump())[:8]})",
            subject=case.subject,
            scenario="\n".join([case.scenario, *map(str, case.replies)]).strip(),
            rules=dict(rules),
        )

    @classmethod
    def of_screening(cls, screening: Screening) -> Self:
        files, known = screening.rules.files, screening.known
        entries = {n: Entry.of(files[n], known[n], d) for n, d in screening.decisions.items()}
        return cls.of(entries, screening.case, next(iter(known.values())), screening.decider)

    def abridged(self) -> Self:
        """Leave out the rules' comments, tests and paths, which are not for the public."""
        return self.model_copy(update={"rules": {n: e.abridged() for n, e in self.rules.items()}})

    def save(self, path: Path) -> None:
        with replacing(path) as unfinished:
            unfinished.chmod(_OWNER_ONLY)
            unfinished.write_text(self.model_dump_json(indent=1, exclude_none=True), "utf-8")
