"""Runs a BERT-like classifier of text pairs, such as an NLI model, with 8-bit weights."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from ldpc.files.progress import waiting, without_loading_bars
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.embedded.int8.sessions import GRAPH, open_session, prepared
from ldpc.models.embedded.runtime import Logits

_GRAPH_VERSION = 2
_shared_session = lru_cache(maxsize=3)(open_session)
"""A process may have many programs, such as a guard for each rule, and needs the weights once."""


def supports(config: Mapping[str, Any]) -> bool:
    return config.get("model_type") in ("bert", "roberta", "deberta-v2")


class Classifier:
    def __init__(self, checkpoint: Checkpoint, tokenizer: Tokenizer) -> None:
        self._checkpoint, self._tokenizer = checkpoint, tokenizer
        self._session = _shared_session(prepared(checkpoint, _GRAPH_VERSION, self._export))

    def __call__(self, pairs: Sequence[tuple[str, str]]) -> list[Logits]:
        """Classify pairs one at a time: a CPU gains nothing from a batch, and padding adds work."""
        names = [each.name for each in self._session.get_inputs()]
        encodings = (self._tokenizer.encode(*pair) for pair in pairs)
        inputs = ({"tokens": [each.ids], "types": [each.type_ids]} for each in encodings)
        return [self._session.run(None, {n: each[n] for n in names})[0][0] for each in inputs]

    def _export(self, folder: Path) -> None:
        from transformers import AutoModelForSequenceClassification

        from ldpc.models.embedded.int8.export_classifier import export

        weights = self._checkpoint.with_weights()
        with waiting(f"Quantising {self._checkpoint.name} (once)"), without_loading_bars():
            model = AutoModelForSequenceClassification.from_pretrained(
                weights, dtype="float32", attn_implementation="eager"
            )
            export(model, folder / GRAPH)
