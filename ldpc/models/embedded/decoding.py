"""Chooses a reply's tokens one by one: freely while the model thinks, and then within a grammar."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import llguidance
import numpy as np
from dspy.lm15 import TokenLogprob, TopLogprob

from ldpc.errors import ModelError
from ldpc.models.embedded.branches import Branches
from ldpc.models.embedded.context import Context
from ldpc.models.embedded.runtime import Logits
from ldpc.models.embedded.speculation import draft_tokens
from ldpc.models.embedded.tokenizer import THINK_END, THINK_START, ChatTokenizer

_ANYTHING = llguidance.LLMatcher.grammar_from_regex("(?s:.*)")
_AS_IN_DEMOS: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
_TAIL = 8  # Tokens. Enough to hold a think tag, however it is split.
_REPEATS, _SHORTEST_LOOP = 5, 100


class Generated(NamedTuple):
    tokens: list[int]
    finished: bool
    logprobs: tuple[TokenLogprob, ...] = ()
    """For each token that the model chose, its rivals among those that the grammar allowed."""


@dataclass(frozen=True)
class Decoder:
    context: Context | Branches
    tokenizer: ChatTokenizer
    temperature: float
    random: np.random.Generator

    def think(self, prompt: Sequence[int], max_tokens: int) -> Generated:
        """Generate the thoughts, with the tags around them."""
        encode, decode = self.tokenizer.encode_text, self.tokenizer.decode
        is_open = THINK_START in decode(list(prompt[-_TAIL:]))  # Some templates open the tag.
        thoughts = [] if is_open else encode(f"{THINK_START}\n")
        while len(thoughts) < max_tokens:
            token = self._sample(self._predict([*prompt, *thoughts], max_tokens - len(thoughts)))
            # A model may try to end its turn with the tag still open.
            thoughts += encode(THINK_END) if token in self.tokenizer.ends else [token]
            if THINK_END in (tail := decode(thoughts[-_TAIL:])):
                gap = [] if tail.endswith("\n") else encode("\n")
                return Generated(thoughts + gap, finished=True)
        return Generated(thoughts, finished=False)

    def reply(
        self,
        prompt: Sequence[int],
        grammar: str | dict[str, Any] | None,
        max_tokens: int,
        rivals: int = 0,
    ) -> Generated:
        """Generate a reply that keeps to a grammar, which is GBNF or a JSON schema."""
        if isinstance(grammar, dict):
            rules = llguidance.LLMatcher.grammar_from_json_schema(grammar, _AS_IN_DEMOS)
        else:
            rules = llguidance.grammar_from("gbnf", grammar) if grammar else _ANYTHING
        matcher = llguidance.LLMatcher(self.tokenizer.vocabulary, rules, log_level=0)
        reply: list[int] = []
        logprobs = []
        while len(reply) < max_tokens and not (matcher.is_stopped() or is_looping(reply)):
            # Tokens that the grammar forces are read in one pass, which is faster than one by one.
            if not (tokens := matcher.compute_ff_tokens()):
                logits = self._predict([*prompt, *reply], max_tokens - len(reply))
                allowed = np.flatnonzero(np.frombuffer(matcher.compute_logit_bias(), np.uint8))
                allowed = allowed[allowed < len(logits)]
                chosen = self._sample(logits[allowed])
                tokens = [int(allowed[chosen])]
                if rivals:
                    logprobs.append(self._logprob(logits[allowed], allowed, chosen, rivals))
            matcher.consume_tokens(tokens)
            reply += tokens
        if matcher.is_error():
            raise ModelError(f"The reply could not be held to its grammar: {matcher.get_error()}")
        return Generated(reply, matcher.is_stopped(), tuple(logprobs))

    def _predict(self, tokens: Sequence[int], room: int) -> Logits:
        return self.context.predict(tokens, draft_tokens(tokens)[: room - 1])

    def _logprob(self, logits: Logits, tokens: Any, chosen: int, rivals: int) -> TokenLogprob:
        logprobs = logits - logits.max()
        logprobs -= np.log(np.exp(logprobs).sum())
        best = np.argpartition(-logprobs, min(rivals, len(logits) - 1))[:rivals]

        def text(index: int) -> str:
            return self.tokenizer.decode([int(tokens[index])])

        top = [TopLogprob(text(index), float(logprobs[index])) for index in best]
        return TokenLogprob(text(chosen), float(logprobs[chosen]), top=top)

    def _sample(self, logits: Logits) -> int:
        """Draw an index from the softmax of the logits, by the Gumbel-max trick."""
        if not self.temperature:
            return int(logits.argmax())
        return int((logits / self.temperature + self.random.gumbel(size=len(logits))).argmax())


def is_looping(tokens: Sequence[int]) -> bool:
    """Say whether a reply ends in a long run of repeats, from which a small model never escapes."""
    for period in range(1, len(tokens) // _REPEATS + 1):
        length = max(period * _REPEATS, _SHORTEST_LOOP)
        if (
            tokens[-1] == tokens[-1 - period]
            and len(tail := tokens[-length:]) == length
            and tail[period:] == tail[:-period]
        ):
            return True
    return False
