"""Judges a person's case from the policy alone, as a second opinion on a drafted rule's verdict."""

from ldpc.core.case import Case
from ldpc.signatures.verify import VERIFY, Verify
from ldpc.stages.stage import Stage


class SecondOpinion(Stage):
    """It has the prompt of `verify`, but sees the scenario, and so runs on the reader's model."""

    signature = Verify
    name = "opinion"
    demos = VERIFY
    max_tokens = 100
    batched = True
    shares_model_with = ("answer",)
    learns_from_verdicts = False

    def says_yes(self, case: Case) -> bool:
        answers = (f"{question} {said}" for question, said in case.history)
        return bool(self(case.policy, case.question, "\n".join([case.scenario, *answers])).verdict)
