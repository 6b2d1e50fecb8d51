"""Compares a drafted rule with a gold one: first their conditions, and then their logic."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

from ldpc.case import wording
from ldpc.logic import Formula, Not, Truth, Var, difference, evaluate, variables
from ldpc.logic.formula import substituted
from ldpc.models.embedding import Embedder
from ldpc.models.entailment import EntailmentModel
from ldpc.models.setup import Setup
from ldpc.rules.rule import Rule, answers_in_words
from ldpc.text.quantities.numbers import numbers_in
from ldpc.text.statement import statement
from ldpc.text.words import one_is_negated

_ALIKE = 0.55
"""The least cosine between two questions that may be one."""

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

    def condition_faults(self, drafted: Sequence[str], gold: Sequence[str]) -> list[str]:
        matches = self.match(drafted, gold)
        found, needed = {each.second for each in matches}, {each.first for each in matches}
        return [f"A condition is missing: {q}" for i, q in enumerate(gold) if i not in found] + [
            f"This condition is not needed: {q}" for i, q in enumerate(drafted) if i not in needed
        ]

    def rule_faults(self, drafted: Rule, gold: Rule) -> list[str]:
        """List how a rule differs from the gold one. Conditions that it doesn't use are ignored."""
        used, gold_ids = variables(drafted.formula), list(gold.conditions)
        sides = [drafted.conditions[id] for id in used], [*gold.conditions.values()]
        if faults := self.condition_faults(*sides):
            return faults
        meanings: dict[str, Formula] = {
            used[i]: Not(Var(gold_ids[j])) if opposite else Var(gold_ids[j])
            for i, j, opposite in self.match(*sides)
        }
        return formula_faults(substituted(drafted.formula, meanings), gold)


def formula_faults(formula: Formula, gold: Rule) -> list[str]:
    """Describe a case on which a formula over the gold conditions differs from the gold formula."""
    if (case := difference(formula, gold.formula)) is None:
        return []
    right = evaluate(gold.formula, case).answer
    answers = answers_in_words(gold.conditions, case)
    return [f"The formula should give {right}, and doesn't, when: {answers}"]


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
