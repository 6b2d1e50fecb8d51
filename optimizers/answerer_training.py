"""Fine-tunes an NLI model to read scenarios. An interrupted run resumes where it stopped."""

import json
import random
import shutil
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from ldpc.case import policy_digest
from ldpc.digest import digest
from ldpc.errors import InputError, LDPCError
from ldpc.files.atomic import require_folder
from ldpc.files.progress import stderr, track, without_loading_bars
from ldpc.logic import Truth
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.device import gpu_memory
from ldpc.models.entailment import MAX_TOKENS, TRAINING_RECORD, EntailmentModel, Pair
from ldpc.optimizers.descent import Descent
from ldpc.runs.benchmarks.gold import Reading
from ldpc.settings import DEFAULT_NLI
from ldpc.text.statement import person_of, statement

_SECONDS_BETWEEN_SAVES = 120
_WARM_UP = 0.1
_LABELS = {Truth.TRUE: "entailment", Truth.MAYBE: "neutral", Truth.FALSE: "contradiction"}


@dataclass(frozen=True)
class Recipe:
    model: str
    epochs: int
    batch: int
    learning_rate: float
    weight_decay: float = 0.1
    top_layers: int | None = None
    """If this is set, only that many top layers are trained, and those below are frozen."""
    seed: int = 0


PAPER = Recipe("FacebookAI/roberta-large-mnli", epochs=5, batch=32, learning_rate=1e-5)
ON_A_CPU = Recipe(DEFAULT_NLI, epochs=2, batch=16, learning_rate=3e-5, top_layers=6)


def pair(reading: Reading) -> Pair:
    return reading.scenario, statement(reading.question, person_of(reading.scenario))


class Training:
    def __init__(
        self, base: EntailmentModel, readings: Sequence[Reading], recipe: Recipe, output: Path
    ) -> None:
        self._base, self._readings, self._recipe, self._output = base, readings, recipe, output
        self._checkpoint = Checkpoint.find(base.name)
        self._key = digest(self._checkpoint.revision, base.values, readings, asdict(recipe))[:16]
        self._progress = output.with_name(f".{output.name}.{self._key}.safetensors")
        require_folder(output)
        if output.exists() and not self._is_done and (output.is_file() or any(output.iterdir())):
            raise InputError(f"{output} exists, and holds something else. Choose another name.")

    def run(self, device: str, report: Callable[[int, float], object]) -> None:
        """Train and save the model, calling `report` with each step's number and loss."""
        if self._is_done:
            stderr.print(f"{self._output} is already trained on this data.")
            return
        folder = self._checkpoint.with_weights()
        with without_loading_bars():
            model = AutoModelForSequenceClassification.from_pretrained(folder, dtype="float32")
        tokenizer = AutoTokenizer.from_pretrained(folder)
        with gpu_memory():
            self._fit(model.to(device).train(), tokenizer, report)
        try:
            self._save(model, tokenizer)
        except (OSError, SafetensorError) as error:
            raise LDPCError(
                f"Can't write {self._output}: {error}. The training is kept; run this again."
            ) from error

    @property
    def _is_done(self) -> bool:
        record = self._output / TRAINING_RECORD
        return record.exists() and json.loads(record.read_bytes())["key"] == self._key

    def _fit(self, model: Any, tokenizer: Any, report: Callable[[int, float], object]) -> None:
        recipe, batches = self._recipe, self._batches()
        weights = _unfrozen(model, recipe.top_layers)
        adam = torch.optim.AdamW(weights, recipe.learning_rate, weight_decay=recipe.weight_decay)
        descent = Descent(adam, len(batches), _WARM_UP, self._progress)
        first, saved = descent.resume(), time.monotonic()
        if first:
            stderr.print(f"Going on from step {first} of {len(batches)}.")
        for step in track(range(first, len(batches)), "Training"):
            # Seeding each step keeps dropout the same after a restart.
            torch.manual_seed(recipe.seed + step)
            try:
                loss = self._loss(model, tokenizer, batches[step])
                loss.backward()
            except KeyboardInterrupt:  # Only here is it safe to save: no weight is half updated.
                descent.save()
                raise
            descent.step(step)
            if step == len(batches) - 1 or time.monotonic() - saved > _SECONDS_BETWEEN_SAVES:
                descent.save()
                saved = time.monotonic()
            report(step, loss.item())

    def _loss(self, model: Any, tokenizer: Any, batch: Sequence[Reading]) -> torch.Tensor:
        pairs = list(map(pair, batch))
        tokens = tokenizer(
            pairs, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
        )
        labels = torch.tensor([self._base.values.index(each.value) for each in batch])
        logits = model(**tokens.to(model.device)).logits
        return torch.nn.functional.cross_entropy(logits, labels.to(model.device))

    def _batches(self) -> list[list[Reading]]:
        """Batch readings of similar length together, since padding costs as much as text."""
        chance, size, batches = random.Random(self._recipe.seed), self._recipe.batch, []
        for _ in range(self._recipe.epochs):
            order = sorted(
                self._readings, key=lambda r: len(r.scenario + r.question) * chance.uniform(1, 1.2)
            )
            epoch = [order[start : start + size] for start in range(0, len(order), size)]
            batches += chance.sample(epoch, len(epoch))
        return batches

    def _save(self, model: Any, tokenizer: Any) -> None:
        model.config.id2label = {n: _LABELS[value] for n, value in enumerate(self._base.values)}
        model.config.label2id = {label: n for n, label in model.config.id2label.items()}
        seen = {
            policy_digest(each.policy) for each in self._readings
        } | self._base.training_policies
        record = {"key": self._key, **asdict(self._recipe), "training_policies": sorted(seen)}
        unfinished = self._output.with_name(f".{self._output.name}.unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        with without_loading_bars():
            model.save_pretrained(unfinished)
        tokenizer.save_pretrained(unfinished)
        (unfinished / TRAINING_RECORD).write_text(json.dumps(record, indent=2), encoding="utf-8")
        for weights in unfinished.glob("*.safetensors"):  # Only their owner could read them.
            shutil.copymode(unfinished / TRAINING_RECORD, weights)
        unfinished.replace(self._output)
        self._progress.unlink(missing_ok=True)


def _unfrozen(model: Any, top_layers: int | None) -> list[torch.Tensor]:
    if top_layers:
        stacks = [each for each in model.modules() if isinstance(each, torch.nn.ModuleList)]
        model.base_model.requires_grad_(False)
        stacks[-1][-top_layers:].requires_grad_(True)
    return [each for each in model.parameters() if each.requires_grad]
