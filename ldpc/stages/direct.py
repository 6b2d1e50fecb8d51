"""The baseline: the LM is asked for the verdict itself."""

import re
from types import MappingProxyType

import dspy

from ldpc.case import Case
from ldpc.errors import ReplyError
from ldpc.signatures import demos
from ldpc.signatures.direct import Direct
from ldpc.stages import grammars
from ldpc.stages.stage import Stage


class DirectAnswer(Stage):
    name = "direct"
    signature = Direct
    default_demos = demos.DIRECT
    sampling = MappingProxyType({"temperature": 0.0, "max_tokens": 300})

    def forward(self, case: Case) -> dspy.Prediction:
        """`answer` is Yes, No, Irrelevant or a question."""
        return self.ask(
            _read,
            grammars.VERDICT_OR_QUESTION,
            policy=case.policy,
            question=case.question,
            scenario=case.scenario,
            earlier_answers="\n".join(f"{q} {answer.capitalize()}" for q, answer in case.history),
        )


def _read(reply: str) -> str:
    line = reply.strip().partition("\n")[0].strip()
    if verdict := re.match(r"\W*(yes|no|irrelevant)\s*([^\w\s]|$)", line, re.IGNORECASE):
        return verdict[1].capitalize()
    if not line.endswith("?"):
        raise ReplyError(f"The reply is no verdict or question: {reply[:200]!r}.")
    return line
