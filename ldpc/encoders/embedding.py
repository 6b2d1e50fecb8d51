"""Sentence embeddings. One copy of the model serves the whole process."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from ldpc.checkpoint import Checkpoint
from ldpc.pieces import pieces

if TYPE_CHECKING:
    from ldpc.encoders.encoder import Encoder, Output

MODEL = "sentence-transformers/all-MiniLM-L12-v2"
_MAX_TOKENS = 128  # What it was trained on.


def embed(texts: Sequence[str]) -> Output:
    import numpy as np

    return np.array([_vector(text) for text in texts])


def similarities(first: Sequence[str], second: Sequence[str]) -> Output:
    """The cosine between each of the first texts and each of the second."""
    return embed(first) @ embed(second).T


def nearest(text: str, candidates: Sequence[str]) -> str:
    return candidates[int(similarities([text], candidates).argmax()) if candidates[1:] else 0]


def embeddable_pieces(text: str) -> list[str]:
    return pieces(text, _encoder().fits)


@lru_cache(maxsize=4096)
def _vector(text: str) -> Output:
    """The mean of the tokens' vectors, at unit length, as the model's card describes."""
    total: Output = _encoder()([text])[0].sum(0)
    return total / float(total @ total) ** 0.5  # type: ignore[no-any-return]


@cache
def _encoder() -> Encoder:
    # sentence-transformers would do the same, after several seconds of imports on every command.
    from ldpc.encoders.encoder import Encoder

    return Encoder(Checkpoint.find(MODEL), "AutoModel", _MAX_TOKENS)
