"""What a user would try first: the same LM, shown some demos and asked for the verdict."""

from ldpc.config.settings import Settings
from ldpc.core.case import Case
from ldpc.core.decision import Decision, Verdict
from ldpc.core.steps import step
from ldpc.models.setup import Setup
from ldpc.stages.direct import DirectAnswer
from ldpc.stages.programs import Program


class Baseline(Program):
    def __init__(self, settings: Settings) -> None:
        super().__init__(Setup.of(settings))
        self.direct = DirectAnswer(self.setup)

    def decide(self, case: Case) -> Decision:
        with step("program", "Baseline", **vars(case)):
            reply = self.direct(case)
        if reply.answer.endswith("?"):
            return Decision(verdict=Verdict.ASK, follow_up=reply.answer, warnings=reply.warnings)
        return Decision(verdict=Verdict(reply.answer.lower()), warnings=reply.warnings)

    def trained_on(self, policy: str) -> bool:
        return False
