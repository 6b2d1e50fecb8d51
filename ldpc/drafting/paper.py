"""The paper's way to draft a rule: its conditions first, and then a formula over them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import dspy

from ldpc.core.logic import Not
from ldpc.core.rule import Rule, numbered
from ldpc.drafting.lists import with_skipped_items
from ldpc.drafting.repair import is_upside_down, without_echoes
from ldpc.models.setup import Setup
from ldpc.stages.decompose import MAX_NEW_CONDITIONS, Decomposer
from ldpc.stages.filter import ConditionFilter
from ldpc.stages.formulate import Formulator

_FILTER_FROM = 5
"""With so many conditions, a needless one is likely to spoil the formula."""


class PaperDrafter(dspy.Module):
    def __init__(self, setup: Setup) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.setup = setup
        formulator = Formulator(setup)
        self.decompose = Decomposer(setup, formulator)
        self.filter = ConditionFilter(setup)
        self.formulate = formulator

    def forward(self, policy: str, question: str, asked: Sequence[str]) -> Rule:
        decomposed = self.decompose(policy, question, asked)
        conditions, warnings = decomposed.conditions, decomposed.warnings
        if self.setup.settings.check_drafts:
            conditions = self._repaired(policy, question, asked, conditions)
        if len(conditions) >= _FILTER_FROM:
            conditions, more = self._filtered(policy, question, asked, conditions)
            warnings += more
        dropped = (each for each in decomposed.conditions if each not in conditions)
        warnings += [f"This condition was drafted, and judged needless: {each}" for each in dropped]
        rule = self.rule_over(policy, question, conditions)
        return replace(rule, warnings=(*warnings, *rule.warnings))

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]

    def rule_over(self, policy: str, question: str, conditions: Sequence[str]) -> Rule:
        """Write the rule for conditions that are already known, as the paper's second task does."""
        vote = self.formulate(policy, question, conditions)
        rule = Rule(numbered(conditions), vote.formula, {}, vote.agreement, vote.rivals)
        checked, nli = self.setup.settings.check_drafts, self.setup.nli
        if checked and is_upside_down(nli, policy, question, conditions, rule.formula):
            rivals = (rule.formula, *rule.rivals)
            rule = replace(rule, formula=Not(rule.formula), rivals=rivals, agreement=0.0)
            vote.warnings.append(
                "The policy seems to say when the answer is no, so the formula was negated."
            )
        return replace(rule, warnings=tuple(vote.warnings))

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
