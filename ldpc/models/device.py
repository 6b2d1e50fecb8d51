"""Which processor a model in this process runs on."""

from ldpc.core.errors import SetupError


def choose_device(wanted: str) -> str:
    """`auto` is a CUDA card if there is one, and otherwise the CPU."""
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
