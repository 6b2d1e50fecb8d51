"""Turns a BERT-like model into an 8-bit ONNX graph that reads one text at a time."""

import io
import warnings
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import onnx
import onnxruntime
import torch
from onnx import numpy_helper

from ldpc.models.embedded.int8.graph import Graph

_OPSET = 18
# Matrices with fewer weights, such as the classifier's, keep their precision.
_WORTH_QUANTISING = 2**16


class _Positional(torch.nn.Module):
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, tokens: torch.Tensor, types: torch.Tensor) -> Any:
        return self.model(input_ids=tokens, token_type_ids=types)[0]


def export(model: Any, graph_file: Path) -> None:
    traced = _traced(model).graph
    weights = {each.name: each for each in traced.initializer}
    with graph_file.with_suffix(".data").open("wb") as data:
        graph = Graph(data)
        quantised = cache(graph.quantised)
        for node in traced.node:
            weight = weights.get(node.input[1]) if node.op_type == "MatMul" else None
            if weight and len(weight.dims) == 2 and _size(weight) >= _WORTH_QUANTISING:
                product = graph.linear(quantised(node.input[0], weight.dims[0]), _tensor(weight).T)
                graph.op("Identity", product, outputs=tuple(node.output))
            else:
                graph.nodes.append(node)
        for name in sorted(weights.keys() & {each for node in graph.nodes for each in node.input}):
            if _size(weights[name]) >= _WORTH_QUANTISING:
                graph.constant(_tensor(weights[name]), name)
            else:
                graph.constants.append(weights[name])
    onnx.save(graph.model(list(traced.input), list(traced.output), _OPSET), graph_file)


def _traced(model: Any) -> onnx.ModelProto:
    """Trace a model to ONNX and fold its constants.

    Without the folding, DeBERTa would project its position embeddings again for every text.
    """
    tokens, traced = torch.full((1, 9), 5), io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            _Positional(model).eval(),
            (tokens, torch.zeros_like(tokens)),
            traced,  # type: ignore[arg-type]
            input_names=["tokens", "types"],
            dynamic_axes={"tokens": {1: "length"}, "types": {1: "length"}},
            opset_version=_OPSET,
            dynamo=False,
        )
    with TemporaryDirectory() as folder:
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(Path(folder, "folded.onnx"))
        options.log_severity_level = 3
        onnxruntime.InferenceSession(traced.getvalue(), options, ["CPUExecutionProvider"])
        return onnx.load(options.optimized_model_filepath)


def _size(weight: onnx.TensorProto) -> int:
    return torch.Size(weight.dims).numel()


def _tensor(weight: onnx.TensorProto) -> torch.Tensor:
    return torch.tensor(numpy_helper.to_array(weight))
