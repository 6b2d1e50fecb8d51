"""Turns a BERT-like model into an 8-bit ONNX graph that reads one text at a time."""

import io
import warnings
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from onnx.reference import ReferenceEvaluator

from ldpc.models.embedded.int8.graph import Graph

_OPSET = 18
# Matrices with fewer weights, such as the classifier's, keep their precision.
_WORTH_QUANTISING = 2**16


class _WithWeightsAsInputs(torch.nn.Module):
    """Hides a model's weights from the exporter, which would spend its time copying them."""

    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.hidden = [model]  # A module in a list is not a submodule.

    def forward(self, tokens: torch.Tensor, types: torch.Tensor, weights: dict[str, Any]) -> Any:
        (model,) = self.hidden
        for name, weight in weights.items():
            path, _, attribute = name.rpartition(".")
            delattr(module := model.get_submodule(path), attribute)
            setattr(module, attribute, weight)
        return model(input_ids=tokens, token_type_ids=types)[0]


def export(model: Any, graph_file: Path) -> None:
    weights = dict(model.eval().state_dict())
    traced, known = _traced(model, weights), {name: each.numpy() for name, each in weights.items()}
    nodes = list(_folded(traced.node, known))
    with graph_file.with_suffix(".data").open("wb") as data:
        graph = Graph(data)
        quantised = cache(graph.quantised)
        for node in nodes:
            weight = known.get(node.input[1]) if node.op_type == "MatMul" else None
            if weight is not None and weight.ndim == 2 and weight.size >= _WORTH_QUANTISING:
                levels = quantised(node.input[0], len(weight))
                product = graph.linear(levels, torch.from_numpy(weight.T))
                graph.op("Identity", product, outputs=tuple(node.output))
            else:
                graph.nodes.append(node)
        for name in sorted(known.keys() & {each for node in graph.nodes for each in node.input}):
            if known[name].size >= _WORTH_QUANTISING:
                graph.constant(torch.from_numpy(known[name]), name)
            else:
                graph.constants.append(numpy_helper.from_array(known[name], name))
    inputs = [each for each in traced.input if each.name not in known]
    onnx.save(graph.model(inputs, list(traced.output), _OPSET), graph_file)


def _traced(model: torch.nn.Module, weights: dict[str, torch.Tensor]) -> onnx.GraphProto:
    tokens, traced = torch.full((1, 9), 5), io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            _WithWeightsAsInputs(model),
            (tokens, torch.zeros_like(tokens), weights, {}),  # A last dict is taken for keywords.
            traced,  # type: ignore[arg-type]
            input_names=["tokens", "types", *weights],
            dynamic_axes={"tokens": {1: "length"}, "types": {1: "length"}},
            opset_version=_OPSET,
            do_constant_folding=False,
            dynamo=False,
        )
    return onnx.load_from_string(traced.getvalue()).graph


def _folded(nodes: Iterable[onnx.NodeProto], known: dict[str, Any]) -> Iterator[onnx.NodeProto]:
    """Add to `known` what is the same for every text, and yield the other nodes.

    Otherwise DeBERTa would project its position embeddings again for each one.
    """
    for node in nodes:
        if known.keys() >= {*node.input} and node.op_type != "If":
            given = {name: known[name] for name in node.input}
            results = ReferenceEvaluator(node, opsets={"": _OPSET}).run(None, given)
            known.update(zip(node.output, map(np.asarray, results), strict=True))
        else:
            yield node
