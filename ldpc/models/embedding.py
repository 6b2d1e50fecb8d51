"""Sentence embeddings, by sentence-transformers. One copy of a model serves the whole process."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, TypeAlias

from cachetools import LRUCache

from ldpc.files.progress import without_loading_bars
from ldpc.models.checkpoint import Checkpoint
from ldpc.settings import DEFAULT_EMBEDDER
from ldpc.text.sentences import pieces

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Vectors: TypeAlias = "NDArray[np.float32]"

_loading = threading.Lock()


@dataclass(frozen=True)
class Embedder:
    name: str = DEFAULT_EMBEDDER

    def __call__(self, texts: Sequence[str]) -> Vectors:
        """Embed each text as a vector of length 1."""
        return self._model.embed(texts)

    def similarities(self, first: Sequence[str], second: Sequence[str]) -> Vectors:
        """Compute the cosine between each of the first texts and each of the second."""
        return self(first) @ self(second).T

    def nearest(self, text: str, candidates: Sequence[str]) -> str:
        if len(candidates) == 1:
            return candidates[0]
        return candidates[int(self.similarities([text], candidates).argmax())]

    def pieces(self, text: str) -> list[str]:
        """Split a text into pieces that the model can read whole."""
        return pieces(text, self._model.fits)

    @property
    def revision(self) -> str:
        return self._model.revision

    @property
    def _model(self) -> _Model:
        with _loading:
            return _load(self.name)


class _Model:
    def __init__(self, name: str) -> None:
        from sentence_transformers import SentenceTransformer  # This takes seconds.

        checkpoint = Checkpoint.find(name)
        self.revision = checkpoint.revision
        with without_loading_bars():
            self._model = SentenceTransformer(str(checkpoint.with_weights()), device="cpu")
        self._lock = threading.Lock()  # A tokenizer can't be used by two threads at once.
        self._recent: LRUCache[str, Vectors] = LRUCache(4096)

    def embed(self, texts: Sequence[str]) -> Vectors:
        import numpy as np

        with self._lock:
            vectors = {text: self._recent[text] for text in texts if text in self._recent}
            if new := [text for text in dict.fromkeys(texts) if text not in vectors]:
                found = self._model.encode(new, normalize_embeddings=True, show_progress_bar=False)
                vectors.update(zip(new, found, strict=True))
            self._recent.update(vectors)
        return np.array([vectors[text] for text in texts])

    def fits(self, text: str) -> bool:
        with self._lock:
            tokens = self._model.tokenizer(text, verbose=False)["input_ids"]
        return bool(len(tokens) <= self._model.max_seq_length)


_load = cache(_Model)
