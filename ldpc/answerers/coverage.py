"""Whether answers reach every part of a condition such as "Do you live in Wales or Scotland?"."""

import re
from collections.abc import Iterable

from ldpc.logic import Truth
from ldpc.words import stems

_ASIDE = re.compile(r"\([^)]*\)|,? (?:such as|for example|like|including) .*")
_ONE_LIMIT = re.compile(
    r"(?i) (?:or|and) (?:over|above|more|older|later|under|below|less|fewer|younger|earlier)\b"
    r"(?! (?:than )?\W?\d)"
)
_JOINS = {Truth.TRUE: "and", Truth.FALSE: "or"}


def is_covered(condition: str, value: Truth, questions: Iterable[str]) -> bool:
    """A yes must reach each side of an "and", and a no each side of an "or".

    `questions` are those that were answered with `value`.
    """
    text = _ONE_LIMIT.sub("", _ASIDE.sub("", condition))
    if not (join := _JOINS.get(value)) or f" {join} " not in text:
        return True
    asked = stems(" ".join(questions))
    return all(part & asked for part in map(stems, re.split(f",? {join} |, ", text)) if part)
