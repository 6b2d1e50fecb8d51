"""Mends the faults that a small LM often makes in a list of conditions."""

import re
from collections.abc import Sequence

from ldpc.core.logic import Truth
from ldpc.models.embedding import Embedder
from ldpc.models.entailment import EntailmentModel
from ldpc.text.quantities.extraction import in_digits, quantities
from ldpc.text.quantities.mentions import Mention
from ldpc.text.quantities.quantity import Quantity
from ldpc.text.sentences import sentences
from ldpc.text.statement import statement

_ALIKE = 0.7
_MAIN_NOT = re.compile(r"^((?:\S+ ){1,3})not ")
"""A "not" so near the start negates the whole question, and a later one only a part of it."""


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


def without_opposites(asked: Sequence[str], conditions: Sequence[str]) -> list[str]:
    """Drop the conditions that repeat an earlier one, with only a "not" added or taken away."""
    firsts: dict[str, str] = {}
    for each in (*asked, *conditions):
        firsts.setdefault(_MAIN_NOT.sub(r"\1", each.lower()), each)
    return [each for each in firsts.values() if each not in asked]


def with_direction(policy: str, condition: str) -> str:
    """Turn a bare number back into the limit that it was copied from, such as "at least 5 days".

    The condition stays as it is if the policy has that number in more than one way.
    """
    text = in_digits(condition)
    if len(found := list(quantities(text))) != 1 or (bare := found[0]).is_limit:
        return condition
    sources = {each.quantity.values: each for each in _mentions(policy) if _ends_at(each, bare)}
    if len(sources) != 1 or not (source := next(iter(sources.values()))).quantity.is_limit:
        return condition
    return f"{text[: bare.start]}{source.words}{text[bare.end :]}"


def _mentions(policy: str) -> list[Mention]:
    texts = map(in_digits, sentences(policy))
    return [Mention(text[q.start : q.end], q) for text in texts for q in quantities(text)]


def _ends_at(mention: Mention, bare: Quantity) -> bool:
    (low, _), (high, _) = mention.quantity.values
    return mention.quantity.unit == bare.unit and bare.values.low[0] in (low, high)
