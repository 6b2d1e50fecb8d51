"""Sentence embeddings. One copy of the model serves the whole process."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from ldpc.checkpoint import Checkpoint
from ldpc.pieces import pieces
from ldpc.progress import without_loading_bars

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MODEL = "sentence-transformers/all-MiniLM-L12-v2"

_lock = threading.Lock()  # A fast tokenizer is not safe to share between threads.


def embed(texts: Sequence[str]) -> NDArray[np.float32]:
    with _lock:
        vectors: NDArray[np.float32] = _model().encode(
            list(texts), normalize_embeddings=True, show_progress_bar=False
        )
    return vectors


def similarities(first: Sequence[str], second: Sequence[str]) -> NDArray[np.float32]:
    """The cosine between each of the first texts and each of the second."""
    vectors = embed([*first, *second])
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

    folder = Checkpoint.find(MODEL).with_weights()
    with without_loading_bars():
        return SentenceTransformer(str(folder))
