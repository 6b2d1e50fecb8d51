"""What the embedded engine needs of whatever does the arithmetic."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from ldpc.core.errors import UnavailableError

Logits = NDArray[np.float32]


class KVCache(Protocol):
    """The attention keys and values of one sequence of tokens."""

    def write(self, position: int, tokens: Sequence[int], predictions: int) -> Logits:
        """Forget everything from `position` on, read the tokens, and predict what follows.

        There is a row of logits for each of the last `predictions` tokens.
        """

    def dump(self) -> bytes | None:
        """What has been read, or None if this architecture's state can't be saved."""

    def load(self, saved: bytes) -> None: ...


class Runtime(Protocol):
    context_size: int

    def new_cache(self) -> KVCache: ...


def require_memory(model: str, needed: float, free: float, where: str = "memory") -> None:
    if needed > free:
        raise UnavailableError(
            f"{model} needs about {needed / 1e9:.1f} GB of {where}, and {free / 1e9:.1f} GB is "
            "free. Close other programs, or choose a smaller model "
            "(--lm HuggingFaceTB/SmolLM2-1.7B-Instruct) or a server (--lm NAME@URL)."
        )
