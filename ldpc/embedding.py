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
_MAX_TOKENS = 128  # What it was trained on.
_BATCH = 32

_lock = threading.Lock()  # A fast tokenizer is not safe to share between threads.


def embed(texts: Sequence[str]) -> NDArray[np.float32]:
    """The mean of the tokens' vectors, at unit length, as the model's card describes."""
    import torch

    means = []
    with _lock, torch.inference_mode():
        tokenizer, model = _model()
        for start in range(0, len(texts), _BATCH):
            batch = list(texts[start : start + _BATCH])
            tokens = tokenizer(
                batch, padding=True, truncation=True, max_length=_MAX_TOKENS, return_tensors="pt"
            )
            means.append((model(**tokens)[0] * tokens["attention_mask"][..., None]).sum(1))
        vectors: NDArray[np.float32] = torch.nn.functional.normalize(torch.cat(means)).numpy()
    return vectors


def similarities(first: Sequence[str], second: Sequence[str]) -> NDArray[np.float32]:
    """The cosine between each of the first texts and each of the second."""
    vectors = embed([*first, *second])
    return vectors[: len(first)] @ vectors[len(first) :].T


def embeddable_pieces(text: str) -> list[str]:
    with _lock:
        tokenizer, _ = _model()
        return pieces(text, lambda part: len(tokenizer.encode(part, verbose=False)) <= _MAX_TOKENS)


@cache
def _model() -> tuple[Any, Any]:
    # sentence-transformers would do the same, after several seconds of imports on every command.
    from transformers import AutoModel, AutoTokenizer

    folder = Checkpoint.find(MODEL).with_weights()
    with without_loading_bars():
        return AutoTokenizer.from_pretrained(folder), AutoModel.from_pretrained(folder)
