"""The result of evaluating a formula on what is known: its value, reasons and next question."""

from collections.abc import Callable, Set
from typing import NamedTuple, TypeAlias

from ldpc.logic.formula import Formula
from ldpc.logic.kleene import Values, evaluate, failing, reasons, undecided
from ldpc.logic.truth import Truth


class Assessment(NamedTuple):
    value: Truth
    missing: tuple[str, ...] = ()
    """The unknown conditions that could still change the value."""
    ask: str | None = None
    because: tuple[str, ...] = ()
    obstacles: tuple[str, ...] = ()
    """If the value is false, the fewest known conditions that must change to make true possible."""
    failed: tuple[str, ...] = ()
    """If the value is false, every known condition that counts against it."""


def with_failures(state: Assessment, formula: Formula, values: Values) -> Assessment:
    if state.value is not Truth.FALSE or state.failed:
        return state
    return state._replace(failed=(*dict.fromkeys([*failing(formula, values), *state.because]),))


Assess: TypeAlias = Callable[[Formula, Values, Set[str]], Assessment]
"""Assesses a formula. The last argument holds the conditions that were already asked."""


def by_kleene(formula: Formula, values: Values, asked: Set[str]) -> Assessment:
    """Assess a formula as the paper does, in Kleene's logic.

    The next question is the first undecided condition, breadth-first, that was not yet asked.
    """
    missing = undecided(formula, values)
    ask = next((id for id in missing if id not in asked), None)
    return Assessment(evaluate(formula, values), missing, ask, reasons(formula, values))
