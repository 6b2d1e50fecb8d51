"""Takes a history apart, in any of the forms that people give one in."""

import json
import re
from collections.abc import Mapping

from ldpc.errors import InputError
from ldpc.messages import Reply, is_message, read_message, replies_in

MAX_HISTORY = 100
MAX_STATED = 2_000
"""The limit for a history that may have facts or messages."""


def parts_of(
    history: object, *, has_facts: bool
) -> tuple[list[tuple[str, object]], tuple[Reply, ...]]:
    """Return the pairs of a question and its answer, and the replies in any chat messages."""
    if isinstance(history, str):
        history = _turns_in_cell(history.strip())
    elif isinstance(history, Mapping):
        history = list(history.items())
    if not isinstance(history, list | tuple | None):
        raise InputError("The history must be a list of (question, answer) pairs, or of messages.")
    entries = list(enumerate(history or (), start=1))
    messages = [read_message(number, each) for number, each in entries if is_message(each)]
    if len(entries) > (most := MAX_STATED if has_facts or messages else MAX_HISTORY):
        raise InputError(f"The history has over {most:,} answers. Keep those that matter.")
    return [_turn(n, each) for n, each in entries if not is_message(each)], replies_in(messages)


def _turns_in_cell(cell: str) -> object:
    """Parse a history: JSON, or `QUESTION=yes` pairs separated by line breaks or semicolons."""
    if cell.startswith("["):
        try:
            return json.loads(cell)
        except (ValueError, RecursionError) as error:
            raise InputError(f"The history starts like JSON but isn't: {error}.") from error
    cell = re.sub(r"(=(?:[^=;?\n]{1,60}|\s*\?));", "\\1\n", cell)
    return [line for line in cell.splitlines() if line.strip()]


def _turn(number: int, turn: object) -> tuple[str, object]:
    match turn:
        case str() if "=" in turn:
            question, _, answer = turn.rpartition("=")
        case (
            [question, answer]
            | {"question": question, "answer": answer}
            | {"follow_up_question": question, "follow_up_answer": answer}
        ):
            pass
        case _:
            raise InputError(
                f"History entry {number} needs a question and its answer, "
                f"as in 'Do you rent?=yes', but is {turn!r}."
            )
    if not isinstance(question, str) or not question.strip():
        raise InputError(f"The question of history entry {number} must be text.")
    if re.search(r"(?i)(\?|^Q\d+)\s*=|=\s*((yes|no|unknown)\b|(y|n|true|false)\s*,)", question):
        raise InputError(
            f"History entry {number} holds several answers: {question!r}. Separate them with "
            "semicolons or line breaks, and answer each yes, no or unknown."
        )
    return question, answer
