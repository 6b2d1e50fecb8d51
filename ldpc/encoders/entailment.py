"""Runs a three-way natural language inference (NLI) checkpoint."""

import json
import math
import threading
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from cachetools import LRUCache

from ldpc.checkpoint import Checkpoint
from ldpc.errors import SetupError
from ldpc.logic import Truth
from ldpc.shared import Shared

if TYPE_CHECKING:
    from ldpc.encoders.encoder import Encoder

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
        return self._encoder.fits((premise, hypothesis))

    def judge(self, pairs: Sequence[Pair]) -> list[Chances]:
        """For each premise and hypothesis, how likely the hypothesis is true, false or open."""
        with self._lock:
            judged = {pair: self._recent[pair] for pair in pairs if pair in self._recent}
            if new := [pair for pair in dict.fromkeys(pairs) if pair not in judged]:
                judged.update(zip(new, self._run(new), strict=True))
            self._recent.update(judged)
        return [judged[pair] for pair in pairs]

    @cached_property
    def training_policies(self) -> set[str]:
        """The digest of each policy on which `ldpc train-answerer` trained it."""
        record = Path(self.name, TRAINING_RECORD).expanduser()
        return set(json.loads(record.read_bytes())["training_policies"] if record.exists() else ())

    @cached_property
    def values(self) -> list[Truth]:
        """What each of the model's outputs stands for."""
        named = self._encoder.config.get("id2label") or {0: "LABEL_0", 1: "LABEL_1"}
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

    def _run(self, pairs: list[Pair]) -> list[Chances]:
        values, chances = self.values, []
        for logits in self._encoder(pairs):
            odds = [math.exp(logit) for logit in logits - logits.max()]
            chances.append({v: each / sum(odds) for v, each in zip(values, odds, strict=True)})
        return list(chances)

    @cached_property
    def _encoder(self) -> "Encoder":
        from ldpc.encoders.encoder import Encoder

        checkpoint = Checkpoint.find(self.name)
        return Encoder(checkpoint, "AutoModelForSequenceClassification", MAX_TOKENS, self._device)
