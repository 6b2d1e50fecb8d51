"""What a user would try first: the same LM, shown some demos and asked for the verdict."""

from ldpc.case import Case
from ldpc.decision import Decision, Verdict
from ldpc.models.setup import Setup
from ldpc.settings import Settings
from ldpc.stages.direct import DirectAnswer
from ldpc.stages.programs import Program
from ldpc.steps import step


class Baseline(Program):
    def __init__(self, settings: Settings) -> None:
        super().__init__(Setup.of(settings))
        self.direct = DirectAnswer(self.setup)

    def decide(self, case: Case) -> Decision:
        with step("program", "Baseline", **vars(case)):
            reply = self.direct(case)
        if reply.endswith("?"):
            return Decision(verdict=Verdict.ASK, follow_up=reply)
        return Decision(verdict=Verdict(reply.lower()))

    def trained_on(self, policy: str) -> bool:
        return False
