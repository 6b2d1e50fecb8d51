"""A LoRA adapter on disk, in PEFT's format (Hu et al. 2021), with what it was trained for."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Self

from ldpc.errors import SetupError, warn_once
from ldpc.model_names import anchored
from ldpc.settings import StageSettings
from ldpc.variant import Prompt, Variant

if TYPE_CHECKING:
    from torch import Tensor

WEIGHTS, CONFIG, TRAINING = "adapter_model.safetensors", "adapter_config.json", "training.json"
LORA = "lora"
"""The request extension that gives an embedded model an adapter, by its digest."""
OPENED: "dict[str, Lora]" = {}
"""Every adapter that has been opened, by its digest, which is all that a request holds of it."""


@dataclass(frozen=True)
class Lora:
    digest: str
    """It changes whenever the weights do."""
    folder: Path = field(compare=False)
    base: str = field(compare=False)
    """The name of the model that it adapts."""
    instructions: Mapping[str, str] = field(compare=False)
    """For each stage that it was trained on, the instructions that it saw."""
    policies: frozenset[str] = field(compare=False, repr=False)
    """A digest of each policy that it was trained on."""

    @classmethod
    def open(cls, folder: Path) -> Self:
        try:
            config, weights = (folder / CONFIG).read_bytes(), (folder / WEIGHTS).read_bytes()
            training = json.loads((folder / TRAINING).read_bytes())
            lora = cls(
                hashlib.sha256(config + weights).hexdigest()[:16],
                folder,
                json.loads(config)["base_model_name_or_path"],
                training["instructions"],
                frozenset(training["policies"]),
            )
        except (OSError, ValueError, LookupError, TypeError) as error:
            raise SetupError(
                f"The adapter in {folder} can't be read: {error}. Keep the folder that `ldpc "
                "compile` wrote beside the variant's file."
            ) from error
        OPENED[lora.digest] = lora
        return lora

    def prompt(self, stage: str) -> Prompt:
        """Return the short prompt that it was trained with."""
        # The stage may have been renamed since, and an adapter is trained for only one.
        instructions = self.instructions.get(stage) or next(iter(self.instructions.values()))
        return Prompt.fine_tuned(instructions)

    def matrices(self) -> "dict[str, Tensor]":
        """Map `MODULE.lora_A` and `MODULE.lora_B` to matrices whose product is the whole change."""
        from safetensors.torch import load_file

        config = json.loads((self.folder / CONFIG).read_bytes())
        scale = config["lora_alpha"] / config["r"]
        return {
            name.removeprefix("base_model.model.").removesuffix(".weight"): (
                matrix.float() * (scale if ".lora_B." in name else 1)
            )
            for name, matrix in load_file(self.folder / WEIGHTS).items()
        }


def fitting_lora(variant: Variant, stage: str, model: str, settings: StageSettings) -> Lora | None:
    """Open a stage's adapter, if the stage runs as the adapter was trained."""
    if stage not in variant.adapters or settings.adapter is False:
        return None
    lora = Lora.open(variant.adapters[stage])
    has_it = settings.adapter or anchored(model) == lora.base
    if has_it and not settings.reasoning and stage not in variant.prompts:
        return lora
    warn_once(
        f"The {stage} stage runs without the variant's adapter, which needs {lora.base} and the "
        "prompt that it was trained with. If a server has the adapter, set `adapter = true` for "
        "the stage in ldpc.toml."
    )
    return None
