"""Guesses a reply's next tokens, which the model checks for little more than the cost of one."""

from collections import deque
from collections.abc import Sequence

import numpy as np

_GUESSED = 3
_LONGEST_MATCH = 6
_REMEMBERED = 512


class PromptLookup:
    """A condition mostly copies the policy's words, or an earlier draft's for the same policy."""

    def __init__(self) -> None:
        self._replies: deque[int] = deque(maxlen=_REMEMBERED)

    def remember(self, reply: Sequence[int]) -> None:
        self._replies.extend(reply)

    def __call__(self, tokens: Sequence[int]) -> Sequence[int]:
        """What followed the longest of their endings, the last time it was seen."""
        seen = [*self._replies, *tokens]
        text = np.array(seen)
        for length in range(min(_LONGEST_MATCH, len(text) - 1), 0, -1):
            windows = np.lib.stride_tricks.sliding_window_view(text[:-1], length)
            if (starts := np.flatnonzero((windows == text[-length:]).all(1))).size:
                return seen[starts[-1] + length :][:_GUESSED]
        return ()
