"""Computes once, with the 8-bit engine, what the frozen lower layers make of each tree."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from ldpc.digest import digest
from ldpc.files.atomic import replacing
from ldpc.files.caches import private_cache
from ldpc.files.progress import track
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.embedded.int8.decoder import ROUNDING_VERSION, lower_layers
from ldpc.optimizers.finetuning.lessons import Tree


class Activations:
    def __init__(self, checkpoint: Checkpoint, layers: int) -> None:
        self._checkpoint, self._layers = checkpoint, layers
        name = f"{checkpoint.revision[:12]}-{layers}-v{ROUNDING_VERSION}"
        self._folder = private_cache("activations") / name

    def prepare(self, trees: Sequence[Tree]) -> None:
        if not (missing := [tree for tree in trees if not self._file(tree).exists()]):
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        run = lower_layers(self._checkpoint, self._layers)
        for tree in track(missing, "Running the frozen layers"):
            hidden = torch.from_numpy(run(tree.tokens, tree.visible)).bfloat16()
            with replacing(self._file(tree)) as draft:
                save_file({"hidden": hidden}, draft)

    def __getitem__(self, tree: Tree) -> torch.Tensor:
        return load_file(self._file(tree))["hidden"]

    def discard(self, trees: Sequence[Tree]) -> None:
        for tree in trees:
            self._file(tree).unlink(missing_ok=True)

    def _file(self, tree: Tree) -> Path:
        return self._folder / f"{digest(tree.tokens, tree.parents)[:24]}.safetensors"
