"""Decides a case by a rule. Answerers find the conditions' values, and logic gives the verdict."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from ldpc.answerers.history import from_history
from ldpc.answerers.records import RecordsAnswerer
from ldpc.answerers.scenario import ScenarioAnswerer
from ldpc.case import Case
from ldpc.decision import Decision, Verdict
from ldpc.errors import ModelError
from ldpc.logic import Truth, Var
from ldpc.models.setup import Setup
from ldpc.records.base import opened
from ldpc.rules.facts.reasoning import RuleFacts
from ldpc.rules.findings import Findings
from ldpc.rules.knowledge import Knowledge
from ldpc.rules.knowledge_of_facts import KnowledgeOfFacts
from ldpc.rules.reading import RuleFile
from ldpc.rules.rule import Rule
from ldpc.rules.tests import Test
from ldpc.steps import step


class Decider:
    """Holds the answerers. It is no DSPy module, so that a rule file doesn't wait for DSPy."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.reader = setup, ScenarioAnswerer(setup)

    def __call__(self, rule: Rule, case: Case) -> Decision:
        return self.gather(rule, case).decision()

    def gather(self, rule: Rule, case: Case, today: date | None = None) -> Knowledge:
        """Consult the history, the records and the scenario, which count in that order."""
        settings = self.setup.settings
        facts = RuleFacts(rule, today or settings.as_of or date.today())
        answered, reworded = from_history(case, facts)
        recorded = read = Findings()
        failure = None
        if case.subject or case.cells:
            records = RecordsAnswerer(rule, opened(settings.records) if settings.records else None)
            recorded = _traced("records", lambda: records.answer(case, facts))
        if case.scenario or reworded:
            told = replace(case, policy=rule.policy or case.policy, history=reworded)
            try:
                read = _traced("scenario", lambda: self.reader.answer(told, rule.conditions, facts))
            except ModelError as error:
                failure = error

        known = KnowledgeOfFacts(facts) if rule.facts else Knowledge(rule)
        known.add("history", _traced("history", lambda: answered))
        known.add("history", read.earlier or Findings())
        known.add("records", recorded)
        known.add("scenario", read)
        if failure and (reworded or not known.is_settled):
            raise failure
        if failure:
            known.warnings.append(
                f"The verdict doesn't need the scenario, which is unread. {failure}"
            )
        return known

    def read(self, scenario: str, condition: str, question: str = "", policy: str = "") -> Truth:
        """Return the value that a scenario alone gives one condition."""
        known = self.gather(Rule({"Q0": condition}, Var("Q0")), Case(policy, question, scenario))
        return known.values.get("Q0", Truth.MAYBE)

    def verdict_of(self, test: Test, file: RuleFile) -> Verdict:
        """Run one of a rule file's tests, which may have a scenario."""
        case = file.case(test.scenario, test.answers)
        return self.gather(file.rule, case, test.as_of).decision().verdict


def _traced(source: str, consult: Callable[[], Findings]) -> Findings:
    with step("answerer", source) as outputs:
        findings = consult()
        outputs.update(findings.found | {id: each.words for id, each in findings.facts.items()})
    return findings
