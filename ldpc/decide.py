"""From a rule and a case to a decision. Logic gives the verdict, and no language model."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ldpc.answerers.answerer import Answerer
from ldpc.answerers.panel import Panel
from ldpc.case import Case
from ldpc.decision import Condition, Decision, Verdict
from ldpc.logic import Assess, Assessment, Truth, exactly
from ldpc.rule import Rule
from ldpc.steps import step

VERDICTS = {Truth.TRUE: Verdict.YES, Truth.FALSE: Verdict.NO, Truth.MAYBE: Verdict.ASK}


@dataclass(frozen=True)
class Plan:
    """How the cases of one policy and question are decided."""

    rule: Rule | None
    """None if the policy is not about the question."""
    assess: Assess = exactly
    policy: str = ""
    """The text that the rule was drafted from."""
    citations: tuple[str, ...] = ()

    def decide(self, case: Case, panel: Panel) -> Decision:
        if not self.rule:
            return Decision(verdict=Verdict.IRRELEVANT)
        return decide(self.rule, case, panel, self.assess, self.citations)


def decide(
    rule: Rule, case: Case, panel: Panel, assess: Assess = exactly, citations: tuple[str, ...] = ()
) -> Decision:
    """The scenario is read only for what was not asked and could still change the verdict."""
    facts = _Facts(rule, case)
    asked = facts.consult(panel.history, rule.conditions)
    if case.subject or case.cells:
        facts.consult(panel.records(rule.lookups), rule.conditions)
    state = facts.assess(assess, asked)
    if case.scenario and (unasked := [id for id in state.missing if id not in asked]):
        facts.consult(panel.scenario, unasked)
        state = facts.assess(assess, asked)
    return Decision(
        verdict=VERDICTS[state.value],
        follow_up=rule.conditions[state.ask] if state.ask else None,
        formula=rule.text,
        conditions=tuple(facts.condition(id) for id in rule.conditions),
        because=state.because,
        obstacles=state.obstacles,
        missing=state.missing,
        agreement=rule.agreement,
        rule=rule.digest,
        citations=citations,
        warnings=tuple(dict.fromkeys(facts.warnings)),
    )


class _Facts:
    """What the answerers have found so far."""

    def __init__(self, rule: Rule, case: Case) -> None:
        self.rule, self.case = rule, case
        self.found: dict[str, dict[str, Any]] = {}
        self.warnings = list(rule.cautions)

    def consult(self, answerer: Answerer, ids: Iterable[str]) -> set[str]:
        conditions = {id: self.rule.conditions[id] for id in ids}
        with step("answerer", answerer.source, conditions=conditions) as outputs:
            found, warnings = answerer.answer(self.case, conditions)
            outputs.update(found)
        self.warnings += warnings
        for id, each in found.items():
            if (earlier := self.found.get(id)) is None or earlier["value"] is Truth.MAYBE:
                self.found[id] = {"source": answerer.source, **vars(each)}
            elif earlier["value"] is not each.value:
                self.warnings.append(
                    f"{conditions[id]!r} was answered {earlier['value'].answer}, which counts, "
                    f"but the {answerer.source} say {each.value.answer}: {each.evidence}."
                )
        return set(found)

    def assess(self, assess: Assess, asked: set[str]) -> Assessment:
        values = {id: each["value"] for id, each in self.found.items()}
        with step("logic", "logic", formula=self.rule.text, values=values) as outputs:
            state = assess(self.rule.formula, values, asked)
            outputs.update(state._asdict())
        return state

    def condition(self, id: str) -> Condition:
        question, quote = self.rule.conditions[id], self.rule.quotes.get(id)
        return Condition(id=id, question=question, quote=quote, **self.found.get(id, {}))
