"""Joins conditions into a formula, by a vote among several samples."""

from collections.abc import Sequence
from functools import partial

import dspy

from ldpc.errors import ReplyError
from ldpc.logic import Formula, FormulaError, Truth, exactly, parse, variables, vote
from ldpc.models.gbnf import alternatives
from ldpc.rules.rule import numbered
from ldpc.signatures.demos import FORMULATE
from ldpc.signatures.formulate import Formulate
from ldpc.stages.stage import Stage

_CONSTANT = '"true" | "false"'
_FORMULA = """
formula ::= operand ((" and " | " or ") operand)*
operand ::= "not " operand | name | "(" formula ")" | "at_least(" [1-9] [0-9]? (", " formula)+ ")"
"""


class Formulator(Stage):
    signature = Formulate
    demos = FORMULATE
    temperature = 0.3
    max_tokens = 1000

    def forward(
        self, policy: str, question: str, conditions: Sequence[str], *, may_be_constant: bool = True
    ) -> dspy.Prediction:
        """Return the winning `formula` and its `rivals`, as trees, with the `agreement` on it."""
        inputs = {"policy": policy, "question": question, "conditions": list(conditions)}
        samples, ids = self.setup.settings.samples, list(numbered(conditions))
        read = partial(_read, ids, may_be_constant)
        # Only in paper mode can there be conditions that nobody judged to matter.
        allowed = grammar(ids, may_be_constant and self.setup.settings.mode == "paper")
        replies = self.sample(inputs, samples, grammar=allowed, check=read)
        winner, votes, rivals = vote(list(map(read, replies)))
        return dspy.Prediction(formula=winner, agreement=votes / samples, rivals=rivals)


def grammar(ids: Sequence[str], or_constant: bool = False) -> str:
    """Allow any formula over these conditions or, if there are none, a constant."""
    if not ids:
        return f"root ::= {_CONSTANT}"
    root = f"formula | {_CONSTANT}" if or_constant else "formula"
    return f"root ::= {root}{_FORMULA}name ::= {alternatives(ids)}"


def _read(ids: Sequence[str], may_be_constant: bool, reply: dspy.Prediction) -> Formula:
    try:
        formula = parse(reply.formula.strip("`*. \n"), extended=True)
        named = variables(formula)
        value = exactly(formula, {}, set(named)).value
    except FormulaError as error:
        raise ReplyError(f"The reply is not a formula alone. {error}") from error
    if unknown := [id for id in named if id not in ids]:
        raise ReplyError(f"The formula names {unknown[0]}, which is no condition.")
    if (named or not may_be_constant) and value is not Truth.MAYBE:
        raise ReplyError(f"The formula {formula} gives {value.answer} whatever the answers.")
    return formula
