"""Whether a policy is about a question at all. No language model is asked."""

from functools import lru_cache

from ldpc.encoders.embedding import embeddable_pieces, similarities


@lru_cache(maxsize=1024)
def relevance(policy: str, question: str) -> float:
    """The cosine between the question and the policy, or the nearest piece of a long policy."""
    return float(similarities([question], embeddable_pieces(policy)).max())
