"""The baseline: the LM is asked for the verdict itself."""

import re
from typing import Any

import dspy

from ldpc.core.case import Case
from ldpc.core.errors import ReplyError
from ldpc.signatures.demos import DIRECT
from ldpc.signatures.direct import Direct
from ldpc.stages.outputs import QUESTION_RULE, OutputType
from ldpc.stages.stage import Stage

GRAMMAR = f'root ::= "Yes" | "No" | "Irrelevant" | question\n{QUESTION_RULE}'


class DirectAnswer(Stage):
    signature = Direct
    demos = DIRECT
    learns_from_verdicts = False

    def forward(self, case: Case) -> dspy.Prediction:
        """Return an `answer` that is Yes, No, Irrelevant or a question."""
        earlier = "\n".join(f"{question} {said.capitalize()}" for question, said in case.history)
        told = {"scenario": case.scenario, "earlier_answers": earlier}
        return self.ask({"policy": case.policy, "question": case.question, **told})

    def output_type(self, inputs: dict[str, Any]) -> OutputType:
        return OutputType(GRAMMAR, _read)


def _read(reply: str) -> str:
    line = reply.strip().partition("\n")[0].strip()
    if verdict := re.match(r"\W*(yes|no|irrelevant)\s*([^\w\s]|$)", line, re.IGNORECASE):
        return verdict[1].capitalize()
    if not line.endswith("?"):
        raise ReplyError(f"The reply is no verdict or question: {reply[:200]!r}.")
    return line
