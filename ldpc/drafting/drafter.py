"""Drafts the rule for a question: its conditions first, and then a formula over them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, cast

import dspy

from ldpc.core.case import is_id
from ldpc.core.errors import InputError
from ldpc.core.logic import Not
from ldpc.core.logic.forms import Form
from ldpc.core.rule import Rule, numbered
from ldpc.documents.handbook import Excerpt
from ldpc.drafting.lists import with_skipped_items
from ldpc.drafting.lookups import LookupProposer
from ldpc.drafting.quotes import find_quotes
from ldpc.drafting.repair import is_upside_down, without_echoes
from ldpc.matching.questions import Matcher
from ldpc.models.setup import Setup
from ldpc.stages.decompose import MAX_NEW_CONDITIONS, Decomposer
from ldpc.stages.filter import ConditionFilter
from ldpc.stages.formulate import Formulator

_FILTER_FROM = 5
"""With so many conditions, a needless one is likely to spoil the formula."""


class Drafter(dspy.Module):
    """Turns a policy into a rule.

    It sees the questions that the person was already asked, but neither their answers nor the
    scenario. So a rule can be cached, and nothing that a person writes can change it.
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.setup = setup
        formulator = Formulator(setup)
        self.decompose = Decomposer(setup, formulator)
        self.filter = ConditionFilter(setup)
        self.formulate = formulator
        self.lookups = LookupProposer(setup, path) if (path := setup.settings.records) else None

    def forward(self, policy: Excerpt, question: str, asked: Sequence[str] = ()) -> Rule:
        if self.setup.settings.mode == "paper":
            rule = self._draft(policy.text, question, asked)
        else:
            rule = self._draft_for_everyone(policy.text, question, asked)
        return replace(
            rule,
            lookups=cast(dict[str, Form], self.lookups(rule.conditions)) if self.lookups else {},
            citations=policy.citations,
            warnings=(*policy.warnings, *rule.warnings),
        )

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]

    def rule_over(self, policy: str, question: str, conditions: Sequence[str]) -> Rule:
        """Write the rule for conditions that are already known, as the paper's second task does."""
        vote = self.formulate(policy, question, conditions)
        formula, rivals, warnings = vote.formula, vote.rivals, vote.warnings
        checked, nli = self.setup.settings.check_drafts, self.setup.nli
        if checked and is_upside_down(nli, policy, question, conditions, formula):
            formula, rivals = Not(formula), (formula, *rivals)
            warnings.append(
                "The policy seems to say when the answer is no, so the formula was negated."
            )
        by_id = numbered(conditions)
        quotes = find_quotes(policy, by_id, self.setup.embedder)
        return Rule(by_id, formula, quotes, vote.agreement, rivals, tuple(warnings), policy=policy)

    def _draft(self, policy: str, question: str, asked: Sequence[str]) -> Rule:
        """Draft a rule whose first conditions are the questions already asked."""
        if any(map(is_id, asked)):
            raise InputError(
                "In paper mode, conditions have no fixed names. Give the question in words."
            )
        decomposed = self.decompose(policy, question, asked)
        conditions, warnings = decomposed.conditions, decomposed.warnings
        if self.setup.settings.check_drafts:
            conditions = self._repaired(policy, question, asked, conditions)
        if len(conditions) >= _FILTER_FROM:
            conditions, more = self._filtered(policy, question, asked, conditions)
            warnings += more
        rule = self.rule_over(policy, question, conditions)
        return replace(rule, warnings=(*warnings, *rule.warnings))

    def _draft_for_everyone(self, policy: str, question: str, asked: Sequence[str]) -> Rule:
        """Draft without the history, and again with it only if it has questions that don't fit.

        A history that names conditions by id refers to the first draft, so that one is kept.
        """
        rule = self._draft(policy, question, ())
        if any(map(is_id, asked)):
            return rule
        if not (extra := Matcher.of(self.setup).unmatched(asked, [*rule.conditions.values()])):
            return rule
        warning = f"Rule {rule.digest} was drafted again for this case, to fit: {' '.join(extra)}"
        own = self._draft(policy, question, asked)
        return replace(own, warnings=(*own.warnings, warning))

    def _repaired(
        self, policy: str, question: str, asked: Sequence[str], conditions: Sequence[str]
    ) -> list[str]:
        """Drop conditions that repeat the person's question, and add any for skipped list items."""
        nli, embedder = self.setup.nli, self.setup.embedder
        new = without_echoes(nli, embedder, question, conditions[len(asked) :])
        return with_skipped_items(
            policy,
            [*asked, *new] or conditions,
            lambda item: self.decompose(item, question, ()).conditions,
            len(asked) + MAX_NEW_CONDITIONS,
            embedder,
        )

    def _filtered(
        self, policy: str, question: str, asked: Sequence[str], conditions: list[str]
    ) -> tuple[list[str], list[str]]:
        """Return the conditions that matter, and any warnings. Those already asked always do."""
        new = conditions[len(asked) :]
        judged = {each: self.filter(policy, question, list(asked), each) for each in new}
        kept = [*asked, *(each for each, reply in judged.items() if reply.matters)]
        warnings = [warning for reply in judged.values() for warning in reply.warnings]
        if not kept:
            warnings.append("The filter rejected every condition, so all were kept.")
        return kept or conditions, warnings
