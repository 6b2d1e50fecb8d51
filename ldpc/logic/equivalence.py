"""Whether formulas mean the same, and the vote among sampled formulas that builds on it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ldpc.logic.formula import And, Formula, Not, Var, children, size, variables
from ldpc.logic.truth import Truth


class Vote(NamedTuple):
    winner: Formula
    votes: int
    rivals: tuple[Formula, ...]
    """The shortest of each other group."""


def vote(samples: Sequence[Formula]) -> Vote:
    """The shortest formula of the largest group of equivalent ones.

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
    """Values for the conditions on which the two formulas differ, if there are any."""
    if first == second:
        return None
    import sympy  # Slow to import, and deciding a case doesn't need it.

    # Naming each subformula (Tseitin) keeps the problem linear; sympy's own CNF is exponential.
    clauses = []

    def name(formula: Formula) -> Any:
        if isinstance(formula, Var):
            return sympy.Symbol(formula.id)
        parts = [name(child) for child in children(formula)]
        if isinstance(formula, Not):
            return ~parts[0]
        whole = sympy.Dummy()
        connective = sympy.And if isinstance(formula, And) else sympy.Or
        clauses.append(sympy.to_cnf(sympy.Equivalent(whole, connective(*parts))))
        return whole

    differ = sympy.Xor(name(first), name(second))
    if not (model := sympy.satisfiable(sympy.And(differ, *clauses))):
        return None
    ids = variables(And((first, second)))
    return {id: Truth.TRUE if model.get(sympy.Symbol(id)) else Truth.FALSE for id in ids}
