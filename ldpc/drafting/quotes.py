"""Ties each condition to the policy's own words. No LM is asked, so none are invented."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from ldpc.models.embedding import Embedder
from ldpc.text.sentences import occurs, sentences
from ldpc.text.words import WORD, stem_of, stems

_GAP = 0.08  # A quotation's score drops by this for each word that the question lacks.
_TIED = 0.9  # Sentences that score this share of the best are told apart by their meaning.


def find_quotes(policy: str, conditions: Mapping[str, str], embedder: Embedder) -> dict[str, str]:
    return dict(zip(conditions, _quotes(policy, tuple(conditions.values()), embedder), strict=True))


def shares_words(question: str, quote: str) -> bool:
    return bool(stems(question) & stems(quote))


@lru_cache(maxsize=256)
def _quotes(policy: str, questions: tuple[str, ...], embedder: Embedder) -> list[str]:
    lines = sentences(policy)
    lines = [each for each in lines if not each.startswith("#")] or lines
    # A word counts for most if it belongs to one condition and to one sentence.
    in_lines = Counter(stem for line in lines for stem in stems(line))
    in_questions = Counter(stem for question in questions for stem in stems(question))
    quotes = []
    for question in questions:
        worth = {
            s: 1 / (in_questions[s] * in_lines[s] ** 0.5) for s in stems(question) if in_lines[s]
        }
        runs = {line: _best_run(line, worth) for line in lines}
        best = max(score for score, _ in runs.values())
        tied = [line for line, (score, _) in runs.items() if score >= _TIED * best]
        line = embedder.nearest(question, tied) if tied[1:] else tied[0]
        # Words that the policy has elsewhere too wouldn't show which clause is meant.
        words = runs[line][1]
        is_telling = words and sum(occurs(words, each) for each in sentences(policy)) == 1
        quotes.append(words if is_telling else line)
    return quotes


def _best_run(line: str, worth: Mapping[str, float]) -> tuple[float, str]:
    hits = [
        (n, word, stem)
        for n, word in enumerate(WORD.finditer(line))
        if (stem := stem_of(word[0])) in worth
    ]
    best = 0.0, ""
    for start, (first, opening, _) in enumerate(hits):
        seen: set[str] = set()
        for last, closing, stem in hits[start : start + 3 * len(worth)]:
            seen.add(stem)
            score = sum(sorted(worth[each] for each in seen)) - _GAP * (
                last - first + 1 - len(seen)
            )
            if score > best[0]:
                best = score, line[opening.start() : closing.end()]
    return best
