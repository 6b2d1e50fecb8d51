"""Speculative decoding by prompt lookup. Checking the draft tokens costs little more than one."""

from collections import deque
from collections.abc import Sequence

import numpy as np

_DRAFT_TOKENS = 3
_LONGEST_MATCH = 6
_REPLY_TOKENS_KEPT = 512


class PromptLookup:
    """Proposes draft tokens by copying from the prompt and from recent replies.

    That works because a condition mostly repeats the policy, or an earlier reply about it.
    """

    def __init__(self) -> None:
        self._replies: deque[int] = deque(maxlen=_REPLY_TOKENS_KEPT)

    def remember(self, reply: Sequence[int]) -> None:
        self._replies.extend(reply)

    def __call__(self, tokens: Sequence[int]) -> Sequence[int]:
        """Find the longest suffix of `tokens` seen before, and return what last followed it."""
        seen = [*self._replies, *tokens]
        text = np.array(seen)
        for length in range(min(_LONGEST_MATCH, len(text) - 1), 0, -1):
            windows = np.lib.stride_tricks.sliding_window_view(text[:-1], length)
            if (starts := np.flatnonzero((windows == text[-length:]).all(1))).size:
                return seen[starts[-1] + length :][:_DRAFT_TOKENS]
        return ()
