"""What a formula comes to, given what is known."""

from collections.abc import Callable, Set
from typing import NamedTuple, TypeAlias

from ldpc.core.logic.formula import Formula
from ldpc.core.logic.kleene import Values, evaluate, reasons, undecided
from ldpc.core.logic.truth import Truth


class Assessment(NamedTuple):
    value: Truth
    missing: tuple[str, ...] = ()
    """The unknown conditions that could still change the value."""
    ask: str | None = None
    because: tuple[str, ...] = ()
    obstacles: tuple[str, ...] = ()
    """For false, the fewest known conditions that would have to differ for true to be possible."""


Assess: TypeAlias = Callable[[Formula, Values, Set[str]], Assessment]
"""The last argument holds the conditions that were asked already."""


def by_kleene(formula: Formula, values: Values, asked: Set[str]) -> Assessment:
    """As in the paper: Kleene's value, and the first undecided condition, breadth-first."""
    missing = undecided(formula, values)
    ask = next((id for id in missing if id not in asked), None)
    return Assessment(evaluate(formula, values), missing, ask, reasons(formula, values))
