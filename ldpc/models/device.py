"""Chooses the device for a model that runs in this process."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from ldpc.errors import SetupError, UnavailableError


def choose_device(wanted: str) -> str:
    """Resolve and check a device's name. `auto` is a CUDA GPU if there is one, or else the CPU."""
    if wanted == "cpu":
        return wanted
    import torch

    if wanted == "auto":
        return "cuda" if torch.cuda.is_available() else "cpu"
    kind, _, index = wanted.partition(":")
    count = torch.cuda.device_count() if kind == "cuda" else torch.mps.device_count()
    if int(index or 0) >= count:
        raise SetupError(f'PyTorch finds no device "{wanted}". Set device = "auto" in ldpc.toml.')
    return wanted


@contextmanager
def gpu_memory() -> Iterator[None]:
    """Report a full GPU as LDPC's own error. It also serves as a decorator."""
    try:
        yield
    except RuntimeError as error:
        # PyTorch's allocator, the CUDA driver and cuBLAS each raise an error of another type.
        if not re.search("out of memory|ALLOC_FAILED", str(error)):
            raise
        raise UnavailableError(
            "The GPU is out of memory. If vLLM shares the card, lower its "
            '--gpu-memory-utilization. Or else set device = "cpu" in ldpc.toml.'
        ) from error
