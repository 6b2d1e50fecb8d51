"""Finds passages by BM25 and embeddings together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import tantivy

from ldpc.files.atomic import built_once
from ldpc.files.progress import track
from ldpc.models.embedding import Embedder, Vectors

MOST_TO_EMBED = 5000
"""Embedding more passages than this would take a CPU too long, so a search then uses BM25 alone."""
_CANDIDATES = 100
_EMBEDDED_AT_ONCE = 64
_WORDS = (
    tantivy.TextAnalyzerBuilder(tantivy.Tokenizer.simple())
    .filter(tantivy.Filter.lowercase())
    .filter(tantivy.Filter.ascii_fold())
    .filter(tantivy.Filter.stopword("english"))
    .filter(tantivy.Filter.stemmer("english"))
    .build()
)
_MOST_WORDS = 500
DENSE_WEIGHT = 30.0
"""What a cosine of 1 is worth in BM25's points."""


class Passage(NamedTuple):
    name: str
    text: str


class Index:
    def __init__(self, source: Path | Iterable[Passage]) -> None:
        """Open the index that was written to a folder, or index some passages in memory."""
        self._folder = source if isinstance(source, Path) else None
        index = (
            tantivy.Index.open(str(source))
            if isinstance(source, Path)
            else self.write(None, source)
        )
        self._schema, self._searcher = index.schema, index.searcher()
        self._vectors = cache(self._load_vectors)

    @staticmethod
    def write(folder: Path | None, passages: Iterable[Passage]) -> tantivy.Index:
        fields = tantivy.SchemaBuilder()
        fields.add_text_field("words", tokenizer_name="whitespace", index_option="freq")
        fields.add_bytes_field("passage", stored=True)
        if folder:
            folder.mkdir(exist_ok=True)
        index = tantivy.Index(fields.build(), str(folder) if folder else None)
        writer = index.writer(num_threads=1)
        for name, text in passages:
            stored = f"{name}\0{text}".encode()
            writer.add_document(tantivy.Document(words=" ".join(terms(text)), passage=stored))
        writer.commit()
        writer.wait_merging_threads()
        index.reload()
        return index

    def search(self, texts: Sequence[str], count: int, embedder: Embedder) -> list[Passage]:
        """Return the `count` passages that are most like some texts, the best first."""
        is_small = self._searcher.num_docs <= MOST_TO_EMBED
        matches = self._matching(self._any_word(texts), max(count, _CANDIDATES * is_small))
        scores = defaultdict(float, matches)
        if is_small:
            cosines = (embedder(list(texts)) @ self._vectors(embedder).T).sum(0)
            for passage, cosine in zip(self._passages, cosines, strict=True):
                scores[passage] += DENSE_WEIGHT * float(cosine)
        return sorted(scores, key=lambda each: (-scores[each], each))[:count]

    def _any_word(self, texts: Sequence[str]) -> tantivy.Query:
        weights = Counter(word for text in texts for word in set(terms(text)[:_MOST_WORDS]))
        words = (
            tantivy.Query.boost_query(tantivy.Query.term_query(self._schema, "words", w, "freq"), n)
            for w, n in sorted(weights.items())
        )
        return tantivy.Query.boolean_query([(tantivy.Occur.Should, each) for each in words])

    def _matching(self, query: tantivy.Query, count: int) -> list[tuple[Passage, float]]:
        hits = self._searcher.search(query, count, count=False).hits
        stored = ((self._searcher.doc(at)["passage"][0].decode(), score) for score, at in hits)
        return [(Passage(*text.split("\0", 1)), score) for text, score in stored]

    @cached_property
    def _passages(self) -> list[Passage]:
        everything = self._matching(tantivy.Query.all_query(), self._searcher.num_docs)
        return sorted({passage for passage, _ in everything})

    def _load_vectors(self, embedder: Embedder) -> Vectors:
        def embedded() -> Vectors:
            texts = [passage.text for passage in self._passages]
            starts = track(range(0, len(texts), _EMBEDDED_AT_ONCE), "Indexing (once)")
            return np.concatenate([embedder(texts[n : n + _EMBEDDED_AT_ONCE]) for n in starts])

        if not self._folder:
            return embedded()
        folder = self._folder / f"dense-{embedder.revision[:12]}"
        built_once(folder, lambda new: np.save(new / "vectors.npy", embedded()))
        vectors: Vectors = np.load(folder / "vectors.npy")
        return vectors


def terms(text: str) -> list[str]:
    """Split a text into word stems, leaving out stop words."""
    return _WORDS.analyze(text)
