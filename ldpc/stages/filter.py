"""The paper's filter, which judges whether a drafted condition matters to the policy."""

from collections.abc import Sequence
from functools import partial

from ldpc.signatures.demos import FILTER
from ldpc.signatures.filter import Filter
from ldpc.stages.stage import Stage

_FILTER_FROM = 5
"""With so many conditions, a needless one is likely to spoil the formula."""


class ConditionFilter(Stage):
    signature = Filter
    demos = FILTER
    max_tokens = 100

    def needless(
        self, policy: str, question: str, asked: Sequence[str], new: Sequence[str]
    ) -> list[str]:
        """List the new conditions that don't matter. Those already asked always do."""
        if len(asked) + len(new) < _FILTER_FROM:
            return []
        replies = self.map(partial(self, policy, question, list(asked)), new)
        needless = [each for each, reply in zip(new, replies, strict=True) if not reply.matters]
        return needless if asked or len(needless) < len(new) else []
