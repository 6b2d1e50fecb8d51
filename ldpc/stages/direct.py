"""The baseline: the LM is asked for the verdict itself."""

import re

import dspy

from ldpc.case import Case
from ldpc.errors import ReplyError
from ldpc.signatures.demos import DIRECT
from ldpc.signatures.direct import Direct
from ldpc.stages.outputs import QUESTION_RULE
from ldpc.stages.stage import Stage

GRAMMAR = f'root ::= "Yes" | "No" | "Irrelevant" | question\n{QUESTION_RULE}'


class DirectAnswer(Stage):
    signature = Direct
    demos = DIRECT

    def forward(self, case: Case) -> str:
        """Return Yes, No, Irrelevant or a question."""
        earlier = "\n".join(f"{question} {said.capitalize()}" for question, said in case.history)
        told = {"scenario": case.scenario, "earlier_answers": earlier}
        inputs = {"policy": case.policy, "question": case.question, **told}
        return _read(self.ask(inputs, grammar=GRAMMAR, check=_read))


def _read(reply: dspy.Prediction) -> str:
    line: str = reply.answer.strip().partition("\n")[0].strip()
    if verdict := re.match(r"\W*(yes|no|irrelevant)\s*([^\w\s]|$)", line, re.IGNORECASE):
        return verdict[1].capitalize()
    if not line.endswith("?"):
        raise ReplyError(f"The reply is no verdict or question: {line[:200]!r}.")
    return line
