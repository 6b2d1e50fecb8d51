"""The training loop. Run again after a kill, it goes on from its last checkpoint."""

import json
import random
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import dspy
import torch

from ldpc.digest import digest
from ldpc.files.atomic import built_once
from ldpc.files.caches import private_cache
from ldpc.files.progress import track
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.device import choose_device, gpu_memory
from ldpc.models.embedded.int8.decoder import ROUNDING_VERSION, supports
from ldpc.models.embedded.lora import TRAINING, Lora
from ldpc.models.embedded.tokenizer import ChatTokenizer
from ldpc.optimizers.descent import Descent
from ldpc.optimizers.finetuning.activations import Activations
from ldpc.optimizers.finetuning.lessons import Tree, brief_instructions, lesson_of, packed
from ldpc.optimizers.finetuning.student import Student
from ldpc.stages.stage import Stage

_WARM_UP = 0.05
_STEPS_BETWEEN_CHECKPOINTS = 10

OnStep = Callable[[int, float], object]
"""It is called with each step's number and loss."""


@dataclass(frozen=True)
class Regimen:
    share_of_layers: float
    """How much of the model, from the top, gets an adapter."""
    rank: int
    epochs: int
    learning_rate: float = 3e-4
    tokens_a_step: int = 640
    seed: int = 0


ON_A_CPU = Regimen(share_of_layers=2 / 3, rank=4, epochs=1)
ON_A_GPU = Regimen(share_of_layers=1, rank=16, epochs=2, tokens_a_step=1024)


def train(
    stage: Stage,
    examples: Sequence[dspy.Example],
    policies: Iterable[str],
    regimen: Regimen,
    on_step: OnStep = lambda step, loss: None,
    start: Lora | None = None,
) -> Lora:
    """Train an adapter for a stage whose model is embedded, and keep it in the cache.

    `policies` are the digests of the policies that the examples came from. With `start`, training
    goes on from that adapter, and keeps its rank and its layers.
    """
    checkpoint = Checkpoint.find(stage.lm.model)
    device = choose_device(stage.settings.device)
    tokenizer = ChatTokenizer(checkpoint)
    lessons = [lesson_of(stage, each, tokenizer) for each in examples]
    trees = list(packed(lessons, regimen.tokens_a_step))
    base = [checkpoint.revision, device, ROUNDING_VERSION, start and start.digest]
    key = digest(base, sorted(lessons), asdict(regimen))[:16]
    saved = private_cache("adapters") / f"{key}.safetensors"

    def fill(folder: Path) -> None:
        with gpu_memory():
            _fitted(checkpoint, trees, regimen, device, saved, on_step, start).save(folder)
        instructions = {stage.name: brief_instructions(stage)}
        seen = {*policies, *(start.policies if start else ())}
        training = {"instructions": instructions, "policies": sorted(seen)}
        (folder / TRAINING).write_text(json.dumps(training, indent=1) + "\n", encoding="utf-8")
        saved.unlink(missing_ok=True)

    return Lora.open(built_once(private_cache("adapters") / key, fill))


def _fitted(
    checkpoint: Checkpoint,
    trees: Sequence[Tree],
    regimen: Regimen,
    device: str,
    saved: Path,
    on_step: OnStep,
    start: Lora | None,
) -> Student:
    frozen = _frozen_layers(checkpoint, regimen, start)
    activations = Activations(checkpoint, frozen)
    if frozen:
        activations.prepare(trees)
    torch.manual_seed(regimen.seed)
    student = Student(checkpoint, frozen, start or regimen.rank, device)
    chance = random.Random(regimen.seed)
    order = [tree for _ in range(regimen.epochs) for tree in chance.sample(trees, len(trees))]
    adam = torch.optim.AdamW(student.parameters, regimen.learning_rate, (0.9, 0.98), weight_decay=0)
    descent = Descent(adam, len(order), _WARM_UP, saved)
    for step in track(range(descent.resume(), len(order)), "Training"):
        tree = order[step]
        loss = student.loss(tree, activations[tree] if frozen else None)
        loss = loss / sum(target.weight for target in tree.targets)
        loss.backward()
        descent.step(step)
        on_step(step, loss.item())
        if (step + 1) % _STEPS_BETWEEN_CHECKPOINTS == 0:
            descent.save()
    activations.discard(trees)
    return student


def _frozen_layers(checkpoint: Checkpoint, regimen: Regimen, start: Lora | None) -> int:
    """Only a model that the 8-bit engine runs can have its lower layers computed beforehand."""
    if not supports(config := checkpoint.config):
        return 0
    if start:
        return min(int(re.findall(r"\d+", name)[0]) for name in start.matrices())
    layers: int = config["num_hidden_layers"]
    return layers - max(round(layers * regimen.share_of_layers), 1)
