"""Withholds a verdict by a rule that a small model drafted from a page, unless nothing is amiss."""

from ldpc.case import Case
from ldpc.decision import Decision, Verdict, with_answer
from ldpc.rules.doubt import Doubt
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
        has_words = case.scenario or case.replies
        if decision.verdict is Verdict.ASK or not (has_words and rule.citations and self.is_on):
            return decision
        if not (weakness := _weakness(decision, rule) or self._dissent(decision, rule, case)):
            return decision
        doubt = Doubt(
            f"The drafted rule gives {decision.verdict}, but the language model {weakness}."
        )
        question = decision.to_confirm or doubt.follow_up
        return decision.held_back(doubt.text, question, decision.unconfirmed)

    def _dissent(self, decision: Decision, rule: Rule, case: Case) -> str:
        certain = (each for each in decision.conditions if each.source in ("history", "records"))
        told = "\n".join([case.scenario, *map(str, case.replies), *map(with_answer, certain)])
        agrees = self.judge(rule.policy, case.question, told).verdict == (
            decision.verdict is Verdict.YES
        )
        return "" if agrees else "disagrees when it reads the policy itself"


def _weakness(decision: Decision, rule: Rule) -> str:
    if (rule.agreement or 0) <= 0.5:
        return "was unsure of its formula"
    deciding = (each for each in decision.conditions if each.id in decision.unconfirmed)
    if any((each.confidence or 1) < _VERY_SURE for each in deciding):
        return "was unsure of what it read"
    return ""
