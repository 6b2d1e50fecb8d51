"""The DSPy program that decides every case by one given rule. Its stages read scenarios."""

from ldpc.case import Case
from ldpc.decider import Decider
from ldpc.decision import Decision
from ldpc.models.setup import Setup
from ldpc.rules.rule import Rule
from ldpc.stages.programs import Program
from ldpc.steps import deciding


class ByRule(Program):
    def __init__(self, rule: Rule, setup: Setup) -> None:
        super().__init__(setup)
        self.rule, self.decider = rule, Decider(setup)
        self.answer = self.decider.reader.modules

    @property
    def identity(self) -> object:
        return [self.rule, self.rule.citations, super().identity]

    def decide(self, case: Case) -> Decision:
        with deciding("rule", case) as decided:
            return decided(self.decider(self.rule, case))
