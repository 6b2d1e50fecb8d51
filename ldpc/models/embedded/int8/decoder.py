"""Runs a language model with 8-bit weights on the CPU, on ONNX Runtime."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import psutil
from numpy.typing import NDArray

from ldpc.files.atomic import replacing
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.embedded.int8.sessions import GRAPH, open_session, prepared
from ldpc.models.embedded.lora import Lora
from ldpc.models.embedded.runtime import Logits, require_memory

__all__ = ["ROUNDING_VERSION", "Int8Runtime", "lower_layers", "supports"]

ROUNDING_VERSION = 3
"""Raise it when the graph's results change, so that no cached reply is used."""
_GRAPH_VERSION = 5
_MAX_CONTEXT = 16384
_SPARE_TOKENS = 512
_HIDDEN = -1e9
# This allows for a byte a weight, the embeddings, and each stage's KV cache.
_WORKING_BYTES_PER_WEIGHT = 1.8


def supports(config: Mapping[str, Any]) -> bool:
    """Say whether the exported graph would compute the same function as this configuration."""
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    unusual = ("attention_bias", "mlp_bias", "sliding_window", "quantization_config")
    return (
        config.get("model_type") in ("llama", "mistral", "granite", "smollm3")
        and config.get("hidden_act") == "silu"
        and not any(config.get(key) for key in unusual)
        and rope.get("rope_type", rope.get("type", "default")) in ("default", "llama3")
        and config["hidden_size"] % 32 == config["intermediate_size"] % 32 == 0
    )


class Int8Runtime:
    def __init__(self, checkpoint: Checkpoint) -> None:
        needed = _count_weights(checkpoint.config) * _WORKING_BYTES_PER_WEIGHT
        require_memory(checkpoint.name, needed, psutil.virtual_memory().available)
        self.context_size = _context_size(checkpoint)
        # Loading takes seconds and releases the GIL, so it runs beside whatever comes next.
        self._session = ThreadPoolExecutor(1).submit(open_session, _graph(checkpoint))

    def new_cache(self, lora: Lora | None = None) -> "Int8Cache":
        return Int8Cache(self._session.result(), _as_inputs(lora) if lora else {})


def lower_layers(
    checkpoint: Checkpoint, layers: int
) -> Callable[[Sequence[int], NDArray[np.bool_]], NDArray[np.float32]]:
    """Return a function from a tree of tokens to their activations after the first layers."""
    from ldpc.models.embedded.int8.export_decoder import export_lower_layers

    graph = _graph(checkpoint)
    if not (part := graph.with_stem(f"lower-{layers}")).exists():
        with replacing(part) as draft:
            export_lower_layers(graph, layers, draft)
    cache = Int8Cache(open_session(part), {})
    return lambda tokens, visible: cache.run(tokens, visible, {})


class Int8Cache:
    """A KV cache whose past and present share a buffer: no step copies, and rewinding is free."""

    def __init__(self, session: onnxruntime.InferenceSession, lora: Mapping[str, Any]) -> None:
        pasts = [each for each in session.get_inputs() if each.name.startswith("past.")]
        self.session, self.lora = session, lora
        self.names = [each.name for each in pasts]
        self.buffer = np.zeros((len(pasts), 1, 0, pasts[0].shape[2]), np.float32)
        self.length = 0

    def write(self, position: int, tokens: Sequence[int], predictions: int) -> Logits:
        if len(tokens) == 1:
            # A lone token is doubled, since its kernel rounds differently. Otherwise a reply would
            # depend on the draft tokens of speculative decoding, and so on earlier cases.
            logits = self.write(position, [*tokens, *tokens], 2)[:1]
            self.length -= 1
            return logits
        causal = np.tri(len(tokens), position + len(tokens), position, bool)
        return self.write_tree(tokens, causal, range(-predictions, 0))

    def write_tree(
        self, tokens: Sequence[int], visible: NDArray[np.bool_], chosen: Sequence[int]
    ) -> Logits:
        return self.run(tokens, visible, {"chosen": np.array(chosen, np.int64), **self.lora})

    def run(
        self, tokens: Sequence[int], visible: NDArray[np.bool_], others: Mapping[str, Any]
    ) -> NDArray[np.float32]:
        """Run the graph on the tokens and its other inputs, and return its first output."""
        self.length = visible.shape[1]
        if (lacking := self.length - self.buffer.shape[2]) > 0:
            self.buffer = _widened(self.buffer, lacking)
        binding = self.session.io_binding()
        inputs = {
            "tokens": np.array([tokens], np.int64),
            "positions": visible.sum(1, np.int64)[None] - 1,
            "mask": np.where(visible, 0, _HIDDEN).astype(np.float32),
            "first_slot": np.array([self.length - len(tokens)], np.int64),
            **others,
        }
        for name, array in inputs.items():
            binding.bind_ortvalue_input(name, onnxruntime.OrtValue.ortvalue_from_numpy(array))
        binding.bind_output(self.session.get_outputs()[0].name)
        for name, array in zip(self.names, self.buffer[:, :, : self.length], strict=True):
            place = ("cpu", 0, np.float32, array.shape, array.ctypes.data)
            binding.bind_input(name, *place)
            binding.bind_output(name.replace("past", "present"), *place)
        self.session.run_with_iobinding(binding)
        output: NDArray[np.float32] = binding.get_outputs()[0].numpy()[0].copy()
        return output

    def dump(self) -> bytes:
        return self.buffer[:, :, : self.length].tobytes()  # A file format would make more copies.

    def load(self, saved: bytes) -> None:
        layers, batch, _, width = self.buffer.shape
        held = np.frombuffer(saved, np.float32).reshape(layers, batch, -1, width)
        self.buffer, self.length = _widened(held, 0), held.shape[2]


def _widened(buffer: NDArray[np.float32], tokens: int) -> NDArray[np.float32]:
    """Copy a KV cache into one with room for so many more tokens, and some to spare."""
    return np.pad(buffer, [(0, 0), (0, 0), (0, tokens + _SPARE_TOKENS), (0, 0)])


def _graph(checkpoint: Checkpoint) -> Path:
    def export_to(folder: Path) -> None:
        from ldpc.models.embedded.int8.export_decoder import export

        export(checkpoint.with_weights(), folder / GRAPH, _context_size(checkpoint))

    return prepared(checkpoint, _GRAPH_VERSION, export_to)


def _context_size(checkpoint: Checkpoint) -> int:
    return min(int(checkpoint.config["max_position_embeddings"]), _MAX_CONTEXT)


def _as_inputs(lora: Lora) -> dict[str, NDArray[np.float32]]:
    """Turn an adapter's matrices into the graph's optional inputs, for rotated activations."""
    from ldpc.models.embedded.int8.quantize import rotated

    return {
        name: (rotated(matrix) if name.endswith("lora_A") else matrix).T.contiguous().numpy()
        for name, matrix in lora.matrices().items()
    }


def _count_weights(config: Mapping[str, Any]) -> int:
    width: int = config["hidden_size"]
    per_layer = 3 * config["intermediate_size"] + 3 * width
    return width * int(config["num_hidden_layers"] * per_layer + config["vocab_size"])
