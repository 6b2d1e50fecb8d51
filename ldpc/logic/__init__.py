"""Formulas over yes/no conditions, and what follows from them when some are unknown."""

from ldpc.logic.assessment import Assess, Assessment, by_kleene
from ldpc.logic.equivalence import Vote, difference, equivalent, vote
from ldpc.logic.exact import exactly
from ldpc.logic.formula import And, AtLeast, Formula, Not, Or, Var, variables
from ldpc.logic.kleene import evaluate, reasons, undecided
from ldpc.logic.parser import FormulaError, parse
from ldpc.logic.telling import telling_cases
from ldpc.logic.truth import Truth

__all__ = [
    "And",
    "Assess",
    "Assessment",
    "AtLeast",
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
    "telling_cases",
    "undecided",
    "variables",
    "vote",
]
