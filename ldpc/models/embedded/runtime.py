"""The interface between the embedded engine and the runtimes that execute a model."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from ldpc.errors import UnavailableError
from ldpc.models.embedded.lora import Lora

Logits = NDArray[np.float32]


class KVCache(Protocol):
    """The attention keys and values of one sequence of tokens."""

    def write(self, position: int, tokens: Sequence[int], predictions: int) -> Logits:
        """Truncate the cache at `position`, append the tokens, and predict what follows.

        The result has a row of logits for each of the last `predictions` tokens.
        """

    def dump(self) -> bytes | None:
        """Serialise the cache, or return None if this architecture's state can't be saved."""

    def load(self, saved: bytes) -> None: ...


@runtime_checkable
class TreeCache(Protocol):
    """A KV cache that can hold several sequences with a common start."""

    def write_tree(
        self, tokens: Sequence[int], visible: NDArray[np.bool_], chosen: Sequence[int]
    ) -> Logits:
        """Write the tokens to the last slots of `visible`, and predict what follows the chosen.

        `visible` has a row for each token, which marks the slots that it attends to.
        """


class Runtime(Protocol):
    context_size: int

    def new_cache(self, lora: Lora | None = None) -> KVCache:
        """Start an empty cache, whose predictions use the adapter. All share the one model."""


def require_memory(model: str, needed: float, free: float, where: str = "memory") -> None:
    if needed > free:
        raise UnavailableError(
            f"{model} needs about {needed / 1e9:.1f} GB of {where}, and {free / 1e9:.1f} GB is "
            "free. Close other programs, or choose a smaller model "
            "(--lm HuggingFaceTB/SmolLM2-1.7B-Instruct) or a server (--lm NAME@URL). A scenario "
            "can also be read, less well, with no language model (--answerer nli)."
        )
