"""Decides whether a policy is about a question at all: by similarity, and in doubt by an LM."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import dspy

from ldpc.core.steps import step
from ldpc.documents.handbook import Excerpt, governing
from ldpc.models.embedding import Embedder
from ldpc.models.setup import Setup
from ldpc.stages.relevance import RelevanceJudge
from ldpc.text.words import stems, subject_of

_SHARE_IF_NO_SUBJECT = 0.6
_BEST_OF_MANY = 0.1
"""What a handbook's excerpt needs beyond the threshold, since some section always fits a little."""
_BEYOND_DOUBT = 0.5
"""The similarity from which a single policy is taken to be relevant without asking the LM."""
_SURELY_NOT = 0.95
"""How sure the LM must be to turn a single policy down. With that, under 1% of the training
policies are lost to their own question."""


class Relevance(dspy.Module):
    def __init__(self, setup: Setup) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.setup = setup
        self.judge = RelevanceJudge(setup) if setup.settings.judge_relevance else None

    def forward(self, policy: str, question: str, asked: Sequence[str] = ()) -> Excerpt | None:
        """Return the part of the policy that governs the question, or None if no part does."""
        settings, embedder = self.setup.settings, self.setup.embedder
        excerpt = governing(policy, question, asked, embedder)
        threshold = settings.relevance_threshold + (_BEST_OF_MANY if excerpt.citations else 0)
        with step("logic", "similarity", threshold=threshold) as outputs:
            score = similarity(excerpt.text, question, settings.relevance_word_weight, embedder)
            outputs["score"] = score
        if not excerpt.text or score < threshold:
            return None
        in_doubt = _is_in_doubt(excerpt, question, score)
        if (
            not (self.judge and in_doubt)
            or (said := self.judge(excerpt.text, question)).is_about_it
        ):
            return excerpt
        is_unsure = not excerpt.citations and said.chances and said.chances["no"] < _SURELY_NOT
        return excerpt if is_unsure else None

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]


def _is_in_doubt(excerpt: Excerpt, question: str, score: float) -> bool:
    """Say whether the LM should judge. A question with no subject fits any policy."""
    subject = subject_of(question)
    if excerpt.citations:  # A handbook's excerpt was chosen for its score, which proves nothing.
        return not subject <= stems(excerpt.text)
    return bool(subject) and score < _BEYOND_DOUBT


@lru_cache(maxsize=1024)
def similarity(policy: str, question: str, word_weight: float, embedder: Embedder) -> float:
    """Compute their cosine, and add to it for the share of the question's words in the policy."""
    cosine = float(embedder.similarities([question], embedder.pieces(policy)).max())
    words = subject_of(question)
    share = len(words & stems(policy)) / len(words) if words else _SHARE_IF_NO_SUBJECT
    return cosine + word_weight * share
