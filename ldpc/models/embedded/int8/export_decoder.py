"""Turns a Llama-shaped checkpoint into an 8-bit ONNX graph.

Each weight is read, quantised and written before the next is touched, so memory holds one
matrix at a time whatever the model's size.
"""

from pathlib import Path
from typing import Any

import onnx
import torch
from onnx import TensorProto, helper
from safetensors import safe_open
from transformers import AutoConfig, AutoModel

from ldpc.files.progress import track
from ldpc.models.embedded.int8.graph import Activations, Graph


def export(source: Path, graph_file: Path, context_size: int) -> None:
    """Write the graph, and its weights beside it."""
    config = AutoConfig.from_pretrained(source)
    with graph_file.with_suffix(".data").open("wb") as data:
        model = _Decoder(source, config, Graph(data)).build(context_size)
    onnx.save(model, graph_file)


def export_lower_layers(graph_file: Path, layers: int, part_file: Path) -> None:
    """Write a graph of the first layers alone, which shares the whole graph's weights."""
    model = onnx.load(graph_file, load_external_data=False)
    graph, last = model.graph, _after(layers)
    del graph.node[next(n for n, node in enumerate(graph.node) if last in node.output) + 1 :]
    caches = [each for each in graph.output if each.name.startswith("present.")][: 2 * layers]
    graph.ClearField("output")
    graph.output.extend([helper.make_tensor_value_info(last, TensorProto.FLOAT, None), *caches])
    read = {name for node in graph.node for name in node.input}
    inputs = [each for each in graph.input if each.name in read]
    graph.ClearField("input")
    graph.input.extend(inputs)
    part_file.write_bytes(model.SerializeToString())


def _after(layers: int) -> str:
    return f"hidden.{layers}"


