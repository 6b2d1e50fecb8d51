"""Reads all of a case's conditions and facts from what the person has said, in one call."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import dspy

from ldpc.case import as_answer, read_answer
from ldpc.errors import InputError, ReplyError
from ldpc.messages import own_words
from ldpc.signatures.answer import ANSWER, Answer
from ldpc.stages.stage import Stage
from ldpc.text.sentences import occurs

_TOKENS_A_READING = 100

Reader = Callable[[str, str], object]
"""It reads the value that was given for an id, or raises `InputError`."""


class ScenarioReader(Stage):
    signature = Answer
    demos = ANSWER

    def forward(
        self, read_fact: Reader = lambda id, value: value, **inputs: Any
    ) -> dspy.Prediction:
        """Return the `readings`. `read_fact` checks that a fact's value can be used."""
        room = _TOKENS_A_READING * (2 + len(inputs["conditions"]) + len(inputs["facts"]))
        return self.ask(inputs, check=partial(_check, inputs, read_fact), max_tokens=room)


def is_quoted_from(evidence: str, text: str) -> bool:
    """Say whether each passage of the evidence, between any "...", is in the text."""
    passages = _passages(evidence)
    return bool(passages) and all(occurs(each, text) for each in passages)


def _passages(evidence: str) -> list[str]:
    return [*filter(None, (each.strip(" .,") for each in re.split(r"\.\.\.|…", evidence)))]


def _check(inputs: Mapping[str, Any], read_fact: Reader, reply: dspy.Prediction) -> None:
    said, faults = f"{inputs['scenario']}\n{inputs['earlier_answers']}", []
    for each in reply.readings:
        try:
            if each.id not in {*inputs["conditions"], *inputs["facts"]}:
                raise InputError("There is no such condition or fact.")
            if as_answer(each.value) != "unknown":
                (read_fact if each.id in inputs["facts"] else read_answer)(each.id, each.value)
                if not is_quoted_from(each.evidence, said):
                    raise InputError(f"The person didn't say {each.evidence!r}, word for word.")
                if not any(occurs(p, own_words(said)) for p in _passages(own_words(each.evidence))):
                    raise InputError("That is what they were asked. Quote their reply alone.")
        except InputError as error:
            faults.append(f"{each.id}: {error}")
    if faults:
        raise ReplyError(" ".join(faults))
