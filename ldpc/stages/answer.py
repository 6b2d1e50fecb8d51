"""Reads one condition's value from a scenario."""

import random
from itertools import chain, islice, zip_longest
from typing import cast

import dspy

from ldpc.core.gold import Labels, Reading
from ldpc.core.logic import Truth
from ldpc.signatures.answer import ANSWER, Answer
from ldpc.stages.stage import Stage
from ldpc.text.sentences import sentences

_MOST_EXAMPLES = 600


class ConditionReader(Stage):
    signature = Answer
    demos = ANSWER
    choices = ("yes", "no", "unknown")
    batched = True

    def examples(self, labels: Labels, seed: int) -> list[dspy.Example]:
        """Take yes, no and unknown in turn, since most labels in a data set are unknown."""
        shuffled = random.Random(seed).sample(labels.readings, len(labels.readings))
        by_value = [[each for each in shuffled if each.value is value] for value in Truth]
        in_turn = filter(None, chain.from_iterable(zip_longest(*by_value)))
        return list(map(self._example, islice(in_turn, _MOST_EXAMPLES)))

    def _example(self, reading: Reading) -> dspy.Example:
        """Data sets don't say which fact gave a label, so the nearest sentence stands in."""
        fact = "It is not mentioned."
        if reading.value is not Truth.MAYBE:
            nearest = self.setup.embedder.nearest(reading.question, sentences(reading.scenario))
            fact = " ".join(nearest.split())
        inputs = {"today": "", "question": reading.topic, "scenario": reading.scenario}
        inputs |= {"condition": reading.question, "arithmetic": ""}
        example: dspy.Example = dspy.Example(**inputs, fact=fact, answer=reading.value.answer)
        return cast(dspy.Example, example.with_inputs(*inputs))
