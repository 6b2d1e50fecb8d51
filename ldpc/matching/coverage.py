"""Checks that answers reach every part of a question such as "Is it in Wales or Scotland?"."""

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
_LONGEST_ALTERNATIVE = 3
"""In words."""


def is_covered(whole: str, value: Truth, questions: Sequence[str]) -> bool:
    """Say whether giving `value` to all the questions could give it to the question `whole`.

    A yes must reach each side of an "and", and any limit. A no must reach each side of an "or".
    The first question is the one that was matched with `whole`. If it has as many sides, it may
    be the same question in other words.
    """
    if value is Truth.TRUE and _limit_is_left_out(_bare(whole), questions):
        return False
    as_many = len(_parts(whole, value)) <= len(_parts(questions[0], value))
    return as_many or is_covered_in_parts(whole, value, questions)


def is_covered_in_parts(whole: str, value: Truth, questions: Sequence[str]) -> bool:
    """Say whether `whole` has several sides, and the words of each are in one of the questions."""
    parts = _parts(whole, value)
    return len(parts) > 1 and all(
        any(2 * len(part & stems(question)) > len(part) for question in questions)
        for part in _distinctive(parts)
    )


def narrowings(whole: str, value: Truth) -> list[str]:
    """List what a question may be with one alternative left out, since NLI models miss an "or".

    A yes to one side of an "or" is a yes to the whole, and so is a no to one side of an "and".
    """
    words = whole.rstrip("?").split() if len(_parts(whole, ~value)) > 1 else []
    cuts = (
        cut
        for at, word in enumerate(words)
        if word == _JOINS[~value]
        for length in range(1, _LONGEST_ALTERNATIVE + 1)
        for cut in ((max(at - length, 0), at + 1), (at, at + 1 + length))
    )
    return list(dict.fromkeys(f"{' '.join(words[:start] + words[end:])}?" for start, end in cuts))


def _limit_is_left_out(text: str, questions: Sequence[str]) -> bool:
    """Say whether a question has the text's words but not its number.

    One in quite other words, such as "Are you an adult?", may stand for the limit.
    """
    if not (limits := numbers_in(text)) or limits & numbers_in(" ".join(questions)):
        return False
    return any(2 * len(words & stems(text)) >= len(words) for words in map(stems, questions))


def _bare(text: str) -> str:
    return _ONE_LIMIT.sub("", _ASIDE.sub("", text))


def _parts(question: str, value: Truth) -> list[str]:
    text, join = _bare(question), _JOINS.get(value)
    return re.split(f",? {join} |, ", text) if join and f" {join} " in text else [text]


def _distinctive(parts: Sequence[str]) -> Iterator[set[str]]:
    """Yield, for each part, the stems that no other part has."""
    count = Counter(chain(*map(stems, parts)))
    return filter(None, ({stem for stem in stems(part) if count[stem] == 1} for part in parts))
