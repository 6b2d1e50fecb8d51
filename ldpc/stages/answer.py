"""Reads one condition's value from a scenario."""

import random
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import chain, zip_longest
from typing import cast

import dspy

from ldpc.core.gold import Labels, Reading
from ldpc.core.logic import Truth
from ldpc.signatures.answer import ANSWER, BRIEF, Answer
from ldpc.stages.stage import Stage
from ldpc.text.quantities.comparison import keeps_to
from ldpc.text.quantities.mentions import Comparison, candidates, limits_in
from ldpc.text.sentences import sentences
from ldpc.text.words import stems

_FIRST_DAY, _DAYS = date(2025, 1, 1), 1500
_SHARE_MISLED = 0.4


class ConditionReader(Stage):
    signature = Answer
    demos = ANSWER
    brief = BRIEF
    choices = ("yes", "no", "unknown")
    batched = True

    def examples(self, labels: Labels, seed: int) -> list[dspy.Example]:
        """Take yes, no and unknown in turn, since most labels in a data set are unknown."""
        shuffled = random.Random(seed).sample(labels.readings, len(labels.readings))
        by_value = [[each for each in shuffled if each.value is value] for value in Truth]
        return list(map(_example, filter(None, chain.from_iterable(zip_longest(*by_value)))))


def in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _example(reading: Reading) -> dspy.Example:
    """Data sets give neither a date nor the fact behind a label, so both are stood in for."""
    today = _FIRST_DAY + timedelta(random.Random(reading.scenario).randrange(_DAYS))
    fact, words = "It is not mentioned.", stems(reading.question)
    if reading.value is not Truth.MAYBE:
        fact = max(sentences(reading.scenario), key=lambda each: len(stems(each) & words))
    inputs = {"today": in_words(today), "question": reading.topic, "scenario": reading.scenario}
    arithmetic = " ".join(map(str, _comparisons(reading, today)))
    inputs |= {"condition": reading.question, "arithmetic": arithmetic}
    example: dspy.Example = dspy.Example(
        **inputs, fact=" ".join(fact.split()), answer=reading.value.answer
    )
    return cast(dspy.Example, example.with_inputs(*inputs))


def _comparisons(reading: Reading, today: date) -> Iterator[Comparison]:
    """Compare each limit with a number that agrees with the label.

    Where none does, the `quantity` stage sometimes picks a wrong one, and so does this.
    """
    chance = random.Random(reading.scenario + reading.question)
    for limit in limits_in(reading.question):
        compared = [
            Comparison(value, words, limit.words, number.sentence)
            for words, number in candidates(reading.scenario, limit.quantity, today).items()
            if (value := keeps_to(number.quantity, limit.quantity, today)) is not Truth.MAYBE
        ]
        agreeing = [each for each in compared if each.value is reading.value]
        if agreeing or (compared and chance.random() < _SHARE_MISLED):
            yield chance.choice(agreeing or compared)
