"""Chooses a stage's demos by their likeness to the policy or scenario at hand.

DSPy's KNNFewShot bootstraps afresh on every query and saves nothing, so only its retriever is used.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property

import dspy

from ldpc.models.embedding import Embedder
from ldpc.models.shared import Shared

_COMPARED = ("policy", "question", "scenario", "condition")


class Neighbours(Shared):
    def __init__(self, count: int, demos: Sequence[dspy.Example], embedder: Embedder) -> None:
        self.count, self._demos, self._embedder = count, demos, embedder

    def __call__(self, inputs: Mapping[str, object]) -> list[dspy.Example]:
        """Return the nearest demos. The very nearest comes last, where a model heeds it most."""
        return self._retriever(**{name: inputs[name] for name in _COMPARED if name in inputs})[::-1]

    @cached_property
    def _retriever(self) -> dspy.KNN:
        demos = [demo.with_inputs(*_COMPARED) for demo in self._demos]
        return dspy.KNN(self.count, demos, dspy.Embedder(self._embedder, caching=False))
