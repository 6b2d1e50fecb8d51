"""Judges whether one clause of a page bears on the question."""

from typing import get_args

from ldpc.signatures.bearing import BEARING, Bearing, Role
from ldpc.stages.stage import Stage

_DECIDING_ROLES = ("requirement", "alternative", "exclusion")


class ClauseJudge(Stage):
    signature = Bearing
    demos = BEARING
    max_tokens = 100
    choices = get_args(Role)
    batched = True
    shares_model_with = "decompose"
    learns_from_verdicts = False

    def chance(self, question: str, heading: str, clause: str) -> float:
        """Return how likely the clause is to say who gets a yes, or who gets a no."""
        reply = self(question, heading or "None", clause)
        chances = reply.chances or {reply.role: 1.0}
        return float(sum(chances.get(role, 0) for role in _DECIDING_ROLES))
