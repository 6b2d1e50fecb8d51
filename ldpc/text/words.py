"""The words that carry a text's meaning, cut so that their usual forms are equal."""

import re

from ldpc.text.sentences import folded, sentences

WORD = re.compile(r"[£$€]?\w+(?:[.,'’]\w+)*")
_COMMON = frozenset(
    "a an and any are as at be been by can did do does for from had has have if in is it of on or "
    "that the their they this to was were will with you your you're you've".split()
)
NEGATION = re.compile(r"(?i)\b(?:not|never|no|cannot|without|neither|non)\b|n['’]t\b")
_NEGATING_PREFIX = re.compile(r"\b(?:un|non|i[lmnr]|dis)([a-z]{4,})")


def stems(text: str) -> set[str]:
    return {stem_of(word) for word in WORD.findall(text) if folded(word) not in _COMMON}


def stem_of(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:'s|ies|ied|ing|es|ed|s|e|y)$", "", folded(word))


def closest_sentence(text: str, source: str) -> str:
    """Find the sentence of a source that shares the most words with a text."""
    return max(sentences(source), key=lambda each: len(stems(each) & stems(text)), default="")


def one_is_negated(first: str, second: str) -> bool:
    """Say whether one text negates the other, as "not insured" and "uninsured" do "insured"."""
    a, b = folded(first), folded(second)
    flips = len(NEGATION.findall(a)) + len(NEGATION.findall(b))
    for one, other in ((a, b), (b, a)):
        bases = set(_NEGATING_PREFIX.findall(one)) & set(WORD.findall(other))
        flips += any(map(_describes, bases))
    return bool(flips % 2)


def parts_of_speech(word: str) -> dict[str, tuple[str, ...]]:
    """Look a word up in a lexicon: its base forms, by part of speech, such as `VERB`."""
    from lemminflect import getAllLemmas  # This takes seconds, and most texts never need it.

    return dict(getAllLemmas(word.lower()))


def inflected(verb: str, tag: str) -> str:
    """Put a verb in the form that a Penn Treebank tag names, such as `VBD` for the past tense."""
    from lemminflect import getInflection

    return str(next(iter(getInflection(verb, tag)), verb))


def _describes(word: str) -> bool:
    """Say whether a word is an adjective or a participle, the kinds that a prefix can negate."""
    return word.endswith("ed") or "ADJ" in parts_of_speech(word)


# With these alone, a question such as "Am I eligible?" fits any policy.
_NO_SUBJECT = stems(
    "able allowed am applicable apply benefit benefits claim could eligible entitled fit get good "
    "guide help how I item make may me meet must my need needs now option our person possible "
    "product program programme qualify receive required right should someone still suitable take "
    "there thing us use we what work would"
)


def subject_of(question: str) -> set[str]:
    """Return the stems that say what a question is about. "Am I eligible?" has none."""
    return stems(question) - _NO_SUBJECT


_CLAUSE = r"(?i)(?:^|[,:;.!] )"
_AUXILIARY = "(?:am|is|are|was|were|do|does|did|has|have|had|can|could|will|would|should|may|must)"
_ASKS = rf"(?:what|why|how|(?:when|where) {_AUXILIARY})"
_ASKS_OR_DESCRIBES = "(?<!, )(?:which|who|whom|whose)"
"""After a comma, these words usually describe something, as in "a car, which is insured"."""
_OPENS = rf"{_CLAUSE}(?:{_ASKS}|{_ASKS_OR_DESCRIBES})\b"
_INVERTS = rf"{_CLAUSE}{_AUXILIARY}(?:n['’]t)?\b"


def is_open_question(question: str) -> bool:
    """Say whether a question asks what, which or why, so that yes and no don't answer it."""
    return bool(re.search(_OPENS, question)) and not re.search(_INVERTS, question)
