"""Formulas over yes/no conditions, and what follows from them when some are unknown."""

from ldpc.logic.assessment import Assess, Assessment, by_kleene
from ldpc.logic.equivalence import Vote, difference, equivalent, vote
from ldpc.logic.exact import exactly
from ldpc.logic.formula import And, Formula, Not, Or, Var, variables
from ldpc.logic.kleene import evaluate, reasons, undecided
from ldpc.logic.parser import FormulaError, parse
from ldpc.logic.truth import Truth

__all__ = [
    "And",
    "Assess",
    "Assessment",
    "Formula",
    "FormulaError",
    "Not",
    "Or",
    "Truth",
    "Var",
    "Vote",
    "by_kleene",
    "difference",
    "equivalent",
    "evaluate",
    "exactly",
    "parse",
    "reasons",
    "undecided",
    "variables",
    "vote",
]
