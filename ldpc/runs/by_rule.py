"""The DSPy program that decides every case by one given rule. Its stages read scenarios."""

from typing import cast

from ldpc.case import Case
from ldpc.decider import Decider
from ldpc.decision import Decision
from ldpc.models.setup import Setup
from ldpc.prediction import PredictedDecision
from ldpc.rules.rule import Rule
from ldpc.settings import Config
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

    def forward(self, case: Case) -> Decision:
        with deciding("rule", case) as decided:
            return decided(PredictedDecision.of(self.decider(self.rule, case)))

    def decide(self, case: Case) -> Decision:
        return cast(Decision, self(case=case))


def setup_of(program: Program | None, config: Config) -> Setup:
    """Take a program's models and its prompts as they stand, or else those of the settings."""
    return program.setup.replacing(variant=program.as_variant()) if program else Setup.of(config)
