"""Finds the part of a policy that governs a question, or decides that no part does."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import dspy

from ldpc.core.steps import step
from ldpc.documents.clauses import is_short
from ldpc.documents.handbook import Excerpt, opened, query_for
from ldpc.documents.reading import FILE_MARK
from ldpc.drafting.pages import PageReader
from ldpc.models.embedding import Embedder
from ldpc.models.setup import Setup
from ldpc.stages.relevance import RelevanceJudge
from ldpc.text.words import stems, subject_of

_SHARE_IF_NO_SUBJECT = 0.6
_LONGEST_PAGE = 4000
"""A longer policy may cover many subjects, and so counts as a handbook."""
_BEST_SECTIONS = 3
_BEST_OF_MANY = 0.1
"""What a handbook's best sections need beyond the threshold, since some always fit a little."""
_BEYOND_DOUBT = 0.5
"""The similarity from which a single policy is taken to be relevant without asking the LM."""
_SURELY_NOT = 0.95
"""How sure the LM must be to turn down a single policy. With that, under 1% of the training
policies are lost to their own question."""
_WORDS_IN_COMMON = 2
"""An excerpt with so many of the question's words is judged as a single policy is. People's own
questions have many words that no policy has, so the share of those says little."""


class Relevance(dspy.Module):
    def __init__(self, setup: Setup) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.setup = setup
        self.judge = RelevanceJudge(setup) if setup.settings.judge_relevance else None
        self.pages = PageReader(setup)

    def forward(self, policy: str, question: str, asked: Sequence[str] = ()) -> Excerpt | None:
        """The scenario is not an argument, so it can't influence which rule applies."""
        is_handbook = len(policy) > _LONGEST_PAGE or bool(FILE_MARK.search(policy))
        if is_handbook:
            return self._in_handbook(policy, question, asked)
        if (score := self._score(policy, question)) is None:
            return None
        if self._is_surely_unrelated(policy, question, score):
            return None
        if not self.judge:
            return Excerpt(policy)
        excerpt = self.excerpt(policy, question, asked)
        return excerpt if excerpt.ruled_out else Excerpt(policy, warnings=excerpt.warnings)

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]

    def excerpt(self, policy: str, question: str, asked: Sequence[str] = ()) -> Excerpt:
        """Pick what bears on the question, from a policy that is taken to be relevant."""
        if is_short(policy) and not FILE_MARK.search(policy):
            return Excerpt(policy)
        return self.pages(opened(policy, self.setup.embedder), question, query_for(question, asked))

    def _in_handbook(self, policy: str, question: str, asked: Sequence[str]) -> Excerpt | None:
        handbook = opened(policy, self.setup.embedder)
        best = handbook.ranked(query_for(question, asked), _BEST_SECTIONS)
        text = "\n\n".join(each.written for each in best)
        if not best or (score := self._score(text, question, _BEST_OF_MANY)) is None:
            return None
        excerpt = self.excerpt(policy, question, asked)
        subject, words = subject_of(question), stems(excerpt.text)
        if not self.judge or subject <= words:
            return excerpt
        if len(subject & words) >= _WORDS_IN_COMMON:
            is_unrelated = self._is_surely_unrelated(excerpt.text, question, score - _BEST_OF_MANY)
        else:  # The excerpt was chosen for its likeness to the question, so that proves nothing.
            is_unrelated = self.judge.doubt(excerpt.text, question) >= 0.5
        return None if is_unrelated else excerpt

    def _is_surely_unrelated(self, text: str, question: str, score: float) -> bool:
        """A question with no subject fits any policy."""
        if not self.judge or not subject_of(question) or score >= _BEYOND_DOUBT:
            return False
        return self.judge.doubt(text, question) >= _SURELY_NOT

    def _score(self, text: str, question: str, margin: float = 0) -> float | None:
        """Return the similarity of the two, or None if it is too low."""
        settings = self.setup.settings
        threshold = settings.relevance_threshold + margin
        with step("logic", "similarity", threshold=threshold) as outputs:
            score = similarity(text, question, settings.relevance_word_weight, self.setup.embedder)
            outputs["score"] = score
        return score if score >= threshold else None


@lru_cache(maxsize=1024)
def similarity(policy: str, question: str, word_weight: float, embedder: Embedder) -> float:
    """Compute their cosine, and add to it for the share of the question's words in the policy."""
    cosine = float(embedder.similarities([question], embedder.pieces(policy)).max())
    words = subject_of(question)
    share = len(words & stems(policy)) / len(words) if words else _SHARE_IF_NO_SUBJECT
    return cosine + word_weight * share
