"""Reads earlier answers to questions in other words, where no large model is there to do so."""

from collections.abc import Mapping, Sequence

from ldpc.case import Answer, Turn
from ldpc.logic import Truth
from ldpc.models.setup import Setup
from ldpc.rules.findings import Finding, Findings
from ldpc.text.quantities.mentions import limits_in
from ldpc.text.statement import statement

_ALIKE = 0.55
"""The least cosine between two questions. NLI alone sees implications between any two items."""
_ENTAILED = 0.5


def implied(turns: Sequence[Turn], conditions: Mapping[str, str], setup: Setup) -> Findings:
    """Settle each condition whose value an answer implies, according to the NLI model.

    A yes to "A and B?" is a yes to "A?", and a no to "A or B?" is a no to it.
    """
    findings = Findings()
    if not (turns and conditions):
        return findings
    cosines = setup.embedder.similarities([t.question for t in turns], [*conditions.values()])
    for (question, answer), row in zip(turns, cosines, strict=True):
        for (id, condition), cosine in zip(conditions.items(), row, strict=True):
            # NLI models take "over 18" for "18 or over", so the limits must be the very same.
            if cosine < _ALIKE or _limits(question) != _limits(condition):
                continue
            asked, own = statement(question), statement(condition)
            claims = [(asked, own)] * (answer is not Answer.NO) + [(own, asked)] * (
                answer is not Answer.YES
            )
            if all(chances[Truth.TRUE] > _ENTAILED for chances in setup.nli.judge(claims)):
                before = findings.found.get(id)
                value = Truth.MAYBE if before and before.value is ~answer.truth else answer.truth
                findings.found[id] = Finding(value, evidence=f"{question} {answer}")
    return findings


def _limits(question: str) -> list[object]:
    return [(m.quantity.values, m.quantity.unit, m.quantity.per) for m in limits_in(question)]
