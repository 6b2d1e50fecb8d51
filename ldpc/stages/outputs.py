"""Output types: the grammar that a reply is held to, and how the reply is read."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, get_args, get_origin

from ldpc.core.errors import ReplyError
from ldpc.models.lm.gbnf import alternatives

QUESTION_RULE = 'question ::= [^\\n? ] [^\\n?]{2,300} "?"'
"""A grammar's rule for one line that ends in a question mark."""


class OutputType(NamedTuple):
    grammar: str | None
    """In GBNF. A server may ignore it, so `read` must cope with any text."""
    read: Callable[[str], object]
    """Turns a reply into the output field's value, or raises `ReplyError`."""


def output_type_of(annotation: object) -> OutputType:
    """Choose the output type for a signature's field: a bool, a `Literal` of texts, or any text."""
    if annotation is bool:
        return OutputType('root ::= "yes" | "no"', _read_yes_or_no)
    if get_origin(annotation) is Literal:
        return one_of(get_args(annotation))
    return OutputType(None, str.strip)


def one_of(choices: Sequence[str]) -> OutputType:
    def read(reply: str) -> str:
        # The choice must stand alone: "No information is given" is not a no.
        for choice in sorted(choices, key=len, reverse=True):
            if re.match(rf"(?im)\W*?{re.escape(choice)} *([^\w\s]|$)", reply):
                return choice
        raise ReplyError(
            f"The reply is none of {', '.join(choices)}: {reply[:200]!r}. Try a stronger model."
        )

    return OutputType(f"root ::= {alternatives(choices)}", read)


def _read_yes_or_no(reply: str) -> bool:
    if not (word := re.match(r"\W*(yes|true|no|false)\b", reply, re.IGNORECASE)):
        raise ReplyError(f"The reply is neither yes nor no: {reply[:200]!r}. Try a stronger model.")
    return word[1].lower() in ("yes", "true")
