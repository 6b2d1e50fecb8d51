"""Catches two faults that a small LM often makes in a draft, by asking the NLI model."""

import re
from collections.abc import Sequence

from ldpc.core.logic import Formula, Not, Truth
from ldpc.core.logic.formula import walk
from ldpc.models.embedding import Embedder
from ldpc.models.entailment import EntailmentModel
from ldpc.text.statement import statement
from ldpc.text.words import NEGATION

_ALIKE = 0.7
_CONTRADICTED = 0.6
_FORBIDS = re.compile(
    r"(?i)\b(ban|banned|barred|prohibited|forbidden|ineligible|excluded|exempt|cannot|may not"
    r"|must not|not (be )?(eligible|entitled|allowed|permitted|need))\b|\b(can|won)['’]t\b"
)


def without_echoes(
    nli: EntailmentModel, embedder: Embedder, question: str, conditions: Sequence[str]
) -> list[str]:
    """Drop the conditions that merely repeat the person's question."""

    def echoes(condition: str, cosine: float) -> bool:
        both = statement(question), statement(condition)
        return cosine >= _ALIKE and all(c[Truth.TRUE] > 0.5 for c in nli.judge([both, both[::-1]]))

    cosines = embedder.similarities([question], conditions)[0] if conditions else []
    return [
        each for each, cosine in zip(conditions, cosines, strict=True) if not echoes(each, cosine)
    ]


def is_upside_down(
    nli: EntailmentModel, policy: str, question: str, conditions: Sequence[str], formula: Formula
) -> bool:
    """Say whether the formula needs negating.

    It does if the policy says when the answer is no, and yet nothing in the rule is negated.
    """
    if any(isinstance(each, Not) for each in walk(formula)):
        return False
    if not _FORBIDS.search(policy) or any(map(NEGATION.search, [question, *conditions])):
        return False
    (chances,) = nli.judge([(policy, statement(question))])
    return chances[Truth.FALSE] > _CONTRADICTED
