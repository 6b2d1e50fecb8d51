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
from ldpc.text.words import NEGATION

_ALIKE = 0.7
_MAIN_NOT = re.compile(r"^((?:\S+ ){1,3})not ")
"""A "not" so near the start negates the whole question, and a later one only a part of it."""
_AUXILIARY = "(?:are|is|were|was|do|does|did|have|has)"
_TWO_QUESTIONS = re.compile(rf"(?i)({_AUXILIARY} (you|it) .*?),? and ({_AUXILIARY} \2 .*)")
_NEGATED_OPENING = re.compile(rf"(?i)^({_AUXILIARY} (?:you|it|they))(?: not|( have) no) ")
_NARROWS_A_NEGATION = re.compile(
    r",|\b(?:and|or|but|because|due|if|unless|while|for|yet|only|longer|one)\b"
)
"""With one of these, dropping the "not" doesn't give the question's opposite."""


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


def plainly(condition: str) -> list[str]:
    """Split two questions in one, and leave the negation of each to the formula.

    "Do you not drive?" becomes "Do you drive?". People and models alike misread a yes to the first.
    """
    if " or " in condition or not (two := _TWO_QUESTIONS.fullmatch(condition)):
        return [_affirmative(condition)]
    return [_affirmative(f"{two[1]}?"), _affirmative(two[3][0].upper() + two[3][1:])]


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
    mentions = _mentions(policy, picks_items=_picks_items(text, bare))
    sources = {each.quantity.values: each for each in mentions if _ends_at(each, bare)}
    if len(sources) != 1 or not (source := next(iter(sources.values()))).quantity.is_limit:
        return condition
    return f"{text[: bare.start]}{source.words}{text[bare.end :]}"


def _affirmative(question: str) -> str:
    if len(NEGATION.findall(question)) != 1 or _NARROWS_A_NEGATION.search(question):
        return question
    return _NEGATED_OPENING.sub(r"\1\2 ", question)


def _mentions(policy: str, *, picks_items: bool) -> list[Mention]:
    return [
        Mention(text[each.start : each.end], each)
        for text in map(in_digits, sentences(policy))
        for each in quantities(text)
        if _picks_items(text, each) == picks_items
    ]


def _picks_items(text: str, quantity: Quantity) -> bool:
    """Say whether a number is used as in "one of these", which is unlike "one child"."""
    return not quantity.unit and text.startswith(" of ", quantity.end)


def _ends_at(mention: Mention, bare: Quantity) -> bool:
    (low, _), (high, _) = mention.quantity.values
    return mention.quantity.unit == bare.unit and bare.values.low[0] in (low, high)
