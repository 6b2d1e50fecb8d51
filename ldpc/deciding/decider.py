"""Decides a case by a rule. Answerers find the conditions' values, and logic gives the verdict."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ldpc.core.case import Case
from ldpc.core.decision import VERDICTS, Condition, Decision
from ldpc.core.logic import Assess, Assessment, Truth, exactly
from ldpc.core.rule import Rule
from ldpc.core.steps import step
from ldpc.deciding.answerers.answerer import Answerer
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

    def consult(self, source: str, answerer: Answerer, ids: Iterable[str]) -> None:
        """Add what an answerer finds. A value from an earlier source stands."""
        conditions = {id: self.rule.conditions[id] for id in ids}
        with step("answerer", source, conditions=conditions) as outputs:
            found, warnings = answerer.answer(self.case, conditions)
            outputs.update(found)
        self.warnings += warnings
        for id, each in found.items():
            if (earlier := self.found.get(id)) is None or earlier["value"] is Truth.MAYBE:
                self.found[id] = {"source": source, **vars(each)}
            elif earlier["value"] is not each.value:
                self.warnings.append(
                    f"{conditions[id]!r} was answered {earlier['value'].answer}, which counts, "
                    f"but the {source} say {each.value.answer}: {each.evidence}."
                )

    def assess(self, logic: Assess) -> Assessment:
        values = {id: each["value"] for id, each in self.found.items()}
        with step("logic", "logic", formula=self.rule.text, values=values) as outputs:
            state = logic(self.rule.formula, values, self.asked)
            outputs.update(state._asdict())
        return state

    def decision(self, logic: Assess = exactly) -> Decision:
        """Evaluate the formula: a yes, a no, or the question to ask next."""
        rule, state = self.rule, self.assess(logic)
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
        )

    def _condition(self, id: str) -> Condition:
        question, quote = self.rule.conditions[id], self.rule.quotes.get(id)
        return Condition(id=id, question=question, quote=quote, **self.found.get(id, {}))


class Decider:
    """Holds the answerers. It is no DSPy module, so that a rule file doesn't wait for DSPy."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.history = HistoryAnswerer(Matcher.of(setup))
        self.scenario = ScenarioAnswerer(setup)

    def __call__(self, rule: Rule, case: Case, logic: Assess = exactly) -> Decision:
        return self.gather(rule, case, logic).decision(logic)

    def gather(self, rule: Rule, case: Case, logic: Assess = exactly) -> Facts:
        """Consult the history, then the records, and then the scenario for what still matters."""
        facts = Facts(rule, case)
        facts.consult("history", self.history, rule.conditions)
        facts.asked = set(facts.found)
        if case.subject or case.cells:
            from ldpc.deciding.answerers.records import RecordsAnswerer

            records = RecordsAnswerer(rule.lookups, self._base, self.setup.settings.as_of)
            facts.consult("records", records, rule.conditions)
        if case.scenario:
            unasked = [id for id in facts.assess(logic).missing if id not in facts.asked]
            if unasked:
                facts.consult("scenario", self.scenario, unasked)
        return facts

    def read(self, scenario: str, condition: str) -> Truth:
        """Return the value that a scenario alone gives one condition."""
        found = self.scenario.answer(Case("", "", scenario), {"Q0": condition}).found
        return found["Q0"].value if found else Truth.MAYBE

    @cached_property
    def _base(self) -> "KnowledgeBase | None":
        if not (path := self.setup.settings.records):
            return None
        from ldpc.records.base import KnowledgeBase

        return KnowledgeBase(path)
