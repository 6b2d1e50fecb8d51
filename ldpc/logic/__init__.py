"""Formulas over yes/no conditions, and what follows from them when some are unknown."""

from ldpc.logic.equivalence import Vote, equivalent, vote
from ldpc.logic.formula import And, Formula, Not, Or, Var, variables
from ldpc.logic.kleene import evaluate, reasons, undecided
from ldpc.logic.parser import FormulaError, parse
from ldpc.logic.truth import Truth

__all__ = [
    "And",
    "Formula",
    "FormulaError",
    "Not",
    "Or",
    "Truth",
    "Var",
    "Vote",
    "equivalent",
    "evaluate",
    "parse",
    "reasons",
    "undecided",
    "variables",
    "vote",
]
