"""What a user would try first: the same LM, shown some demos and asked for the verdict."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import dspy

from ldpc.case import Case
from ldpc.decision import Decision, Verdict
from ldpc.settings import Settings
from ldpc.stages.direct import DirectAnswer
from ldpc.steps import step
from ldpc.variant import Variant


class Baseline(dspy.Module):
    def __init__(self, settings: Settings) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.settings, self.variant = settings, Variant()
        self.direct = DirectAnswer(settings)

    def forward(
        self, policy: str, question: str, scenario: str = "", history: Sequence[Any] = ()
    ) -> Decision:
        return self.decide(Case.of(policy, question, scenario, history))

    def decide(self, case: Case) -> Decision:
        with step("program", "Baseline", **vars(case)):
            reply = self.direct(case)
        if reply.answer.endswith("?"):
            return Decision(verdict=Verdict.ASK, follow_up=reply.answer, warnings=reply.warnings)
        return Decision(verdict=Verdict(reply.answer.lower()), warnings=reply.warnings)

    def trained_on(self, policy: str) -> bool:
        return False

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]
