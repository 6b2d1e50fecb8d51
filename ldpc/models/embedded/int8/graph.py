"""Builds an ONNX graph whose matrix products are in 8-bit integers."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper

from ldpc.models.embedded.int8.quantize import quantize, rotation

MICROSOFT = "com.microsoft"
ZERO = 128  # Activations are unsigned bytes.
_PAGE = 65536  # ONNX Runtime can map a weight straight from disk if it has this alignment.


class Activations(NamedTuple):
    """Rotated and quantised activations, with a scale for each token."""

    levels: str
    scales: str
    exact: str
    """The rotated activations before they were quantised."""


class Graph:
    """A graph under construction, whose constants are written to disk as they are added."""

    def __init__(self, data: BinaryIO) -> None:
        self.data = data
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self.optional_inputs: list[onnx.ValueInfoProto] = []
        self._numbers = count()

    def op(self, kind: str, *inputs: str, outputs: tuple[str, ...] = (), **attributes: Any) -> str:
        outputs = outputs or (f"{kind}.{next(self._numbers)}",)
        self.nodes.append(helper.make_node(kind, inputs, outputs, **attributes))
        return outputs[0]

    def small(self, value: object, dtype: str = "float32") -> str:
        """Add a constant that stays inside the graph, so that shape inference can use it."""
        return self.op("Constant", value=numpy_helper.from_array(np.array(value, dtype)))

    def constant(self, tensor: torch.Tensor, name: str | None = None) -> str:
        array = tensor.contiguous().numpy()
        offset = self.data.seek(-self.data.tell() % _PAGE, 1)
        self.data.write(array.data)
        proto = TensorProto(
            name=name or f"constant.{len(self.constants)}",
            dims=array.shape,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            data_location=TensorProto.EXTERNAL,
        )
        place = {"location": Path(self.data.name).name, "offset": offset, "length": array.nbytes}
        for key, value in place.items():
            proto.external_data.add(key=key, value=str(value))
        self.constants.append(proto)
        return proto.name

    def quantised(self, x: str, width: int) -> Activations:
        op, small, matrix = self.op, self.small, rotation(width)
        blocks = op("Reshape", x, small([-1, len(matrix)], "int64"))
        x = op("Reshape", op("MatMul", blocks, self.constant(matrix)), op("Shape", x))
        # Activations are too large for a CPU's cache, so no node here writes a copy of them.
        last = small([-1], "int64")
        largest = op("ReduceMax", x, last), op("Neg", op("ReduceMin", x, last))
        scales = op("Div", op("Max", *largest, small(1e-12)), small(127))
        flat = op("Reshape", scales, last)
        zeros = op("Expand", small(ZERO, "uint8"), op("Shape", flat))
        rows = op("Reshape", x, small([-1, width], "int64"))
        levels = op("Reshape", op("QuantizeLinear", rows, flat, zeros, axis=0), op("Shape", x))
        return Activations(levels, scales, x)

    def linear(
        self, x: Activations, weight: torch.Tensor, factor: float = 1.0, lora: str | None = None
    ) -> str:
        """Add the nodes that compute `x @ weight.T * factor`.

        With `lora`, the inputs of that name may add a LoRA adapter's two matrices to the weight.
        """
        op, (levels, scales) = self.op, quantize(weight)
        product = op(
            "MatMulIntegerToFloat",
            *(x.levels, self.constant(levels)),
            *(self.small(1), self.constant(scales * factor)),
            self.small(ZERO, "uint8"),
            domain=MICROSOFT,
        )

        def plain() -> str:
            return op("Mul", product, x.scales)

        if not lora:
            return plain()
        down = self._optional(f"{lora}.lora_A", [weight.shape[1], f"{lora}.rank"])
        up = self._optional(f"{lora}.lora_B", [f"{lora}.rank", weight.shape[0]])

        def adapted() -> str:
            low = op("Mul", op("MatMul", x.exact, down), self.small(factor))
            return op("Add", plain(), op("MatMul", low, up))

        is_given = op("Cast", op("Size", down), to=TensorProto.BOOL)
        return op(
            "If", is_given, then_branch=self._branch(adapted), else_branch=self._branch(plain)
        )

    def model(
        self, inputs: list[onnx.ValueInfoProto], outputs: list[onnx.ValueInfoProto], opset: int
    ) -> onnx.ModelProto:
        inputs = inputs + self.optional_inputs
        return helper.make_model(
            helper.make_graph(self.nodes, "model", inputs, outputs, self.constants),
            opset_imports=[helper.make_opsetid("", opset), helper.make_opsetid(MICROSOFT, 1)],
            ir_version=10,
        )

    def _optional(self, name: str, shape: list[int | str]) -> str:
        """Add an input that is empty unless it is given. Its named dimensions are then 0."""
        empty = np.zeros([0 if isinstance(size, str) else size for size in shape], np.float32)
        self.constants.append(numpy_helper.from_array(empty, name))
        self.optional_inputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, shape))
        return name

    def _branch(self, build: Callable[[], str]) -> onnx.GraphProto:
        """Put the nodes that `build` adds into a graph of their own."""
        outer, self.nodes = self.nodes, []
        result = helper.make_tensor_value_info(build(), TensorProto.FLOAT, None)
        inner, self.nodes = self.nodes, outer
        return helper.make_graph(inner, result.name, [], [result])
