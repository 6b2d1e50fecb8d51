"""Judges a case from the policy alone, as a second opinion on a drafted rule's verdict."""

from functools import partial

import dspy

from ldpc.core.case import Case
from ldpc.signatures.verify import VERIFY, Verify
from ldpc.stages.answer import ConditionReader
from ldpc.stages.stage import Stage


class SecondOpinion(Stage):
    """It has the prompt of `verify`, but sees the scenario, and so runs on the reader's model."""

    signature = Verify
    name = "answer.opinion"
    demos = VERIFY
    batched = True
    learns_from_verdicts = False

    def __init__(self, reader: ConditionReader) -> None:
        super().__init__(reader.setup)
        # Wrapped so, optimizers don't take the reader for a part of this stage.
        self._readers_lm = partial(getattr, reader, "current_lm")

    @property
    def current_lm(self) -> dspy.BaseLM:
        lm: dspy.BaseLM = self.predictor.lm or self._readers_lm()
        return lm

    def says_yes(self, case: Case) -> bool:
        answers = (f"{question} {said}" for question, said in case.history)
        return bool(self(case.policy, case.question, "\n".join([case.scenario, *answers])).verdict)