class _Decoder:
    """Builds the graph, which maps tokens and a KV cache to the logits at chosen positions."""

    def __init__(self, source: Path, config: Any, graph: Graph) -> None:
        self.config, self.graph = config, graph
        self.head_size: int = getattr(config, "head_dim", None) or (
            config.hidden_size // config.num_attention_heads
        )
        self.kv_heads: int = config.num_key_value_heads
        self.heads_in_a_group: int = config.num_attention_heads // self.kv_heads
        self.files: dict[str, Path] = {}
        for file in source.glob("*.safetensors"):
            with safe_open(file, "pt") as tensors:
                self.files |= dict.fromkeys(tensors.keys(), file)

    def build(self, context_size: int) -> onnx.ModelProto:
        graph, config = self.graph, self.config
        rotary, mask = self.rotary_tables(context_size), self.mask()
        table = graph.constant(self.weight("model.embed_tokens").half())
        x = graph.op("Cast", graph.op("Gather", table, "tokens"), to=TensorProto.FLOAT)
        x = graph.op("Mul", x, graph.small(self.granite("embedding_multiplier")))
        for layer in track(range(config.num_hidden_layers), "Quantising the model (once)"):
            x = graph.op("Add", x, self.attention(x, layer, rotary, mask))
            x = graph.op("Add", x, self.feed_forward(x, layer), outputs=(_after(layer + 1),))
        last = self.norm(graph.op("Gather", x, "chosen", axis=1), "model.norm")
        head = "model.embed_tokens" if config.tie_word_embeddings else "lm_head"
        logits = graph.linear(last, self.weight(head), 1 / self.granite("logits_scaling"))
        graph.op("Identity", logits, outputs=("logits",))
        return self.model()

    def attention(self, x: str, layer: int, rotary: list[str], mask: str) -> str:
        """Attend with one row for each query head of a group, as if those were separate tokens.

        A group shares its keys and values. ONNX Runtime's own grouped attention reads them again
        for every head, which makes generation a tenth slower.
        """
        op, config, name = self.graph.op, self.config, f"model.layers.{layer}.self_attn"
        heads, kv_heads, group = config.num_attention_heads, self.kv_heads, self.heads_in_a_group
        normed = self.norm(x, f"model.layers.{layer}.input_layernorm")
        query, key, value = (self.linear(normed, f"{name}.{part}_proj") for part in "qkv")
        # SmolLM3 leaves positions out of some layers, which this list marks with 0.
        if not hasattr(config, "no_rope_layers") or config.no_rope_layers[layer]:
            query = op("RotaryEmbedding", query, *rotary, "positions", num_heads=heads)
            key = op("RotaryEmbedding", key, *rotary, "positions", num_heads=kv_heads)
        attended = op(
            "Attention",
            self.swapped(query, (kv_heads, group), row=kv_heads),
            self.cached(key, f"{layer}.key"),
            self.cached(value, f"{layer}.value"),
            mask,
            q_num_heads=kv_heads,
            kv_num_heads=kv_heads,
            scale=getattr(config, "attention_multiplier", self.head_size**-0.5),
        )
        attended = self.swapped(attended, (group, kv_heads), row=heads)
        quantised = self.graph.quantised(attended, heads * self.head_size)
        return self.linear(quantised, f"{name}.o_proj", factor=self.granite("residual_multiplier"))

    def swapped(self, x: str, grid: tuple[int, int], row: int) -> str:
        """Transpose each token's grid of heads, and lay the result out with `row` heads a row."""
        x = self.graph.op("Reshape", x, self.graph.small([-1, *grid, self.head_size], "int64"))
        x = self.graph.op("Transpose", x, perm=[0, 2, 1, 3])
        return self.graph.op("Reshape", x, self.graph.small([1, -1, row * self.head_size], "int64"))

    def cached(self, x: str, name: str) -> str:
        """Write keys or values to their slots in the KV cache, and return all that it holds."""
        inputs = f"past.{name}", x, "first_slot"
        return self.graph.op("TensorScatter", *inputs, outputs=(f"present.{name}",), axis=1)

    def mask(self) -> str:
        """Repeat each token's row of the mask for every query head of a group."""
        op, small = self.graph.op, self.graph.small
        repeated = op("Tile", "mask", small([1, self.heads_in_a_group], "int64"))
        shape = op("Concat", small([-1], "int64"), op("Shape", "mask", start=1), axis=0)
        return op("Reshape", repeated, shape)

    def feed_forward(self, x: str, layer: int) -> str:
        op, name = self.graph.op, f"model.layers.{layer}.mlp"
        normed = self.norm(x, f"model.layers.{layer}.post_attention_layernorm")
        gate, up = (self.linear(normed, f"{name}.{part}_proj") for part in ("gate", "up"))
        x = op("Mul", op("Mul", gate, op("Sigmoid", gate)), up)
        quantised = self.graph.quantised(x, self.config.intermediate_size)
        return self.linear(
            quantised, f"{name}.down_proj", factor=self.granite("residual_multiplier")
        )

    def linear(self, x: Activations, name: str, factor: float = 1.0) -> str:
        return self.graph.linear(x, self.weight(name), factor, lora=name)

    def norm(self, x: str, name: str) -> Activations:
        weight = self.graph.constant(self.weight(name).float())
        epsilon = self.config.rms_norm_eps
        x = self.graph.op("SimplifiedLayerNormalization", x, weight, epsilon=epsilon, axis=-1)
        return self.graph.quantised(x, self.config.hidden_size)

    def rotary_tables(self, positions: int) -> list[str]:
        """Get the rotary cosines and sines from the model's own code, which scales positions."""
        with torch.device("meta"):
            rotary_type = type(AutoModel.from_config(self.config).rotary_emb)
        tables = rotary_type(self.config)(torch.zeros(1), torch.arange(positions)[None])
        return [self.graph.constant(table[0, :, : self.head_size // 2]) for table in tables]

    def weight(self, name: str) -> torch.Tensor:
        with safe_open(self.files[f"{name}.weight"], "pt") as tensors:
            tensor: torch.Tensor = tensors.get_tensor(f"{name}.weight")
        return tensor

    def granite(self, multiplier: str) -> float:
        return float(getattr(self.config, multiplier, 1))

    def model(self) -> onnx.ModelProto:
        value, config = helper.make_tensor_value_info, self.config

        def kv_cache(tense: str) -> list[onnx.ValueInfoProto]:
            shape: list[str | int] = [1, "slots", self.kv_heads * self.head_size]
            return [
                value(f"{tense}.{layer}.{part}", TensorProto.FLOAT, shape)
                for layer in range(config.num_hidden_layers)
                for part in ("key", "value")
            ]

        inputs = [
            value("tokens", TensorProto.INT64, [1, "tokens"]),
            value("positions", TensorProto.INT64, [1, "tokens"]),
            value("mask", TensorProto.FLOAT, ["tokens", "slots"]),
            value("chosen", TensorProto.INT64, ["chosen"]),
            value("first_slot", TensorProto.INT64, [1]),
            *kv_cache("past"),
        ]
        outputs = [value("logits", TensorProto.FLOAT, None), *kv_cache("present")]
        return self.graph.model(inputs, outputs, opset=24)
