"""The paths that only a CUDA device takes. Tests with the `device` fixture run there too."""

import gc
import json
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
import torch

import ldpc
from ldpc.errors import SetupError, UnavailableError
from ldpc.models.device import choose_device
from ldpc.models.entailment import EntailmentModel
from ldpc.optimizers.examples import examples_for
from ldpc.optimizers.finetuning import training
from tests.support.qa4pc import write_qa4pc
from tests.support.random_models import save_random_lm, save_random_nli

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="No CUDA device.")

READ = "answer.condition"
THINGS = "canoe kiln piano tent drum loom".split()


@pytest.fixture
def new_program(monkeypatch, tmp_path):
    monkeypatch.setattr(
        "ldpc.models.embedded.int8.sessions.model_cache", lambda name: tmp_path / name
    )
    lm = save_random_lm(str(tmp_path / "lm"))
    shared = {"lm": lm, "embedder": lm, "assist": True}
    return lambda variant=None, **config: ldpc.LDPC(variant=variant, config=shared | config)


@pytest.fixture
def labels(monkeypatch):
    regimen = replace(training.ON_A_GPU, epochs=30, learning_rate=1e-3)
    monkeypatch.setattr(training, "ON_A_GPU", regimen)
    rows = (f"I sold my {thing}.,Do you own a {thing}?,no\n" for thing in THINGS)
    Path("labels.csv").write_text("scenario,condition,answer\n" + "".join(rows))
    return ldpc.load_trainset("labels.csv")


def read(program, thing="sledge"):
    return program.stages[READ]("", "", f"I sold my {thing}.", f"Do you own a {thing}?", "").answer


@contextmanager
def full_gpu():
    """Take what PyTorch has already reserved, and allow this process no more."""
    gc.collect()
    torch.cuda.empty_cache()
    torch.cuda.set_per_process_memory_fraction(0.0)
    ballast = []
    try:
        for size in (2**21, 2**14, 2**9):
            with pytest.raises(torch.OutOfMemoryError):
                ballast.extend(torch.empty(size, device="cuda") for _ in range(10**6))
        yield
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)


def test_the_gpu_is_chosen_and_a_card_that_is_not_there_is_refused():
    assert (choose_device("auto"), choose_device("cuda:0")) == ("cuda", "cuda:0")
    with pytest.raises(SetupError, match="finds no device"):
        choose_device(f"cuda:{torch.cuda.device_count()}")


def test_an_adapter_that_is_trained_on_a_gpu_reads_there_and_on_a_cpu(new_program, labels):
    assert read(new_program()) != "no"
    result = ldpc.compile(new_program(), labels, optimizer="finetune", output="tuned.json")
    [config] = Path("tuned.adapters").glob("*/adapter_config.json")
    assert json.loads(config.read_text())["r"] == training.ON_A_GPU.rank
    assert read(new_program(result.uri)) == "no"
    assert read(new_program(result.uri, device="cpu")) == "no"
    assert read(new_program(result.uri, adapter=False)) != "no"


def test_training_resumes_after_a_kill_and_can_go_on_from_an_adapter(new_program, labels):
    stage = new_program().stages[READ]
    lessons, losses = examples_for(stage, labels, 0)[:4], []

    def on_step(step, loss):
        losses.append((step, loss))
        if len(losses) == 11:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        training.train(stage, lessons, [], training.ON_A_GPU, on_step)
    lora = training.train(stage, lessons, [], training.ON_A_GPU, on_step)
    assert losses[11] == pytest.approx(losses[10], rel=0.01)
    training.train(stage, lessons, [], replace(training.ON_A_GPU, epochs=1), on_step, start=lora)
    assert losses[-1][1] < losses[0][1] / 2


def test_nli_in_16_bits_agrees_with_the_cpu(monkeypatch):
    monkeypatch.setattr("ldpc.models.embedded.int8.classifier.supports", lambda config: False)
    nli = save_random_nli("nli")
    pairs = [("I rent.", "I am a tenant."), ("I keep bees. " * 80, "I am a nurse.")]
    exact, rounded = (EntailmentModel(nli, device=each).judge(pairs) for each in ("cpu", "cuda"))
    assert exact != rounded == [pytest.approx(each, abs=0.01) for each in exact]


def test_a_full_gpu_is_an_error_with_a_fix_and_the_stage_works_afterwards(new_program, labels):
    stage, exact = (new_program(device=each).stages[READ] for each in ("cuda", "cpu"))
    # The first call fails to load the model, and the second to run it.
    for inputs in (each.inputs() for each in examples_for(stage, labels, 0)[:2]):
        with full_gpu(), pytest.raises(UnavailableError, match="out of memory"):
            stage(**inputs)
        assert stage(**inputs).answer == exact(**inputs).answer


def test_a_full_gpu_stops_fine_tuning_with_a_fix(new_program, labels):
    stage = new_program().stages[READ]
    with full_gpu(), pytest.raises(UnavailableError, match="out of memory"):
        training.train(stage, examples_for(stage, labels, 0), [], training.ON_A_GPU)


def test_the_nli_model_is_trained_by_the_papers_recipe_unless_the_gpu_is_full(ldpc):
    command = ["train-answerer", "--data", write_qa4pc(), "--nli", save_random_nli("nli"), "-o"]
    with full_gpu():
        assert "The GPU is out of memory" in ldpc(*command, "reader").err
    assert "held-out answers" in ldpc(*command, "reader").out
    assert json.loads(Path("reader/ldpc_training.json").read_text())["batch"] == 32
