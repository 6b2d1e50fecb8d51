"""Whether answers reach every part of a condition such as "Do you live in Wales or Scotland?"."""

import re
from collections.abc import Sequence

from ldpc.logic import Truth
from ldpc.words import stems

_ASIDE = re.compile(r"\([^)]*\)|,? (?:such as|for example|like|including) .*")
_ONE_LIMIT = re.compile(
    r"(?i) (?:or|and) (?:over|above|more|older|later|under|below|less|fewer|younger|earlier)\b"
    r"(?! (?:than )?\W?\d)"
)
_JOINS = {Truth.TRUE: "and", Truth.FALSE: "or"}


def is_covered(condition: str, value: Truth, questions: Sequence[str]) -> bool:
    """A yes must reach each side of an "and", and any limit; a no each side of an "or".

    `questions` are those that were answered with `value`.
    """
    text, asked = _ONE_LIMIT.sub("", _ASIDE.sub("", condition)), stems(" ".join(questions))
    numbers = stems(" ".join(word for word in text.split() if re.search(r"\d", word)))
    shortened = any(stems(question) <= stems(text) for question in questions)
    if value is Truth.TRUE and shortened and numbers and not numbers & asked:
        return False
    if not (join := _JOINS.get(value)) or f" {join} " not in text:
        return True
    return all(part & asked for part in map(stems, re.split(f",? {join} |, ", text)) if part)
