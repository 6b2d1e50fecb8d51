"""The DSPy program that decides every case by one given rule. Its stages read scenarios."""

from ldpc.core.case import Case
from ldpc.core.decision import Decision
from ldpc.core.rule import Rule
from ldpc.core.steps import deciding
from ldpc.deciding.decider import Decider
from ldpc.models.setup import Setup
from ldpc.stages.programs import Program


class ByRule(Program):
    def __init__(self, rule: Rule, setup: Setup) -> None:
        super().__init__(setup)
        self.rule, self.decider = rule, Decider(setup)
        self.answerer_modules = self.decider.scenario.modules

    @property
    def identity(self) -> object:
        return [self.rule, self.rule.citations, super().identity]

    def decide(self, case: Case) -> Decision:
        with deciding("rule", case) as decided:
            return decided(self.decider(self.rule, case))
