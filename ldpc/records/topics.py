"""Finds the entities, numbers and dates that a question names."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from ldpc.records.base import KnowledgeBase
from ldpc.records.names import spaced
from ldpc.text.quantities.extraction import in_digits, quantities
from ldpc.text.words import stems
from ldpc.values.cells import exact

_MOST_ENTITIES = 3
_LONGEST_NAME = 12
"""In words and punctuation marks."""
_SHORT = 3


class Topics(NamedTuple):
    entities: list[str]
    """They are spelt as in the knowledge base."""
    limits: list[str]


def topics_of(base: KnowledgeBase, question: str) -> Topics:
    """Take the longest names first, so that a name inside another is not counted again."""
    rest, entities = spaced(question), []
    words = [each.span() for each in re.finditer(r"\w+|[^\w\s]", rest)]
    for length in range(_LONGEST_NAME, 0, -1):
        for (start, _), (_, end) in zip(words, words[length - 1 :], strict=False):
            if name := _entity(base, rest[start:end]):
                entities.append(name)
                rest = rest[:start] + "|" * (end - start) + rest[end:]
    return Topics(list(dict.fromkeys(entities))[:_MOST_ENTITIES], list(_limits(rest)))


def _entity(base: KnowledgeBase, words: str) -> str | None:
    """Return the entity that words name, in the singular or the plural.

    A short name must match in letter case, or "us" would be the US. A number is left to be a limit.
    """
    for text in (words, words.removesuffix("s"), words.removesuffix("es"), words[:-3] + "y"):
        name = base.spelling(text) if words.startswith(text) or words.endswith("ies") else None
        if name and exact(name) is None:
            return name if len(name) > _SHORT or (name == text and stems(name)) else None
    return None


def _limits(question: str) -> Iterator[str]:
    text = in_digits(question)
    for each in quantities(text):
        words = text[each.start : each.end].split()
        spans = (" ".join(words[i:j]) for i in range(len(words)) for j in range(len(words), i, -1))
        if (value := next((v for s in spans if (v := exact(s)) is not None), None)) is not None:
            yield str(value) if isinstance(value, date) else f"{float(value):.15g}"
