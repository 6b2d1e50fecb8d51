"""Decides a case by a rule. Answerers find the conditions' values, and logic gives the verdict."""

from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from ldpc.core.case import Case
from ldpc.core.decision import Decision
from ldpc.core.errors import ModelError
from ldpc.core.logic import Assess, Truth, exactly
from ldpc.core.rule import Rule
from ldpc.deciding.answerers.history import HistoryAnswerer
from ldpc.deciding.answerers.scenario import ScenarioAnswerer
from ldpc.deciding.knowledge import Knowledge
from ldpc.deciding.opinion import with_second_opinion
from ldpc.matching.questions import Matcher
from ldpc.models.setup import Setup

if TYPE_CHECKING:
    from ldpc.records.base import KnowledgeBase


class Decider:
    """Holds the answerers. It is no DSPy module, so that a rule file doesn't wait for DSPy."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.history = HistoryAnswerer(Matcher.of(setup))
        self.scenario = ScenarioAnswerer(setup)

    def __call__(self, rule: Rule, case: Case, logic: Assess = exactly) -> Decision:
        return self.checked(self.gather(rule, case).decision(logic), rule, case)

    def gather(self, rule: Rule, case: Case) -> Knowledge:
        """Consult the history, then the records, and then the scenario."""
        known = self._nothing_known(rule, case)
        known.consult("history", self.history)
        if case.subject or case.cells:
            from ldpc.deciding.answerers.records import RecordsAnswerer

            records = RecordsAnswerer(rule, self._base, self.setup.settings.as_of)
            known.consult("records", records)
        if case.scenario:
            try:
                known.consult("scenario", self.scenario)
            except ModelError as error:
                if not known.is_settled:
                    raise
                known.warnings.append(
                    f"The verdict doesn't need the scenario, which is unread. {error}"
                )
        return known

    def checked(self, decision: Decision, rule: Rule, case: Case) -> Decision:
        """Get a second opinion where a verdict is most often wrong."""
        if rule.is_page_draft and case.scenario and self.setup.settings.check_drafts:
            return with_second_opinion(decision, replace(case, policy=rule.policy), self.scenario)
        return decision

    def read(self, scenario: str, condition: str, question: str = "") -> Truth:
        """Return the value that a scenario alone gives one condition."""
        found = self.scenario.answer(Case("", question, scenario), {"Q0": condition}).found
        return found["Q0"].value if found else Truth.MAYBE

    def _nothing_known(self, rule: Rule, case: Case) -> Knowledge:
        if not rule.facts:
            return Knowledge(rule, case)
        from ldpc.deciding.knowledge_of_facts import KnowledgeOfFacts  # It is slow to import.

        return KnowledgeOfFacts(rule, case, self.setup.settings.as_of or date.today())

    @property
    def _base(self) -> "KnowledgeBase | None":
        if not (path := self.setup.settings.records):
            return None
        from ldpc.records.base import opened

        return opened(path)
