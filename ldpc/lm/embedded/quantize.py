"""Block-wise quantisation of a weight matrix, in the layout of ONNX Runtime's MatMulNBits."""

from typing import NamedTuple

import torch

BLOCK = 32
# Giving up a block's extremes buys finer steps for the rest; the best of these is kept per block.
_RANGES = {4: (1.0, 0.93, 0.86), 8: (1.0,)}
_ROWS_AT_ONCE = 64  # Small enough to stay in the CPU's cache.


class Quantized(NamedTuple):
    """weight[row, block, i] ≈ (levels[row, block, i] - zeros[row, block]) * scales[row, block]"""

    levels: torch.Tensor
    scales: torch.Tensor
    zeros: torch.Tensor


def quantize(weight: torch.Tensor, bits: int) -> Quantized:
    chunks = [_quantize_rows(rows.float(), bits) for rows in weight.split(_ROWS_AT_ONCE)]
    levels, scales, zeros = (torch.cat(parts) for parts in zip(*chunks, strict=True))
    if bits == 4:
        levels, zeros = _two_per_byte(levels), _two_per_byte(zeros)
    return Quantized(levels, scales, zeros)


def _quantize_rows(rows: torch.Tensor, bits: int) -> Quantized:
    top = 2**bits - 1
    blocks: torch.Tensor = rows.unflatten(1, (-1, BLOCK))
    low = blocks.amin(-1, keepdim=True).clamp(max=0)
    high = blocks.amax(-1, keepdim=True).clamp(min=0)
    full_step = ((high - low) / top).clamp(min=1e-12)
    zeros = (-low / full_step).round()

    def nearest(step: torch.Tensor) -> torch.Tensor:
        return (blocks / step).round_().clamp_(-zeros, top - zeros)

    scales, best = full_step, torch.zeros_like(full_step)
    for share in _RANGES[bits]:
        steps = nearest(full_step * share)
        # The best scale for these levels is dot / norm, which takes dot² / norm off the error.
        dot = (steps * blocks).sum(-1, keepdim=True)
        norm = steps.square_().sum(-1, keepdim=True).clamp_(min=1)
        gain = dot * dot / norm
        scales, best = torch.where(gain > best, dot / norm, scales), torch.maximum(gain, best)
    levels = nearest(scales) + zeros
    return Quantized(levels.byte(), scales.squeeze(-1), zeros.squeeze(-1).byte())


def _two_per_byte(values: torch.Tensor) -> torch.Tensor:
    values = torch.nn.functional.pad(values, (0, values.shape[-1] % 2))
    return values[..., 0::2] | (values[..., 1::2] << 4)
