"""Drafts the rule for a question, checks it, and ties it to the words of the policy."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, cast

import dspy

from ldpc.core.case import is_id
from ldpc.core.errors import InputError
from ldpc.core.logic.forms import Form
from ldpc.core.rule import Rule
from ldpc.documents.handbook import Excerpt
from ldpc.drafting.doubts import structural_doubts
from ldpc.drafting.lookups import LookupProposer
from ldpc.drafting.paper import PaperDrafter
from ldpc.drafting.quotes import find_quotes
from ldpc.drafting.verification import Verifier
from ldpc.matching.questions import Matcher
from ldpc.models.setup import Setup


class Drafter(dspy.Module):
    """Turns a policy into a rule.

    It sees the questions that the person was already asked, but neither their answers nor the
    scenario. So a rule can be cached, and nothing that a person writes can change it.
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.setup = setup
        self.paper = PaperDrafter(setup)
        self.verifier = Verifier(setup)
        self.lookups = LookupProposer(setup, path) if (path := setup.settings.records) else None

    def forward(self, policy: Excerpt, question: str, asked: Sequence[str] = ()) -> Rule:
        if self.setup.settings.mode == "rule":
            rule = self._draft_for_everyone(policy.text, question, asked)
        else:
            rule = self._draft(policy.text, question, asked)
        rule = replace(
            rule,
            quotes=find_quotes(policy.text, rule.conditions, self.setup.embedder),
            lookups=cast(dict[str, Form], self.lookups(rule.conditions)) if self.lookups else {},
            policy=policy.text,
            citations=policy.citations,
            ruled_out=policy.ruled_out,
            omissions=(*policy.omissions, *rule.omissions),
            warnings=(*policy.warnings, *rule.warnings),
        )
        return replace(rule, doubts=(*structural_doubts(rule), *rule.doubts))

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]

    def rule_over(self, policy: str, question: str, conditions: Sequence[str]) -> Rule:
        """Write the rule for conditions that are already known, as the paper's second task does."""
        return self._checked(policy, question, self.paper.rule_over(policy, question, conditions))

    def _checked(self, policy: str, question: str, rule: Rule) -> Rule:
        return self.verifier(policy, question, rule) if self.setup.settings.check_drafts else rule

    def _draft(self, policy: str, question: str, asked: Sequence[str]) -> Rule:
        """Draft a rule whose first conditions are the questions already asked."""
        if any(map(is_id, asked)):
            raise InputError(
                "In paper mode, conditions have no fixed names. Give the question in words."
            )
        return self._checked(policy, question, self.paper(policy, question, asked))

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
