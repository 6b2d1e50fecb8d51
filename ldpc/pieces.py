"""Cuts a text that is too long for an encoder into pieces that fit."""

import re
from collections.abc import Callable, Iterator

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+|\s*\n\s*")


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _BETWEEN_SENTENCES.split(text) if sentence]


def pieces(text: str, fits: Callable[[str], bool]) -> list[str]:
    """The text itself if it fits. Otherwise its sentences, so that none is drowned by the rest."""
    if fits(text):
        return [text]
    parts = (part for sentence in sentences(text) for part in _halved(sentence, fits))
    return list(dict.fromkeys(parts))


def _halved(text: str, fits: Callable[[str], bool]) -> Iterator[str]:
    words = text.split()
    if len(words) < 4 or fits(text):
        yield text
        return
    half, overlap = len(words) // 2, len(words) // 8
    yield from _halved(" ".join(words[: half + overlap]), fits)
    yield from _halved(" ".join(words[half - overlap :]), fits)
