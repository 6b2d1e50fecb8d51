"""The words that carry a text's meaning, cut so that their usual forms are equal."""

import re

from ldpc.text.sentences import folded

WORD = re.compile(r"[£$€]?\w+(?:[.,'’]\w+)*")
_COMMON = frozenset(
    "a an and any are as at be been by can did do does for from had has have if in is it of on or "
    "that the their they this to was were will with you your you're you've".split()
)
_NEGATION = re.compile(r"\b(?:not|never|no|cannot|without)\b|n't\b")
_NEGATING_PREFIX = re.compile(r"\b(?:un|non-?|in|dis)([a-z]{4,})")


def stems(text: str) -> set[str]:
    return {stem_of(word) for word in WORD.findall(text) if folded(word) not in _COMMON}


def stem_of(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:'s|ies|ied|ing|es|ed|s|e|y)$", "", folded(word))


def one_is_negated(first: str, second: str) -> bool:
    """As between "insured" and either "not insured" or "uninsured"."""
    a, b = folded(first), folded(second)
    flips = len(_NEGATION.findall(a)) + len(_NEGATION.findall(b))
    for one, other in ((a, b), (b, a)):
        flips += any(stem in WORD.findall(other) for stem in _NEGATING_PREFIX.findall(one))
    return bool(flips % 2)
