"""Pairs questions that ask the same thing in different words, or ask its opposite."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple, Self

from ldpc.core.case import Answer, Turn, wording
from ldpc.core.logic import Truth
from ldpc.matching.coverage import is_covered
from ldpc.models.embedding import Embedder
from ldpc.models.entailment import EntailmentModel
from ldpc.models.setup import Setup
from ldpc.text.quantities.numbers import numbers_in
from ldpc.text.statement import statement
from ldpc.text.words import one_is_negated, stems

_ALIKE = 0.55
"""The least cosine between two questions that may be one."""
_CONTAINED = 0.8

_PERIOD = re.compile(r"\b(hour|day|week|month|year)(?:s|ly)?\b")
_LOW = re.compile(r"\b(?:under|below|less|fewer|younger|before|up to|at most|within)\b")
_HIGH = re.compile(r"\b(?:over|above|more|older|after|at least|exceeds?|greater)\b")


class Match(NamedTuple):
    first: int
    second: int
    opposite: bool


@dataclass(frozen=True)
class Matcher:
    nli: EntailmentModel
    embedder: Embedder

    @classmethod
    def of(cls, setup: Setup) -> Self:
        return cls(setup.nli, setup.embedder)

    def match(self, first: Sequence[str], second: Sequence[str]) -> list[Match]:
        """Pair the questions one to one. Those that are spelt alike need no model."""
        places = {wording(question): index for index, question in enumerate(second)}
        spelt = [
            Match(index, places.pop(wording(question)), opposite=False)
            for index, question in enumerate(first)
            if wording(question) in places
        ]
        left = [i for i in range(len(first)) if all(i != each.first for each in spelt)]
        right = list(places.values())
        if not (left and right):
            return spelt
        meant = _by_meaning(self, tuple(first[i] for i in left), tuple(second[i] for i in right))
        return spelt + [Match(left[i], right[j], opposite) for i, j, opposite in meant]

    def unmatched(self, asked: Sequence[str], conditions: Sequence[str]) -> list[str]:
        """List the questions that are none of the conditions, or that ask more than theirs does."""
        spelt = set(map(wording, conditions))
        others = [question for question in asked if wording(question) not in spelt]
        matched = {
            i
            for i, j, _ in self.match(others, conditions)
            if all(is_covered(others[i], value, [conditions[j]]) for value in Truth)
        }
        return [question for i, question in enumerate(others) if i not in matched]

    def implied(self, turns: Sequence[Turn], conditions: Sequence[str]) -> dict[int, Turn]:
        """Find, by a condition's index, the latest turn whose answer must be that condition's too.

        A yes to "A and B?" is a yes to "A?", and a no to "A or B?" is a no to it.
        """
        near = [
            (turn, j)
            for turn, (j, condition) in product(turns, enumerate(conditions))
            if turn.answer is not Answer.UNKNOWN and _one_holds_the_other(turn.question, condition)
        ]
        follows = self.follows([(turn, conditions[j]) for turn, j in near])
        return {j: turn for (turn, j), sure in zip(near, follows, strict=True) if sure}

    def follows(self, pairs: Sequence[tuple[Turn, str]]) -> list[bool]:
        """Say, for each turn and condition, whether the turn's yes or no is the condition's too."""
        claims = []
        for turn, condition in pairs:
            asked, own = statement(turn.question), statement(condition)
            claims.append((asked, own) if turn.answer is Answer.YES else (own, asked))
        return [chances[Truth.TRUE] > 0.5 for chances in self.nli.judge(claims)]


def _one_holds_the_other(first: str, second: str) -> bool:
    """Compare their words, since NLI alone sees an implication between any two items of a list."""
    a, b = stems(first), stems(second)
    return len(a & b) >= _CONTAINED * min(len(a), len(b)) > 0


@lru_cache(maxsize=4096)
def _by_meaning(matcher: Matcher, first: tuple[str, ...], second: tuple[str, ...]) -> list[Match]:
    from scipy.optimize import linear_sum_assignment

    alike = matcher.embedder.similarities(first, second)
    alike *= (alike >= _ALIKE) & [[_numbers_agree(a, b) for b in second] for a in first]
    pairs = [
        Match(int(i), int(j), _opposite(first[i], second[j]))
        for i, j in zip(*linear_sum_assignment(alike, maximize=True), strict=True)
        if alike[i, j]
    ]
    # Embeddings can't tell France from Spain, nor word lists every negation: NLI must agree.
    judged = matcher.nli.judge([(statement(first[i]), statement(second[j])) for i, j, _ in pairs])
    return [
        pair
        for pair, chances in zip(pairs, judged, strict=True)
        if (chances[Truth.FALSE] > 0.5) == pair.opposite
    ]


def _numbers_agree(first: str, second: str) -> bool:
    a, b = numbers_in(first), numbers_in(second)
    periods = [set(_PERIOD.findall(text)) for text in (first, second)]
    return not (a and b) or (a == b and (periods[0] == periods[1] or not all(periods)))


def _opposite(first: str, second: str) -> bool:
    return one_is_negated(first, second) != (_direction(first) * _direction(second) < 0)


def _direction(text: str) -> int:
    return bool(_HIGH.search(text.lower())) - bool(_LOW.search(text.lower()))
