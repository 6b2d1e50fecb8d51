"""Drops generated conditions that don't matter, when there are enough to burden the formula."""

from collections.abc import Sequence
from types import MappingProxyType

import dspy

from ldpc.signatures import demos
from ldpc.signatures.filter import Filter
from ldpc.stages import grammars
from ldpc.stages.stage import Stage, read_yes_or_no

FILTER_FROM = 5


class ConditionFilter(Stage):
    name = "filter"
    signature = Filter
    default_demos = demos.FILTER
    sampling = MappingProxyType({"temperature": 0.0, "max_tokens": 100})

    def forward(
        self, policy: str, question: str, already_asked: Sequence[str], candidate: str
    ) -> dspy.Prediction:
        return self.ask(
            read_yes_or_no,
            grammars.YES_OR_NO,
            policy=policy,
            question=question,
            already_asked=list(already_asked),
            candidate=candidate,
        )

    def keep(
        self, policy: str, question: str, asked: Sequence[str], conditions: Sequence[str]
    ) -> dspy.Prediction:
        """The conditions that matter. Those already asked are kept unjudged."""
        if len(conditions) < FILTER_FROM:
            return dspy.Prediction(conditions=list(conditions), warnings=[])
        judged = {each: self(policy, question, asked, each) for each in conditions[len(asked) :]}
        kept = [*asked, *(each for each, reply in judged.items() if reply.matters)]
        warnings = [warning for reply in judged.values() for warning in reply.warnings]
        if not kept:
            warnings.append("The filter rejected every condition, so all were kept.")
        return dspy.Prediction(conditions=kept or list(conditions), warnings=warnings)
