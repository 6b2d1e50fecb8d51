"""Whether a policy is about a question at all. No language model is asked."""

from collections.abc import Sequence
from functools import lru_cache

from ldpc.core.steps import step
from ldpc.documents.handbook import Excerpt, governing
from ldpc.models.embedding import Embedder
from ldpc.models.setup import Setup
from ldpc.text.words import stems

# With these alone, a question such as "Am I eligible?" fits any policy.
_NO_SUBJECT = stems(
    "able allowed am applicable apply benefit benefits claim could eligible entitled fit get good "
    "guide help how I item make may me meet must my need needs now option our person possible "
    "product program programme qualify receive required right should someone still suitable take "
    "there thing us use we what work would"
)
_SHARE_IF_NO_SUBJECT = 0.6


_BEST_OF_MANY = 0.1
"""What a handbook's excerpt needs beyond the threshold, since some section always fits a little."""


class Relevance:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def __call__(self, policy: str, question: str, asked: Sequence[str] = ()) -> Excerpt | None:
        """Return the part of the policy that governs the question, or None if no part does."""
        settings, embedder = self._setup.settings, self._setup.embedder
        excerpt = governing(policy, question, asked, embedder)
        threshold = settings.relevance_threshold + (_BEST_OF_MANY if excerpt.citations else 0)
        with step("logic", "relevance", threshold=threshold) as outputs:
            score = similarity(excerpt.text, question, settings.relevance_word_weight, embedder)
            outputs["score"] = score
        return excerpt if excerpt.text and score >= threshold else None


@lru_cache(maxsize=1024)
def similarity(policy: str, question: str, word_weight: float, embedder: Embedder) -> float:
    """Compute their cosine, and add to it for the share of the question's words in the policy."""
    cosine = float(embedder.similarities([question], embedder.pieces(policy)).max())
    words = stems(question) - _NO_SUBJECT
    share = len(words & stems(policy)) / len(words) if words else _SHARE_IF_NO_SUBJECT
    return cosine + word_weight * share
