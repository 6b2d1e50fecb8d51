"""Formulas over yes/no conditions, and what follows from them when some are unknown."""

from ldpc.core.logic.assessment import Assess, Assessment, by_kleene
from ldpc.core.logic.equivalence import Vote, difference, equivalent, vote
from ldpc.core.logic.exact import exactly
from ldpc.core.logic.formula import And, AtLeast, Formula, Not, Or, Var, variables
from ldpc.core.logic.kleene import evaluate, reasons, undecided
from ldpc.core.logic.parser import FormulaError, parse
from ldpc.core.logic.telling import telling_cases
from ldpc.core.logic.truth import Truth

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
