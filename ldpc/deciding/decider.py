"""Decides a case by a rule. Answerers find the conditions' values, and logic gives the verdict."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ldpc.core.case import Case
from ldpc.core.decision import VERDICTS, Condition, Decision
from ldpc.core.errors import InputError, ModelError
from ldpc.core.logic import Assess, Truth, exactly
from ldpc.core.rule import Rule
from ldpc.core.steps import step
from ldpc.deciding.answerers.answerer import Answerer, Finding
from ldpc.deciding.answerers.history import HistoryAnswerer
from ldpc.deciding.answerers.scenario import ScenarioAnswerer
from ldpc.matching.questions import Matcher
from ldpc.models.setup import Setup

if TYPE_CHECKING:
    from ldpc.records.base import KnowledgeBase


@dataclass
class Facts:
    """What is known of one case, for each of a rule's conditions."""

    rule: Rule
    case: Case
    found: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By condition id, the fields of its `Condition` that an answerer filled in."""
    asked: set[str] = field(default_factory=set)
    """The conditions that the person has answered, if only with "unknown"."""
    warnings: list[str] = field(default_factory=list)
    faults: dict[str, str] = field(default_factory=dict)
    """By condition id, why its record can't be read."""

    def consult(self, source: str, answerer: Answerer) -> None:
        """Add what an answerer finds. An earlier source's value stands, with a warning."""
        conditions = self.rule.conditions
        with step("answerer", source, conditions=conditions) as outputs:
            found, warnings, faults = answerer.answer(self.case, conditions)
            outputs.update(found)
        self.warnings += [*warnings, *faults.values()]
        self.faults |= faults
        for id, each in found.items():
            earlier = self.found.get(id)
            # Records know what a person doesn't. But "I don't know" takes back their own words.
            if earlier is None or (earlier["value"] is Truth.MAYBE and source == "records"):
                self.found[id] = {"source": source, **vars(each)}
            elif earlier["value"] is ~each.value:
                self.warnings.append(_conflict(conditions[id], earlier, source, each))

    @property
    def values(self) -> dict[str, Truth]:
        return {id: each["value"] for id, each in self.found.items()}

    @property
    def is_settled(self) -> bool:
        return exactly(self.rule.formula, self.values, self.asked).value is not Truth.MAYBE

    def decision(self, logic: Assess = exactly) -> Decision:
        """Evaluate the formula: a yes, a no, or the question to ask next."""
        rule, values = self.rule, self.values
        with step("logic", "logic", formula=rule.text, values=values) as outputs:
            state = logic(rule.formula, values, self.asked)
            outputs.update(state._asdict())
        if needed := [self.faults[id] for id in state.missing if id in self.faults]:
            raise InputError(" ".join(needed))
        return Decision(
            verdict=VERDICTS[state.value],
            follow_up=rule.conditions[state.ask] if state.ask else None,
            formula=rule.text,
            conditions=tuple(map(self._condition, rule.conditions)),
            because=state.because,
            obstacles=state.obstacles,
            missing=state.missing,
            agreement=rule.agreement,
            rule=rule.digest,
            citations=rule.citations,
            warnings=tuple(dict.fromkeys([*rule.cautions, *self.warnings])),
            unconfirmed=tuple(id for id in state.because if self.found[id]["source"] == "scenario"),
        )

    def _condition(self, id: str) -> Condition:
        question, quote = self.rule.conditions[id], self.rule.quotes.get(id)
        return Condition(id=id, question=question, quote=quote, **self.found.get(id, {}))


def _conflict(condition: str, earlier: dict[str, Any], source: str, finding: Finding) -> str:
    given = "was answered" if earlier["source"] == "history" else "is recorded as"
    says = "the records say" if source == "records" else "the scenario seems to say"
    evidence = f": {finding.evidence.rstrip('.')}" if finding.evidence else ""
    return (
        f"{condition!r} {given} {earlier['value'].answer}, which counts, "
        f"but {says} {finding.value.answer}{evidence}."
    )


class Decider:
    """Holds the answerers. It is no DSPy module, so that a rule file doesn't wait for DSPy."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.history = HistoryAnswerer(Matcher.of(setup))
        self.scenario = ScenarioAnswerer(setup)

    def __call__(self, rule: Rule, case: Case, logic: Assess = exactly) -> Decision:
        return self.gather(rule, case).decision(logic)

    def gather(self, rule: Rule, case: Case) -> Facts:
        """Consult the history, then the records, and then the scenario."""
        facts = Facts(rule, case)
        facts.consult("history", self.history)
        facts.asked = set(facts.found)
        if case.subject or case.cells:
            from ldpc.deciding.answerers.records import RecordsAnswerer

            records = RecordsAnswerer(rule.lookups, self._base, self.setup.settings.as_of)
            facts.consult("records", records)
        if case.scenario:
            try:
                facts.consult("scenario", self.scenario)
            except ModelError as error:
                if not facts.is_settled:
                    raise
                facts.warnings.append(
                    f"The verdict doesn't need the scenario, which is unread. {error}"
                )
        return facts

    def read(self, scenario: str, condition: str, question: str = "") -> Truth:
        """Return the value that a scenario alone gives one condition."""
        found = self.scenario.answer(Case("", question, scenario), {"Q0": condition}).found
        return found["Q0"].value if found else Truth.MAYBE

    @property
    def _base(self) -> "KnowledgeBase | None":
        if not (path := self.setup.settings.records):
            return None
        from ldpc.records.base import opened

        return opened(path)
