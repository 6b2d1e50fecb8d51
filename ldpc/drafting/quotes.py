"""Ties each condition to the policy's own words. No LM is asked, so none are invented."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from ldpc.models.embedding import Embedder
from ldpc.text.sentences import occurs, sentences
from ldpc.text.words import WORD, stem_of, stems

_GAP = 0.08  # A quotation's score drops by this for each word that the question lacks.


def find_quotes(policy: str, conditions: Mapping[str, str], embedder: Embedder) -> dict[str, str]:
    return dict(zip(conditions, _quotes(policy, tuple(conditions.values()), embedder), strict=True))


def shares_words(question: str, quote: str) -> bool:
    return bool(stems(question) & stems(quote))


def uncovered(policy: str, quotes: Iterable[str]) -> list[str]:
    """List the sentences that no quotation overlaps, apart from headings and lists' lead-ins."""
    quotes = list(quotes)
    return [
        sentence
        for sentence in sentences(policy)
        if WORD.search(sentence)
        and not (sentence.startswith("#") or sentence.endswith(":"))
        and not any(occurs(quote, sentence) or occurs(sentence, quote) for quote in quotes)
    ]


@lru_cache(maxsize=256)
def _quotes(policy: str, questions: tuple[str, ...], embedder: Embedder) -> list[str]:
    lines = sentences(policy)
    # A word counts for most if it belongs to one condition and to one sentence.
    in_lines = Counter(stem for line in lines for stem in stems(line))
    in_questions = Counter(stem for question in questions for stem in stems(question))
    quotes = []
    for question in questions:
        worth = {
            s: 1 / (in_questions[s] * in_lines[s] ** 0.5) for s in stems(question) if in_lines[s]
        }
        _, quote = max((_best_run(line, worth) for line in lines), key=lambda run: run[0])
        quotes.append(quote or embedder.nearest(question, lines))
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
            score *= 0.5 if line.startswith("#") else 1
            if score > best[0]:
                best = score, line[opening.start() : closing.end()]
    return best
