"""What a user would try first: the same LM, shown some demos and asked for the verdict."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import dspy

from ldpc.case import Case
from ldpc.decision import Decision, Verdict
from ldpc.settings import Settings
from ldpc.stages.direct import DirectAnswer
from ldpc.stages.stage import Models


class Baseline(dspy.Module):
    def __init__(self, settings: Settings, lm: Models = None) -> None:
        super().__init__()
        self.direct = DirectAnswer(settings, lm)

    def forward(
        self, policy: str, question: str, scenario: str = "", history: Sequence[Any] = ()
    ) -> Decision:
        reply = self.direct(Case.of(policy, question, scenario, history))
        if reply.answer.endswith("?"):
            return Decision(verdict=Verdict.ASK, follow_up=reply.answer, warnings=reply.warnings)
        return Decision(verdict=Verdict(reply.answer.lower()), warnings=reply.warnings)

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]
