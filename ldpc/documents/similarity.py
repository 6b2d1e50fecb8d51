"""How alike a question and a policy are: the paper's test of relevance."""

from functools import lru_cache

from ldpc.documents.handbook import opened
from ldpc.models.embedding import Embedder
from ldpc.text.words import stems, subject_of

_LONGEST_PAGE = 4000
_BEST_SECTIONS = 3
_SHARE_IF_NO_SUBJECT = 0.6


@lru_cache(maxsize=1024)
def similarity(policy: str, question: str, word_weight: float, embedder: Embedder) -> float:
    """Compute their cosine, and add to it for the share of the question's words in the policy."""
    text = likeliest_part(policy, question, embedder)
    cosine = float(embedder.similarities([question], embedder.pieces(text)).max())
    words = subject_of(question)
    share = len(words & stems(text)) / len(words) if words else _SHARE_IF_NO_SUBJECT
    return cosine + word_weight * share


def likeliest_part(policy: str, question: str, embedder: Embedder) -> str:
    """Cut a long policy down to the sections that are most like the question."""
    if len(policy) <= _LONGEST_PAGE:
        return policy
    best = opened(policy, embedder).ranked(question, (), _BEST_SECTIONS)
    return "\n\n".join(each.written for each in best) or policy
