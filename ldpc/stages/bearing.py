"""Judges whether one passage of a policy bears on the question."""

from collections.abc import Sequence
from typing import get_args

from ldpc.documents.clauses import new_passages
from ldpc.documents.sections import Section, short_citations
from ldpc.errors import warn_once
from ldpc.signatures.bearing import BEARING, Bearing, Role
from ldpc.stages.fitting import fitted
from ldpc.stages.stage import Stage

_DECIDING_ROLES = ("requirement", "alternative", "exclusion")


class PassageJudge(Stage):
    signature = Bearing
    demos = BEARING
    max_tokens = 100
    choices = get_args(Role)
    shares_model_with = "decompose"

    def chances(self, question: str, passages: Sequence[Section]) -> list[float]:
        """Return how likely each passage is to say who gets a yes, or who gets a no."""
        headings = short_citations(passages)

        def chance(passage: Section) -> float:
            reply = self(question, headings[passage] or "None", passage.text)
            chances = reply.chances or {reply.role: 1.0}
            return float(sum(chances.get(role, 0) for role in _DECIDING_ROLES))

        return self.map(chance, passages)

    def added_text(self, question: str, old: str, new: str) -> list[str]:
        """List the sentences that were added to a policy, and that seem to bear on the question."""
        excerpt = fitted(new, question, (), [self])
        for warning in excerpt.omissions:
            warn_once(warning)
        added = new_passages(old, excerpt.text)
        chances = self.chances(question, [*added.values()])
        return [each for each, chance in zip(added, chances, strict=True) if chance > 0.5]
