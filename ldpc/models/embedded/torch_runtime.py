"""Runs any causal language model that transformers knows, on a GPU or the CPU."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import psutil
import safetensors.torch
import torch
from transformers import AutoConfig, AutoModelForCausalLM, DynamicCache

from ldpc.errors import SetupError
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.device import gpu_memory
from ldpc.models.embedded.lora import Lora
from ldpc.models.embedded.runtime import Logits, require_memory

_HEADROOM = 1.2  # This allows for activations and each stage's KV cache.
_PLAIN_LAYERS = {"full_attention", "sliding_attention"}


class TorchRuntime:
    def __init__(self, checkpoint: Checkpoint, device: str, precision: str) -> None:
        dtype = getattr(torch, precision)
        try:
            config = AutoConfig.from_pretrained(checkpoint.folder)
            with torch.device("meta"):
                weights = AutoModelForCausalLM.from_config(config).num_parameters()
        except ValueError as error:
            raise SetupError(
                f"transformers can't run {checkpoint.name} as a language model. "
                "Name a chat model, or serve this one and use NAME@URL."
            ) from error
        needed = weights * dtype.itemsize * _HEADROOM
        if device.startswith("cuda"):
            with gpu_memory():
                torch.cuda.empty_cache()  # PyTorch's idle blocks would count as used.
                free, _ = torch.cuda.mem_get_info(device)
            require_memory(checkpoint.name, needed, free, "GPU memory")
        else:
            require_memory(checkpoint.name, needed, psutil.virtual_memory().available)
        model: Any = AutoModelForCausalLM.from_pretrained(checkpoint.with_weights(), dtype=dtype)
        with gpu_memory():
            self.model, self._device = model.to(device), device
        text = config.get_text_config()
        self.context_size: int = getattr(text, "max_position_embeddings", 4096)
        self.recurrent = not _PLAIN_LAYERS.issuperset(getattr(text, "layer_types", None) or ())

    @gpu_memory()
    def new_cache(self, lora: Lora | None = None) -> "AttentionCache | RecurrentState":
        if lora and lora.digest not in getattr(self.model, "peft_config", ()):
            self._load_adapter(lora)
        predict = partial(self._predict, lora)
        return RecurrentState(predict) if self.recurrent else AttentionCache(predict, self._device)

    def _load_adapter(self, lora: Lora) -> None:
        from peft.functional import delete_adapter

        try:
            self.model.load_adapter(str(lora.folder), lora.digest)
        except BaseException:
            # transformers adds an adapter before reading its weights, and would run it without.
            if getattr(self.model, "peft_config", {}).pop(lora.digest, None):
                delete_adapter(self.model, lora.digest, "lora_")
            raise

    @gpu_memory()
    @torch.no_grad()
    def _predict(
        self, lora: Lora | None, tokens: Sequence[int], count: int, **options: Any
    ) -> Logits:
        if lora:
            self.model.enable_adapters()
            self.model.set_adapter(lora.digest)
        elif getattr(self.model, "peft_config", None):
            self.model.disable_adapters()
        inputs = torch.tensor([tokens], device=self._device)
        output = self.model(inputs, logits_to_keep=count, **options)
        logits: Logits = output.logits[0, -count:].float().cpu().numpy()
        return logits


class AttentionCache:
    def __init__(self, predict: Callable[..., Logits], device: str) -> None:
        self.predict, self.device = predict, device
        self.cache: Any = DynamicCache()  # Without a config it keeps every token, so it can rewind.

    def write(self, position: int, tokens: Sequence[int], predictions: int) -> Logits:
        # A pass that failed halfway leaves some keys or values longer than the others, or unset.
        if position == 0:
            self.cache = DynamicCache()
        for layer in self.cache.layers:
            if layer.get_seq_length():
                layer.keys = layer.keys[..., :position, :]
                layer.values = layer.values[..., :position, :]
        return self.predict(tokens, predictions, cache=self.cache, use_cache=True)

    @gpu_memory()
    def dump(self) -> bytes:
        return safetensors.torch.save(
            {
                str(index): torch.stack([layer.keys, layer.values]).cpu()
                for index, layer in enumerate(self.cache.layers)
            }
        )

    @gpu_memory()
    def load(self, saved: bytes) -> None:
        layers = safetensors.torch.load(saved)
        for index in range(len(layers)):
            self.cache.update(*layers[str(index)].to(self.device), index)


class RecurrentState:
    """Replaces the KV cache. Recurrent state can't be rewound, so each step reruns all tokens."""

    def __init__(self, predict: Callable[..., Logits]) -> None:
        self.predict = predict
        self.tokens: list[int] = []

    def write(self, position: int, tokens: Sequence[int], predictions: int) -> Logits:
        self.tokens[position:] = tokens
        return self.predict(self.tokens, predictions, use_cache=False)

    def dump(self) -> None:
        return None

    def load(self, saved: bytes) -> None:
        raise NotImplementedError("Nothing is dumped, so nothing is loaded.")
