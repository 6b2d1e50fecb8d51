"""Gradient descent by AdamW, which can be saved to a file and resumed from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import safetensors.torch
import torch

from ldpc.files.atomic import replacing


@dataclass(frozen=True)
class Descent:
    optimizer: torch.optim.AdamW
    steps: int
    warm_up: float
    """The share of the steps over which the learning rate rises. It then falls to 0."""
    file: Path

    def step(self, number: int) -> None:
        """Apply the gradients that a backward pass has left."""
        torch.nn.utils.clip_grad_norm_(self._weights, 1.0)
        done = (number + 0.5) / self.steps
        share = min(done / self.warm_up, (1 - done) / (1 - self.warm_up))
        self.optimizer.param_groups[0]["lr"] = self.optimizer.defaults["lr"] * share
        self.optimizer.step()
        self.optimizer.zero_grad()

    def save(self) -> None:
        tensors = {
            f"{index} {name}": tensor.detach().cpu()
            for index, weight in enumerate(self._weights)
            for name, tensor in {"weight": weight, **self.optimizer.state[weight]}.items()
        }
        with replacing(self.file) as draft:
            draft.write_bytes(safetensors.torch.save(tensors))

    def resume(self) -> int:
        """Restore whatever was saved, and return the number of the next step."""
        saved = safetensors.torch.load(self.file.read_bytes()) if self.file.exists() else {}
        taken, state = 0, self.optimizer.state
        for key, tensor in saved.items():
            index, name = key.split()
            weight = self._weights[int(index)]
            if name == "weight":
                weight.data.copy_(tensor)
            elif name == "step":
                state[weight][name], taken = tensor.clone(), int(tensor)
            else:
                state[weight][name] = tensor.to(weight.device, copy=True)
        return taken

    @property
    def _weights(self) -> Sequence[torch.Tensor]:
        return self.optimizer.param_groups[0]["params"]  # type: ignore[no-any-return]
