"""Extends what is known of a case to a rule's facts, from which conditions then follow."""

from collections.abc import Mapping
from dataclasses import replace

from ldpc.decision import Fact, with_answer
from ldpc.logic import Assess, Assessment, Truth
from ldpc.rules.doubt import Doubt
from ldpc.rules.facts.reasoning import RuleFacts, Situation
from ldpc.rules.facts.values import Value
from ldpc.rules.findings import FactFinding, Finding, Findings
from ldpc.rules.knowledge import Knowledge


class KnowledgeOfFacts(Knowledge):
    """What is known of one case, for a rule that has facts."""

    def __init__(self, facts: RuleFacts) -> None:
        super().__init__(facts.rule)
        self._rule_facts, self._shown = facts, dict(facts.rule.facts)
        self._known: dict[str, Value] = {}
        self._derived: set[str] = set()
        """The conditions whose values no answerer gave directly."""

    def _take(self, source: str, findings: Findings) -> None:
        """Add a source's facts, and then its conditions, so that facts count first."""
        needs, faults = self._rule_facts.needs, findings.faults
        self.faults |= {id: faults[fact] for id in needs for fact in needs[id] if fact in faults}
        if findings.facts:
            self._learn(source, findings.facts)
            self._infer(source)
        if source == "scenario":  # Code compares a fact with its limits, wherever there is one.
            compared = {id for id in needs if all(self._shown[fact].source for fact in needs[id])}
            found = {id: each for id, each in findings.found.items() if id not in compared}
            findings = replace(findings, found=found)
        before = self.values
        super()._take(source, findings)
        if self.values != before:
            self._infer(source)

    def _learn(self, source: str, found: Mapping[str, FactFinding]) -> None:
        settled = self._rule_facts.settled
        for id, (value, words, evidence) in found.items():
            earlier = self._shown[id]
            later = earlier.model_copy(
                update={"value": words, "source": source, "evidence": evidence}
            )
            if id in self._known and value is not None:
                if settled(self._known) != settled(self._known | {id: value}):
                    self._note_conflict(earlier, later)
            elif not earlier.source or source == "records":
                self._shown[id] = later
                self._known |= {} if value is None else {id: value}

    def _infer(self, source: str) -> None:
        """Give a value to each condition that the facts and the other conditions now settle."""
        situation, before = self._situation(), self.values
        follows = situation.implied | self._rule_facts.settled(self._known)
        found = {id: Finding(value, evidence=self._grounds(id)) for id, value in follows.items()}
        self._add(source, found, fills_unknowns=True)
        self._derived |= {id for id, value in self.values.items() if before.get(id) is not value}
        for id in situation.contradicted:
            question = self.rule.facts[id].question
            text = f"No answer to {question!r} fits all of the other answers."
            asking = f"{text} Which of them is wrong?" if id in self.asked else question
            self.conflicts.append(Doubt(text, True, self._tied_to(id), asking))
        self.warnings += [
            f"{self.rule.conditions[id]!r} is left open by: {self._grounds(id)}."
            for id, needed in self._rule_facts.needs.items()
            if id not in follows and self._known.keys() >= {*needed}
        ]

    def _grounds(self, id: str) -> str:
        """Write out the facts that a condition looks up, or else the answers that bound them."""
        needs = self._rule_facts.needs
        facts = [self._shown[fact] for fact in needs[id] if fact in self._known]
        bounds = [
            self._condition(other)
            for other in self._direct_values()
            if other != id and {*needs.get(other, ())} & {*needs[id]} - self._known.keys()
        ]
        return "; ".join([*map(with_answer, facts), *map(with_answer, bounds)])

    def _direct_values(self) -> dict[str, Truth]:
        given = {id: v for id, v in self.values.items() if v is not Truth.MAYBE}
        return {id: value for id, value in given.items() if id not in self._derived}

    def _situation(self) -> Situation:
        return Situation(self._rule_facts, self._known, self.values)

    def _blank(self) -> Knowledge:
        return KnowledgeOfFacts(self._rule_facts)

    def _tied_to(self, id: str) -> tuple[str, ...]:
        facts = self._rule_facts.needs.get(id, [id])
        return (*dict.fromkeys([*facts, *(c for f in facts for c in self.rule.resting_on(f))]),)

    def _assessed(self, logic: Assess) -> Assessment:
        """Only rule files have facts, and their logic is always the exact one."""
        return self._situation().assess(self.asked)

    def _unconfirmed(self, state: Assessment) -> tuple[str, ...]:
        """Drop each reading of the scenario in turn, and keep those that the verdict needs."""
        if state.value is Truth.MAYBE:
            return ()
        known, values, needed = self._known, self._direct_values(), []
        read = [id for id in known if self._shown[id].source == "scenario"]
        read += [id for id in values if self.found[id]["source"] == "scenario"]
        cited = {q for id in state.because for q in (id, *self._rule_facts.needs.get(id, ()))}
        for id in sorted(read, key=cited.__contains__):
            fewer_facts = {other: each for other, each in known.items() if other != id}
            fewer_values = {other: each for other, each in values.items() if other != id}
            rest = Situation(self._rule_facts, fewer_facts, fewer_values)
            if rest.assess(set(self.rule.questions)).value is state.value:
                known, values = fewer_facts, fewer_values
            else:
                needed.append(id)
        return tuple(needed)

    def _facts(self) -> tuple[Fact, ...]:
        return tuple(self._shown.values())
