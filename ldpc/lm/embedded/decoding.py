"""Chooses a reply's tokens one by one, within a grammar if there is one."""

from collections.abc import Sequence
from typing import NamedTuple

import llguidance
import numpy as np

from ldpc.errors import ModelError
from ldpc.lm.embedded.context import Context

_GUESSED = 4
_MATCHED = range(2, 7)  # Guessing from one token alone is wrong too often to pay.
_ANYTHING = llguidance.LLMatcher.grammar_from_regex("(?s:.*)")


class Generated(NamedTuple):
    tokens: list[int]
    finished: bool


def generate(
    context: Context,
    prompt: Sequence[int],
    vocabulary: llguidance.LLTokenizer,
    grammar: str | None,
    max_tokens: int,
    temperature: float,
    random: np.random.Generator,
) -> Generated:
    rules = llguidance.grammar_from("gbnf", grammar) if grammar else _ANYTHING
    matcher = llguidance.LLMatcher(vocabulary, rules, log_level=0)
    reply: list[int] = []
    while len(reply) < max_tokens and not matcher.is_stopped():
        # Tokens that the grammar forces are read in one go, which is much faster than one by one.
        if not (tokens := matcher.compute_ff_tokens()):
            so_far = [*prompt, *reply]
            logits = context.predict(so_far, _guess(so_far)[: max_tokens - len(reply) - 1])
            allowed = np.flatnonzero(np.frombuffer(matcher.compute_logit_bias(), np.uint8))
            allowed = allowed[allowed < len(logits)]
            scores = logits[allowed]
            if temperature:
                scores = scores / temperature + random.gumbel(size=len(scores))
            tokens = [int(allowed[scores.argmax()])]
        matcher.consume_tokens(tokens)
        reply += tokens
    if matcher.is_error():
        raise ModelError(f"The reply could not be held to its grammar: {matcher.get_error()}")
    return Generated(reply, finished=matcher.is_stopped())


def _guess(tokens: Sequence[int]) -> Sequence[int]:
    """What followed the last few tokens before. A condition mostly copies the policy's words."""
    text = np.array(tokens)
    for length in reversed(_MATCHED):
        if len(text) > length:
            windows = np.lib.stride_tricks.sliding_window_view(text[:-1], length)
            if (starts := np.flatnonzero((windows == text[-length:]).all(1))).size:
                return tokens[starts[-1] + length :][:_GUESSED]
    return ()
