"""Withholds a verdict by a rule that a small model drafted from a page, unless nothing is amiss."""

from ldpc.case import Case
from ldpc.decision import Decision, Verdict, with_answer
from ldpc.errors import ModelError
from ldpc.rules.rule import Rule
from ldpc.signatures.opinion import OPINION, Opinion
from ldpc.stages.aids.aid import Aid
from ldpc.stages.stage import Stage

_VERY_SURE = 0.9


class CaseJudge(Stage):
    signature = Opinion
    name = "answer.opinion"
    demos = OPINION
    choices = ("yes", "no")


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
        if weakness := _weakness(decision, rule):
            return decision.held_back(f"The drafted rule gives {decision.verdict}, but {weakness}.")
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


def _weakness(decision: Decision, rule: Rule) -> str:
    if rule.unused or (rule.agreement or 0) <= 0.5:
        return "the language model was unsure of its formula. Have a person check the rule"
    deciding = (each for each in decision.conditions if each.id in decision.unconfirmed)
    if any((each.confidence or 1) < _VERY_SURE for each in deciding):
        return "the language model was unsure of what it read"
    return ""
