"""Answers conditions and facts from the questions that the person has already been asked."""

from ldpc.case import Answer, Case, Turn, as_answer, wording
from ldpc.errors import InputError
from ldpc.logic import Truth
from ldpc.logic.parser import canonical
from ldpc.rules.facts.reasoning import RuleFacts
from ldpc.rules.findings import FactFinding, Finding, Findings


def from_history(case: Case, facts: RuleFacts) -> tuple[Findings, tuple[Turn, ...]]:
    """Take the latest answer to each of the rule's own questions, and return the other turns."""
    rule, findings, others = facts.rule, Findings(), {}
    for turn in case.history:
        if id := rule.condition_names.get(wording(turn.question)):
            value, before = turn.answer.truth, findings.found.get(id)
            if before and value is not Truth.MAYBE and before.value is ~value:
                findings.warnings.append(
                    f"{rule.conditions[id]!r} was answered both yes and no. The latest one counts."
                )
            findings.found[id] = Finding(value)
        elif turn.question.isidentifier():
            raise InputError(
                f"The rule has no {canonical(turn.question)}. "
                f"Its conditions are {', '.join(rule.conditions) or 'none'}."
            )
        else:
            others[wording(turn.question)] = turn
    for id, text in (latest := dict(case.stated)).items():
        is_known = as_answer(text) is not Answer.UNKNOWN
        findings.facts[id] = (
            FactFinding(facts.read(id, text), text) if is_known else FactFinding(None, None)
        )
    findings.warnings += [
        f"{rule.questions[id]!r} has different answers. The latest one counts."
        for id, text in case.stated
        if text != latest[id]
    ]
    return findings, tuple(others.values())
