"""Tests formulas for equivalence, and uses that to vote among sampled formulas."""

from collections.abc import Sequence
from typing import NamedTuple

from ldpc.logic.diagram import Diagrams, compact_order
from ldpc.logic.formula import And, Formula, size, variables
from ldpc.logic.truth import Truth


class Vote(NamedTuple):
    winner: Formula
    votes: int
    rivals: tuple[Formula, ...]
    """The shortest formula of each losing group."""


def vote(samples: Sequence[Formula]) -> Vote:
    """Pick the shortest formula from the largest group of equivalent ones.

    Ties go to the shorter formula and then to alphabetical order, never to the samples' order.
    """
    groups: list[list[Formula]] = []
    for sample in sorted(samples, key=lambda formula: (size(formula), str(formula))):
        if group := next((group for group in groups if equivalent(group[0], sample)), None):
            group.append(sample)
        else:
            groups.append([sample])
    largest = max(groups, key=len)
    return Vote(largest[0], len(largest), tuple(g[0] for g in groups if g is not largest))


def equivalent(first: Formula, second: Formula) -> bool:
    return difference(first, second) is None


def difference(first: Formula, second: Formula) -> dict[str, Truth] | None:
    """Find values for the conditions on which the two formulas differ, if there are any."""
    if first == second:
        return None
    both = And((first, second))
    diagrams = Diagrams(compact_order(both))
    one, other = diagrams.of(first), diagrams.of(second)
    if one == other:
        return None
    differ = diagrams.choose(one, diagrams.negation(other), other)
    answers = next(answers for answers, value in diagrams.paths(differ) if value)
    return {id: Truth.TRUE if answers.get(id) else Truth.FALSE for id in variables(both)}
