"""Chooses a reply's tokens one by one, within a grammar if there is one."""

from collections.abc import Sequence
from typing import NamedTuple

import llguidance
import numpy as np

from ldpc.errors import ModelError
from ldpc.lm.embedded.context import Context
from ldpc.lm.embedded.guessing import Guesser

_ANYTHING = llguidance.LLMatcher.grammar_from_regex("(?s:.*)")


class Generated(NamedTuple):
    tokens: list[int]
    finished: bool


def generate(
    context: Context,
    guess: Guesser,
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
            logits = context.predict(so_far, guess(so_far)[: max_tokens - len(reply) - 1])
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
    guess.remember(reply)
    return Generated(reply, finished=matcher.is_stopped())
