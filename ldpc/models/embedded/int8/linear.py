"""Frozen weights in 8 bits for training, which a CPU multiplies about twice as fast as floats."""

from functools import cache
from typing import Any

import onnxruntime
import torch
from onnx import TensorProto, helper

from ldpc.models.embedded.int8.graph import MICROSOFT, ZERO
from ldpc.models.embedded.int8.quantize import Quantized, quantize, rotated
from ldpc.models.embedded.int8.sessions import open_session


class Int8Linear(torch.nn.Module):
    """Stands in for a frozen linear map. Its weights are rounded just as the engine's are."""

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        self.bias = linear.bias
        self._forward, self._backward = (
            Quantized(*(each.contiguous() for each in quantize(weight)))
            for weight in (linear.weight, linear.weight.T)
        )

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        y: torch.Tensor = _Product.apply(x, self._forward, self._backward)  # type: ignore[no-untyped-call]
        return y if self.bias is None else y + self.bias


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: torch.Tensor, weight: Quantized, transposed: Quantized) -> Any:
        context.transposed = transposed
        return _times(x, weight)

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> Any:
        return _times(gradient, context.transposed), None, None


def _times(x: torch.Tensor, weight: Quantized) -> torch.Tensor:
    """Quantise each token's vector with a scale of its own, and multiply in integers."""
    x = rotated(x.detach())
    scales = (torch.maximum(x.amax(-1, True), -x.amin(-1, True)) / 127).clamp(min=1e-30)
    levels = x.div_(scales).round_().add_(ZERO).byte()
    inputs = {"x": levels, "weight": weight.levels, "scales": weight.scales}
    (product,) = _multiplier().run(None, {name: each.numpy() for name, each in inputs.items()})
    return torch.from_numpy(product).mul_(scales)


@cache
def _multiplier() -> onnxruntime.InferenceSession:
    """Borrow ONNX Runtime's integer product, since PyTorch's is slow on CPUs without AVX-512."""
    value, scalar = helper.make_tensor_value_info, helper.make_tensor
    types = {"x": TensorProto.UINT8, "weight": TensorProto.INT8, "scales": TensorProto.FLOAT}
    operands = ["x", "weight", "one", "scales", "zero"]
    graph = helper.make_graph(
        [helper.make_node("MatMulIntegerToFloat", operands, ["y"], domain=MICROSOFT)],
        "product",
        [value(name, type, None) for name, type in types.items()],
        [value("y", TensorProto.FLOAT, None)],
        [scalar("one", TensorProto.FLOAT, [], [1]), scalar("zero", TensorProto.UINT8, [], [ZERO])],
    )
    opsets = [helper.make_opsetid("", 21), helper.make_opsetid(MICROSOFT, 1)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=10)
    return open_session(model.SerializeToString())
