"""The stages for facts: one finds a fact's value in a scenario, and one proposes facts in a draft.

Each uses the model and settings of the stage that its name starts with.
"""

import re
from collections.abc import Sequence
from typing import Any

import dspy

from ldpc.core.errors import ReplyError
from ldpc.models.lm.gbnf import literal
from ldpc.signatures.fact import FIND_FACT, PROPOSE_FACT, FindFact, ProposeFact
from ldpc.signatures.quantity import NONE
from ldpc.stages.outputs import QUESTION_RULE, OutputType
from ldpc.stages.quantity import choose_parts
from ldpc.stages.stage import Stage


class FactFinder(Stage):
    signature = FindFact
    name = "quantity.fact"
    demos = FIND_FACT
    batched = True
    learns_from_verdicts = False

    def forward(self, scenario: str, question: str, choices: Sequence[str]) -> dspy.Prediction:
        """Return the `parts` of the answer: usually one of the choices, or else none."""
        return choose_parts(self, {"scenario": scenario, "question": question}, choices)


class FactNamer(Stage):
    signature = ProposeFact
    name = "decompose.fact"
    demos = PROPOSE_FACT
    learns_from_verdicts = False

    def output_type(self, inputs: dict[str, Any]) -> OutputType:
        root = f'root ::= {literal(NONE)} | [a-z] [a-z_]{{1,30}} ": " question'
        return OutputType(f"{root}\n{QUESTION_RULE}", _read_proposal)


def _read_proposal(reply: str) -> str:
    if proposal := re.match(r"\W*([A-Za-z]\w*)\W*: *([^\n?]+\?)", reply):
        return f"{proposal[1].lower()}: {proposal[2]}"
    if re.match(rf"(?i)\W*{NONE}\b", reply):
        return NONE
    raise ReplyError(f"The reply names no fact: {reply[:200]!r}. Try a stronger model.")
