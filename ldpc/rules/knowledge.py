"""Collects what the answerers find about one case, and turns that into a decision."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ldpc.decision import VERDICTS, Condition, Decision, Fact
from ldpc.errors import InputError
from ldpc.logic import Assess, Assessment, Truth, exactly, variables
from ldpc.rules.findings import Finding, Findings
from ldpc.rules.rule import Rule
from ldpc.steps import step


@dataclass
class Knowledge:
    """What is known of one case, for each of a rule's conditions."""

    rule: Rule
    found: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By condition id, the fields of its `Condition` that an answerer filled in."""
    asked: set[str] = field(default_factory=set)
    """The questions that the person has answered, if only with "unknown"."""
    warnings: list[str] = field(default_factory=list)
    faults: dict[str, str] = field(default_factory=dict)
    """By condition id, why its record can't be read."""
    other_matter: str = ""

    def add(self, source: str, findings: Findings) -> None:
        """Add what a source says. An earlier source's value stands, with a warning."""
        self.warnings += [*findings.warnings, *findings.faults.values()]
        self.faults |= findings.faults
        self.other_matter = self.other_matter or findings.other_matter
        if source == "history":
            self.asked.update(findings.found, findings.facts)
        # Records know what a person doesn't. But "I don't know" takes back their own words.
        self._add(source, findings.found, fills_unknowns=source == "records")

    @property
    def values(self) -> dict[str, Truth]:
        return {id: each["value"] for id, each in self.found.items()}

    @property
    def is_settled(self) -> bool:
        return self._assessed(exactly).value is not Truth.MAYBE

    def decision(self, logic: Assess = exactly) -> Decision:
        """Evaluate the formula: a yes, a no, or the question to ask next."""
        rule = self.rule
        with step("logic", "logic", formula=rule.text, values=self.values) as outputs:
            state = self._assessed(logic)
            outputs.update(state._asdict())
        if needed := [self.faults[id] for id in state.missing if id in self.faults]:
            raise InputError(" ".join(dict.fromkeys(needed)))
        decision = Decision(
            verdict=VERDICTS[state.value],
            follow_up=state.ask and rule.questions[state.ask],
            formula=rule.text,
            conditions=tuple(map(self._condition, rule.conditions)),
            because=state.because,
            obstacles=state.obstacles,
            missing=state.missing,
            agreement=rule.agreement,
            rule=rule.digest,
            citations=rule.sources,
            warnings=tuple(dict.fromkeys([*rule.cautions, *self.warnings])),
            unconfirmed=self._unconfirmed(state),
            facts=self._facts(),
        )
        if not self.other_matter:
            return decision
        warning = "The scenario may be about another matter than this rule."
        return decision.held_back(warning, "" if variables(rule.formula) else self.other_matter)

    def _add(self, source: str, found: Mapping[str, Finding], *, fills_unknowns: bool) -> None:
        for id, each in found.items():
            earlier = self.found.get(id)
            if earlier is None or (earlier["value"] is Truth.MAYBE and fills_unknowns):
                self.found[id] = {"source": source, **vars(each)}
            elif each.value is not Truth.MAYBE and earlier["value"] is ~each.value:
                later = self._condition(id).model_copy(update={"source": source, **vars(each)})
                self.warnings.append(conflict(self._condition(id), later))

    def _condition(self, id: str) -> Condition:
        return Condition(
            id=id,
            question=self.rule.conditions[id],
            quote=self.rule.quotes.get(id),
            help=self.rule.help.get(id),
            **self.found.get(id, {}),
        )

    # `KnowledgeOfFacts` overrides the methods below.

    def _assessed(self, logic: Assess) -> Assessment:
        return logic(self.rule.formula, self.values, self.asked)

    def _unconfirmed(self, state: Assessment) -> tuple[str, ...]:
        """List the deciding readings, unless answers and records settle the verdict anyway."""
        read = {id for id, each in self.found.items() if each["source"] == "scenario"}
        if not (deciding := tuple(id for id in state.because if id in read)):
            return ()
        certain = {id: value for id, value in self.values.items() if id not in read}
        return deciding if exactly(self.rule.formula, certain, set()).value is Truth.MAYBE else ()

    def _facts(self) -> tuple[Fact, ...]:
        return ()


def conflict(earlier: Condition | Fact, later: Condition | Fact) -> str:
    """Word the warning for two sources that disagree."""
    given = {"history": "was answered", "records": "is recorded as", "scenario": "was read as"}
    says = {
        "history": "another answer says",
        "records": "the records say",
        "scenario": "the scenario seems to say",
    }
    evidence = f": {later.evidence.rstrip('.')}" if later.evidence else ""
    return (
        f"{earlier.question!r} {given[str(earlier.source)]} {earlier.answer}, which counts, "
        f"but {says[str(later.source)]} {later.answer}{evidence}."
    )
