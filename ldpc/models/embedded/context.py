"""Predicts the next token, reusing the KV cache for what a sequence shares with the last one."""

from collections.abc import Sequence

from ldpc.files.progress import track
from ldpc.models.embedded.runtime import KVCache, Logits

TOKENS_AT_ONCE = 256


class Context:
    def __init__(self, cache: KVCache, tokens: Sequence[int] = ()) -> None:
        """`tokens` are those that the KV cache already holds."""
        self.cache = cache
        self._tokens = list(tokens)
        # The logits are kept by sequence length, so that samples share the steps they agree on.
        self._predicted: dict[int, Logits] = {}

    def predict(
        self, tokens: Sequence[int], speculated: Sequence[int] = (), description: str | None = None
    ) -> Logits:
        """Return the logits of the token that follows `tokens`.

        If the model has to run, the same pass also takes the draft tokens in `speculated`, which
        costs little more. As far as those prove right, the next calls need no pass of their own.
        """
        kept = shared_length(self._tokens, tokens)
        if kept == len(tokens) and kept in self._predicted:
            return self._predicted[kept]
        kept = min(kept, len(tokens) - 1)
        del self._tokens[kept:]
        self._predicted = {n: logits for n, logits in self._predicted.items() if n <= kept}
        starts = range(kept, len(tokens), TOKENS_AT_ONCE)
        for start in track(starts, description) if description else starts:
            ahead = speculated if start == starts[-1] else ()
            chunk = [*tokens[start : start + TOKENS_AT_ONCE], *ahead]
            logits = self.cache.write(start, chunk, 1 + len(ahead))
            self._tokens += chunk
        self._predicted.update(enumerate(logits, start=len(tokens)))
        return self._predicted[len(tokens)]

    def hold(self, tokens: Sequence[int]) -> None:
        """Make the KV cache start with `tokens`, and give up the rest of it to the caller."""
        if shared_length(self._tokens, tokens) < len(tokens):
            self.predict(tokens)
        self._tokens, self._predicted = list(tokens), {}


def shared_length(first: Sequence[object], second: Sequence[object]) -> int:
    differences = (i for i, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))
