"""The model that is trained: a frozen base, with a LoRA adapter on some or all of its layers."""

import re
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from peft import LoraConfig, PeftModel, get_peft_model, get_peft_model_state_dict
from peft.helpers import disable_input_dtype_casting
from transformers import AutoModelForCausalLM

from ldpc.model_names import anchored
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.embedded.int8.linear import Int8Linear
from ldpc.models.embedded.lora import WEIGHTS, Lora
from ldpc.optimizers.finetuning.lessons import Tree

_ALPHA = 32


class _Skipped(torch.nn.Module):
    """Stands in for a frozen layer whose output is known, so that later ones keep their numbers."""

    hidden: torch.Tensor

    def forward(self, *args: object, **options: object) -> torch.Tensor:
        return self.hidden


class Student:
    def __init__(self, checkpoint: Checkpoint, frozen: int, start: Lora | int, device: str) -> None:
        """The first `frozen` layers are never run. `start` is an adapter, or a new one's rank."""
        self._device, self._on_cpu = device, device == "cpu"
        self._dtype = torch.float32 if self._on_cpu else torch.bfloat16
        base: Any = AutoModelForCausalLM.from_pretrained(
            checkpoint.with_weights(), dtype=torch.bfloat16
        )
        self._skipped = _Skipped()
        for layer in range(frozen):
            base.get_decoder().layers[layer] = self._skipped
        if isinstance(start, Lora):
            model = PeftModel.from_pretrained(base, start.folder, is_trainable=True)
        else:
            layers = list(range(frozen, base.config.get_text_config().num_hidden_layers))
            shape = {"target_modules": _targets(base), "layers_to_transform": layers}
            model = get_peft_model(base, LoraConfig(r=start, lora_alpha=_ALPHA, **shape))
        self._model: Any = _in_8_bits(model) if self._on_cpu else model.to(device)
        self._config: Any = model.peft_config["default"]
        self._config.base_model_name_or_path = anchored(checkpoint.name)
        self._config.task_type = "CAUSAL_LM"

    @property
    def parameters(self) -> list[torch.nn.Parameter]:
        return [each for each in self._model.parameters() if each.requires_grad]

    def loss(self, tree: Tree, hidden: torch.Tensor | None) -> torch.Tensor:
        """Sum the weighted cross-entropy of a tree, given the output of any frozen layers."""
        if hidden is not None:
            self._skipped.hidden = hidden.to(self._device, self._dtype)[None]
        visible = torch.from_numpy(tree.visible).to(self._device)
        slots, tokens, weights = (
            torch.tensor(each, device=self._device) for each in zip(*tree.targets, strict=True)
        )
        mask = torch.where(visible, 0, torch.finfo(self._dtype).min).to(self._dtype)
        with (
            torch.autocast(visible.device.type, torch.bfloat16, enabled=not self._on_cpu),
            disable_input_dtype_casting(self._model),
        ):
            logits = self._model(
                input_ids=torch.tensor([tree.tokens], device=self._device),
                attention_mask=mask[None, None],
                position_ids=visible.sum(1)[None] - 1,
                logits_to_keep=slots,
                use_cache=False,
            ).logits[0]
        losses = torch.nn.functional.cross_entropy(logits.float(), tokens, reduction="none")
        return (losses * weights).sum()

    def save(self, folder: Path) -> None:
        weights = get_peft_model_state_dict(self._model, save_embedding_layers=False)
        halves = {name: each.half().cpu() for name, each in weights.items()}
        # The library's `save_file` would hide the weights from a server that runs as another user.
        (folder / WEIGHTS).write_bytes(safetensors.torch.save(halves))
        self._config.target_modules = sorted(self._config.target_modules)
        self._config.save_pretrained(str(folder))


def _linear_maps(model: torch.nn.Module) -> dict[str, torch.nn.Linear]:
    """Find the linear maps inside the numbered layers."""
    return {
        name: each
        for name, each in model.named_modules()
        if isinstance(each, torch.nn.Linear) and re.search(r"\.\d+\.", name)
    }


def _targets(model: torch.nn.Module) -> list[str]:
    """Name the maps that get an adapter. Those for keys are left out, to save space."""
    return sorted({name.split(".")[-1] for name in _linear_maps(model)} - {"k_proj"})


def _in_8_bits(model: torch.nn.Module) -> torch.nn.Module:
    """Quantise the frozen linear maps, and turn every other weight into a 32-bit float."""
    for name, linear in _linear_maps(model).items():
        if not linear.weight.requires_grad:
            model.set_submodule(name, Int8Linear(linear))
    return model.float()
