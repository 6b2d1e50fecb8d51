"""Quantises weight matrices to small integers, so that a CPU can multiply them at its fastest.

A language model's activations have a few huge channels, which would take up the whole range of a
byte. So weights and activations are both rotated by one orthogonal matrix first. That spreads those
channels out and leaves the product as it was (Ashkboos et al. 2024, QuaRot).
"""

import math
from typing import NamedTuple

import torch

_WIDEST_ROTATION = 128
_TOP = 63  # AVX2 adds two products of bytes in 16 bits, which a full byte could overflow.
_ROWS_AT_ONCE = 256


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
    levels, scales = [], []
    for rows in weight.split(_ROWS_AT_ONCE):
        rotated_rows = rotated(rows.float())
        scales.append((rotated_rows.abs().amax(1) / _TOP).clamp(min=1e-12))
        levels.append((rotated_rows / scales[-1][:, None]).round().char())
    return Quantized(torch.cat(levels).T, torch.cat(scales))
