"""Collects what the answerers find about one case, and turns that into a decision."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ldpc.decision import VERDICTS, Condition, Decision, Fact
from ldpc.errors import InputError
from ldpc.logic import Assess, Assessment, Truth, exactly, variables
from ldpc.rules.doubt import Doubt
from ldpc.rules.findings import Finding, Findings
from ldpc.rules.rule import Rule
from ldpc.steps import step

_OTHER_MATTER = "The scenario may be about another matter than this rule."
_GAVE = {"history": "was answered", "records": "is recorded as", "scenario": "was read as"}
_SAYS = {
    "history": "another answer says",
    "records": "the records say",
    "scenario": "the scenario seems to say",
}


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
    conflicts: list[Doubt] = field(default_factory=list)
    heard: list[tuple[str, Findings]] = field(default_factory=list)
    """What each source said, in order."""

    def add(self, source: str, findings: Findings) -> None:
        """Add what a source says. Where it differs from an earlier one, that is a conflict."""
        self.heard.append((source, findings))
        self._take(source, findings)

    def _take(self, source: str, findings: Findings) -> None:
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
        doubts = [*self.conflicts, *(each for each in rule.doubts if each.is_serious)]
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
            warnings=tuple(
                dict.fromkeys([*rule.omissions, *(d.text for d in doubts), *self.warnings])
            ),
            unconfirmed=self._unconfirmed(state),
            reviewed=rule.is_reviewed,
            facts=self._facts(),
        )
        if state.value is Truth.MAYBE:
            return decision.warned(_OTHER_MATTER) if self.other_matter else decision
        if doubt := self._decisive([*doubts, *self._unreviewed_lookups()], logic):
            missing = [id for id in doubt.about if id in rule.conditions]
            return decision.held_back(doubt.text, doubt.follow_up, missing)
        if not self.other_matter:
            return decision
        if question := decision.to_confirm if variables(rule.formula) else self.other_matter:
            return decision.held_back(_OTHER_MATTER, question, decision.unconfirmed)
        return decision.warned(_OTHER_MATTER)

    def _decisive(self, doubts: Sequence[Doubt], logic: Assess) -> Doubt | None:
        """Find a doubt that could change the verdict, alone or with those before it."""
        if of_the_rule := next((each for each in doubts if not each.about), None):
            return of_the_rule
        doubted: set[str] = set()
        for doubt in doubts:
            doubted.update(doubt.about)
            if self._without(doubted)._assessed(logic).value is Truth.MAYBE:
                return doubt
        return None

    def _without(self, ids: Collection[str]) -> "Knowledge":
        rest = self._blank()
        for source, findings in self.heard:
            rest.add(source, findings.without(ids))
        return rest

    def _unreviewed_lookups(self) -> Iterator[Doubt]:
        for id, form in () if self.rule.is_reviewed else self.rule.record_lookups.items():
            if self._condition(id).source == "records":
                question = self.rule.conditions[id]
                text = f"{question!r} is looked up as {form}, which nobody has reviewed."
                yield Doubt(text, True, (id,), "" if id in self.asked else question)

    def _add(self, source: str, found: Mapping[str, Finding], *, fills_unknowns: bool) -> None:
        for id, each in found.items():
            earlier = self.found.get(id)
            if earlier is None or (earlier["value"] is Truth.MAYBE and fills_unknowns):
                self.found[id] = {"source": source, **vars(each)}
            elif each.value is not Truth.MAYBE and earlier["value"] is ~each.value:
                later = self._condition(id).model_copy(update={"source": source, **vars(each)})
                self._note_conflict(self._condition(id), later)

    def _note_conflict(self, earlier: Condition | Fact, later: Condition | Fact) -> None:
        """Note that two sources disagree. An answer corrects a reading or an unreviewed lookup."""
        evidence = f": {later.evidence.rstrip('.')}" if later.evidence else ""
        text = (
            f"{earlier.question!r} {_GAVE[str(earlier.source)]} {earlier.answer}, "
            f"but {_SAYS[str(later.source)]} {later.answer}{evidence}."
        )
        is_guess = later.source == "scenario" or (
            later.source == "records"
            and later.id in self.rule.record_lookups
            and not self.rule.is_reviewed
        )
        if earlier.source == "history" and is_guess:
            self.warnings.append(f"{text} The answer counts.")
        else:
            question = (
                f"{text} Which is right?" if earlier.source == "history" else earlier.question
            )
            self.conflicts.append(Doubt(text, True, self._tied_to(earlier.id), question))

    def _condition(self, id: str) -> Condition:
        return Condition(
            id=id,
            question=self.rule.conditions[id],
            quote=self.rule.quotes.get(id),
            help=self.rule.help.get(id),
            **self.found.get(id, {}),
        )

    # `KnowledgeOfFacts` overrides the methods below.

    def _blank(self) -> "Knowledge":
        return Knowledge(self.rule)

    def _tied_to(self, id: str) -> tuple[str, ...]:
        """List a condition or a fact, with the others that could give it a value."""
        return (id,)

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
