"""Speculative decoding by prompt lookup. Checking the draft tokens costs little more than one."""

from collections.abc import Sequence

import numpy as np

_DRAFT_TOKENS = 3
_LONGEST_MATCH = 6


def draft_tokens(tokens: Sequence[int]) -> Sequence[int]:
    """Find the longest suffix of `tokens` seen before, and return what last followed it.

    That works because a reply mostly repeats the words of its prompt.
    """
    text = np.array(tokens)
    for length in range(min(_LONGEST_MATCH, len(text) - 1), 0, -1):
        windows = np.lib.stride_tricks.sliding_window_view(text[:-1], length)
        if (starts := np.flatnonzero((windows == text[-length:]).all(1))).size:
            return tokens[starts[-1] + length :][:_DRAFT_TOKENS]
    return ()
