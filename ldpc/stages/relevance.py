"""Whether a policy is about a question at all. No language model is asked."""

from functools import lru_cache

from ldpc.encoders.embedding import embeddable_pieces, similarities
from ldpc.words import stems

# With these alone, a question such as "Am I eligible?" fits any policy.
_NO_SUBJECT = stems(
    "able allowed am applicable apply benefit benefits claim could eligible entitled fit get good "
    "guide help how I item make may me meet must my need needs now option our person possible "
    "product program programme qualify receive required right should someone still suitable take "
    "there thing us use we what work would"
)
_SHARE_IF_NO_SUBJECT = 0.6


@lru_cache(maxsize=1024)
def relevance(policy: str, question: str, word_weight: float) -> float:
    """The cosine between the two, raised by the share of the question's words in the policy."""
    cosine = float(similarities([question], embeddable_pieces(policy)).max())
    words = stems(question) - _NO_SUBJECT
    share = len(words & stems(policy)) / len(words) if words else _SHARE_IF_NO_SUBJECT
    return cosine + word_weight * share
