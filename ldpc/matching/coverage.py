"""Whether answers reach every part of a question such as "Do you live in Wales or Scotland?"."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from ldpc.core.logic import Truth
from ldpc.text.quantities.numbers import numbers_in
from ldpc.text.words import stems

_ASIDE = re.compile(r"\([^)]*\)|,? (?:such as|for example|like|including) .*")
_ONE_LIMIT = re.compile(
    r"(?i) (?:or|and) (?:over|above|more|older|later|under|below|less|fewer|younger|earlier)\b"
    r"(?! (?:than )?\W?\d)"
)
_JOINS = {Truth.TRUE: "and", Truth.FALSE: "or"}


def is_covered(whole: str, value: Truth, questions: Sequence[str]) -> bool:
    """A yes must reach each side of an "and", and any limit; a no each side of an "or".

    The first question is the one that was matched. If it has as many sides, it is the whole.
    """
    if value is Truth.TRUE and _limit_is_left_out(_bare(whole), questions):
        return False
    parts = _parts(whole, value)
    return len(parts) <= len(_parts(questions[0], value)) or all(
        any(2 * len(part & stems(question)) > len(part) for question in questions)
        for part in _distinctive(parts)
    )


def _limit_is_left_out(text: str, questions: Sequence[str]) -> bool:
    """A question in quite other words, as "Are you an adult?" is, may stand for a limit."""
    if not (limits := numbers_in(text)) or limits & numbers_in(" ".join(questions)):
        return False
    return any(2 * len(words & stems(text)) >= len(words) for words in map(stems, questions))


def _bare(text: str) -> str:
    return _ONE_LIMIT.sub("", _ASIDE.sub("", text))


def _parts(question: str, value: Truth) -> list[str]:
    text, join = _bare(question), _JOINS.get(value)
    return re.split(f",? {join} |, ", text) if join and f" {join} " in text else [text]


def _distinctive(parts: Sequence[str]) -> Iterator[set[str]]:
    """The stems that tell each from the others."""
    count = Counter(chain(*map(stems, parts)))
    return filter(None, ({stem for stem in stems(part) if count[stem] == 1} for part in parts))
