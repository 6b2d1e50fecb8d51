"""Quantises weight matrices to small integers, so that a CPU can multiply them at its fastest.

A language model's activations have a few huge channels, which would take up the whole range of a
byte. So weights and activations are both rotated by one orthogonal matrix first. That spreads those
channels out and leaves the product as it was (Ashkboos et al. 2024, QuaRot).
"""

import math
from typing import NamedTuple

import numpy as np
import torch

_WIDEST_ROTATION = 128
_TOP = 63  # AVX2 adds two products of bytes in 16 bits, which a full byte could overflow.
_ROWS_AT_ONCE = 64


class Quantized(NamedTuple):
    """x @ weight.T ≈ rotated(x) @ levels * scales"""

    levels: torch.Tensor
    scales: torch.Tensor


def rotation(width: int) -> torch.Tensor:
    """Build the Hadamard matrix that rotates a vector of this width, block by block."""
    matrix = torch.ones(1, 1)
    while len(matrix) < math.gcd(width, _WIDEST_ROTATION):
        matrix = torch.kron(torch.tensor([[1, 1], [1, -1]]) / math.sqrt(2), matrix)
    return matrix


def rotated(vectors: torch.Tensor) -> torch.Tensor:
    matrix = rotation(vectors.shape[-1])
    return (vectors.reshape(-1, len(matrix)) @ matrix).reshape(vectors.shape)


def quantize(weight: torch.Tensor) -> Quantized:
    """Work on a few rows at a time and in place, so that they stay in the CPU's cache."""
    matrix, (height, width) = rotation(weight.shape[1]).numpy(), weight.shape
    levels, scales = np.empty((width, height), np.int8), np.empty(height, np.float32)
    for start in range(0, height, _ROWS_AT_ONCE):
        part = slice(start, start + _ROWS_AT_ONCE)
        rows = (weight[part].float().numpy().reshape(-1, len(matrix)) @ matrix).reshape(-1, width)
        scales[part] = np.maximum(np.maximum(rows.max(1), -rows.min(1)) / _TOP, 1e-12)
        rows /= scales[part, None]
        levels[:, part] = np.rint(rows, out=rows).astype(np.int8).T
    return Quantized(torch.from_numpy(levels), torch.from_numpy(scales))
