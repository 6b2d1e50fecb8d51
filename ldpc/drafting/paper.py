"""The paper's way to draft a rule: its conditions first, and then a formula over them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import dspy

from ldpc.core.batching import side_by_side
from ldpc.core.doubt import Doubt, Weight
from ldpc.core.errors import ReplyError
from ldpc.core.rule import Rule, numbered
from ldpc.drafting.conditions import plainly, with_direction, without_echoes, without_opposites
from ldpc.drafting.lists import with_skipped_items
from ldpc.models.setup import Setup
from ldpc.stages.decompose import AT_THE_LIMIT, MAX_NEW_CONDITIONS, Decomposer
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
        if is_checked := self.setup.settings.check_drafts:
            conditions, more = self._repaired(policy, question, asked, conditions)
            warnings += more
        drafted = dict.fromkeys([*decomposed.conditions, *conditions])
        if len(conditions) >= _FILTER_FROM:
            conditions, more = self._filtered(policy, question, asked, conditions)
            warnings += more
        dropped = (each for each in drafted if each not in conditions)
        warnings += [f"This condition was drafted, and judged needless: {each}" for each in dropped]
        doubts: list[Doubt] = []
        if is_checked:
            new, doubts = _reworded(policy, conditions[len(asked) :])
            conditions = [*asked, *without_opposites(asked, new)]
        rule = self.rule_over(policy, question, conditions)
        return replace(rule, warnings=(*warnings, *rule.warnings), doubts=tuple(doubts))

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]

    def rule_over(self, policy: str, question: str, conditions: Sequence[str]) -> Rule:
        vote = self.formulate(policy, question, conditions)
        warnings = tuple(vote.warnings)
        return Rule(numbered(conditions), vote.formula, {}, vote.agreement, vote.rivals, warnings)

    def _repaired(
        self, policy: str, question: str, asked: Sequence[str], conditions: Sequence[str]
    ) -> tuple[list[str], list[str]]:
        """Return the conditions less repeats and with any skipped list items, and any warnings."""
        nli, embedder, warnings = self.setup.nli, self.setup.embedder, []

        def second_look(item: str) -> list[str]:
            try:
                return list(self.decompose(item, question, ()).conditions)
            except ReplyError as error:
                warnings.append(f"No condition was drafted for {' '.join(item.split())!r}. {error}")
                return []

        new = without_echoes(nli, embedder, question, conditions[len(asked) :])
        kept = [*asked, *without_opposites(asked, new)] or conditions
        most = len(asked) + MAX_NEW_CONDITIONS
        found = with_skipped_items(policy, kept, second_look, most, embedder)
        if len(conditions) < most <= len(found):
            warnings.append(AT_THE_LIMIT)
        return found, warnings

    def _filtered(
        self, policy: str, question: str, asked: Sequence[str], conditions: list[str]
    ) -> tuple[list[str], list[str]]:
        """Return the conditions that matter, and any warnings. Those already asked always do."""
        new = conditions[len(asked) :]
        replies = side_by_side(partial(self.filter, policy, question, list(asked)), new)
        judged = dict(zip(new, replies, strict=True))
        kept = [*asked, *(each for each, reply in judged.items() if reply.matters)]
        warnings = [warning for reply in judged.values() for warning in reply.warnings]
        if not kept:
            warnings.append("The filter rejected every condition, so all were kept.")
        return kept or conditions, warnings


def _reworded(policy: str, conditions: Sequence[str]) -> tuple[list[str], list[Doubt]]:
    """Word the conditions plainly and with their limits, and raise a doubt for each change."""
    reworded, doubts = [], []
    for old in conditions:
        plain = plainly(old)
        new = [with_direction(policy, each) for each in plain]
        if new != plain:
            text = f"{old!r} was reworded to keep the policy's limit: {' '.join(new)}"
            doubts.append(Doubt(Weight.FAIR, text))
        elif new != [old]:
            doubts.append(Doubt(Weight.SLIGHT, f"{old!r} was made plainer: {' '.join(new)}"))
        reworded += new
    return reworded, doubts
