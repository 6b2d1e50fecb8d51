"""Runs an encoder: in 8 bits on a CPU, and in half precision on a GPU."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from ldpc.checkpoint import Checkpoint
from ldpc.cpu.sessions import GRAPH, open_session, prepared
from ldpc.device import choose_device
from ldpc.progress import waiting, without_loading_bars

Text: TypeAlias = str | tuple[str, str]
Output: TypeAlias = NDArray[np.float32]

_EXPORTABLE = ("bert", "roberta", "deberta-v2")
_BATCH = 32


class Encoder:
    def __init__(
        self,
        checkpoint: Checkpoint,
        kind: Literal["AutoModel", "AutoModelForSequenceClassification"],
        max_tokens: int,
        device: str = "cpu",
    ) -> None:
        self._checkpoint, self._kind = checkpoint, kind
        self.config = json.loads((checkpoint.folder / "config.json").read_bytes())
        self._limit = min(max_tokens, self.config.get("max_position_embeddings", max_tokens))
        self._device = choose_device(device)
        self._tokenizer = self._load_tokenizer()

    def fits(self, text: Text) -> bool:
        return not self._encode(text).overflowing

    def __call__(self, texts: Sequence[Text]) -> list[Output]:
        """For each text, a classifier's logits, or else each token's vector."""
        return self._run(list(map(self._encode, texts)))

    def _encode(self, text: Text) -> Encoding:
        return self._tokenizer.encode(*([text] if isinstance(text, str) else text))

    def _load_tokenizer(self) -> Tokenizer:
        folder = self._checkpoint.folder
        if (folder / "tokenizer.json").exists():  # Which spares seconds of imports.
            tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        else:
            from transformers import AutoTokenizer

            tokenizer = AutoTokenizer.from_pretrained(folder).backend_tokenizer
        tokenizer.no_padding()
        tokenizer.enable_truncation(self._limit)
        tokenizer.encode_special_tokens = True  # So that [SEP] in a scenario is only text.
        return tokenizer

    @cached_property
    def _run(self) -> Callable[[list[Encoding]], list[Output]]:
        if self._device == "cpu" and self.config.get("model_type") in _EXPORTABLE:
            return partial(_one_by_one, open_session(prepared(self._checkpoint, self._export)))
        model = self._load("float32" if self._device == "cpu" else "float16")
        return partial(_in_batches, model.to(self._device))

    def _export(self, folder: Path) -> None:
        from ldpc.encoders.export import export

        with waiting(f"Quantising {self._checkpoint.name} (once)"):
            export(self._load("float32", attn_implementation="eager"), folder / GRAPH)

    def _load(self, dtype: str, **options: str) -> Any:
        import transformers

        folder = self._checkpoint.with_weights()
        with without_loading_bars():
            return getattr(transformers, self._kind).from_pretrained(folder, dtype=dtype, **options)


def _one_by_one(session: Any, encodings: list[Encoding]) -> list[Output]:
    """A CPU gains nothing from a batch, and this way no result depends on its neighbours."""
    names = [each.name for each in session.get_inputs()]
    inputs = ({"tokens": [each.ids], "types": [each.type_ids]} for each in encodings)
    return [session.run(None, {name: each[name] for name in names})[0][0] for each in inputs]


def _in_batches(model: Any, encodings: list[Encoding]) -> list[Output]:
    """Sorted by length, so that little is padding."""
    import torch

    def padded(rows: list[list[int]], value: int = 0) -> torch.Tensor:
        tensors = list(map(torch.tensor, rows))
        return torch.nn.utils.rnn.pad_sequence(tensors, True, value).to(model.device)

    order, outputs = sorted(range(len(encodings)), key=lambda i: len(encodings[i])), {}
    for start in range(0, len(order), _BATCH):
        batch = [encodings[i] for i in order[start : start + _BATCH]]
        inputs = {
            "input_ids": padded([each.ids for each in batch], model.config.pad_token_id or 0),
            "attention_mask": padded([each.attention_mask for each in batch]),
        }
        if getattr(model.config, "type_vocab_size", 0) > 1:
            inputs["token_type_ids"] = padded([each.type_ids for each in batch])
        with torch.inference_mode():
            rows = model(**inputs)[0].float().cpu().numpy()
        for index, each, row in zip(order[start:], batch, rows, strict=False):
            outputs[index] = row[: len(each)] if row.ndim == 2 else row
    return [outputs[index] for index in range(len(encodings))]
