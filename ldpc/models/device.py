"""Chooses the device for a model that runs in this process."""

from ldpc.core.errors import SetupError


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
