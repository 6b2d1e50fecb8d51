"""Withholds a small model's verdict if the model, reading the policy itself, gives the other."""

from ldpc.case import Case
from ldpc.decision import Decision, Verdict, with_answer
from ldpc.errors import ModelError
from ldpc.rules.rule import Rule
from ldpc.signatures.opinion import OPINION, Opinion
from ldpc.stages.aids.aid import Aid
from ldpc.stages.stage import Stage


class CaseJudge(Stage):
    signature = Opinion
    name = "answer.opinion"
    demos = OPINION


class SecondOpinion(Aid):
    """Checks a decision by a rule that a small model drafted from part of a page.

    The judge sees the scenario, and so runs on the model of the `answer` stage.
    """

    def __init__(self, decompose: Stage, answer: Stage) -> None:
        super().__init__(decompose)
        self.judge = CaseJudge(answer.setup, answer)

    def on(self, decision: Decision, rule: Rule, case: Case) -> Decision:
        if decision.verdict is Verdict.ASK or not (case.scenario and rule.citations and self.is_on):
            return decision
        certain = (each for each in decision.conditions if each.source in ("history", "records"))
        told = "\n".join([case.scenario, *map(with_answer, certain)])
        try:
            reply = self.judge(rule.policy, case.question, told)
        except ModelError as error:
            if decision.unconfirmed:
                raise
            return decision.warned(f"The verdict could not be checked against the policy. {error}")
        if reply.verdict == (decision.verdict is Verdict.YES):
            return decision
        return decision.held_back(
            f"The drafted rule gives {decision.verdict}, and the language model, reading the "
            "policy itself, disagrees. Have a person check the rule."
        )
