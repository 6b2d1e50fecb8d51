"""Runs a three-way natural language inference (NLI) checkpoint."""

import json
import math
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from cachetools import LRUCache

from ldpc.errors import SetupError
from ldpc.files.progress import without_loading_bars
from ldpc.logic import Truth
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.device import choose_device, gpu_memory
from ldpc.models.shared import Shared

if TYPE_CHECKING:
    from tokenizers import Tokenizer

Pair: TypeAlias = tuple[str, str]
Chances: TypeAlias = Mapping[Truth, float]

MAX_TOKENS = 512
TRAINING_RECORD = "ldpc_training.json"
_STEMS = {"entail": Truth.TRUE, "contradict": Truth.FALSE, "neutral": Truth.MAYBE}


class EntailmentModel(Shared):
    def __init__(
        self, name: str, labels: Sequence[str] | None = None, device: str = "auto"
    ) -> None:
        """`labels` names the model's outputs in order, for a checkpoint whose config doesn't."""
        self.name, self._labels, self._device = name, labels, device
        self._lock = threading.Lock()
        self._recent: LRUCache[Pair, Chances] = LRUCache(10_000)

    def fits(self, premise: str, hypothesis: str) -> bool:
        return not self._tokenizer.encode(premise, hypothesis).overflowing

    def load(self) -> None:
        """Load it now, and not at first use. The first time, that takes 3 GB for a moment."""
        with self._lock:
            _ = self._logits

    def judge(self, pairs: Sequence[Pair]) -> list[Chances]:
        """Give each (premise, hypothesis) pair's probabilities of true, false and maybe."""
        with self._lock:
            judged = {pair: self._recent[pair] for pair in pairs if pair in self._recent}
            if new := [pair for pair in dict.fromkeys(pairs) if pair not in judged]:
                judged.update(zip(new, self._run(new), strict=True))
            self._recent.update(judged)
        return [judged[pair] for pair in pairs]

    @cached_property
    def training_policies(self) -> set[str]:
        """The digests of the policies on which `ldpc train-answerer` trained this model."""
        record = Path(self.name, TRAINING_RECORD).expanduser()
        return set(json.loads(record.read_bytes())["training_policies"] if record.exists() else ())

    @cached_property
    def values(self) -> list[Truth]:
        """The truth value that each of the model's outputs stands for."""
        named = self._config.get("id2label") or {0: "LABEL_0", 1: "LABEL_1"}
        own = [named[index] for index in sorted(named, key=int)]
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

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.name, self._labels, self._device)

    def _run(self, pairs: list[Pair]) -> list[Chances]:
        values, chances = self.values, []
        for logits in self._logits(pairs):
            odds = [math.exp(logit) for logit in logits - logits.max()]
            chances.append({v: each / sum(odds) for v, each in zip(values, odds, strict=True)})
        return list(chances)

    @cached_property
    def _logits(self) -> Callable[[list[Pair]], Any]:
        """Load the model: quantised to 8 bits where possible, or else by sentence-transformers."""
        from ldpc.models.embedded.int8 import classifier

        device = choose_device(self._device)
        if device == "cpu" and classifier.supports(self._config):
            return classifier.Classifier(self._checkpoint, self._tokenizer)
        from sentence_transformers import CrossEncoder

        with without_loading_bars(), gpu_memory():
            model = CrossEncoder(
                str(self._checkpoint.with_weights()),
                device=device,
                max_length=self._max_tokens,
                model_kwargs={"dtype": "float32" if device == "cpu" else "float16"},
                processor_kwargs={"split_special_tokens": True},
            )
        return gpu_memory()(partial(model.predict, show_progress_bar=False))

    @cached_property
    def _checkpoint(self) -> Checkpoint:
        return Checkpoint.find(self.name)

    @cached_property
    def _config(self) -> dict[str, Any]:
        return dict(json.loads((self._checkpoint.folder / "config.json").read_bytes()))

    @property
    def _max_tokens(self) -> int:
        return min(MAX_TOKENS, int(self._config.get("max_position_embeddings", MAX_TOKENS)))

    @cached_property
    def _tokenizer(self) -> "Tokenizer":
        from tokenizers import Tokenizer

        folder = self._checkpoint.folder
        if (folder / "tokenizer.json").exists():  # Reading it directly spares seconds of imports.
            tokenizer: Tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        else:
            from transformers import AutoTokenizer

            tokenizer = AutoTokenizer.from_pretrained(folder).backend_tokenizer
        tokenizer.no_padding()
        tokenizer.enable_truncation(self._max_tokens)
        tokenizer.encode_special_tokens = True  # This keeps [SEP] in a scenario as plain text.
        return tokenizer
