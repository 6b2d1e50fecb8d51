"""Sentence embeddings. One copy of the model serves the whole process."""

import threading
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ldpc.checkpoint import Checkpoint
from ldpc.pieces import pieces

MODEL = "sentence-transformers/all-MiniLM-L12-v2"

_lock = threading.Lock()  # A fast tokenizer is not safe to share between threads.


def similarities(first: Sequence[str], second: Sequence[str]) -> NDArray[np.float32]:
    """The cosine between each of the first texts and each of the second."""
    with _lock:
        vectors: NDArray[np.float32] = _model().encode(
            [*first, *second], normalize_embeddings=True, show_progress_bar=False
        )
    return vectors[: len(first)] @ vectors[len(first) :].T


def embeddable_pieces(text: str) -> list[str]:
    with _lock:
        model = _model()
        limit = model.max_seq_length
        return pieces(
            text, lambda piece: len(model.tokenizer.encode(piece, verbose=False)) <= limit
        )


@cache
def _model() -> Any:
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(str(Checkpoint.find(MODEL).with_weights()))
