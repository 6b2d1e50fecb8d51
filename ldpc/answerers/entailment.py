"""Runs a three-way natural language inference (NLI) checkpoint."""

import threading
from collections.abc import Sequence
from functools import cached_property
from typing import Any, TypeAlias

from cachetools import LRUCache

from ldpc.checkpoint import Checkpoint
from ldpc.device import choose_device
from ldpc.errors import SetupError
from ldpc.logic import Truth
from ldpc.progress import without_loading_bars
from ldpc.shared import Shared

Pair: TypeAlias = tuple[str, str]

_STEMS = {"entail": Truth.TRUE, "contradict": Truth.FALSE, "neutral": Truth.MAYBE}
_BATCH = 16
_MAX_TOKENS = 512


class EntailmentModel(Shared):
    def __init__(
        self, name: str, labels: Sequence[str] | None = None, device: str = "auto"
    ) -> None:
        """`labels` names the model's outputs in order, for a checkpoint whose config doesn't."""
        self.name, self._labels, self._device = name, labels, device
        self._lock = threading.Lock()  # A fast tokenizer is not safe to share between threads.
        self._recent: LRUCache[Pair, dict[Truth, float]] = LRUCache(10_000)

    def fits(self, premise: str, hypothesis: str) -> bool:
        with self._lock:
            return len(self._tokenizer.encode(premise, hypothesis, verbose=False)) <= self._limit

    def judge(self, pairs: Sequence[Pair]) -> list[dict[Truth, float]]:
        """For each premise and hypothesis, how likely the hypothesis is true, false or open."""
        with self._lock:
            judged = {pair: self._recent[pair] for pair in pairs if pair in self._recent}
            new = [pair for pair in dict.fromkeys(pairs) if pair not in judged]
            for start in range(0, len(new), _BATCH):
                batch = new[start : start + _BATCH]
                judged.update(zip(batch, self._run(batch), strict=True))
            self._recent.update(judged)
        return [judged[pair] for pair in pairs]

    def _run(self, pairs: list[Pair]) -> list[dict[Truth, float]]:
        import torch

        values, model = self._values, self._model
        tokens = self._tokenizer(
            pairs, padding=True, truncation=True, max_length=self._limit, return_tensors="pt"
        )
        with torch.inference_mode():
            chances = model(**tokens.to(model.device)).logits.softmax(-1)
        return [dict(zip(values, row, strict=True)) for row in chances.tolist()]

    @cached_property
    def _checkpoint(self) -> Checkpoint:
        return Checkpoint.find(self.name)

    @cached_property
    def _config(self) -> Any:
        from transformers import AutoConfig

        return AutoConfig.from_pretrained(self._checkpoint.folder)

    @cached_property
    def _values(self) -> list[Truth]:
        own = [label for _, label in sorted(self._config.id2label.items())]
        if len(own) != len(_STEMS):
            raise SetupError(
                f"{self.name} has {len(own)} labels. Name a three-way NLI model, which tells "
                "entailment, neutral and contradiction apart."
            )
        labels = self._labels or own
        values = [
            v for label in labels for stem, v in _STEMS.items() if label.lower().startswith(stem)
        ]
        if len(set(values)) != len(_STEMS):
            raise SetupError(
                f"The labels of {self.name} are {', '.join(labels)}, so their meaning is unknown. "
                "Give it in ldpc.toml, in the model's order, such as "
                'nli_labels = ["entailment", "neutral", "contradiction"].'
            )
        return values

    @cached_property
    def _limit(self) -> int:
        positions = getattr(self._config, "max_position_embeddings", _MAX_TOKENS)
        return int(min(self._tokenizer.model_max_length, positions, _MAX_TOKENS))

    @cached_property
    def _tokenizer(self) -> Any:
        from transformers import AutoTokenizer

        return AutoTokenizer.from_pretrained(self._checkpoint.folder)

    @cached_property
    def _model(self) -> Any:
        from transformers import AutoModelForSequenceClassification

        folder = self._checkpoint.with_weights()
        with without_loading_bars():
            model = AutoModelForSequenceClassification.from_pretrained(folder, dtype="float32")
        return model.to(choose_device(self._device))
