"""Decides a case by a rule. Answerers find the conditions' values, and logic gives the verdict."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from ldpc.answerers.history import from_history
from ldpc.answerers.records import RecordsAnswerer
from ldpc.answerers.scenario import ScenarioAnswerer
from ldpc.case import Case
from ldpc.decision import Decision, Verdict
from ldpc.errors import ModelError, warn_once
from ldpc.logic import Truth, Var
from ldpc.models.setup import Setup
from ldpc.records.base import opened
from ldpc.rules.facts.answers import RuleFacts
from ldpc.rules.findings import Findings
from ldpc.rules.knowledge import Knowledge
from ldpc.rules.reading import RuleFile
from ldpc.rules.rule import Rule
from ldpc.rules.tests import Test
from ldpc.rules.verdicts import decision_on
from ldpc.steps import is_watched, step

_NOTHING = Findings()


class Decider:
    """Holds the answerers. It is no DSPy module, so that a rule file doesn't wait for DSPy."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.reader = setup, ScenarioAnswerer(setup)

    def __call__(self, rule: Rule, case: Case) -> Decision:
        return decision_on(self.gather(rule, case))

    def gather(self, rule: Rule, case: Case) -> Knowledge:
        """Consult the history, the records and the scenario, which count in that order."""
        facts = self.facts_of(rule, case)
        answered, unread = from_history(case, facts)
        try:
            return self.known(facts, case, answered, self.read_by_model(unread, facts))
        except ModelError as error:
            known = self.known(facts, case, answered)
            # Only a person's own answers would stand against whatever the scenario says.
            could_differ = unread.history or unread.replies or "records" in known.sources.values()
            if could_differ or known.situation.verdict is Truth.MAYBE:
                raise
            known.warnings.append("The verdict doesn't need the scenario, which is unread.")
            warn_once(str(error))  # It names the server, so it is not for the decision's reader.
            return known

    def facts_of(self, rule: Rule, case: Case) -> RuleFacts:
        """Settle the date of the decision, on which the rule must be in force."""
        return RuleFacts.on(rule, case.as_of or self.setup.settings.as_of or date.today())

    def read_by_model(self, unread: Case, facts: RuleFacts) -> Findings:
        if not (unread.scenario or unread.history or unread.replies):
            return _NOTHING
        told = replace(unread, policy=facts.rule.policy or unread.policy)
        return _traced("scenario", lambda: self.reader.answer(told, facts.rule.conditions, facts))

    def known(
        self, facts: RuleFacts, case: Case, answered: Findings, read: Findings = _NOTHING
    ) -> Knowledge:
        """Put together the answers, the case's records, and what was read of it."""
        known = Knowledge(facts.rule, facts.today)
        known.add("history", _traced("history", lambda: answered))
        known.add("history", read.earlier or _NOTHING)
        if case.subject or case.cells:
            path = self.setup.settings.records
            records = RecordsAnswerer(facts.rule, opened(path) if path else None)
            known.add("records", _traced("records", lambda: records.answer(case, facts)))
        known.add("scenario", read)
        return known

    def read(self, scenario: str, condition: str, question: str = "", policy: str = "") -> Truth:
        """Return the value that a scenario alone gives one condition."""
        known = self.gather(Rule({"Q0": condition}, Var("Q0")), Case(policy, question, scenario))
        return known.values.get("Q0", Truth.MAYBE)

    def verdict_of(self, test: Test, file: RuleFile) -> Verdict:
        """Run one of a rule file's tests, which may have a scenario."""
        day = test.as_of or self.setup.settings.as_of or file.rule.nearest_day
        case = file.case(test.scenario, test.answers, as_of=day)
        return self(file.rule, case).verdict


def _traced(source: str, consult: Callable[[], Findings]) -> Findings:
    if not is_watched():
        return consult()
    with step("answerer", source) as outputs:
        findings = consult()
        outputs.update(findings.found | {id: each.words for id, each in findings.facts.items()})
    return findings
