"""From a rule and a case to a decision. No language model takes part."""

from collections.abc import Sequence

from ldpc.answerers.answerer import Answerer
from ldpc.case import Case
from ldpc.decision import Condition, Decision, Verdict
from ldpc.logic import Truth, evaluate, reasons, undecided
from ldpc.rule import Rule

_VERDICTS = {Truth.TRUE: Verdict.YES, Truth.FALSE: Verdict.NO, Truth.MAYBE: Verdict.ASK}


def decide(rule: Rule, case: Case, history: Answerer, others: Sequence[Answerer]) -> Decision:
    """Each of the other answerers, in order, is asked only what could still change the verdict."""
    conditions = {id: Condition(id=id, question=text) for id, text in rule.conditions.items()}
    values: dict[str, Truth] = {}
    warnings = list(rule.warnings)

    def consult(answerer: Answerer, ids: Sequence[str]) -> set[str]:
        findings = answerer.answer(case, {id: rule.conditions[id] for id in ids})
        for id, finding in findings.items():
            values[id] = finding.value
            conditions[id] = Condition(
                id=id,
                question=rule.conditions[id],
                value=finding.value,
                source=answerer.source,
                confidence=finding.confidence,
                evidence=finding.evidence,
            )
        warnings.extend(finding.warning for finding in findings.values() if finding.warning)
        return set(findings)

    asked = consult(history, list(rule.conditions))
    for answerer in others:
        consult(answerer, undecided(rule.formula, values))

    missing = undecided(rule.formula, values)
    return Decision(
        verdict=_VERDICTS[evaluate(rule.formula, values)],
        follow_up=next((rule.conditions[id] for id in missing if id not in asked), None),
        formula=str(rule.formula),
        conditions=tuple(conditions.values()),
        because=reasons(rule.formula, values),
        missing=missing,
        agreement=rule.agreement,
        rule=rule.digest,
        warnings=tuple(dict.fromkeys(warnings)),
    )
