"""Predicts for several sequences in one forward pass, which costs little more than for one.

The sequences form a tree. Its trunk is the tokens that they all start with, and each later token
takes the next free slot of the same KV cache, and attends only to its ancestors.
"""

from collections.abc import Sequence

import numpy as np

from ldpc.models.embedded.batching import batched
from ldpc.models.embedded.context import TOKENS_AT_ONCE
from ldpc.models.embedded.runtime import Logits, TreeCache

_DRAFT_TOKENS_A_PASS = 16
"""The sequences share these, since a pass that is already large gains little from speculation."""


class Branches:
    def __init__(self, cache: TreeCache, trunk: int) -> None:
        """The cache must hold the trunk, which is the first `trunk` tokens of every sequence."""
        self._cache, self._trunk = cache, trunk
        self._tokens: list[int] = []
        # For each slot after the trunk, these are the slots of its ancestors and itself.
        self._paths: list[tuple[int, ...]] = []
        self._slots: dict[tuple[int, ...], int] = {}
        self._logits: dict[tuple[int, ...], Logits] = {}

    def predict(self, tokens: Sequence[int], speculated: Sequence[int] = ()) -> Logits:
        """Return the logits of the next token, in one pass with the tasks that run beside this."""
        branch = tuple(tokens[self._trunk :])
        if branch in self._logits:
            return self._logits[branch]
        return batched(self._predict_all, (branch, tuple(speculated)))

    def _predict_all(
        self, wanted: Sequence[tuple[tuple[int, ...], tuple[int, ...]]]
    ) -> list[Logits]:
        written, chosen = len(self._tokens), {}
        for branch, speculated in wanted:
            drafts = speculated[: _DRAFT_TOKENS_A_PASS // len(wanted)]
            for extended in (branch + drafts[:count] for count in range(len(drafts) + 1)):
                if self._slots.get(extended, written) < written:
                    del self._slots[extended]  # It was written without a prediction.
                chosen[self._slot(extended)] = extended
        self._logits = {}
        for start in range(written, len(self._tokens), TOKENS_AT_ONCE):
            slots = range(start, min(start + TOKENS_AT_ONCE, len(self._tokens)))
            rows = [slot - start for slot in slots if slot in chosen] or [0]
            tokens = self._tokens[start : slots.stop]
            logits = self._cache.write_tree(tokens, self._visible(slots), rows)
            for row, predicted in zip(rows, logits, strict=True):
                if start + row in chosen:
                    self._logits[chosen[start + row]] = predicted
        return [self._logits[branch] for branch, _ in wanted]

    def _slot(self, branch: tuple[int, ...]) -> int:
        """Return the slot of a branch's last token, after giving one to each token that is new."""
        known = next((n for n in range(len(branch), 0, -1) if branch[:n] in self._slots), 0)
        path = self._paths[self._slots[branch[:known]]] if known else ()
        for length in range(known + 1, len(branch) + 1):
            path += (len(self._tokens),)
            self._slots[branch[:length]] = path[-1]
            self._tokens.append(branch[length - 1])
            self._paths.append(path)
        return path[-1]

    def _visible(self, slots: range) -> np.ndarray:
        visible = np.zeros((len(slots), self._trunk + slots.stop), bool)
        visible[:, : self._trunk] = True
        for row, slot in enumerate(slots):
            visible[row, self._trunk + np.array(self._paths[slot])] = True
        return visible
