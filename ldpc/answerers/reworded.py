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
        links = {
            id: _links(question, condition, setup)
            for (id, condition), cosine in zip(conditions.items(), row, strict=True)
            if cosine >= _ALIKE and _shape(question) == _shape(condition)
        }
        # A question that is one of the conditions says nothing about that one's neighbours.
        for id in [id for id in links if all(links[id].values())] or links:
            if links[id].get(answer, all(links[id].values())):
                before = findings.found.get(id)
                value = Truth.MAYBE if before and before.value is ~answer.truth else answer.truth
                findings.found[id] = Finding(value, evidence=f"{question} {answer}")
    return findings


def _links(question: str, condition: str, setup: Setup) -> dict[Answer, bool]:
    """Say whether a yes to the question is a yes to the condition, and the same for a no."""
    asked, own = statement(question), statement(condition)
    judged = setup.nli.judge([(asked, own), (own, asked)])
    follows = (chances[Truth.TRUE] > _ENTAILED for chances in judged)
    return dict(zip((Answer.YES, Answer.NO), follows, strict=True))


def _shape(question: str) -> list[object]:
    """List what must be the same in two questions, since NLI models misjudge limits and "or"."""
    limits = limits_in(question)
    alternatives = question.count(" or ") - sum(each.words.count(" or ") for each in limits)
    return [alternatives, *((m.quantity.values, m.quantity.unit, m.quantity.per) for m in limits)]
